#pragma once

#include "execute/job.hpp"

namespace umpire {

/// Contents by their digest. The JSON holds only digests, so bytes that are not text survive, and a program that many
/// jobs share is stored once.
using FileStore = std::map<std::string, std::string>;

std::string job_as_json(const Job& job, FileStore& store);
std::string outcome_as_json(const Outcome& outcome, FileStore& store);

/// These throw JudgeError if the text is not one, or a file is missing from the store or damaged.
Job job_from_json(const std::string& text, const FileStore& store);
Outcome outcome_from_json(const std::string& text, const FileStore& store);

}  // namespace umpire

#pragma once

#include "judge/result.hpp"
#include "report/terminal.hpp"

namespace umpire {

/// The cause, its line, the values there, and for slowness the times and the costly lines.
void show_diagnosis(Screen& screen, const Diagnosis& diagnosis);

/// "mine.py:12"
std::string place_text(const SourceLine& line);

/// "i = 5"; a text to compare has its label in the reader's language.
std::vector<std::pair<Message, std::string>> labelled_values(const Diagnosis& diagnosis);

}  // namespace umpire

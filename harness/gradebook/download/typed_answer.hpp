#pragma once

#include "support/files.hpp"

namespace umpire {

/// What a student typed into a course site's editor, from the page that the site made of it. Throws UserError.
std::string read_typed_answer(const fs::path& page);
std::string typed_text_of(const std::string& html);

}  // namespace umpire

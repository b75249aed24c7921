#pragma once

#include "language/signature.hpp"
#include "support/text.hpp"

namespace umpire {

struct Example {
  std::string input;
  std::string answer;
};

/// Reads a problem page's table of examples: a header, then a row for each, the result last. With no
/// signature the columns are an input and an output. Throws UserError, naming the file and line.
std::vector<Example> parse_examples(std::string_view table, const Signature* signature, const std::string& file_name);

}  // namespace umpire

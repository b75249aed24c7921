#pragma once

// The input of a class: `["Stack","push","pop"]` on one line, and `[[],[7],[]]` on the next.

#include "support/messages.hpp"
#include "task/task.hpp"

namespace umpire {

/// One call of a method or of the constructor.
struct MethodCall {
  const Signature* method = nullptr;
  /// As JSON. There is one for each parameter.
  std::vector<std::string> arguments;
};

/// Gives what is wrong with the input, if anything. The types of the arguments are not checked.
std::optional<Message> read_calls(const MethodsTask& task, std::string_view input, std::vector<MethodCall>& calls);

std::string text_of_calls(const std::vector<MethodCall>& calls);

}  // namespace umpire

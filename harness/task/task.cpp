#include "task/task.hpp"

#include <algorithm>
#include <stdexcept>

#include "support/text.hpp"

namespace umpire {

std::string Signature::text() const {
  Strings declared;
  for (const Parameter& parameter : parameters) declared.push_back(parameter.type.name() + " " + parameter.name);
  return returns.name() + " " + name + "(" + join(declared, ", ") + ")";
}

const Signature* MethodsTask::method_named(std::string_view name) const {
  const auto found =
      std::find_if(methods.begin(), methods.end(), [&](const Signature& one) { return one.name == name; });
  return found == methods.end() ? nullptr : &*found;
}

const Signature& Task::entry() const {
  return std::visit(
      ByKind{[](const ProgramTask&) -> const Signature& { throw std::logic_error("a program has no entry"); },
             [](const QueryTask&) -> const Signature& { throw std::logic_error("a query has no entry"); },
             [](const FunctionTask& task) -> const Signature& { return task.signature; },
             [](const MethodsTask& task) -> const Signature& { return task.constructor; },
             [](const DialogueTask& task) -> const Signature& { return task.signature; }},
      kind);
}

std::span<const Signature> Task::callbacks() const {
  const auto* dialogue = as<DialogueTask>();
  return dialogue != nullptr ? dialogue->callbacks : std::span<const Signature>();
}

std::span<const Signature> Task::others() const {
  const auto* type = as<MethodsTask>();
  return type != nullptr ? type->methods : callbacks();
}

const Type& Task::result() const {
  static const Type results = array_of({Type::any});
  const auto* function = as<FunctionTask>();
  if (function != nullptr && function->changed) return function->signature.parameters.at(*function->changed).type;
  return as<MethodsTask>() != nullptr ? results : entry().returns;
}

std::vector<Parameter> Task::input_lines() const {
  if (as<MethodsTask>() != nullptr)
    return {{"calls", array_of({Type::string})}, {"arguments", array_of({Type::any}, 2)}};
  return is_callable() ? entry().parameters : std::vector<Parameter>{};
}

bool Task::uses(Type::Kind leaf) const {
  const auto has_it = [&](const Signature& signature) {
    return signature.returns.leaf() == leaf ||
           std::any_of(signature.parameters.begin(), signature.parameters.end(),
                       [&](const Parameter& parameter) { return parameter.type.leaf() == leaf; });
  };
  return has_it(entry()) || std::any_of(others().begin(), others().end(), has_it);
}

std::string Task::text() const {
  if (as<MethodsTask>() == nullptr) return entry().text();
  std::string body = entry().text().substr(entry().returns.name().size());
  for (const Signature& method : others()) body += "; " + method.text();
  return "class " + entry().name + " {" + body + "; }";
}

bool is_identifier(std::string_view text) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  const auto is_part = [&](char c) { return c == '_' || is_digit(c) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z'); };
  return !text.empty() && !is_digit(text[0]) && std::all_of(text.begin(), text.end(), is_part);
}

}  // namespace umpire

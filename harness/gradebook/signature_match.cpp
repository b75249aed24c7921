#include "gradebook/signature_match.hpp"

#include "language/scanner.hpp"

namespace umpire {
namespace {

Strings split_parameters(const std::string& list) {
  Strings parameters(1);
  int depth = 0;
  for (const char c : list) {
    depth += contains("<[(", {&c, 1}) ? 1 : contains(">])", {&c, 1}) ? -1 : 0;
    if (c == ',' && depth == 0) {
      parameters.emplace_back();
    } else {
      parameters.back() += c;
    }
  }
  // C passes each array's lengths beside it.
  static const Pattern is_extra(R"(\A\s*(?:self|void)?\s*\z|_(?:len|rows|cols)\s*\z)");
  std::erase_if(parameters, [](const std::string& parameter) { return is_extra.found_in(parameter); });
  return parameters;
}

bool has_word(const std::string& text, const std::string& word) { return Pattern("\\b" + word + "\\b").found_in(text); }

/// Only a declared type can contradict.
bool contradicts(const std::string& written, const Type& type) {
  static const Pattern is_text(R"((?i)\b(?:str|string|string_view|char)\b)");
  static const Pattern is_number(R"((?i)\b(?:int|long|double|float|integer)\b)");
  static const Pattern is_array(R"((?i)\[|\b(?:vector|list)\b)");
  if (type.depth == 0 && is_array.found_in(written) && !has_word(written, "char")) return true;
  return type.scalar == "string" ? is_number.found_in(written) : is_text.found_in(written);
}

}  // namespace

int likeness(const Source& source, const Signature& signature) {
  const std::optional<Definition> definition =
      source.fault.empty() ? find_function(source, signature.name) : std::nullopt;
  if (!definition) return 0;
  const std::string code = masked(*source.recipe, source.files.at(definition->file));
  const auto is_used = [&](const Function& callback) { return has_word(code, callback.name); };
  const bool uses_callbacks =
      !signature.callbacks.empty() && std::all_of(signature.callbacks.begin(), signature.callbacks.end(), is_used);
  int points = uses_callbacks ? 3 : 1;
  if (!definition->parameters) {
    const auto is_named = [&](const Parameter& parameter) { return has_word(code, parameter.name); };
    return (signature.callbacks.empty() || uses_callbacks) &&
                   std::all_of(signature.parameters.begin(), signature.parameters.end(), is_named)
               ? points
               : 0;
  }
  const Strings written = split_parameters(*definition->parameters);
  const size_t count = signature.parameters.size();
  if (written.size() != count + signature.callbacks.size() && !(uses_callbacks && written.size() == count)) return 0;
  for (size_t i = 0; i < count; ++i) {
    if (contradicts(written[i], signature.parameters[i].type)) return 0;
    points += has_word(written[i], signature.parameters[i].name) ? 1 : 0;
  }
  return points;
}

}  // namespace umpire

#include "task/calls.hpp"

#include "support/encoding.hpp"
#include "support/text.hpp"
#include "value/json.hpp"

namespace umpire {

std::optional<Message> read_calls(const MethodsTask& task, std::string_view input, std::vector<MethodCall>& calls) {
  const Strings lines = lines_of(trim_end(input));
  const std::optional<Strings> names = lines.size() == 2 ? items_of(lines[0]) : std::nullopt;
  const std::optional<Strings> lists = lines.size() == 2 ? items_of(lines[1]) : std::nullopt;
  if (!names || !lists || names->empty() || names->size() != lists->size())
    return say("it needs two JSON arrays of one length, on two lines: the calls, and the arguments of each");
  if (unquoted(names->front()) != task.constructor.name)
    return say("its first call must be {}", json_quoted(task.constructor.name));
  for (size_t i = 0; i < names->size(); ++i) {
    const std::string_view name = (*names)[i];
    const bool is_quoted = name.size() > 2 && name.starts_with('"') && name.ends_with('"');
    const Signature* method =
        i == 0 ? &task.constructor : task.method_named(is_quoted ? name.substr(1, name.size() - 2) : "");
    if (method == nullptr) return say("call {} is {}, which is no method of the class", i + 1, excerpt(name, 60));
    std::optional<Strings> arguments = items_of((*lists)[i]);
    if (!arguments || arguments->size() != method->parameters.size())
      return say("call {} needs an array of {} argument(s), for `{}`", i + 1, method->parameters.size(),
                 method->text());
    calls.push_back({method, std::move(*arguments)});
  }
  return {};
}

std::string text_of_calls(const std::vector<MethodCall>& calls) {
  Strings names;
  Strings lists;
  for (const MethodCall& call : calls) {
    names.push_back('"' + call.method->name + '"');
    lists.push_back('[' + join(call.arguments, ",") + ']');
  }
  return "[" + join(names, ",") + "]\n[" + join(lists, ",") + "]\n";
}

}  // namespace umpire

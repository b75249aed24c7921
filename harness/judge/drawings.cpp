#include "judge/drawings.hpp"

#include "value/json.hpp"
#include "value/tree.hpp"

namespace umpire {
namespace {

constexpr size_t kLongestDrawnLine = 2000;
constexpr size_t kMostDrawnTrees = 4;

/// With its name above it, unless that is empty.
std::string drawn(const Type& type, const std::string& name, std::string_view line) {
  if (type.leaf() != Type::tree_node || line.size() > kLongestDrawnLine) return "";
  if (type.is_node()) {
    const std::string drawing = Tree::parse(line).value_or(Tree{}).drawing();
    return drawing.empty() || name.empty() ? drawing : name + "\n" + drawing;
  }
  const Strings items = items_of(line).value_or(Strings{});
  std::string text;
  for (size_t i = 0; i < items.size() && items.size() <= kMostDrawnTrees; ++i)
    text += drawn(type.item(), name + "[" + std::to_string(i) + "]", items[i]);
  return text;
}

}  // namespace

Drawings drawings_of(const Task& task, std::string_view input, std::string_view answer, std::string_view output) {
  if (task.as<FunctionTask>() == nullptr || !task.uses(Type::tree_node)) return {};
  const std::vector<Parameter>& parameters = task.entry().parameters;
  const Strings lines = lines_of(input);
  Drawings drawings{"", drawn(task.result(), "", answer), drawn(task.result(), "", output)};
  for (size_t i = 0; i < std::min(parameters.size(), lines.size()); ++i)
    drawings.input += drawn(parameters[i].type, parameters.size() > 1 ? parameters[i].name : "", lines[i]);
  return drawings;
}

}  // namespace umpire

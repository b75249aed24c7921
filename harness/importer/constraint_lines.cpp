#include "importer/constraint_lines.hpp"

#include <algorithm>

#include "importer/wording.hpp"

namespace umpire {
namespace {

/// A line that says "다음 문자들로 이루어져 있습니다" takes the list from the lines below it, such as "S : 시작 지점".
Strings with_legends_folded(Strings lines) {
  static const Pattern following(R"(다음 (?:\S+ ?(?:개의|가지) ?)?(?:문자열|문자)?들?(?:중 하나)?(로만?) )");
  static const Pattern entry(R"re(\A["']?(\w+|[^\w\s])["']? : [^\d<>≤≥]*\z)re");
  static const Pattern pointer(R"((?:으며|고),? 각각의 의미는 다음과 같습니다)");
  for (size_t i = 0; i < lines.size(); ++i) {
    Strings symbols;
    while (following.found_in(lines[i]) && i + 1 < lines.size() && entry.found_in(lines[i + 1])) {
      symbols.push_back("\"" + groups_in(lines[i + 1], entry)[1] + "\"");
      lines.erase(lines.begin() + static_cast<ptrdiff_t>(i) + 1);
    }
    if (symbols.empty()) continue;
    lines[i] = following.replace(pointer.replace(lines[i], "습니다"),
                                 replace_all(join(symbols, ", "), "\\", "\\\\") + R"(\1 )");
  }
  return lines;
}

}  // namespace

Strings constraint_lines(const Document& statement, bool has_nodes, std::string& story) {
  static const Pattern introduces_nodes(R"(\A(?:Given|You are given) [^,]*\b(?i:tree|BST|list)s?\b)");
  static const Pattern promise(
      R"(주어지지 않|(?:경우|입력)만 (?:입력으로 )?주어|보장|(?:경우|입력)[은는] 없|들어오지 않|(?:모두|서로) 다른 (?:수|값)이다|(?:모두|서로) 다[르릅]\S*다|(?i:guaranteed|you (?:may|can) assume|generated such))");
  static const Pattern sentence_end(R"(\. )");
  static const Pattern rule_line(R"(\A[-_* ]*\z)");
  const auto count_of = [&](Section section) {
    return std::count_if(statement.begin(), statement.end(),
                         [&](const Block& block) { return block.section == section; });
  };
  // The easier tests keep within the others' limits.
  const bool has_wider = count_of(Section::constraints) > 0;
  static const Pattern english_trait(
      R"(\A(?:Given|You are given|All|Each|There (?:is|are))\b[^,]*\b(?:(sorted|permutation|connected|tree|valid)|distinct|unique)\b)");
  // "오름차순으로 정렬된 정수 배열 arr가 주어집니다"
  static const Pattern korean_trait(
      R"((정렬|중복|서로 다른)(?:된|되어 있는|이? ?없는|되지 않[은는]|) (?:\p{Hangul}+ ){0,4}[A-Za-z]\w*.*주어[지집질])");
  std::string listed;
  for (const Block& block : statement) listed += block.section == Section::constraints ? block.text : "";
  Strings lines;
  for (const Block& block : statement) {
    const bool is_constraint = block.section == Section::constraints || block.section == Section::input ||
                               (block.section == Section::lesser_constraints && !has_wider);
    if (block.is_label) continue;
    if (block.section == Section::story) story += block.text + "\n";
    if (is_constraint && block.kind == Block::Kind::table) lines.push_back(join(words_of(block.text), " "));
    for (const std::string& line : block.kind == Block::Kind::table ? Strings{} : lines_of(block.text)) {
      if (is_constraint && !rule_line.found_in(line)) lines.push_back(join(words_of(line), " "));
      for (const std::string& sentence : block.section == Section::story ? split_at(line, sentence_end) : Strings{}) {
        const Strings trait = groups_in(sentence, english_trait);
        const bool is_restated =
            !trait.empty() && (trait[1].empty() ? contains(listed, "distinct") || contains(listed, "unique")
                                                : contains(listed, trait[1]));
        const Strings korean = groups_in(sentence, korean_trait);
        const bool is_unlisted =
            !korean.empty() && !contains(listed, korean[1]) && (korean[1] == "정렬" || !contains(listed, "중복"));
        if (is_unlisted || promise.found_in(sentence) || (has_nodes && introduces_nodes.found_in(sentence)) ||
            (!trait.empty() && !is_restated))
          lines.push_back(sentence);
      }
    }
  }
  return with_legends_folded(std::move(lines));
}

}  // namespace umpire

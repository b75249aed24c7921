#include "importer/statement_rules.hpp"

#include <algorithm>

#include "importer/clauses.hpp"
#include "importer/constraint_lines.hpp"
#include "importer/input_layout.hpp"
#include "importer/loose_nouns.hpp"
#include "importer/rule_trial.hpp"
#include "importer/wording.hpp"

namespace umpire {
namespace {

constexpr size_t kMostConstraintLines = 200;
constexpr size_t kLongestConstraintLine = 2000;

/// A story may name a row's columns, which its constraints then bound.
std::vector<StatementRules::Line> learn_from_story(const std::string& story, Vocabulary& vocabulary) {
  std::vector<StatementRules::Line> lines;
  const auto learn = [&](std::string_view source, const std::string& clause) {
    if (const std::optional<Reading> reading = read_tuple(clause, {}, vocabulary))
      lines.push_back({std::string(source), reading->rules});
  };
  static const Pattern english(R"(\b\w+\[i\] ?==? ?\[[^\[\]]+\])");
  static const Pattern korean(
      R"(\b(\w+)(?:의 (?:각 )?(?:원소|행)|\[i\])?[은는] [^.\[\n]*(\[[^\[\]]+\]) ?(?:꼴|형태|형식|의 형))");
  for (auto found = english.find(story); !found.empty(); found = english.find(story, end_in(story, found[0])))
    learn(found[0], std::string(found[0]));
  for (auto found = korean.find(story); !found.empty(); found = korean.find(story, end_in(story, found[0])))
    learn(found[0], std::string(found[1]) + "는 " + std::string(found[2]));
  return lines;
}

/// The parameters of a function, or all those of a class, each name once.
std::vector<Parameter> parameters_of(const Task& task) {
  std::vector<Parameter> all = task.is_callable() ? task.entry().parameters : std::vector<Parameter>{};
  for (const Signature& method : task.others()) {
    for (const Parameter& parameter : method.parameters) {
      if (std::ranges::none_of(all, [&](const Parameter& known) { return known.name == parameter.name; }))
        all.push_back(parameter);
    }
  }
  return all;
}

std::vector<Parameter> nodes_of(const Task& task) {
  std::vector<Parameter> nodes = parameters_of(task);
  std::erase_if(nodes, [](const Parameter& parameter) { return !parameter.type.has_nodes(); });
  return nodes;
}

class RuleReader {
 public:
  RuleReader(const RuleSources& sources, Task& task)
      : sources_(sources),
        task_(task),
        nodes_(nodes_of(task)),
        lines_(constraint_lines(sources.statement, !nodes_.empty(), story_)) {}

  StatementRules read() {
    const bool is_too_long = lines_.size() > kMostConstraintLines ||
                             std::any_of(lines_.begin(), lines_.end(),
                                         [](const std::string& line) { return line.size() > kLongestConstraintLine; });
    if (is_too_long || (!task_.is_callable() && !read_layout())) return {.unread = lines_};
    RuleTrial trial(task_, made_.layout, sources_.examples, sources_.may_widen);
    const std::vector<Parameter> names = task_.is_callable() ? parameters_of(task_) : layout_.names();
    Vocabulary vocabulary(names, task_.is_callable() ? story_ : layout_.story(),
                          task_.as<FunctionTask>() != nullptr ? std::optional(task_.result()) : std::nullopt);
    for (size_t i = 0; i < std::min(names.size(), sources_.other_names.size()); ++i)
      vocabulary.define(sources_.other_names[i], vocabulary.names()[i]);
    for (const Subject& name : task_.is_callable() ? Subjects{} : vocabulary.names()) {
      if (name.type.has_text()) trial.assume(vocabulary.innermost(name).term + " matches .*");
    }
    if (!task_.is_callable()) vocabulary.take_names_for_items();
    if (!trial.holds({}) || !trial.keep(layout_.rules())) return {.unread = lines_};
    if (!layout_.rules().empty()) made_.lines.push_back({"", layout_.rules()});
    // A name may be used above the line that defines it.
    for (const std::string& line : lines_) read_line(line, vocabulary);
    for (const StatementRules::Line& line : learn_from_story(story_, vocabulary)) {
      if (!has(trial.kept(), line.rules.at(0)) && trial.keep(line.rules)) made_.lines.push_back(line);
    }
    for (const std::string& line : lines_) keep(line, read_line(line, vocabulary), trial);
    if (task_.as<FunctionTask>() != nullptr && !sources_.examples.empty()) tie_nouns(vocabulary, trial);
    for (const auto& [line, term] : naturals_) {
      const std::string rule = "1 <= " + term;
      if (is_bounded_below(term, trial.kept()) || !trial.keep({rule})) continue;
      Strings& rules = made_.lines[line].rules;
      const std::string start = term + " <";
      const auto upper =
          std::find_if(rules.begin(), rules.end(), [&](const std::string& other) { return other.starts_with(start); });
      upper == rules.end() ? rules.push_back(rule) : void(upper->insert(0, "1 <= "));
    }
    add_implied_rules(vocabulary, trial, made_);
    bound_by_examples(vocabulary, trial, made_);
    if (!made_.unread.empty() && task_.as<FunctionTask>() != nullptr) add_guessed_rules(vocabulary, trial, made_);
    if (task_.as<MethodsTask>() != nullptr && !contains(join(trial.kept(), "\n"), "len(calls)"))
      made_.unbounded.emplace_back("len(calls)");
    if (made_.all().empty()) made_.layout.clear();
    return std::move(made_);
  }

 private:
  bool read_layout() {
    for (const Block& block : sources_.statement) {
      if (block.section != Section::input || block.is_label) continue;
      for (const std::string& sentence : plain_sentences(block.text.substr(0, kLongestConstraintLine), {})) {
        if (layout_.read(sentence)) laid_out_.push_back(sentence);
      }
    }
    if (laid_out_.empty() && !sources_.examples.empty()) layout_.guess(lines_, sources_.examples[0].input);
    made_.layout = layout_.lines();
    return layout_.is_whole();
  }

  /// Copying a page turns 10^4 into 104 and 2^31 into 231. LeetCode has no such bounds, but other sites may.
  std::optional<std::string> with_superscripts(const std::string& line) const {
    static const Pattern ten(R"((^|[^\d,.^])10([3-9]|1[0-8])\b)");
    static const Pattern two(R"((^|[^\d,.^])2(31|32|63)\b)");
    if (!sources_.lost_superscripts) return line;
    const std::string restored = two.replace(ten.replace(line, R"(\110^\2)"), R"(\12^\2)");
    return restored == line || !has_hangul(story_) ? std::optional(restored) : std::nullopt;
  }

  Reading read_line(const std::string& line, Vocabulary& vocabulary) const {
    const std::optional<std::string> text = with_superscripts(line);
    if (!text) return {.is_understood = false};
    const auto* methods = task_.as<MethodsTask>();
    Reading reading;
    for (const std::string& sentence : plain_sentences(*text, vocabulary.spellings())) {
      if (has(laid_out_, sentence)) {
        reading.add(kinds_in(sentence, vocabulary));
      } else if (const auto of_nodes = nodes_.empty() ? std::nullopt : read_node_clause(sentence, nodes_, vocabulary)) {
        reading.add(*of_nodes);
      } else if (const auto of_calls =
                     methods != nullptr ? read_call_clause(sentence, *methods, vocabulary) : std::nullopt) {
        reading.add(*of_calls);
      } else {
        const bool may_be_korean = has_hangul(sentence) || has_hangul(story_);
        const Reading korean = may_be_korean ? read_korean(sentence, vocabulary) : Reading{.is_understood = false};
        reading.add(korean.is_understood || has_hangul(sentence) ? korean : read_english(sentence, vocabulary));
      }
    }
    return reading;
  }

  /// A sentence of the layout may call its values natural, or bound them in a way that the layout passes over.
  static Reading kinds_in(const std::string& sentence, const Vocabulary& vocabulary) {
    static const Pattern limit(
        R"(이상|이하|미만|다른|정렬|차순|소수|짝수|홀수|이루어|[<>]|(?:[는은인닌진]|자리|음의) (?:\w+ ?개의 )?(?:정수|자연수|숫자|수열|수[ 가]))");
    static const Pattern plain_link("한 줄로 이루어져|줄에는|줄부터는|나타내는|의미하는|뜻하는|주어지는|있는");
    // What follows a dash may say anything of the values, so only the plainest such words are passed over.
    static const Pattern gloss(R"((?: ?[—:] |, )the .*| ?[—:] .*)");
    static const Pattern plain_gloss(
        R"((?: ?[—:] |, )the (?:(?:numbers?|length|size|elements|values) of (?:the )?[a-z]+(?: cases)?(?: and (?:the number of )?[a-z]+)?|[a-z]+)\z)");
    Reading reading{.is_understood = has_hangul(sentence) ? !limit.found_in(plain_link.replace(sentence, ""))
                                                          : !gloss.found_in(plain_gloss.replace(sentence, ""))};
    for (const Subject& name : contains(sentence, "자연수") ? vocabulary.names() : Subjects{}) {
      if (name.is_number() && contains(sentence, name.term)) reading.naturals.push_back(name.term);
    }
    return reading;
  }

  /// A line may bound a noun, such as 점수, that the story never ties to a parameter. It is then about the one part
  /// that has no bound yet, and whose examples obey it. Unless the story bears that out, it is only a guess.
  void tie_nouns(const Vocabulary& vocabulary, RuleTrial& trial) {
    for (const std::string& line : Strings(made_.unread)) {
      if (std::ranges::any_of(made_.lines, [&](const StatementRules::Line& one) { return one.source == line; }))
        continue;
      for (const std::vector<Subjects>& candidates : parts_that_a_noun_may_mean(line, vocabulary, trial, made_)) {
        std::vector<std::pair<Reading, bool>> readings;
        for (const Subjects& parts : candidates) {
          Vocabulary supposing = vocabulary;
          supposing.suppose(parts);
          Reading reading = read_line(line, supposing);
          if (reading.is_understood && contains(join(reading.rules, " "), parts[0].term) && trial.holds(reading.rules))
            readings.emplace_back(std::move(reading), supposing.bears_out_supposition());
        }
        if (readings.size() == 1 && readings[0].second) {
          std::erase(made_.unread, line);
          keep(line, readings[0].first, trial);
        } else if (readings.size() == 1 && trial.keep(readings[0].first.rules)) {
          append(made_.guessed, readings[0].first.rules);
        }
        if (!readings.empty()) break;
      }
    }
  }

  /// A statement seldom says where its vertices' numbers start, but its examples show it.
  static bool keep_counting_from_zero(Strings& rules, RuleTrial& trial) {
    static const Pattern graph(R"(\A(?:tree|connected|simple)\((.+), (\w+)\)\z)");
    const auto rule =
        std::find_if(rules.begin(), rules.end(), [](const std::string& one) { return graph.found_in(one); });
    if (rule == rules.end()) return false;
    rules.insert(rule, graph.replace(*rule, R"(0 <= \2[i][0], \2[i][1] < \1)"));
    return trial.keep(rules);
  }

  void keep(const std::string& line, Reading reading, RuleTrial& trial) {
    // Two descriptions that were taken for one thing cannot both be right.
    for (const std::string& term : reading.guessed) {
      if (is_bounded_below(term, trial.kept())) reading = {.is_understood = false};
    }
    std::erase_if(reading.rules, [&](const std::string& rule) { return has(trial.kept(), rule); });
    const bool holds = trial.keep(reading.rules) || keep_counting_from_zero(reading.rules, trial);
    if (!holds || !reading.is_understood) made_.unread.push_back(line);
    if (!holds || (!reading.is_understood && reading.rules.empty() && reading.naturals.empty())) return;
    for (const std::string& term : reading.naturals) naturals_.emplace_back(made_.lines.size(), term);
    made_.lines.push_back({line, std::move(reading.rules)});
    if (const std::string read = with_superscripts(line).value_or(line); read != line) made_.restored.push_back(read);
  }

  const RuleSources& sources_;
  Task& task_;
  std::vector<Parameter> nodes_;
  std::string story_;
  Strings lines_;
  LayoutReader layout_;
  Strings laid_out_;
  /// By the place of its line.
  std::vector<std::pair<size_t, std::string>> naturals_;
  StatementRules made_;
};

}  // namespace

Strings StatementRules::all() const {
  Strings rules;
  for (const Line& line : lines) append(rules, line.rules);
  append(rules, implied);
  append(rules, guessed);
  return rules;
}

StatementRules read_statement_rules(const RuleSources& sources, Task& task) { return RuleReader(sources, task).read(); }

}  // namespace umpire

#include "importer/drafting.hpp"

#include <algorithm>

#include "importer/answer_wording.hpp"
#include "importer/example_values.hpp"
#include "importer/page_task.hpp"
#include "importer/wording.hpp"
#include "support/errors.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

/// "절대/상대 오차는 10^-9까지 허용", "within 1e-5 of the actual answer". A sentence that allows an error and gives no
/// figure that is understood goes to `unread`.
double tolerance_in(const Document& statement, Strings& unread) {
  static const Pattern sentence_end(R"(\. |\n)");
  static const Pattern allows(
      R"(오차.*(?:허용|정답|인정|맞[은는])|(?i:(?:within|error).*(?:accepted|considered correct)|(?:absolute|relative) error))");
  static const Pattern power(R"((?:10\^?[({]?|\b1[eE])[-−](\d\d?)\b)");
  static const Pattern decimal(R"(\b0\.\d+)");
  for (const Block& block : statement) {
    for (const std::string& sentence : split_at(block.text, sentence_end)) {
      if (!allows.found_in(sentence) && !(block.section == Section::output && contains(sentence, "오차"))) continue;
      if (const Strings found = groups_in(sentence, power); !found.empty())
        return parse_number("1e-" + found[1]).value_or(0);
      if (const Strings found = groups_in(sentence, decimal); !found.empty()) return parse_number(found[0]).value_or(0);
      unread.push_back(sentence);
    }
  }
  return 0;
}

/// "In any order" does not say whether that holds within the rows too, but what the rows are often does.
Answers answers_for(const Task& task, Answers said, const std::string& text) {
  static const Pattern of_sets(R"(\b(?:combinations|subsets|triplets|quadruplets|anagrams)\b)");
  static const Pattern of_sequences(R"(\b(?:permutations|paths|coordinates|points|queens|intervals|subsequences)\b)");
  static const Pattern by_chance(R"(\b(?:same|equal) probability\b|\bequally likely\b)");
  if (!task.is_callable()) return said;
  if (task.as<MethodsTask>() != nullptr && by_chance.found_in(text)) return Answers::several;
  if (said <= Answers::several) return said;
  if (!task.result().is_array()) return Answers::one;
  // Only some of its methods' results may be in any order.
  if (task.as<MethodsTask>() != nullptr) return Answers::several;
  if (said != Answers::any_order || task.result().depth() == 1 || of_sets.found_in(text) == of_sequences.found_in(text))
    return said;
  return of_sets.found_in(text) ? Answers::any_order_at_all : Answers::any_outer_order;
}

std::string text_in(const Document& statement) {
  std::string text;
  for (const Block& block : statement) text += block.text + "\n";
  return text;
}

}  // namespace

PackageDraft draft_heading(const Page& page, const Locale& locale) {
  const std::string text = text_in(page.statement);
  PackageDraft package{page.title, page.url, page.number, page.level, page.topic};
  package.language = text.empty() ? locale.id() : has_hangul(text) ? "ko" : "en";
  if (page.site().usual_seconds > 0) package.time_seconds = page.site().usual_seconds;
  if (page.time_seconds > 0) package.time_seconds = std::clamp(page.time_seconds, 0.01, 600.0);
  if (page.memory_mib > 0) package.memory_mib = std::clamp(page.memory_mib, kLeastMemoryMib, 65536.0);
  package.statement = statement_of(page.statement);
  if (!page.url.empty())
    package.statement += "\n" + Locale(package.language)(say("Source: {}", "<" + page.url + ">")) + "\n";
  return package;
}

Drafted draft_package(const Page& page, const std::string& declaration, const Locale& locale) {
  const std::string text = text_in(page.statement);
  Drafted drafted{draft_heading(page, locale)};
  PackageDraft& package = drafted.package;
  package.named_files = page.named_files;
  Strings about_errors;
  package.tolerance = tolerance_in(page.statement, about_errors);
  package.spacing = page.site().spacing;
  package.language_limits = page.language_limits.value_or(page.site().language_limits);
  package.answers = answers_allowed_by(page.statement);
  if (package.answers == Answers::one && page.has_checker && package.tolerance == 0) package.answers = Answers::several;

  const WrittenExamples written =
      page.examples.empty() ? examples_in(page.statement, page.origin) : WrittenExamples{{}, page.examples};
  FoundTask found = task_on(page, written, declaration);
  package.task = std::move(found.task);
  package.examples = std::move(found.examples);
  drafted.is_result_open = found.is_result_open;
  drafted.has_efficiency_test =
      page.has_efficiency_test || Pattern("효율성 테스트[^.\n]*(?:점수|제한|케이스)").found_in(text);
  if (found.is_name_assumed && !page.site().has_one_name && package.language == "en")
    drafted.remarks.push_back(
        say("No code shows the function's name, so it is `solution`. --signature gives another."));
  package.rules = read_statement_rules(
      {page.statement, package.examples, found.may_widen, found.other_names, page.is_pasted}, package.task);
  if (package.tolerance == 0) append(package.rules.unread, about_errors);
  drafted.remarks.insert(drafted.remarks.end(), written.remarks.begin(), written.remarks.end());
  for (const std::string& line : package.rules.restored)
    drafted.remarks.push_back(say("Pasting loses superscripts, so this was read: {}", line));

  if (text.empty()) package.statement.insert(0, Locale(package.language)(task_sentence(package.task)) + "\n");
  package.answers = answers_for(package.task, package.answers, text);
  // Where a right answer cannot be told, tests would only multiply the refusals.
  const bool is_judged =
      package.answers >= Answers::any_outer_order ||
      (package.answers == Answers::any_order && package.task.is_callable() && package.task.result().depth() == 1);
  if (package.answers != Answers::one && !is_judged)
    package.rules.unread.push_back(locale(say("Several answers may be right, but only one is accepted.")));
  return drafted;
}

}  // namespace umpire

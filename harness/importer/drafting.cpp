#include "importer/drafting.hpp"

#include <algorithm>

#include "importer/answer_wording.hpp"
#include "importer/example_values.hpp"
#include "importer/wording.hpp"
#include "support/errors.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr size_t kLargestSolution = kMiB;
/// What its statements give, where they give any.
constexpr double kProgrammersSeconds = 10;
/// Some sites count only what the program itself allocates. Here, C++'s runtime alone takes more than 1 MiB.
constexpr double kLeastMemoryMib = 4;

size_t typed_parts(const Declaration& declaration) {
  const auto is_typed = [](const Declaration::Value& value) { return parse_type(value.spelling) && !value.may_widen; };
  return static_cast<size_t>(std::count_if(declaration.parameters.begin(), declaration.parameters.end(), is_typed)) +
         (is_typed(declaration.result) ? 1 : 0);
}

/// That of the function which the examples are for, from the code that gives the most types.
std::optional<Declaration> declaration_on(const Page& page, const Strings& header) {
  Strings sources = {page.starter};
  for (const fs::path& file : page.solutions) {
    if (fs::file_size(file) <= kLargestSolution) sources.push_back(read_file(file));
  }
  const auto merit = [&](const Declaration& declaration) {
    const auto& own = declaration.parameters;
    const bool has_the_names =
        !header.empty() &&
        std::all_of(own.begin(), own.end(), [&](const Declaration::Value& value) { return has(header, value.name); });
    const bool fits = !own.empty() && (header.empty() || own.size() + 1 == header.size());
    return std::tuple(fits && (has_the_names || declaration.name == "solution"), declaration.name == "solution",
                      typed_parts(declaration));
  };
  std::optional<Declaration> best;
  for (const std::string& source : sources) {
    for (const Declaration& declaration : declarations_in(source)) {
      if (std::get<0>(merit(declaration)) && (!best || merit(declaration) > merit(*best))) best = declaration;
    }
  }
  return best;
}

/// A solution may rename parameters and change types; the page's names and examples come first.
void reconcile(Declaration& declaration, const std::vector<TableRow>& table) {
  static const Pattern made_up(R"(\Ainput\d+\z)");
  const size_t count = declaration.parameters.size();
  for (size_t i = 0; i <= count; ++i) {
    Declaration::Value& value = i < count ? declaration.parameters[i] : declaration.result;
    const std::optional<Type> type = parse_type(value.spelling);
    if (!type && (contains(value.spelling, "Node") || value.spelling == "void" || value.spelling == "None")) {
      throw UserError(say("its function has the type {}, which umpire does not have.", value.spelling));
    }
    if (!type || !column_fits(table, i, *type)) value.spelling.clear();
    const Strings header = table.empty() ? Strings{} : table[0].cells;
    if (i < count && i < header.size() && is_identifier(header[i]) && !made_up.found_in(header[i]) &&
        std::count(header.begin(), header.end(), header[i]) == 1)
      value.name = header[i];
    if (i < count && !is_identifier(value.name)) value.name = "argument" + std::to_string(i + 1);
  }
}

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

void read_function(const Page& page, const WrittenExamples& written, const std::string& given, Drafted& drafted,
                   RuleSources& sources) {
  PackageDraft& package = drafted.package;
  std::vector<TableRow> table = given.empty() ? argument_table(written, nullptr, page.origin) : std::vector<TableRow>{};
  const Strings header = table.empty() ? Strings{} : table[0].cells;
  std::optional<Declaration> declaration = given.empty() ? declaration_on(page, header) : parse_declaration(given);
  if (!declaration && table.empty()) return;
  if (!declaration) {
    declaration = {"solution", std::vector<Declaration::Value>(header.size() - 1), {"solution"}};
    if (!page.is_from("programmers") && package.language == "en")
      drafted.remarks.push_back(
          say("No code shows the function's name, so it is `solution`. --signature gives another."));
  } else {
    table = argument_table(written, &*declaration, page.origin);
  }
  for (const Declaration::Value& value : declaration->parameters) sources.other_names.push_back(value.name);
  if (given.empty()) reconcile(*declaration, table);
  const auto is_open = [](const Declaration::Value& value) { return value.spelling.empty() || value.may_widen; };
  for (const Declaration::Value& value : declaration->parameters) {
    if (is_open(value)) sources.may_widen.push_back(value.name);
  }
  drafted.is_result_open = is_open(declaration->result);
  package.signature = signature_from(table, *declaration);
  package.examples = function_examples(table, *package.signature, page.origin);
}

}  // namespace

Drafted draft_package(const Page& page, const std::string& declaration, const Locale& locale) {
  static const Pattern forgives_spacing(R"(codeforces|atcoder|kattis|codechef|cses\.fi)");
  std::string text;
  for (const Block& block : page.statement) text += block.text + "\n";
  Drafted drafted;
  PackageDraft& package = drafted.package;
  package = {page.title, page.url, page.number, page.level, page.topic};
  package.language = text.empty() ? locale.id() : has_hangul(text) ? "ko" : "en";
  if (page.is_from("programmers")) package.time_seconds = kProgrammersSeconds;
  if (page.time_seconds > 0) package.time_seconds = std::clamp(page.time_seconds, 0.01, 600.0);
  if (page.memory_mib > 0) package.memory_mib = std::clamp(page.memory_mib, kLeastMemoryMib, 65536.0);
  package.named_files = page.named_files;
  Strings about_errors;
  package.tolerance = tolerance_in(page.statement, about_errors);
  package.spacing_counts = !forgives_spacing.found_in(page.url);
  package.answers = answers_allowed_by(page.statement);
  if (package.answers == Answers::one && page.has_checker && package.tolerance == 0) package.answers = Answers::several;

  const WrittenExamples written =
      page.examples.empty() ? examples_in(page.statement, page.origin) : WrittenExamples{{}, page.examples};
  RuleSources sources{page.statement, package.examples, {}, {}, page.is_pasted};
  const bool may_be_function = written.empty() ? !page.is_from("acmicpc") : written.is_for_function();
  if (may_be_function || !declaration.empty()) read_function(page, written, declaration, drafted, sources);
  if (!package.signature) package.examples = program_examples(written, page.origin);
  package.rules = read_statement_rules(sources, package.signature ? &*package.signature : nullptr);
  if (package.tolerance == 0) append(package.rules.unread, about_errors);
  drafted.remarks.insert(drafted.remarks.end(), written.remarks.begin(), written.remarks.end());
  for (const std::string& line : package.rules.restored)
    drafted.remarks.push_back(say("Pasting loses superscripts, so this was read: {}", line));

  const Locale own(package.language);
  package.statement = text.empty() ? own(task_sentence(package.signature)) + "\n" : statement_of(page.statement);
  if (!page.url.empty()) package.statement += "\n" + own(say("Source: {}", "<" + page.url + ">")) + "\n";
  const bool is_of_order = package.answers > Answers::several;
  if (is_of_order && package.signature && package.signature->returns.depth == 0) package.answers = Answers::one;
  // Any order of a flat array can be judged. For all else, tests would only multiply the refusals.
  const bool is_judged =
      package.answers == Answers::any_order && package.signature && package.signature->returns.depth == 1;
  if (package.answers != Answers::one && !is_judged)
    package.rules.unread.push_back(locale(say("Several answers may be right, but only one is accepted.")));
  return drafted;
}

}  // namespace umpire

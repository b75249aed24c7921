#include "problem/statement.hpp"

#include "query/table.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/markdown.hpp"
#include "support/messages.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr size_t kShownSampleBytes = 2000;

/// Enough of LaTeX for a statement to be read as text.
std::string latex_as_markdown(std::string text) {
  const std::vector<std::pair<std::string, std::string>> rules = {
      {R"(\\(?:problemname|illustration|includegraphics)\b.*|\\(?:begin|end)\{\w+\*?\})", ""},
      {R"(\\(?:sub)*section\*?\{([^}]*)\})", R"(## \1)"},
      {R"(\\texttt\{([^}]*)\})", R"(`\1`)"},
      {R"(\\(?:emph|textbf|textit)\{([^}]*)\})", R"(*\1*)"},
      {R"(^\s*\\item\b)", "-"},
      {R"(\\leq?\b)", "≤"},
      {R"(\\geq?\b)", "≥"},
      {R"(\\[lc]?dots\b)", "…"},
      {R"(\\,|\$)", ""}};
  for (const auto& [pattern, replacement] : rules) text = Pattern(pattern).replace(text, replacement);
  return text;
}

/// Markdown would take a formula's `_`, `*` and `\{` for its own.
std::string with_formulas_whole(const std::string& text, bool is_latex) {
  static const Pattern formula_or_code(R"((?s:```.*?```)|`[^`\n]*`|\$\$[^$`]+\$\$|\$[^$`\n]+\$)");
  // `import` has escaped its statements already, and writes no lone backslash before a word.
  static const Pattern bare_command(R"([^\\]\\[A-Za-z,])");
  std::string whole;
  std::string_view rest = text;
  const auto add_prose = [&](std::string_view prose) {
    whole += is_latex ? latex_as_markdown(std::string(prose)) : std::string(prose);
  };
  for (auto found = formula_or_code.find(rest); !found.empty(); found = formula_or_code.find(rest)) {
    const std::string_view part = found[0];
    const auto start = static_cast<size_t>(part.data() - rest.data());
    add_prose(rest.substr(0, start));
    if (part.starts_with('$') && (is_latex || bare_command.found_in(part))) {
      whole += inert_markdown(replace_all(part, "\n", " "));
    } else {
      add_prose(part);
    }
    rest.remove_prefix(start + part.size());
  }
  add_prose(rest);
  return whole;
}

std::string fenced(const std::string& text) { return markdown_fence(excerpt(text, kShownSampleBytes)); }

std::string tables_markdown(const std::string& text) {
  const auto line_of = [](Strings cells) {
    for (std::string& cell : cells) cell = inert_markdown(cell);
    return "| " + join(cells, " | ") + " |\n";
  };
  Strings parts;
  try {
    for (const query::Table& table : query::read_tables(text)) {
      std::string& part = parts.emplace_back(table.name.empty() ? "" : markdown_code(table.name) + "\n\n");
      part += line_of(table.columns) + "|" + join(Strings(table.columns.size(), "---|"), "") + "\n";
      for (const query::Table::Row& row : table.rows) {
        Strings cells;
        for (const query::Cell& cell : row.cells) cells.push_back(query::cell_text(cell));
        part += line_of(cells);
      }
    }
  } catch (const UserError&) {
    return fenced(text);  // `verify` says what is wrong with it.
  }
  return join(parts, "\n");
}

Message sample_markdown(const Problem& problem, const Case& sample, size_t number) {
  const Message heading = "\n## " + say("Sample {}", number) + "\n\n";
  const fs::path dialogue = sample.input.path().replace_extension(".interaction");
  if (problem.format.is_icpc() && is_file(dialogue))
    return heading + say("`<` marks what the judge says, and `>` what the solution says.") + "\n\n" +
           fenced(read_text(dialogue));
  if (problem.is_dialogue() && !(sample.shown_input.exists() && sample.shown_answer.exists())) return "";
  const auto text_of = [&](const DataFile& shown, const DataFile& own) {
    return (problem.schema ? tables_markdown : fenced)((shown.exists() ? shown : own).text());
  };
  return heading + say("Input") + "\n\n" + text_of(sample.shown_input, sample.input) + "\n" + say("Output") + "\n\n" +
         text_of(sample.shown_answer, sample.answer);
}

}  // namespace

fs::path statement_file(const Problem& problem, const std::string& language) {
  for (const std::string& listed : Strings{language, "en"}) {
    if (problem.statements.contains(listed)) return problem.statements.at(listed);
  }
  if (!problem.format.is_icpc()) return problem.statements.empty() ? fs::path() : problem.statements.begin()->second;
  std::vector<fs::path> files = list_folder(problem.folder / "statement");
  if (files.empty()) files = list_folder(problem.folder / "problem_statement");
  for (const std::string& prefix : Strings{"problem." + language + ".", "problem.en.", "problem."}) {
    for (const char* extension : {".md", ".tex", ".pdf"}) {
      for (const fs::path& file : files) {
        if (file.filename().string().starts_with(prefix) && file.extension() == extension) return file;
      }
    }
  }
  return {};
}

bool lacks_statement(const Problem& problem, const std::string& language) {
  static const Pattern bare_link(R"(\A\s*(?:<\S+>)?\s*\z)");
  const fs::path file = statement_file(problem, language);
  return file.empty() || (file.extension() != ".pdf" && bare_link.found_in(read_text(file)));
}

Message statement_markdown(const Problem& problem, const std::string& language, Formulas formulas) {
  Message text = "# " + inert_markdown(problem.title(language)) + "\n\n";
  if (problem.limits.time_seconds > 0) {
    text += say("Limits: {} s, {} MiB.", format_number(problem.limits.time_seconds),
                format_number(problem.limits.memory_mib)) +
            "\n\n";
  }
  const fs::path file = statement_file(problem, language);
  if (file.extension() == ".pdf") {
    text += say("The statement is in {}.", file.string()) + "\n";
  } else if (!file.empty()) {
    const std::string body =
        Pattern(R"(\{\{(?:nextsample|remainingsamples)\}\})").replace(problem.with_constants(read_text(file)), "");
    const bool is_latex = file.extension() == ".tex";
    // A comment may hold a formula.
    const std::string bare = is_latex ? Pattern(R"((^|[^\\])%.*)").replace(body, R"(\1)") : body;
    text += std::string(trim(formulas == Formulas::to_typeset ? with_formulas_whole(bare, is_latex)
                             : is_latex                       ? latex_as_markdown(bare)
                                                              : bare)) +
            "\n";
  }
  size_t number = 0;
  for (const Case& test : problem.cases) {
    if (test.is_sample()) text += sample_markdown(problem, test, ++number);
  }
  return text;
}

}  // namespace umpire

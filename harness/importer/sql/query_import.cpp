#include "importer/sql/query_import.hpp"

#include <algorithm>

#include "importer/drafting.hpp"
#include "importer/sql/query_schema.hpp"
#include "query/results.hpp"
#include "query/script.hpp"
#include "support/encoding.hpp"
#include "sweep/databases.hpp"

namespace umpire {
namespace {

constexpr size_t kDatabasesForVote = 150;
constexpr size_t kRowsForVote = 8;

/// A query that the site accepted.
struct AcceptedQuery {
  std::string name;
  std::string text;
  /// Its output is an answer, with the ties marked.
  Solution solution;
  /// To each sample, and then to each database of the vote. Empty where it gives none.
  Strings answers;
};

bool passes(const std::string& answer, const query::Table& result) {
  query::Table expected = query::read_result(answer);
  query::Table actual = result;
  return !query::compare_results(expected, actual, {});
}

/// In order too: one that sorts by fewer keys than the other would pass only by chance.
bool agree(const AcceptedQuery& one, const AcceptedQuery& other) {
  return std::ranges::equal(one.answers, other.answers, [](const std::string& first, const std::string& second) {
    const auto rows_of = [](const std::string& answer) {
      query::Table table = query::read_result(answer);
      // The worst order that it allows.
      for (auto start = table.rows.begin(); start != table.rows.end();) {
        const auto end = std::find_if(start + 1, table.rows.end(),
                                      [&](const auto& row) { return !row.ties && !table.is_unordered; });
        std::reverse(start, end);
        start = end;
      }
      return table;
    };
    return first.empty() || second.empty() || (passes(first, rows_of(second)) && passes(second, rows_of(first)));
  });
}

class QueryImport {
 public:
  QueryImport(const Page& page, const Importer::Means& means, const Locale& locale, const fs::path& folder,
              Messages& remarks)
      : page_(page), means_(means), locale_(locale), folder_(folder), remarks_(remarks) {}

  void write_package() {
    read_page();
    try {
      if (!queries_.empty()) choose_queries();
      if (!draft_.solutions.empty() && means_.make_tests && means_.make_tests(*written()).count > 0) {
        draft_.tested = Tested::full;
        return write_files(folder_, package_files(draft_, locale_));
      }
    } catch (const Error& error) {
      remarks_.emplace_back(excerpt(lines_of(locale_(error.message())).at(0), 300));
    }
    write();
  }

 private:
  void read_page() {
    Strings texts;
    for (const fs::path& file : page_.solutions) {
      const Recipe* language = language_of(file);
      const std::string text = language != nullptr && language->is_query() ? read_text(file) : "";
      if (text.empty() || has(texts, text)) continue;
      texts.push_back(text);
      queries_.push_back({decode_name(file.filename().string()), text});
    }
    shown_ = read_query_page(page_.statement, texts);
    DraftedSchema drafted = draft_schema(shown_);
    static const Pattern any_order(R"((?i)in any order|order (?:of \w+ )?does not matter)");
    static const Pattern some_order(
        R"((?i)정렬|순으로|순서|차순|order(?:ed)? by|sort|scending|creasing|alphabetic|lexicograph)");
    const std::string text = join(shown_.lines, "\n");
    is_ordered_ = !any_order.found_in(text) && some_order.found_in(text);
    draft_ = draft_heading(page_, locale_);
    draft_.task = {QueryTask{drafted.definitions}};
    draft_.rules = std::move(drafted.rules);
    draft_.answers = is_ordered_ ? Answers::one : Answers::any_outer_order;
    for (size_t i = 0; i < shown_.examples.size(); ++i) {
      if (drafted.inputs[i].empty()) continue;
      draft_.examples.push_back({drafted.inputs[i], query::table_text(shown_.examples[i].result)});
      results_.push_back(shown_.examples[i].result);
    }
    std::get<QueryTask>(draft_.task.kind).names = counted_names({});
  }

  void write() {
    fs::remove_all(folder_);
    write_files(folder_, package_files(draft_, locale_));
  }

  std::unique_ptr<OpenProblem> written() {
    write();
    return means_.open(folder_);
  }

  void set_aside(const AcceptedQuery& query, const Message& reason) {
    remarks_.push_back(say("{} is not the model: {}", query.name, excerpt(locale_(reason), 200)));
  }

  /// Empty if it runs, and has one answer to each sample.
  Message build(TestRunner& runner, AcceptedQuery& query) const {
    try {
      query.solution = build_to_answer(runner, {query.name, {&recipe_named("sql"), {{query.name, query.text}}}});
    } catch (const JudgeError& error) {
      if (!runner.executor().toolchain_stamp(recipe_named("sql"))) throw;
      return error.message();
    }
    if (!query.solution.is_built())
      return replace_all(locale_(query.solution.build.error), query.name + ":", locale_(say("line {}", "")));
    for (const Example& example : draft_.examples) {
      const TestRun run = answer_of(runner, query, example.input);
      if (!run.passed()) return run.ruling.message;
      query.answers.push_back(run.output);
    }
    return {};
  }

  static TestRun answer_of(TestRunner& runner, const AcceptedQuery& query, const std::string& input) {
    return runner.run(query.solution, test_from(runner.problem(), input), stated_limits(runner.problem()),
                      Output::unjudged);
  }

  /// If any has the quality, those that lack it are set aside. False if none has it.
  bool prefer(const std::function<bool(const AcceptedQuery&)>& has_quality, const Message& lack) {
    if (std::ranges::none_of(queries_, has_quality)) return false;
    std::erase_if(queries_, [&](const AcceptedQuery& query) {
      if (!has_quality(query)) set_aside(query, lack);
      return !has_quality(query);
    });
    return true;
  }

  void choose_queries() {
    const std::unique_ptr<OpenProblem> open = written();
    std::vector<AcceptedQuery> runnable;
    for (AcceptedQuery& query : queries_) {
      const Message fault = build(open->runner, query);
      fault.empty() ? runnable.push_back(std::move(query)) : set_aside(query, fault);
    }
    queries_ = std::move(runnable);
    if (queries_.empty()) return;
    const auto gives_results = [&](const AcceptedQuery& query) {
      return std::ranges::equal(query.answers, results_, passes);
    };
    if (!prefer(gives_results, say("it does not give the statement's result")))
      remarks_.push_back(
          say("No accepted query gives the statement's result, which may be of more rows than it shows. "
              "The sample has the model's."));
    const auto sorts = [](const AcceptedQuery& query) {
      return query::is_ordered(query::statements_in(query.text).back());
    };
    if (is_ordered_ && !prefer(sorts, say("it has no ORDER BY")))
      remarks_.push_back(say("No accepted query has an ORDER BY, so any order is taken."));
    const Strings inputs = hold_vote(*open);
    take_samples(inputs);
    for (const AcceptedQuery& query : queries_) {
      const std::string number = draft_.solutions.empty() ? "" : "_" + std::to_string(draft_.solutions.size() + 1);
      draft_.solutions["solution" + number + ".sql"] = query.text;
    }
    std::get<QueryTask>(draft_.task.kind).names = counted_names(queries_);
  }

  /// The site tries one database, so it accepts wrong queries too. The one that most others agree with comes first.
  /// Gives the databases that they were tried on.
  Strings hold_vote(OpenProblem& open) {
    Strings texts;
    for (const AcceptedQuery& query : queries_) texts.push_back(query.text);
    Strings inputs;
    for (const query::Database& database :
         growing_databases(database_maker(open.problem, texts), kDatabasesForVote, kRowsForVote, 7))
      inputs.push_back(query::database_text(*open.problem.schema, database));
    for (AcceptedQuery& query : queries_) {
      for (const std::string& input : inputs) {
        const TestRun run = answer_of(open.runner, query, input);
        const bool counts = run.passed() && (!open.problem.has_result_rules() || query::finds_something(run.output));
        query.answers.push_back(counts ? run.output : "");
      }
    }
    const auto merit = [&](const AcceptedQuery& query) {
      return std::pair(std::ranges::count_if(queries_, [&](const AcceptedQuery& other) { return agree(query, other); }),
                       -std::ranges::count(query.answers, ""));
    };
    std::iter_swap(queries_.begin(), std::ranges::max_element(queries_, {}, merit));
    const AcceptedQuery model = queries_[0];
    const bool has_majority = 2 * static_cast<size_t>(merit(model).first) > queries_.size();
    prefer([&](const AcceptedQuery& query) { return !has_majority || agree(model, query); },
           say("it differs from most of the accepted queries"));
    return inputs;
  }

  /// A page that shows no rows gets a database of ours, in which the model finds something.
  void take_samples(const Strings& inputs) {
    const Strings& answers = queries_[0].answers;
    for (size_t i = 0; i < draft_.examples.size(); ++i) draft_.examples[i].answer = answers[i];
    for (size_t i = inputs.size() / 2; i < inputs.size() && draft_.examples.empty(); ++i) {
      if (lines_of(answers[i]).size() > 1) draft_.examples.push_back({inputs[i], answers[i]});
    }
  }

  /// Those that the statement asks for, unless the site accepted a query with another name there.
  Strings counted_names(const std::vector<AcceptedQuery>& accepted) const {
    static const Pattern asks("[컬칼]럼 ?(?:명|이름)");
    const bool counts_all = !has_hangul(join(shown_.lines, ""));
    Strings names;
    const Strings wanted = shown_.examples.empty() ? Strings{} : shown_.examples[0].result.columns;
    for (size_t i = 0; i < wanted.size(); ++i) {
      const auto asks_for_it = [&](const std::string& line) {
        return asks.found_in(line) && !contains(line, "않아도") && contains(line, wanted[i]);
      };
      const auto has_it = [&](const AcceptedQuery& query) {
        const auto answer = std::ranges::find_if(query.answers, std::not_fn(&std::string::empty));
        const Strings given = answer == query.answers.end() ? Strings{} : query::read_result(*answer).columns;
        return i < given.size() && query::is_same_name(given[i], wanted[i]);
      };
      if ((counts_all || std::ranges::any_of(shown_.lines, asks_for_it)) && std::ranges::all_of(accepted, has_it))
        names.push_back(wanted[i]);
    }
    return names;
  }

  const Page& page_;
  const Importer::Means& means_;
  const Locale& locale_;
  const fs::path& folder_;
  Messages& remarks_;
  QueryPage shown_;
  PackageDraft draft_;
  /// What the statement gives for each of the draft's examples.
  std::vector<query::Table> results_;
  std::vector<AcceptedQuery> queries_;
  bool is_ordered_ = false;
};

}  // namespace

void write_query_package(const Page& page, const Importer::Means& means, const Locale& locale, const fs::path& folder,
                         Messages& remarks) {
  QueryImport(page, means, locale, folder, remarks).write_package();
}

}  // namespace umpire

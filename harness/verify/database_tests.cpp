#include "verify/database_tests.hpp"

#include <set>

#include "problem/generated_files.hpp"
#include "support/random.hpp"
#include "sweep/databases.hpp"
#include "verify/mutants.hpp"

namespace umpire {
namespace {

constexpr size_t kSmallCandidates = 200;
constexpr size_t kSmallRows = 6;
constexpr size_t kVariedCandidates = 300;
constexpr size_t kRandomDatabases = 12;
constexpr size_t kRandomRows = 14;
constexpr size_t kLargeDatabases = 3;
constexpr size_t kLargeRows = 60;
/// For each test that is wanted, since many have an empty result or none.
constexpr size_t kCandidatesPerTest = 6;
constexpr size_t kMostBoundariesOfAColumn = 16;
constexpr size_t kTriesForALiveRow = 40;
constexpr size_t kMostQueryMutants = 120;
constexpr double kMutantSeconds = 0.5;

class DatabaseTests {
 public:
  using Keep = std::function<void(const RuleTest&)>;

  DatabaseTests(TestRunner& runner, ThreadPool& pool, Model& model, AnswerChecker& checker, const Keep& keep)
      : runner_(runner), pool_(pool), model_(model), checker_(checker), keep_(keep) {}

  void make() {
    const std::vector<query::Database> examples = example_databases(problem_);
    for (const query::Database& example : examples) seen_.insert(query::database_text(*problem_.schema, example));
    Candidates all = answered(growing_databases(maker_, kSmallCandidates, kSmallRows, 1));
    const Candidates random =
        answered(growing_databases(maker_, kCandidatesPerTest * kRandomDatabases, kRandomRows, 2));
    Candidates large;
    for (uint64_t seed = 0; seed < kCandidatesPerTest * kLargeDatabases && count_with_rows(large) < kLargeDatabases;
         ++seed) {
      if (std::optional<query::Database> made = maker_.make(kLargeRows, seed)) add(large, answered({std::move(*made)}));
    }
    add(all, answered(variations_of(all, random, examples)));
    std::ranges::stable_sort(all, {}, [](const Candidate& one) { return query::row_count(one.database); });
    add(all, random);
    add(all, large);
    if (all.empty())
      throw UserError(
          say("{}: no test could be made: on every database, the model fails or its answer is not determined. "
              "Mend the model, or the rules.",
              problem_.folder.string()));
    // Any query that finds nothing would pass.
    if (count_with_rows(all) == 0)
      throw UserError(say("{}: no test could be made in which the model finds a row. Add a sample in which it does.",
                          problem_.folder.string()));
    for (const size_t killer : killers_among(all)) keep("secret/1-edges", all[killer]);
    for (size_t table = 0; table < problem_.schema->tables.size(); ++table) {
      for (size_t column = 0; column < problem_.schema->tables[table].columns.size(); ++column) {
        for (const Candidate& candidate : answered(on_boundaries(all, table, column)))
          keep("secret/2-small", candidate);
      }
    }
    keep_some("secret/3-random", random, kRandomDatabases);
    keep_some("secret/4-largest", large, kLargeDatabases);
  }

 private:
  struct Candidate {
    query::Database database;
    Test test;

    bool has_rows() const { return lines_of(test.answer).size() > 1; }
  };
  using Candidates = std::vector<Candidate>;

  static void add(Candidates& all, const Candidates& more) { all.insert(all.end(), more.begin(), more.end()); }
  static size_t count_with_rows(const Candidates& all) {
    return static_cast<size_t>(std::ranges::count_if(all, &Candidate::has_rows));
  }

  /// Those that are new, and have an answer that is not in doubt.
  Candidates answered(std::vector<query::Database> databases) {
    Candidates made;
    for (query::Database& database : databases) {
      std::string text = query::database_text(*problem_.schema, database);
      if (seen_.insert(text).second) made.push_back({std::move(database), test_from(problem_, std::move(text))});
    }
    pool_.for_each(made.size(), [&](size_t i) {
      Test& test = made[i].test;
      test.answer = model_answer_on(runner_, model_, test.input);
      // A site tries one database, so it accepts many wrong queries. Which of two is the wrong one is not known.
      if (!test.answer.empty() && problem_.is_imported() && !checker_.ask_others(test).dissent.empty())
        test.answer.clear();
    });
    std::erase_if(made, [](const Candidate& one) { return one.test.answer.empty(); });
    return made;
  }

  /// A row that passes all the model's conditions is one step from each of their boundaries.
  std::vector<query::Database> variations_of(const Candidates& small, const Candidates& random,
                                             std::vector<query::Database> origins) const {
    for (const Candidates* some : {&small, &random}) {
      for (const Candidate& candidate : *some) {
        if (candidate.has_rows() && origins.size() < kVariedCandidates / 6) origins.push_back(candidate.database);
      }
    }
    std::vector<query::Database> varied;
    for (uint64_t seed = 0; seed < kVariedCandidates && !origins.empty(); ++seed) {
      if (std::optional<query::Database> made = maker_.vary(origins[seed % origins.size()], seed))
        varied.push_back(std::move(*made));
    }
    return varied;
  }

  /// One database for each of the column's boundaries. The value goes into a row where it bears on the answer.
  std::vector<query::Database> on_boundaries(const Candidates& all, size_t table, size_t column) {
    const query::Cells values = maker_.boundaries_of(table, column);
    size_t tries = 0;
    for (const Candidate& base : all) {
      for (size_t row = 0;
           base.has_rows() && !values.empty() && row < base.database[table].size() && tries++ < kTriesForALiveRow;
           ++row) {
        std::vector<query::Database> made;
        for (const size_t i : choose_distinct(kMostBoundariesOfAColumn, values.size(), 1)) {
          query::Database changed = base.database;
          changed[table][row][column] = values[i];
          if (!query::fault_in_database(*problem_.schema, changed)) made.push_back(std::move(changed));
        }
        const auto answer_to = [&](const query::Database& database) {
          return model_answer_on(runner_, model_, query::database_text(*problem_.schema, database));
        };
        if (!made.empty() &&
            (answer_to(made.front()) != base.test.answer || answer_to(made.back()) != base.test.answer))
          return made;
      }
    }
    return {};
  }

  /// For each mutant, the first that it fails.
  std::set<size_t> killers_among(const Candidates& all) {
    const Submission model = load_reference(problem_, *model_.checked().reference);
    const auto& [name, text] = *model.source.files.begin();
    std::vector<Mutation> mutations = mutations_of(text, model.source.recipe->id);
    mutations.resize(std::min(mutations.size(), kMostQueryMutants));
    CaseLimits limits = stated_limits(problem_);
    limits.time_seconds = kMutantSeconds;
    std::vector<size_t> firsts(mutations.size(), all.size());
    std::atomic<size_t> done = 0;
    pool_.for_each(mutations.size(), [&, &file = name, &source = text](size_t i) {
      Submission mutant = model;
      mutant.source.files[file] = mutations[i].applied_to(source);
      const Solution built = runner_.build(program_of(problem_, mutant, Form::program));
      for (size_t next = 0; built.is_built() && next < all.size() && firsts[i] == all.size(); ++next) {
        if (!runner_.run(built, all[next].test, limits).passed()) firsts[i] = next;
      }
      runner_.request().notify(MutantFinished{++done, mutations.size()});
    });
    std::set<size_t> killers(firsts.begin(), firsts.end());
    killers.erase(all.size());
    return killers;
  }

  void keep(const std::string& folder, const Candidate& candidate) {
    if (kept_.insert(candidate.test.input).second) keep_({folder, candidate.test.input, true});
  }

  /// Of every size; and with an empty result only where there are too few others.
  void keep_some(const std::string& folder, Candidates some, size_t count) {
    if (count_with_rows(some) >= count) std::erase_if(some, std::not_fn(&Candidate::has_rows));
    std::stable_partition(some.begin(), some.end(), std::mem_fn(&Candidate::has_rows));
    const size_t among = std::min(some.size(), std::max(count, count_with_rows(some)));
    for (size_t i = 0; i < count && among > 0; ++i) keep(folder, some[i * among / count]);
  }

  TestRunner& runner_;
  ThreadPool& pool_;
  Model& model_;
  AnswerChecker& checker_;
  const Keep& keep_;
  const Problem& problem_ = runner_.problem();
  const query::DatabaseMaker maker_ = database_maker(problem_);
  std::set<std::string> seen_;
  std::set<std::string> kept_;
};

}  // namespace

void make_database_tests(TestRunner& runner, ThreadPool& pool, Model& model, AnswerChecker& checker,
                         const std::function<void(const RuleTest&)>& keep) {
  DatabaseTests(runner, pool, model, checker, keep).make();
}

}  // namespace umpire

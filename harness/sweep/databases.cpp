#include "sweep/databases.hpp"

#include <set>

#include "query/results.hpp"

namespace umpire {
namespace {

constexpr size_t kRowsInSample = 8;
constexpr double kModelSeconds = 2;

}  // namespace

std::vector<query::Database> example_databases(const Problem& problem) {
  std::vector<query::Database> examples;
  if (const std::string own = query::read_schema(std::get<QueryTask>(problem.task.kind).schema).example; !own.empty())
    examples.push_back(query::read_database(*problem.schema, own));
  for (const Case& test : problem.cases) {
    if (!test.is_sample()) continue;
    try {
      examples.push_back(query::read_database(*problem.schema, test.input.text()));
    } catch (const UserError& error) {
      throw UserError(test.input.path().string() + ": " + error.message());
    }
  }
  return examples;
}

query::DatabaseMaker database_maker(const Problem& problem, Strings more) {
  for (const Reference& reference : problem.references) {
    if (reference.is_model || reference.is_accepted())
      more.push_back(load_reference(problem, reference).source.listing());
  }
  return {*problem.schema, example_databases(problem), more};
}

std::vector<query::Database> growing_databases(const query::DatabaseMaker& maker, size_t count, size_t most_rows,
                                               uint64_t seed) {
  std::vector<query::Database> made;
  for (size_t i = 0; i < count; ++i) {
    if (std::optional<query::Database> database = maker.make(1 + most_rows * i / count, seed * 1'000'003 + i))
      made.push_back(std::move(*database));
  }
  return made;
}

std::string model_answer_on(TestRunner& runner, Model& model, const std::string& input) {
  CaseLimits limits = model.limits();
  limits.time_seconds = kModelSeconds;
  TestRun run = runner.run(model.checked().solution, test_from(runner.problem(), input), limits, Output::unjudged);
  if (run.ruling.verdict == Verdict::JE) throw JudgeError(run.ruling.message);
  return run.passed() && (!runner.problem().has_result_rules() || query::finds_something(run.output))
             ? std::move(run.output)
             : "";
}

InputList sample_of_databases(TestRunner& runner, ThreadPool& pool, Model& model, size_t count, uint64_t seed) {
  const Problem& problem = runner.problem();
  Strings inputs;
  std::set<std::string> seen;
  for (const query::Database& database : growing_databases(database_maker(problem), count, kRowsInSample, seed)) {
    std::string text = query::database_text(*problem.schema, database);
    if (seen.insert(text).second) inputs.push_back(std::move(text));
  }
  std::atomic<size_t> done = 0;
  pool.for_each(inputs.size(), [&](size_t i) {
    if (model_answer_on(runner, model, inputs[i]).empty()) inputs[i].clear();
    runner.request().notify(InputsPrepared{++done, inputs.size()});
  });
  std::erase(inputs, "");
  if (inputs.empty())
    throw UserError(say("{}: the model fails on every input that the rules give. Mend one or the other.", problem.id));
  InputList list;
  for (const std::string& input : inputs) list.add(input);
  list.finish();
  return list;
}

}  // namespace umpire

#include "execute/sql/query_runner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "query/dialect.hpp"
#include "query/results.hpp"
#include "query/script.hpp"
#include "support/encoding.hpp"
#include "support/scope_exit.hpp"

namespace umpire {
namespace {

constexpr double kLeastLifeSeconds = 900;
/// About what it takes to start another server.
constexpr std::chrono::milliseconds kPatienceForServer{50};
/// A model's answer takes up to this many runs.
constexpr double kMostRunsOfACase = 8;

/// Its name and its text.
const Files::value_type& query_file(const Source& source) {
  const auto found =
      std::ranges::find_if(source.files, [&](const auto& file) { return source.recipe->is_source(file.first); });
  if (source.files.empty()) throw JudgeError("a query has no file");
  return found != source.files.end() ? *found : *source.files.begin();
}

std::string as_sent(const SqlServer& server, query::SqlSpan statement) {
  return server.engine().name == "MariaDB" ? query::for_mariadb(statement) : query::sql_text(statement);
}

query::ScriptFault fault_for(const SqlError& error, const query::SqlTokens& statement) {
  static const Pattern syntax(R"((?s)near '(.*)' at line (\d+)\z)");
  static const Pattern routine(R"((?:routine '|FUNCTION )problem\.([^' ]+))");
  static const Pattern named(R"((?:['.]|FUNCTION )([^'. ]+)')");
  if (const auto found = syntax.find(error.text); !found.empty()) {
    const size_t line = std::min(statement[0].line - 1 + static_cast<size_t>(parse_number(found[2]).value_or(1)),
                                 statement.back().line);
    return {line, found[1].empty() ? say("it ends too early")
                                   : say("the syntax is wrong at `{}`", excerpt(lines_of(found[1]).at(0), 60))};
  }
  const auto function = routine.find(error.text);
  const auto name = function.empty() ? named.find(error.text) : function;
  const auto token = std::ranges::find_if(statement, [&](const query::SqlToken& one) {
    return !name.empty() && query::is_same_name(one.content(), name[1]);
  });
  return {(token != statement.end() ? *token : statement[0]).line,
          function.empty() ? Message(replace_all(error.text, "'problem.", "'"))
                           : say("there is no function `{}`", std::string(function[1]))};
}

/// MariaDB looks for a function that it lacks among the stored ones, and its error then names only their table.
bool misses_stored_functions(const std::optional<SqlError>& error) {
  return error && contains(error->text, "mysql.proc");
}

/// `prepared` gives the server's objection to a statement.
query::ScriptFault unknown_function(query::SqlSpan statement,
                                    const std::function<std::optional<SqlError>(const std::string&)>& prepared) {
  for (size_t i = 0; i < statement.size(); ++i) {
    const bool is_call = statement[i].is_name() && query::spells(statement, i + 1, {"("}) &&
                         !query::spells(statement, query::closing_bracket(statement, i + 1), {")", "as", "("});
    if (is_call && misses_stored_functions(prepared("SELECT " + statement[i].spelling + "()")))
      return {statement[i].line, say("there is no function `{}`", statement[i].content())};
  }
  return {statement[0].line, say("it calls a function that does not exist")};
}

/// One submission's runs on one server.
class CaseRun {
 public:
  CaseRun(SqlServer& server, const CasesJob& job, const query::Statements& statements, const StopToken& stop)
      : server_(server), job_(job), statements_(statements), stop_(stop) {}

  QueryEnding as_written() { return ending_in(statements_.back()); }

  /// It marks the rows that tie. Nothing if the result hangs on the order in which the rows are stored.
  std::optional<QueryEnding> as_answer(query::Database database) {
    QueryEnding first = as_written();
    if (!has_result(first)) return first;
    const bool is_ordered = query::is_ordered(statements_.back());
    const auto sorted = [&](bool is_descending) {
      return ending_in(is_ordered
                           ? query::with_ties_broken(statements_.back(), first.result.columns.size(), is_descending)
                           : statements_.back());
    };
    QueryEnding rising = is_ordered ? sorted(false) : first;
    if (!has_result(rising)) return rising;
    if (!query::have_same_rows(first.result, rising.result)) return {};
    rising.result.is_unordered = !is_ordered;
    if (is_ordered) {
      const QueryEnding falling = sorted(true);
      if (!has_result(falling)) return falling;
      if (!query::have_same_rows(rising.result, falling.result)) return {};
      query::mark_ties(rising.result, falling.result);
    }
    for (const bool is_descending : {false, true}) {
      const std::optional<query::SqlTokens> shaken = query::with_inner_ties_broken(statements_.back(), is_descending);
      QueryEnding again = shaken ? ending_in(*shaken) : first;
      if (!again.ending.succeeded()) return again;
      if (!again.error && query::compare_results(rising.result, again.result, {})) return {};
    }
    for (const auto rearrange : {reverse_rows, rotate_rows}) {
      for (std::vector<query::Cells>& rows : database) rearrange(rows);
      server_.fill(database, stop_);
      QueryEnding again = as_written();
      if (!has_result(again)) return again;
      if (query::compare_results(rising.result, again.result, {})) return {};
    }
    rising.ending = first.ending;
    return rising;
  }

 private:
  static void reverse_rows(std::vector<query::Cells>& rows) { std::reverse(rows.begin(), rows.end()); }
  static void rotate_rows(std::vector<query::Cells>& rows) {
    std::rotate(rows.begin(), rows.begin() + static_cast<ptrdiff_t>(rows.size() / 2), rows.end());
  }
  static bool has_result(const QueryEnding& ended) { return ended.ending.succeeded() && !ended.error; }

  QueryEnding ending_in(const query::SqlTokens& last) {
    Strings sent;
    if (query::reads_clock(statements_))
      sent.push_back(fmt::format("SET timestamp = UNIX_TIMESTAMP('{}')", query::kToday));
    for (size_t i = 0; i + 1 < statements_.size(); ++i) sent.push_back(as_sent(server_, statements_[i]));
    sent.push_back(as_sent(server_, last));
    return server_.run(sent, job_.limits, job_.output_bytes, stop_);
  }

  SqlServer& server_;
  const CasesJob& job_;
  const query::Statements& statements_;
  const StopToken& stop_;
};

CaseOutcome outcome_of(const std::optional<QueryEnding>& ended) {
  if (!ended)
    return {.ending = {.exit_code = 1},
            .errors =
                "its result depends on how the server breaks a tie. Give each LIMIT, ROW_NUMBER and GROUP_CONCAT an "
                "ORDER BY that decides"};
  CaseOutcome outcome{.ending = ended->ending, .errors = ended->error.value_or(SqlError{}).text};
  if (ended->error) outcome.ending.exit_code = 1;
  if (outcome.ending.succeeded() && !ended->result.columns.empty()) outcome.output = query::table_text(ended->result);
  return outcome;
}

const std::string& definitions_of(const ProgramSource& program) {
  const auto* task = program.task.as<QueryTask>();
  if (task == nullptr) throw JudgeError("a query has no tables");
  return task->schema;
}

}  // namespace

void QueryRunner::with_server(const Recipe& language, double seconds, const StopToken& stop,
                              const std::function<void(SqlServer&)>& work) {
  std::unique_lock lock(mutex_);
  freed_.wait_for(lock, kPatienceForServer, [&] { return !idle_.empty() || busy_ == 0; });
  std::unique_ptr<SqlServer> server;
  if (!idle_.empty()) server = std::move(idle_.back()), idle_.pop_back();
  ++busy_;
  lock.unlock();
  const ScopeExit release([&] {
    const std::lock_guard held(mutex_);
    --busy_;
    freed_.notify_one();
  });
  if (server && !server->is_good_for(seconds)) server.reset();
  if (!server)
    server = std::make_unique<SqlServer>(isolation_, builder_.compiler(language),
                                         std::max(kLeastLifeSeconds, 2 * seconds), stop);
  work(*server);
  const std::lock_guard held(mutex_);
  idle_.push_back(std::move(server));
}

Message QueryRunner::check(const ProgramSource& program, const StopToken& stop) {
  const Source& source = program.source;
  if (std::ranges::count_if(source.files, [&](const auto& file) { return source.recipe->is_source(file.first); }) > 1)
    return say("it has several .sql files. Send the one that has the query");
  const auto& [name, text] = query_file(source);
  const query::Statements statements = query::statements_in(text);
  std::optional<query::ScriptFault> fault = query::fault_in_script(statements);
  const auto prepare_each = [&](SqlServer& server) {
    server.use_schema(definitions_of(program), stop);
    // The server reads it and looks up its names, but runs nothing.
    const auto prepared = [&](const std::string& sql) {
      return server.run({"PREPARE checked FROM " + query::sql_string(sql)}, program.compile_limits, kMiB, stop).error;
    };
    for (const query::SqlTokens& statement : statements) {
      const std::optional<SqlError> error = prepared(as_sent(server, statement));
      if (!error) continue;
      if (const std::string lack = query::lacking_in_mariadb(statement, error->text);
          !lack.empty() && server.engine().name == "MariaDB")
        throw JudgeError(say(
            "MySQL has `{}`, but MariaDB does not. Write the query without it, or set UMPIRE_SQL to MySQL's `mysqld`.",
            lack));
      fault = misses_stored_functions(error) ? unknown_function(statement, prepared) : fault_for(*error, statement);
      return;
    }
  };
  if (!fault) with_server(*source.recipe, program.compile_limits.wall_seconds, stop, prepare_each);
  return fault ? fmt::format("{}:{}: ", decode_name(name), fault->line) + fault->what : Message();
}

Outcome QueryRunner::run(const CasesJob& job, const StopToken& stop) {
  const ProgramSource& program = *job.program;
  const query::Statements statements = query::statements_in(query_file(program.source).second);
  Outcome outcome;
  const Stopwatch clock;
  for (size_t i = 0; i < job.cases.size() && (i == 0 || !job.is_overdue(clock.seconds())); ++i) {
    with_server(*program.source.recipe, kMostRunsOfACase * job.limits.wall_seconds, stop, [&](SqlServer& server) {
      const query::Schema& schema = server.use_schema(definitions_of(program), stop);
      query::Database database;
      try {
        database = query::read_database(schema, job.cases[i].input);
      } catch (const UserError& error) {
        throw UnfitInput(say("`{}` is not a valid input: {}", excerpt(trim(job.cases[i].input), 200), error.message()));
      }
      server.fill(database, stop);
      CaseRun run(server, job, statements, stop);
      outcome.cases.push_back(
          outcome_of(program.probe == Probe::answer ? run.as_answer(std::move(database)) : run.as_written()));
    });
  }
  return outcome;
}

}  // namespace umpire

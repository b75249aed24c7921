#include "execute/sql/server.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "support/encoding.hpp"

namespace umpire {
namespace {

/// Only a backstop: each query is held to its own limit by keep_watch().
constexpr uint64_t kMostServerBytes = 8192 * kMiB;
constexpr uint64_t kServerScratchBytes = 256 * kMiB;
/// A server keeps some of what a query took, and the next query must not be charged for that.
constexpr uint64_t kMostSwellingBytes = 32 * kMiB;
constexpr size_t kMostResultRows = 100'000;
constexpr double kLongestStartSeconds = 120;
/// What a cell takes at the least, in a table's text.
constexpr size_t kBytesAroundCell = 3;

const EngineRecipe& engine_of(Compiler& tools, const StopToken& stop) {
  const std::vector<EngineRecipe>& engines = tools.recipe().engines;
  return *std::find_if(engines.begin(), engines.end() - 1,
                       [&](const EngineRecipe& engine) { return contains(tools.version(stop), engine.name); });
}

Launch server_launch(Compiler& tools, const EngineRecipe& engine, double seconds, const StopToken& stop) {
  Launch launch{tools.tools().expand(tools.recipe().run.command),
                {"LC_ALL=C.UTF-8"},
                {seconds, seconds, kMostServerBytes},
                {{"data/", ""}}};
  append(launch.arguments, engine.flags);
  // InnoDB passes over a folder whose name starts with a dot.
  for (const auto& [name, content] : tools.helpers(engine.data, stop))
    launch.files["data/" + name.substr(kHelperFolder.size())] = content;
  return launch;
}

/// At its limit of recursion MySQL fails, where MariaDB only warns and gives the rows so far.
std::optional<SqlError> cut_recursion(SqlConnection& solver) {
  query::Table warnings;
  std::optional<SqlError> error = solver.execute("SHOW WARNINGS", warnings);
  for (const query::Table::Row& row : warnings.rows) {
    if (contains(row.cells.at(2).text, "max_recursive_iterations"))
      error = {1931, "its recursion did not end within 1000 steps"};
  }
  return error;
}

}  // namespace

SqlServer::SqlServer(Isolation isolation, Compiler& tools, double life_seconds, const StopToken& stop)
    : engine_(engine_of(tools, stop)),
      life_seconds_(life_seconds),
      box_(isolation,
           {.readable = tools.tools().readable_to_run(),
            .sockets = Sockets::listening,
            .scratch_bytes = kServerScratchBytes},
           pack({})),
      process_(box_, server_launch(tools, engine_, life_seconds, stop), Channel::standard) {
  connect(stop);
}

void SqlServer::connect(const StopToken& stop) {
  stop_ = stop;
  // In a namespace, the scratch folder has no other path.
  const std::string socket = fmt::format("/proc/self/fd/{}/data/socket", box_.scratch_folder());
  const auto new_connection = [&](std::optional<SqlConnection>& place, const char* user, const char* database) {
    return place.emplace([this] { keep_watch(); }).open(socket, user, database);
  };
  administrator_.emplace([] {});  // The client library sets itself up while the server starts.
  for (std::optional<SqlError> error;
       access(socket.c_str(), F_OK) != 0 || (error = new_connection(administrator_, "root", ""));) {
    process_.wait([](std::string_view) {}, 1, stop);
    if (process_.has_ended() || age_.seconds() > kLongestStartSeconds || (error && !error->is_lost()))
      fail(error.value_or(SqlError{}).text);
  }
  administer(engine_.setup, stop);
  administer({"CREATE DATABASE problem", "USE problem"}, stop);
  if (const std::optional<SqlError> error = new_connection(solver_, "solver", "problem")) fail(error->text);
  const int pid = administrator_->server_pid();
  memory_status_ =
      Fd(checked(open(fmt::format("/proc/{}/statm", pid).c_str(), O_RDONLY | O_CLOEXEC), "watch the SQL server"));
  if (clock_getcpuclockid(pid, &cpu_clock_) != 0) fail("its time cannot be measured");
  bytes_at_rest_ = resident_bytes();
}

void SqlServer::fail(const std::string& cause) {
  is_killed_ = true;
  stop_.throw_if_stopped();
  process_.wait([](std::string_view) {}, 0, stop_);
  throw JudgeError(say("the SQL server failed: {}", excerpt(trim(cause + "\n" + process_.errors()), 2000)));
}

void SqlServer::administer(const Strings& statements, const StopToken& stop) {
  stop_ = stop;
  query::Table none;
  for (const std::string& statement : statements) {
    if (const std::optional<SqlError> error = administrator_.value().execute(statement, none))
      fail(excerpt(statement, 100) + ": " + error->text);
  }
}

bool SqlServer::is_good_for(double seconds) {
  process_.wait([](std::string_view) {}, 0, {});
  return !is_killed_ && !process_.has_ended() && age_.seconds() + seconds < life_seconds_ &&
         resident_bytes() < bytes_at_rest_ + kMostSwellingBytes;
}

const query::Schema& SqlServer::use_schema(const std::string& definitions, const StopToken& stop) {
  if (definitions == definitions_) return schema_;
  query::Schema wanted = query::read_schema(definitions).schema;
  Strings statements;
  for (const query::TableSchema& table : schema_.tables)
    statements.push_back("DROP TABLE " + query::sql_name(table.name));
  append(statements, query::statements_to_create(wanted));
  administer(statements, stop);
  definitions_ = definitions;
  return schema_ = std::move(wanted);
}

void SqlServer::fill(const query::Database& database, const StopToken& stop) {
  administer(query::statements_to_fill(schema_, database), stop);
}

double SqlServer::cpu_seconds() const {
  timespec time{};
  clock_gettime(cpu_clock_, &time);  // It stays 0 once the server has gone.
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

uint64_t SqlServer::resident_bytes() const {
  std::array<char, 128> text{};
  const Strings pages = words_of(pread(memory_status_.get(), text.data(), text.size() - 1, 0) > 0 ? text.data() : "");
  return pages.size() < 2 ? 0 : static_cast<uint64_t>(parse_number(pages[1]).value_or(0)) * getpagesize();
}

void SqlServer::measure() {
  Watch& watch = watch_.value();
  Ending& used = watch.used;
  const double cpu = std::max(used.cpu_seconds, cpu_seconds() - watch.cpu_before);
  const double passed = watch.clock.seconds() - used.wall_seconds;
  // Waiting for a core is not sleep, and even a crowded machine gives it more than this.
  if (cpu - used.cpu_seconds < passed / 100) watch.asleep_seconds += passed;
  used.cpu_seconds = cpu;
  used.wall_seconds += passed;
  used.peak_memory_bytes =
      std::max(used.peak_memory_bytes, std::max(resident_bytes(), bytes_at_rest_) - bytes_at_rest_);
}

void SqlServer::keep_watch() {
  KilledFor reason = stop_.is_stopped() ? KilledFor::no_longer_needed : KilledFor::nothing;
  if (watch_ && watch_->clock.seconds() - watch_->used.wall_seconds > 0.005) {
    measure();
    const auto& [limits, cpu_before, clock, used, asleep_seconds] = *watch_;
    if (used.cpu_seconds + asleep_seconds > limits.wall_seconds) reason = KilledFor::wall;
    if (used.cpu_seconds > limits.cpu_seconds) reason = KilledFor::cpu;
    if (used.peak_memory_bytes > limits.memory_bytes) reason = KilledFor::memory;
  }
  if (reason == KilledFor::nothing || std::exchange(is_killed_, true)) return;
  try {
    box_.kill(reason);
  } catch (const JudgeError&) {
    return;  // The box has gone, and the server with it.
  }
}

QueryEnding SqlServer::run(const Strings& statements, const RunLimits& limits, uint64_t output_bytes,
                           const StopToken& stop) {
  stop_ = stop;
  SqlConnection& solver = solver_.value();
  if (const std::optional<SqlError> error = solver.reset()) fail(error->text);
  QueryEnding ended;
  uint64_t bytes = 0;
  const auto count_row = [&](size_t more) {
    bytes += more + kBytesAroundCell * ended.result.columns.size();
    if ((bytes > output_bytes || ended.result.rows.size() > kMostResultRows) && !std::exchange(is_killed_, true))
      box_.kill(KilledFor::output);
  };
  Watch& watch = watch_.emplace(Watch{limits, cpu_seconds()});
  for (size_t i = 0; i < statements.size() && !ended.error; ++i) {
    ended.error = solver.execute(statements[i], ended.result, count_row);
    if (!ended.error && contains(ascii_lower(statements[i]), "recursive")) ended.error = cut_recursion(solver);
  }
  measure();
  ended.ending = watch.used;
  watch_.reset();
  stop.throw_if_stopped();
  if (!is_killed_ && (!ended.error || !ended.error->is_lost())) return ended;
  if (!std::exchange(is_killed_, true)) process_.wait([](std::string_view) {}, 1000, stop);
  box_.kill(KilledFor::no_longer_needed);
  box_.collect_ending();
  // Its scratch folder holds the temporary tables that did not fit in memory.
  const KilledFor reason = box_.final_ending().killed_for;
  ended.ending.killed_for = reason == KilledFor::scratch ? KilledFor::memory : reason;
  if (reason == KilledFor::no_longer_needed) fail(ended.error.value_or(SqlError{}).text);
  return {.ending = ended.ending};
}

}  // namespace umpire

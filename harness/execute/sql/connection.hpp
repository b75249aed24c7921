#pragma once

#include <functional>
#include <memory>

#include "query/table.hpp"

struct st_mysql;

namespace umpire {

/// A statement that the server refused, or could not finish.
struct SqlError {
  unsigned code = 0;
  std::string text;

  /// The server has gone, or never answered.
  bool is_lost() const { return code >= 2000 && code < 3000; }
};

/// A client of MariaDB or MySQL, on a Unix socket. It never waits for long without asking its owner.
class SqlConnection {
 public:
  /// `keep_watch` is called every few milliseconds while the server works. It may kill the server, but must not throw.
  explicit SqlConnection(std::function<void()> keep_watch);

  /// `database` may be empty.
  std::optional<SqlError> open(const std::string& socket, const std::string& user, const std::string& database);
  /// Forgets variables, settings and locks.
  std::optional<SqlError> reset();
  /// Fills `result` with the rows, if the statement gives any. `on_row` hears how many bytes each has.
  std::optional<SqlError> execute(const std::string& statement, query::Table& result,
                                  const std::function<void(size_t)>& on_row = {});
  int server_pid() const;

 private:
  /// Sees one of the library's calls through: `awaited` is what its start gave.
  void finish(int awaited, const std::function<int(int)>& go_on);
  std::optional<SqlError> last_error() const;

  std::function<void()> keep_watch_;
  std::unique_ptr<st_mysql, void (*)(st_mysql*)> handle_;
};

}  // namespace umpire

#include "execute/sql/connection.hpp"

#include <mysql.h>
#include <poll.h>
#include <sys/socket.h>

#include <span>

#include "execute/sql/empty_password.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

constexpr int kWatchMilliseconds = 10;

MYSQL* new_handle() {
  // The library would do this by itself, but not safely beside other threads.
  static const int failure = mysql_server_init(0, nullptr, nullptr);
  MYSQL* handle = failure == 0 ? mysql_init(nullptr) : nullptr;
  if (handle == nullptr) throw JudgeError("cannot start the SQL client");
  allow_empty_password(handle);
  const unsigned off = 0;
  // With LOCAL INFILE, a server may ask for any file of its client's.
  mysql_options(handle, MYSQL_OPT_LOCAL_INFILE, &off);
  mysql_options(handle, MYSQL_OPT_SSL_VERIFY_SERVER_CERT, &off);
  mysql_options(handle, MYSQL_SET_CHARSET_NAME, "utf8mb4");
  mysql_options(handle, MYSQL_OPT_NONBLOCK, nullptr);
  return handle;
}

query::Cell cell_from(const MYSQL_FIELD& field, const char* bytes, size_t length) {
  if (bytes == nullptr) return {};
  std::string_view text(bytes, length);
  // Whether a time has a fraction of zeros depends on how it was worked out.
  const size_t point = text.find('.');
  if ((field.type == MYSQL_TYPE_DATETIME || field.type == MYSQL_TYPE_TIME) && point == text.find_last_not_of('0'))
    text = text.substr(0, point);
  const bool is_number = IS_NUM(field.type) && query::spells_number(text);
  return {is_number ? query::Cell::Kind::number : query::Cell::Kind::text, std::string(text)};
}

}  // namespace

SqlConnection::SqlConnection(std::function<void()> keep_watch)
    : keep_watch_(std::move(keep_watch)), handle_(new_handle(), mysql_close) {}

void SqlConnection::finish(int awaited, const std::function<int(int)>& go_on) {
  while (awaited != 0) {
    const auto events = static_cast<short>((awaited & MYSQL_WAIT_WRITE) != 0 ? POLLOUT : POLLIN);
    pollfd socket{mysql_get_socket(handle_.get()), events, 0};
    if (poll(&socket, 1, kWatchMilliseconds) > 0) awaited = go_on(awaited & (MYSQL_WAIT_READ | MYSQL_WAIT_WRITE));
    keep_watch_();
  }
}

std::optional<SqlError> SqlConnection::last_error() const {
  const unsigned code = mysql_errno(handle_.get());
  return code == 0 ? std::nullopt : std::optional(SqlError{code, mysql_error(handle_.get())});
}

std::optional<SqlError> SqlConnection::open(const std::string& socket, const std::string& user,
                                            const std::string& database) {
  MYSQL* opened = nullptr;
  finish(mysql_real_connect_start(&opened, handle_.get(), "localhost", user.c_str(), "",
                                  database.empty() ? nullptr : database.c_str(), 0, socket.c_str(), 0),
         [&](int ready) { return mysql_real_connect_cont(&opened, handle_.get(), ready); });
  return last_error();
}

std::optional<SqlError> SqlConnection::reset() {
  int failure = 0;
  finish(mysql_reset_connection_start(&failure, handle_.get()),
         [&](int ready) { return mysql_reset_connection_cont(&failure, handle_.get(), ready); });
  return last_error();
}

std::optional<SqlError> SqlConnection::execute(const std::string& statement, query::Table& result,
                                               const std::function<void(size_t)>& on_row) {
  int failure = 0;
  finish(mysql_real_query_start(&failure, handle_.get(), statement.data(), statement.size()),
         [&](int ready) { return mysql_real_query_cont(&failure, handle_.get(), ready); });
  const std::unique_ptr<MYSQL_RES, void (*)(MYSQL_RES*)> rows(failure == 0 ? mysql_use_result(handle_.get()) : nullptr,
                                                              mysql_free_result);
  result = {};
  if (!rows) return last_error();
  const std::span<const MYSQL_FIELD> fields(mysql_fetch_fields(rows.get()), mysql_num_fields(rows.get()));
  for (const MYSQL_FIELD& field : fields) result.columns.emplace_back(field.name);
  for (MYSQL_ROW row = nullptr;;) {
    finish(mysql_fetch_row_start(&row, rows.get()),
           [&](int ready) { return mysql_fetch_row_cont(&row, rows.get(), ready); });
    if (row == nullptr) return last_error();
    const unsigned long* lengths = mysql_fetch_lengths(rows.get());
    query::Cells& cells = result.rows.emplace_back().cells;
    size_t bytes = 0;
    for (size_t i = 0; i < fields.size(); ++i) {
      cells.push_back(cell_from(fields[i], row[i], lengths[i]));
      bytes += lengths[i];
    }
    if (on_row) on_row(bytes);
  }
}

int SqlConnection::server_pid() const {
  ucred peer{};
  socklen_t size = sizeof peer;
  checked(getsockopt(mysql_get_socket(handle_.get()), SOL_SOCKET, SO_PEERCRED, &peer, &size),
          "identify the SQL server");
  return peer.pid;
}

}  // namespace umpire

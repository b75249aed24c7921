#pragma once

// Where MariaDB and MySQL 8 part, and no setting joins them.

#include "query/tokens.hpp"

namespace umpire::query {

/// A statement that does on MariaDB what this one does on MySQL 8.
std::string for_mariadb(SqlSpan statement);

/// For a statement that MariaDB refused with `error`: what it uses that MySQL 8 has and MariaDB lacks; else empty.
std::string lacking_in_mariadb(SqlSpan statement, const std::string& error);

}  // namespace umpire::query

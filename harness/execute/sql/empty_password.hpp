#pragma once

#include <mysql.h>

namespace umpire {

/// Lets the client library log in to MySQL with an empty password, which is all that our servers ask for. The library
/// would otherwise load a plugin for that from a system folder, and a machine that has only our archive has none.
void allow_empty_password(MYSQL* handle);

}  // namespace umpire

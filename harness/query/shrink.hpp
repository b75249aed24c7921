#pragma once

#include <functional>

#include "query/database.hpp"

namespace umpire::query {

/// Gives the first of the inputs that fails, if any does.
using FirstFailing = std::function<std::optional<size_t>(const Strings& inputs)>;

/// Takes out rows for as long as the database stays valid and still fails. The last one that was found to fail is the
/// smallest.
void shrink_database(const Schema& schema, Database database, const FirstFailing& first_failing);

}  // namespace umpire::query

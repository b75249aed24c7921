#pragma once

#include <chrono>

#include "support/text.hpp"

namespace umpire::query {

using Day = std::chrono::sys_days;

/// A day that its month lacks becomes the month's last.
Day day_of(int year, unsigned month, unsigned day);
/// From "2021-12-04", "2021/12/4" or "2021.12.04", whatever follows. Nothing if there is no such day.
std::optional<Day> day_in(std::string_view text);
/// "2021-12-04"
std::string day_text(Day day);

}  // namespace umpire::query

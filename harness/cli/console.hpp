#pragma once

#include <cstdio>
#include <mutex>

#include "judge/request.hpp"
#include "report/terminal.hpp"
#include "support/stopwatch.hpp"

namespace umpire {

/// Where text for people goes. Safe to use from several threads.
class Console {
 public:
  /// Leaves standard output to a report.
  void move_to_standard_error() { stream_ = stderr; }

  void speak(Locale locale) { locale_ = std::move(locale); }
  const Locale& locale() const { return locale_; }

  Screen screen() const;
  size_t columns() const;
  bool is_terminal() const;
  void print(std::string_view text);
  void print(const Screen& screen) { print(screen.text()); }
  void print_line(const Message& text, Tone tone = Tone::plain);
  /// On standard error.
  void tell(const Message& prefix, const Message& text);
  /// Progress is shown only if standard error is a terminal.
  void show(const Event& event);
  /// `seconds_left` is negative while unknown.
  void show_progress(const Message& task, size_t done, size_t total, double seconds_left);

 private:
  void show_bar(const Message& task, double share, const Message& figures);
  void clear_progress();

  std::mutex mutex_;
  Locale locale_;
  FILE* stream_ = stdout;
  bool is_showing_progress_ = false;
  Stopwatch since_progress_;
};

Console& console();

}  // namespace umpire

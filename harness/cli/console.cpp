#include "cli/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include "report/phrases.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr size_t kWidestText = 100;
constexpr size_t kProgressCells = 20;

bool is_capable_terminal(FILE* stream) {
  const char* kind = std::getenv("TERM");
  return isatty(fileno(stream)) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

bool can_show_progress() {
  static const bool can_show = is_capable_terminal(stderr);
  return can_show;
}

size_t columns_of(FILE* stream) {
  winsize size{};
  return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 20 ? size.ws_col : 80;
}

void put_text(FILE* stream, std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stream);
  std::fflush(stream);
}

}  // namespace

Screen Console::screen() const {
  const char* no_colour = std::getenv("NO_COLOR");
  return Screen(is_terminal() && (no_colour == nullptr || *no_colour == '\0'), locale_);
}

size_t Console::columns() const { return std::min(columns_of(stream_), kWidestText); }

bool Console::is_terminal() const { return is_capable_terminal(stream_); }

void Console::print(std::string_view text) {
  const std::lock_guard lock(mutex_);
  clear_progress();
  put_text(stream_, text);
}

void Console::print_line(const Message& text, Tone tone) {
  Screen one_line = screen();
  one_line.line(text, tone);
  print(one_line);
}

void Console::tell(const Message& prefix, const Message& text) {
  const std::lock_guard lock(mutex_);
  clear_progress();
  put_text(stderr, locale_(prefix) + ": " + with_final_newline(printable(locale_(text))));
}

void Console::show(const Event& event) {
  if (const auto* test = std::get_if<CaseFinished>(&event))
    show_progress(test->submission, test->done, test->total, -1);
  if (const auto* sweep = std::get_if<SweepAdvanced>(&event))
    show_progress(sweep_title(sweep->is_sample), sweep->done, sweep->total, sweep->seconds_left);
  if (const auto* made = std::get_if<InputsPrepared>(&event))
    show_progress(say("Making inputs"), made->done, made->total, -1);
  if (const auto* search = std::get_if<SearchAdvanced>(&event))
    show_bar(say("Search"), search->seconds / search->allowed_seconds, say("{} inputs", format_count(search->tried)));
  if (const auto* one = std::get_if<SubmissionFinished>(&event))
    show_progress(say("submissions"), one->done, one->total, one->seconds_left);
  if (const auto* one = std::get_if<MutantFinished>(&event)) show_progress(say("mutants"), one->done, one->total, -1);
  if (const auto* slow = std::get_if<SweepWillBeLong>(&event)) {
    tell(say("note"), say("This sweep of {} inputs will take about {}. `--sample N` tries only N of them; Ctrl-C "
                          "reports what was covered.",
                          format_count(slow->inputs), format_duration(slow->seconds)));
  }
  if (const auto* limit = std::get_if<TimeLimitChosen>(&event)) {
    tell(say("note"), limit->is_inferred
                          ? say("{} states no time limit; using {} s, inferred from its reference solutions.",
                                limit->problem, format_number(limit->seconds))
                          : say("{} states no time limit; using {} s.", limit->problem, format_number(limit->seconds)));
  }
}

void Console::show_progress(const Message& task, size_t done, size_t total, double seconds_left) {
  if (!can_show_progress()) return;
  const Message left = seconds_left >= 0 ? ", " + say("{} left", format_duration(seconds_left)) : "";
  show_bar(task, static_cast<double>(done) / static_cast<double>(total),
           format_count(done) + " / " + format_count(total) + left);
}

void Console::show_bar(const Message& task, double share, const Message& figures) {
  if (!can_show_progress()) return;
  const std::lock_guard lock(mutex_);
  if (is_showing_progress_ && since_progress_.seconds() < 0.1) return;
  since_progress_.restart();
  std::string line;
  for (size_t cell = 0; cell < kProgressCells; ++cell)
    line += static_cast<double>(cell) < share * kProgressCells ? "█" : "░";
  line += " " + locale_(figures);
  const std::string named = line + "  " + replace_all(printable(locale_(task)), "\n", " ");
  put_text(stderr, "\r" + (display_width(named) < columns_of(stderr) ? named : line) + "\x1b[K");
  is_showing_progress_ = true;
}

void Console::clear_progress() {
  if (std::exchange(is_showing_progress_, false)) put_text(stderr, "\r\x1b[K");
}

Console& console() {
  static Console only;
  return only;
}

}  // namespace umpire

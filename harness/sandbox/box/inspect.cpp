#include "sandbox/box/inspect.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <ctime>

#include "support/untrusted_tree.hpp"

namespace umpire::box {
namespace {

constexpr size_t kMostTasksVisited = 1024;

std::string read_entry(int folder, const char* name) {
  const Fd file(openat(folder, name, O_RDONLY | O_CLOEXEC));
  std::array<char, 4096> text;
  const ssize_t size = file ? read(file.get(), text.data(), text.size()) : 0;
  return {text.data(), static_cast<size_t>(std::max<ssize_t>(size, 0))};
}

std::vector<uint64_t> numbers_in(const std::string& text, size_t from = 0) {
  std::vector<uint64_t> numbers;
  const char* at = text.c_str() + std::min(from, text.size());
  for (char* end = nullptr;; at = end) {
    const uint64_t number = std::strtoull(at, &end, 0);
    if (end == at) return numbers;
    numbers.push_back(number);
  }
}

/// The fields of a stat file, indexed as in proc(5).
std::vector<uint64_t> stat_fields(int folder) {
  const std::string text = read_entry(folder, "stat");
  std::vector<uint64_t> fields = numbers_in(text, text.rfind(')') + 4);
  fields.insert(fields.begin(), 4, 0);
  fields.resize(25);
  return fields;
}

/// Calls `visit_thread(folder, is main thread)` for each thread of a process and then
/// `visit_process(folder)`, and likewise for its descendants.
template <class VisitThread, class VisitProcess>
void for_each_task(const Watched& root, VisitThread visit_thread, VisitProcess visit_process) {
  std::vector<uint64_t> pending = {static_cast<uint64_t>(root.pid)};
  for (size_t visited = 0; !pending.empty() && visited < kMostTasksVisited;) {
    const std::string pid = std::to_string(pending.back());
    pending.pop_back();
    const Fd process = open_folder(root.proc, pid.c_str());
    const Fd tasks = open_folder(process.get(), "task");
    for (const std::string& tid : names_in(tasks.get(), kMostTasksVisited)) {
      const Fd thread = open_folder(tasks.get(), tid.c_str());
      if (root.may_fork) {
        for (const uint64_t child : numbers_in(read_entry(thread.get(), "children"))) pending.push_back(child);
      }
      visit_thread(thread.get(), tid == pid);
      ++visited;
    }
    visit_process(process.get());
  }
}

uint64_t unlinked_bytes(int task, dev_t scratch_device) {
  const Fd descriptors = open_folder(task, "fd");
  std::vector<ino_t> seen;
  uint64_t bytes = 0;
  for (const std::string& name : names_in(descriptors.get())) {
    struct stat status {};
    if (fstatat(descriptors.get(), name.c_str(), &status, 0) != 0) continue;
    if (status.st_dev != scratch_device || status.st_nlink != 0 ||
        std::count(seen.begin(), seen.end(), status.st_ino) > 0)
      continue;
    seen.push_back(status.st_ino);
    bytes += static_cast<uint64_t>(status.st_size);
  }
  return bytes;
}

/// The size in a line such as "VmRSS:   12 kB", or the count in one that has no unit.
uint64_t field_in(const std::string& text, const std::string& name) {
  const size_t at = text.find("\n" + name + ":");
  return at == std::string::npos ? 0 : std::strtoull(text.c_str() + at + name.size() + 2, nullptr, 10);
}

enum class Activity { reading, writing, busy, other };

char state_of(int thread) {
  const std::string text = read_entry(thread, "stat");
  const size_t name_end = text.rfind(')');
  return name_end == std::string::npos || name_end + 2 >= text.size() ? 'X' : text[name_end + 2];
}

/// umpire opens its pipes to all users, which a confined program cannot do to one of its own.
bool is_our_pipe(int thread, uint64_t descriptor) {
  struct stat status {};
  return fstatat(thread, ("fd/" + std::to_string(descriptor)).c_str(), &status, 0) == 0 &&
         status.st_mode == (S_IFIFO | 0666);
}

Activity activity_of(int thread, bool is_main) {
  const std::string text = read_entry(thread, "syscall");
  if (text.starts_with("running")) return Activity::busy;
  const std::vector<uint64_t> call = numbers_in(text);
  if (call.size() < 7) {
    return read_entry(thread, "wchan").find("pipe_read") != std::string::npos ? Activity::reading : Activity::other;
  }
  // An event loop with no timer, such as Node's, can be woken only by input.
  const auto reading_if = [&](bool no_timeout) {
    return !is_main ? Activity::other : no_timeout ? Activity::reading : Activity::busy;
  };
  switch (call[0]) {
    case SYS_read:
    case SYS_readv:
      return is_our_pipe(thread, call[1]) ? Activity::reading : Activity::other;
    case SYS_write:
    case SYS_writev:
    case SYS_sendfile:
      return is_our_pipe(thread, call[1]) ? Activity::writing : Activity::other;
    case SYS_nanosleep:
    case SYS_clock_nanosleep:
      return Activity::busy;
#ifdef SYS_epoll_wait
    case SYS_poll:
      return reading_if(static_cast<int>(call[3]) < 0);
    case SYS_select:
      return reading_if(call[5] == 0);
    case SYS_epoll_wait:
#endif
    case SYS_epoll_pwait:
      return reading_if(static_cast<int>(call[4]) < 0);
    case SYS_ppoll:
      return reading_if(call[3] == 0);
    case SYS_pselect6:
      return reading_if(call[5] == 0);
    default:
      return Activity::other;
  }
}

}  // namespace

Usage measure(const Watched& watched) {
  static const auto ticks_per_second = static_cast<double>(sysconf(_SC_CLK_TCK));
  static const auto page_size = static_cast<uint64_t>(sysconf(_SC_PAGESIZE));
  struct stat scratch {};
  stat(".", &scratch);
  Usage usage;
  // Taken from a live thread: once the main thread has exited, the process's own entry shows no memory.
  uint64_t pages = 0;
  const auto visit_thread = [&](int thread, bool) {
    ++usage.threads;
    if (pages == 0) {
      pages = stat_fields(thread)[24];
      usage.unlinked_bytes += unlinked_bytes(thread, scratch.st_dev);
    }
    if (usage.is_active) return;
    const char state = state_of(thread);
    usage.is_active = state == 'R' || state == 'D';
    usage.is_stopped = usage.is_stopped || state == 'T' || state == 't';
  };
  for_each_task(watched, visit_thread, [&](int process) {
    const std::vector<uint64_t> fields = stat_fields(process);
    usage.cpu_seconds += static_cast<double>(fields[14] + fields[15] + fields[16] + fields[17]) / ticks_per_second;
    usage.resident_bytes += std::exchange(pages, 0) * page_size;
  });
  return usage;
}

WaitingFor waiting_for(const Watched& watched) {
  std::vector<Activity> seen;
  for_each_task(
      watched, [&](int thread, bool is_main) { seen.push_back(activity_of(thread, is_main)); }, [](int) {});
  const auto any_is = [&](Activity activity) { return std::count(seen.begin(), seen.end(), activity) > 0; };
  if (any_is(Activity::busy)) return WaitingFor::nothing;
  if (any_is(Activity::writing)) return WaitingFor::room_for_output;
  return any_is(Activity::reading) ? WaitingFor::input : WaitingFor::nothing;
}

Fd open_entry(int proc, pid_t pid, const char* name) {
  return Fd(openat(proc, (std::to_string(pid) + "/" + name).c_str(), O_RDONLY | O_CLOEXEC));
}

Status read_status(int entry) {
  std::string text(4096, '\0');
  if (pread(entry, text.data(), text.size(), 0) <= 0) return {};
  return {field_in(text, "Threads"), field_in(text, "VmRSS") * 1024, field_in(text, "VmHWM") * 1024,
          field_in(text, "VmPTE") * 1024};
}

double cpu_seconds_of(pid_t pid) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &time) != 0) return 0;
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

uint64_t unshared_bytes(int proc, pid_t pid) {
  return field_in(read_entry(proc, (std::to_string(pid) + "/smaps_rollup").c_str()), "Private_Dirty") * 1024;
}

size_t thread_count(int proc, pid_t pid) {
  // The folder has a link for each thread, besides the two that every folder has.
  struct stat tasks {};
  return fstatat(proc, (std::to_string(pid) + "/task").c_str(), &tasks, 0) == 0 ? tasks.st_nlink - 2 : 0;
}

bool has_descriptor_from(int proc, pid_t pid, uint32_t number) {
  const Fd folder = open_entry(proc, pid, "fd");
  const std::vector<std::string> names = names_in(folder.get());
  return !folder ||
         std::any_of(names.begin(), names.end(), [&](const std::string& name) { return std::stoul(name) >= number; });
}

bool shares_memory(int maps, const std::string& scratch_folder) {
  std::string text;
  std::array<char, 4096> piece;
  for (ssize_t size = 0; (size = read(maps, piece.data(), piece.size())) != 0;) {
    if (size < 0) return true;
    text.append(piece.data(), static_cast<size_t>(size));
    size_t start = 0;
    for (size_t end = 0; (end = text.find('\n', start)) != std::string::npos; start = end + 1) {
      // "7f10-7f20 rw-s 0000 00:01 7 /dev/zero (deleted)". The C library shares files that nobody may write.
      const std::string_view line(&text[start], end - start);
      if (line.at(line.find(' ') + 4) != 's') continue;
      const size_t name = line.find('/');
      if (name == std::string_view::npos || line.ends_with(" (deleted)") ||
          line.substr(name).starts_with(scratch_folder))
        return true;
    }
    text.erase(0, start);
  }
  return false;
}

pid_t newest_child(int proc) {
  const std::vector<uint64_t> children = numbers_in(read_entry(proc, "thread-self/children"));
  return children.empty() ? 0 : static_cast<pid_t>(children.back());
}

}  // namespace umpire::box

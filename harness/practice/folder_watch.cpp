#include "practice/folder_watch.hpp"

#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cstring>

#include "language/recipe.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

constexpr int kQuietMilliseconds = 100;

}  // namespace

FolderWatch::FolderWatch(const std::vector<fs::path>& folders)
    : events_(checked(inotify_init1(IN_CLOEXEC), "watch for saves")) {
  for (const fs::path& folder : folders) {
    if (is_folder(folder))
      checked(inotify_add_watch(events_.get(), folder.c_str(), IN_CLOSE_WRITE | IN_MOVED_TO | IN_DELETE),
              "watch " + folder.string());
  }
}

void FolderWatch::wait_for_save(const StopToken& stop) {
  pollfd ready{events_.get(), POLLIN, 0};
  for (bool saved = false; stop.wait_for_any({&ready}, saved ? kQuietMilliseconds : -1) || !saved;) {
    if (ready.revents != 0) saved = take_events() || saved;
  }
}

bool FolderWatch::take_events() {
  std::array<char, 8192> buffer{};
  const auto size = static_cast<size_t>(checked(read(events_.get(), buffer.data(), buffer.size()), "watch for saves"));
  bool matters = false;
  inotify_event event{};
  for (size_t at = 0; at + sizeof event <= size; at += sizeof event + event.len) {
    std::memcpy(&event, &buffer[at], sizeof event);
    const fs::path name = event.len > 0 ? &buffer[at + sizeof event] : "";
    const bool is_work =
        language_of(name) != nullptr || has({".in", ".txt", ".ans", ".out"}, name.extension().string());
    matters = matters || (is_work && !name.string().starts_with('.'));
  }
  return matters;
}

}  // namespace umpire

#include "sandbox/box/namespaces.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "sandbox/box/scratch.hpp"
#include "support/errors.hpp"

namespace umpire::box {
namespace {

/// Room for the files placed before a run, which do not count against the scratch limit.
constexpr uint64_t kPlacedBytes = 2ULL << 30;

/// The kernel's mount_attr. glibc has it only from 2.36, and there the kernel's own header clashes with <sys/mount.h>.
struct MountChange {
  uint64_t set = 0;
  uint64_t clear = 0;
  uint64_t propagation = 0;
  uint64_t user_namespace = 0;
};
constexpr unsigned kWholeTree = 0x8000;  // AT_RECURSIVE
constexpr uint64_t kReadOnlyMount = 1;
constexpr uint64_t kNoSetuidMount = 2;

void write_setting(const std::string& path, const std::string& text) {
  const Fd file(checked(open(path.c_str(), O_WRONLY | O_CLOEXEC), "open " + path));
  checked(write(file.get(), text.data(), text.size()), "write " + path);
}

void become_process_one() {
  const std::string user = std::to_string(geteuid());
  const std::string group = std::to_string(getegid());
  prctl(PR_SET_DUMPABLE, 1, 0, 0, 0);  // Leaving root cleared it, which would keep us out of our own uid_map.
  checked(unshare(CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS),
          "make namespaces");
  write_setting("/proc/self/setgroups", "deny");
  write_setting("/proc/self/uid_map", user + " " + user + " 1");
  write_setting("/proc/self/gid_map", group + " " + group + " 1");
  prctl(PR_SET_DUMPABLE, 0, 0, 0, 0);
  const pid_t inner = checked(fork(), "start the box");
  if (inner == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0);
    return;
  }
  syscall(SYS_close_range, 0, ~0U, 0);
  int status = 1;
  waitpid(inner, &status, 0);
  _exit(status == 0 ? 0 : 1);
}

void show(const Shown& shown, int source) {
  const std::string inside = shown.path.substr(1);
  make_parents(AT_FDCWD, inside);
  if (!shown.link_target.empty()) {
    checked(symlink(shown.link_target.c_str(), inside.c_str()), "link " + shown.path);
    return;
  }
  struct stat status {};
  if (fstat(source, &status) != 0) return;
  checked(S_ISDIR(status.st_mode) ? mkdir(inside.c_str(), 0755) : mknod(inside.c_str(), S_IFREG | 0644, 0),
          "make " + shown.path);
  const std::string from = "/proc/self/fd/" + std::to_string(source);
  checked(mount(from.c_str(), inside.c_str(), nullptr, MS_BIND | MS_REC, nullptr), "show " + shown.path);
}

}  // namespace

void enter_namespaces(const std::vector<Shown>& view, uint64_t scratch_bytes) {
  become_process_one();
  checked(mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), "make mounts private");
  // Opened first, since the new root covers /tmp while it is being filled.
  std::vector<Fd> sources;
  sources.reserve(view.size());
  for (const Shown& shown : view)
    sources.emplace_back(shown.link_target.empty() ? open(shown.path.c_str(), O_PATH | O_CLOEXEC) : -1);
  checked(mount("umpire", "/tmp", "tmpfs", MS_NOSUID, "mode=755"), "mount the box's root");
  checked(chdir("/tmp"), "enter the box's root");
  for (size_t i = 0; i < view.size(); ++i) show(view[i], sources[i].get());
  for (const Shown& link :
       {Shown{"/dev/fd", "/proc/self/fd"}, {"/dev/stdin", "fd/0"}, {"/dev/stdout", "fd/1"}, {"/dev/stderr", "fd/2"}}) {
    show(link, -1);
  }
  if (access("tmp", F_OK) != 0) show({"/tmp", "scratch"}, -1);
  for (const char* name : {"proc", "scratch"}) checked(mkdir(name, 0755), "make a mount point");
  checked(mount("proc", "proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, "hidepid=2,subset=pid"), "mount /proc");
  const std::string options = "mode=700,nr_inodes=65536,size=" + std::to_string(scratch_bytes + kPlacedBytes);
  checked(mount("scratch", "scratch", "tmpfs", MS_NOSUID | MS_NODEV, options.c_str()), "mount the scratch folder");
  checked(syscall(SYS_pivot_root, ".", "."), "change root");
  checked(umount2(".", MNT_DETACH), "drop the old root");
  checked(chdir("/"), "enter the new root");
}

void seal_root() {
  const MountChange read_only{.set = kReadOnlyMount | kNoSetuidMount};
  checked(syscall(SYS_mount_setattr, AT_FDCWD, "/", kWholeTree, &read_only, sizeof read_only),
          "make the root read-only");
  const MountChange writable{.clear = kReadOnlyMount};
  checked(syscall(SYS_mount_setattr, AT_FDCWD, "/scratch", 0, &writable, sizeof writable),
          "make the scratch folder writable");
}

}  // namespace umpire::box

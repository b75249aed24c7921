#include "sandbox/box/cell.hpp"

#include <fcntl.h>
#include <grp.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include <array>

#include "sandbox/box/landlock.hpp"
#include "sandbox/box/namespaces.hpp"
#include "sandbox/box/scratch.hpp"
#include "support/errors.hpp"
#include "support/temp_folder.hpp"
#include "support/untrusted_tree.hpp"

namespace umpire::box {
namespace {

// Spelled out because older headers lack them. The first came with Linux 5.19, and the others with 6.6.
constexpr unsigned kCallsIgnoreSignals = 1U << 5;
constexpr uint64_t kSetListenerFlags = SECCOMP_IOW(4, uint64_t);
constexpr uint64_t kWakeOnSameCore = 1;

void stop_being_root(const std::string& folder) {
  if (geteuid() != 0) return;
  if (!folder.empty()) checked(chown(folder.c_str(), kNobody, kNobody), "hand the box's folder to user nobody");
  checked(setgroups(0, nullptr), "drop root's groups");
  checked(setresgid(kNobody, kNobody, kNobody), "become group nogroup");
  checked(setresuid(kNobody, kNobody, kNobody), "become user nobody");
}

void drop_capabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> nothing{};
  checked(syscall(SYS_capset, &header, nothing.data()), "drop capabilities");
}

/// Gives what it was set to, which is never above the inherited hard limit.
rlim_t set_limit(__rlimit_resource resource, rlim_t wanted) {
  rlimit limit{};
  checked(getrlimit(resource, &limit), "read a resource limit");
  limit.rlim_cur = limit.rlim_max = std::min(wanted, limit.rlim_max);
  checked(setrlimit(resource, &limit), "set a resource limit");
  return limit.rlim_max;
}

void set_lasting_limits() {
  set_limit(RLIMIT_CORE, 0);
  // The shell's soft limits are nothing to the programs that we run.
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_CPU, RLIMIT_FSIZE}) set_limit(resource, RLIM_INFINITY);
  // The kernel counts all of the user's tasks, so this is only a backstop to the box's own count.
  struct sysinfo machine {};
  checked(sysinfo(&machine), "count the machine's tasks");
  set_limit(RLIMIT_NPROC, machine.procs + kSpareTasks);
}

/// Gives the listener, if the flags ask for one.
int load_program(int file, unsigned flags) {
  std::string code = read_whole(file);
  const sock_fprog program{static_cast<unsigned short>(code.size() / sizeof(sock_filter)),
                           reinterpret_cast<sock_filter*>(code.data())};
  return static_cast<int>(
      syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags | SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program));
}

}  // namespace

Cell::Cell(wire::Message set_up) : settings(set_up.header), folder(set_up.strings.at(0)) {
  try {
    confine(set_up);
  } catch (...) {
    remove_folder();
    throw;
  }
}

Cell::~Cell() { remove_folder(); }

void Cell::confine(const wire::Message& set_up) {
  std::vector<Shown> view;
  for (size_t i = 2; i + 1 < set_up.strings.size(); i += 2) view.push_back({set_up.strings[i], set_up.strings[i + 1]});
  const std::string& large_file_name = set_up.strings.at(1);
  if (!large_file_name.empty())
    checked(dup2(set_up.descriptors.at(3).get(), wire::kLargeFileDescriptor), "keep a file open");

  stop_being_root(folder);
  set_lasting_limits();
  most_stack_bytes = set_limit(RLIMIT_STACK, RLIM_INFINITY);
  if (settings.isolation == Isolation::namespaces) {
    enter_namespaces(view, settings.scratch_bytes);
  } else {
    checked(chdir(folder.c_str()), "enter the box's folder");
    checked(mkdir("scratch", 0700), "make the scratch folder");
  }
  checked(mkdir("program", 0700), "make the program folder");
  const Fd program = open_folder(AT_FDCWD, "program");
  place_files(program.get(), set_up.descriptors.at(0).get(), 0500);
  if (!large_file_name.empty()) {
    make_parents(program.get(), large_file_name);
    const std::string target = "/proc/self/fd/" + std::to_string(wire::kLargeFileDescriptor);
    checked(symlinkat(target.c_str(), program.get(), large_file_name.c_str()), "link a file");
  }
  if (settings.isolation == Isolation::namespaces) seal_root();
  scratch = open_folder(AT_FDCWD, "scratch");
  checked(fchdir(scratch.get()), "enter the scratch folder");
  proc = Fd(checked(open("/proc", O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open /proc"));

  checked(prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), "adopt orphans");
  checked(prctl(PR_SET_DUMPABLE, 0, 0, 0, 0), "hide the box's memory");
  checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up new privileges");
  drop_capabilities();
  if (settings.isolation == Isolation::landlock) {
    LandlockRules rules(settings.landlock_abi);
    for (const Shown& shown : view) {
      if (shown.link_target.empty()) rules.allow_reading(shown.path);
    }
    rules.allow_reading("../program");
    if (!large_file_name.empty()) rules.allow_reading("../program/" + large_file_name);
    rules.allow_everything(scratch.get());
    needs_signal_filter = !rules.confines_signals();
    ruleset = rules.release();
  }
  if (settings.isolation != Isolation::none)
    load_filter(set_up.descriptors.at(1).get(), set_up.descriptors.at(2).get());
}

void Cell::load_filter(int usual, int for_copying) {
  if (settings.can_copy)
    listener = Fd(load_program(for_copying, SECCOMP_FILTER_FLAG_NEW_LISTENER | kCallsIgnoreSignals));
  can_copy = static_cast<bool>(listener);
  if (can_copy) {
    needs_signal_filter = false;
    // Box and process take turns, which is quicker on one core. An older kernel refuses, and is only slower.
    syscall(SYS_ioctl, listener.get(), kSetListenerFlags, kWakeOnSameCore, 0, 0, settings.passkey);
    return;
  }
  listener = Fd(load_program(usual, SECCOMP_FILTER_FLAG_NEW_LISTENER));
  // A container may hold the one listener that a process can have. The referred calls then just fail.
  if (!listener) checked(load_program(usual, 0), "load the seccomp filter");
}

/// Done here as well as in umpire, so that nothing stays behind when only one of us is killed.
void Cell::remove_folder() const {
  if (folder.empty()) return;
  remove_contents(open_folder(AT_FDCWD, folder.c_str()).get());
  rmdir(folder.c_str());
}

}  // namespace umpire::box

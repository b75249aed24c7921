#pragma once

// The messages between umpire and a box: a fixed header, NUL-terminated strings, and descriptors.

#include <string>
#include <vector>

#include "sandbox/facts.hpp"
#include "support/descriptor.hpp"

namespace umpire::wire {

/// The box's end of the socket.
constexpr int kBoxSocket = 3;
/// Where a confined program finds the file named in Confinement::large_file.
constexpr int kLargeFileDescriptor = 9;

/// What a message between umpire and a box asks or tells.
enum class Kind : uint8_t {
  set_up,  // strings: folder, large file's name, then (path, link target or "") pairs; descriptors: program, filter,
           // filter for copying, [large file]
  run,     // strings: folder to collect, arguments, environment; descriptors: streams, [files to place]
  kill,
  probe,
  forget,  // the paused process in `origin`
  ready,   // descriptors: [scratch folder]
  ended,   // descriptors: [collected files]
  probed,
  failed,  // strings: the cause
};

/// The part of a message that has a fixed size.
struct Header {
  Kind kind = Kind::failed;

  Isolation isolation = Isolation::none;
  bool may_fork = false;
  /// Asked for in `set_up`, and granted or not in `ready`.
  bool can_copy = false;
  bool reads_memory_map = false;
  bool shares_scratch = false;
  int landlock_abi = 0;
  uint64_t scratch_bytes = 0;
  /// A system call that carries this number passes the filter as the box's own. See filter.hpp.
  uint64_t passkey = 0;

  /// Runs are numbered, since an order to kill or probe one can cross the start of the next.
  uint64_t run_number = 0;
  RunLimits limits;
  uint64_t stack_bytes = 0;
  int watch_milliseconds = 0;
  bool has_peer = false;
  bool may_pause = false;
  int origin = 0;
  uint32_t argument_count = 0;
  uint32_t stream_count = 0;

  Ending ending;
  Pause pause;
  WaitingFor waiting_for = WaitingFor::nothing;
};

/// What passes between umpire and a box in one step.
struct Message {
  Header header;
  std::vector<std::string> strings;
  std::vector<Fd> descriptors;
};

/// False if the other side has gone.
bool send(int socket, const Header& header, const std::vector<std::string>& strings = {},
          const std::vector<int>& descriptors = {}, uint64_t passkey = 0);
/// False if the other side has gone.
bool receive(int socket, Message& message, uint64_t passkey = 0);

}  // namespace umpire::wire

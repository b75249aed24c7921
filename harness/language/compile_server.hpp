#pragma once

#include <optional>

#include "sandbox/peer.hpp"

namespace umpire {

/// A confined compiler that stays running from one build to the next, because starting it takes longer than
/// compiling. It is given one build at a time, keeps no file of an earlier one, and runs none of the code that it
/// compiles. recipes/java/UmpireServer.java is the other end.
class CompileServer {
 public:
  /// What a new compiler would have left.
  struct Reply {
    bool has_compiled = false;
    std::string messages;
    Files made;
  };

  /// `launch` starts it. Only its limit on memory holds, since each build has its own time.
  CompileServer(Isolation isolation, const Confinement& confinement, const Files& helpers, Launch launch);

  /// Nothing if it ends, or takes longer than `seconds`. It is then of no more use.
  std::optional<Reply> compile(const Strings& arguments, const Files& files, double seconds, const StopToken& stop);
  /// Whether it has built so much that a new one should take its place. A compiler is not written to run for ever.
  bool is_worn() const;

 private:
  Box box_;
  Peer peer_;
  int builds_ = 0;
};

}  // namespace umpire

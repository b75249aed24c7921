#pragma once

#include "sandbox/run.hpp"

namespace umpire {

/// One of two confined processes that talk through us. Standing between them lets us record what
/// was said, count it, and decide when each learns that the other has gone.
class Party {
 public:
  Party(Box& box, Launch launch, Channel channel);
  Party(const Party&) = delete;

  Box& box() { return box_; }
  bool has_ended() const { return box_.ending().has_value(); }
  const Ending& ending() const { return box_.final_ending(); }
  std::string errors() const { return errors_kept_.text(); }
  void forget_errors() { errors_kept_ = Clip(); }

  /// Queues input; it is written as the process takes it. Input for a process that has gone is dropped.
  void tell(std::string_view bytes);
  size_t backlog() const { return queued_.size() - queue_start_; }
  /// Ends the input, once the backlog is through.
  void hang_up();
  bool is_hung_up() const { return hanging_up_; }
  bool has_closed_output() const { return !output_.is_open(); }
  /// Whether it has taken all its input and can do nothing without more.
  bool is_starved();
  /// Whether it has ended, or is blocked on one of its pipes.
  bool is_blocked();

  /// What one side of exchange() wants to hear; a null sink leaves the output in its pipe.
  struct Listener {
    Party& party;
    const Outlet::Sink* sink;
  };
  /// Waits for either process to write, read or end, and deals with it. False if nothing was said,
  /// and neither ended, in `timeout_ms`.
  static bool exchange(Listener first, Listener second, int timeout_ms);

 private:
  struct Watch;
  void flush();

  Box& box_;
  Fd input_;
  Outlet output_;
  Outlet errors_;
  Clip errors_kept_;
  std::string queued_;
  size_t queue_start_ = 0;
  bool hanging_up_ = false;
};

/// What was said, a line at a time: "> " from the contestant and "< " from the jury.
class Transcript {
 public:
  void add(char speaker, std::string_view bytes);
  std::string text() const { return clip_.text() + (line_open_ ? "\n" : ""); }

 private:
  Clip clip_;
  char speaker_ = 0;
  bool line_open_ = false;
};

struct DialogueFacts {
  /// The jury ended by what it had been told, not because the contestant had gone.
  bool jury_ended_first = false;
  std::string transcript;
};

/// Relays between the two until both have ended. The contestant is killed if it writes more than
/// `output_bytes`, if both wait for each other, or if the jury ends with a code other than `jury_content`.
DialogueFacts converse(Party& contestant, Party& jury, uint64_t output_bytes, int jury_content);

}  // namespace umpire

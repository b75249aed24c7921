#include "sandbox/dialogue.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include "support/errors.hpp"

namespace umpire {

Party::Party(Box& box, Launch launch, Channel channel) : box_(box) {
  launch.has_peer = true;
  Pipe input;
  box.start(launch, arrange_streams(channel, input.read_end.get(), output_.far_end(), errors_.far_end()));
  input_ = std::move(input.write_end);
  set_nonblocking(input_.get());
  output_.close_far_end();
}

void Party::tell(std::string_view bytes) {
  if (!input_) return;
  queued_ += bytes;
  flush();
}

void Party::hang_up() {
  hanging_up_ = true;
  flush();
}

void Party::flush() {
  if (input_ && backlog() > 0) {
    const ssize_t written = write(input_.get(), &queued_[queue_start_], backlog());
    if (written >= 0) {
      queue_start_ += static_cast<size_t>(written);
    } else if (errno != EAGAIN) {
      input_.close();
    }
  }
  if (!input_ || queue_start_ > queued_.size() / 2) {
    queued_.erase(0, input_ ? queue_start_ : queued_.size());
    queue_start_ = 0;
  }
  if (hanging_up_ && backlog() == 0) input_.close();
}

bool Party::is_starved() {
  int unread = 0;
  if (input_) checked(ioctl(input_.get(), FIONREAD, &unread), "measure a pipe");
  return backlog() == 0 && unread == 0 && box_.waiting_for() == WaitingFor::input;
}

bool Party::is_blocked() { return has_ended() || box_.waiting_for() != WaitingFor::nothing; }

struct Party::Watch {
  explicit Watch(Listener listener)
      : party(listener.party),
        sink(listener.sink),
        ended{party.box_.ending_descriptor(), POLLIN, 0},
        wrote(sink != nullptr ? party.output_.watch() : pollfd{-1, 0, 0}),
        complained(party.errors_.watch()),
        has_room{party.backlog() > 0 ? party.input_.get() : -1, POLLOUT, 0} {}

  /// True if anything but standard error moved.
  bool serve() {
    const Outlet::Sink keep_errors = [&](std::string_view bytes) { party.errors_kept_.add(bytes); };
    if (complained.revents != 0) party.errors_.read(keep_errors);
    if (has_room.revents != 0) party.flush();
    if (wrote.revents != 0) party.output_.read(*sink);
    if (ended.revents != 0) party.box_.collect_ending();
    if (party.has_ended()) {
      party.errors_.drain(keep_errors);
      if (sink != nullptr) party.output_.drain(*sink);
    }
    return (wrote.revents | ended.revents | has_room.revents) != 0;
  }

  Party& party;
  const Outlet::Sink* sink;
  pollfd ended, wrote, complained, has_room;
};

bool Party::exchange(Listener first, Listener second, int timeout_ms) {
  Watch one(first);
  Watch two(second);
  wait_for_any(
      {&one.ended, &one.wrote, &one.complained, &one.has_room, &two.ended, &two.wrote, &two.complained, &two.has_room},
      timeout_ms);
  const bool moved = one.serve();
  return two.serve() || moved;
}

void Transcript::add(char speaker, std::string_view bytes) {
  if (line_open_ && speaker != speaker_) {
    clip_.add("\n");
    line_open_ = false;
  }
  speaker_ = speaker;
  while (!bytes.empty()) {
    if (!line_open_) clip_.add(std::string{speaker, ' '});
    const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
    clip_.add(line);
    line_open_ = line.back() != '\n';
    bytes.remove_prefix(line.size());
  }
}

namespace {

constexpr double kDeadlockSeconds = 1;
constexpr size_t kMostJuryBacklog = 64 * kKiB;
constexpr size_t kMostContestantBacklog = 64 * kMiB;

class Conversation {
 public:
  Conversation(Party& contestant, Party& jury, uint64_t output_bytes, int jury_content)
      : contestant_(contestant), jury_(jury), output_left_(output_bytes), jury_content_(jury_content) {}

  DialogueFacts run() {
    const Outlet::Sink from_contestant = [&](std::string_view bytes) { hear_contestant(bytes); };
    const Outlet::Sink from_jury = [&](std::string_view bytes) {
      transcript_.add('<', bytes);
      contestant_.tell(bytes);
    };
    do {
      // Holding a flood back lets the jury reject its first line before the output limit is reached.
      const bool hold_contestant = jury_.backlog() > kMostJuryBacklog && !contestant_.has_ended() && !jury_.has_ended();
      const bool hold_jury = contestant_.backlog() > kMostContestantBacklog && !jury_.has_ended();
      const bool undecided = withholding(contestant_, jury_) || withholding(jury_, contestant_);
      both_ended_ = contestant_.has_ended() && jury_.has_ended();
      const int timeout_ms = both_ended_ ? 0 : undecided ? 2 : 100;
      if (Party::exchange({contestant_, hold_contestant ? nullptr : &from_contestant},
                          {jury_, hold_jury ? nullptr : &from_jury}, timeout_ms)) {
        quiet_.restart();
        deadlock_suspected_ = false;
        pass_on_endings();
      } else {
        pass_on_endings();
        examine_silence();
      }
    } while (!both_ended_);
    return {jury_ended_first_, transcript_.text()};
  }

 private:
  void hear_contestant(std::string_view bytes) {
    if (bytes.size() > output_left_) return contestant_.box().kill(KilledFor::output);
    output_left_ -= bytes.size();
    transcript_.add('>', bytes);
    jury_.tell(bytes);
  }

  /// Whether `speaker` will say no more and `listener` has not been told so.
  static bool withholding(const Party& speaker, const Party& listener) {
    return (speaker.has_ended() || speaker.has_closed_output()) && !listener.is_hung_up() && !listener.has_ended();
  }

  void pass_on_endings() {
    if (jury_.has_ended() && !std::exchange(jury_ending_seen_, true)) {
      jury_ended_first_ = !jury_.is_hung_up();
      const Ending& ending = jury_.ending();
      const bool content = ending.signal == 0 && ending.exit_code == jury_content_;
      if (!content && !contestant_.has_ended()) contestant_.box().kill(KilledFor::no_longer_needed);
      contestant_.hang_up();
    }
    if (contestant_.has_ended() && contestant_.ending().succeeded() && !jury_.has_ended()) jury_.hang_up();
  }

  void examine_silence() {
    const bool long_silence = quiet_.seconds() >= kDeadlockSeconds;
    // After a crash the jury first gets to finish with what was said. Whether a bad question or the
    // crash counts is then a matter of what the contestant wrote, not of which process was quicker.
    if (withholding(contestant_, jury_)) {
      if (contestant_.has_ended() ? long_silence || jury_.is_starved() : contestant_.is_starved()) jury_.hang_up();
    } else if (withholding(jury_, contestant_)) {
      if (jury_.is_starved()) contestant_.hang_up();
    }
    if (long_silence && contestant_.is_blocked() && jury_.is_blocked()) {
      // Either may have written a line just before it began to wait; a second silence rules that out.
      if (!std::exchange(deadlock_suspected_, true)) return;
      Party& stuck = contestant_.has_ended() ? jury_ : contestant_;
      if (!stuck.has_ended()) stuck.box().kill(stuck.is_starved() ? KilledFor::deadlock : KilledFor::wall);
    }
  }

  Party& contestant_;
  Party& jury_;
  uint64_t output_left_;
  int jury_content_;
  Transcript transcript_;
  Stopwatch quiet_;
  bool deadlock_suspected_ = false;
  bool both_ended_ = false;
  bool jury_ending_seen_ = false;
  bool jury_ended_first_ = false;
};

}  // namespace

DialogueFacts converse(Party& contestant, Party& jury, uint64_t output_bytes, int jury_content) {
  return Conversation(contestant, jury, output_bytes, jury_content).run();
}

}  // namespace umpire

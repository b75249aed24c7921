#pragma once

// One run of the validator, in a process of its own. Each read chooses a value and writes it down; or, on a known
// input, takes the value from that.

#include <sys/time.h>
#include <unistd.h>

#include <cstring>
#include <map>

#include "plan.hpp"
#include "token_pattern.hpp"

namespace backwards {

constexpr size_t kLongestText = size_t{64} << 20;

/// The memory that a run shares with the process that started it.
struct Shared {
  Trace trace;
  /// The fields are numbered as they are first met, in whichever run.
  size_t field_count;
  PerField<uint64_t> keys;
  PerField<Part> parts;
  /// By the hash of a place in the input: how often the value there has been chosen again.
  std::array<uint8_t, size_t{1} << 24> redraws;
  /// The input. On a known input: a line for each value read, with its field, its line and its text.
  std::array<char, kLongestText> text;
};

/// What bounds one run.
struct RunOptions {
  size_t most_bytes = 0;
  /// It is not stopped when a size is refused.
  bool is_trial = false;
  /// To be read in place of choosing.
  const std::string* known_input = nullptr;
};

inline std::string text_of(Int number) {
  return number < 0 ? std::to_string(static_cast<long long>(number))
                    : std::to_string(static_cast<unsigned long long>(number));
}

inline Int number_in(const std::string& text) {
  return text[0] == '-' ? Int{std::strtoll(text.c_str(), nullptr, 10)} : Int{std::strtoull(text.c_str(), nullptr, 10)};
}

class ValidatorRun {
 public:
  ValidatorRun(Shared& shared, const Facts& facts, const Plan& plan, const RunOptions& options)
      : shared_(shared), facts_(facts), plan_(plan), options_(options), given_(options.known_input) {
    allow_seconds(kPatienceSeconds);
  }

  /// `key` tells the places that read apart.
  Int number(uint64_t key, Int least, Int most) {
    const size_t field = begin_value(key, Part::number);
    if (given_ != nullptr) return number_in(take(field, " \r\n"));
    // The validator itself would fail here, whatever was read.
    if (least > most) {
      require(false);
      end(End::refused_size);
    }
    last_number_ = choose(field, least, most);
    write(text_of(last_number_));
    return last_number_;
  }

  double real(uint64_t key, double least, double most, int decimals) {
    const size_t field = begin_value(key, Part::number);
    if (given_ != nullptr) return std::strtod(take(field, " \r\n").c_str(), nullptr);
    double unit = 1;
    for (int i = 0; i < decimals; ++i) unit *= 10;
    const auto in_units = [&](double value) { return static_cast<Int>(std::max(-1e18, std::min(value * unit, 1e18))); };
    const Int low = in_units(least) + (static_cast<double>(in_units(least)) < least * unit ? 1 : 0);
    const Int value = choose(field, low, std::max(low, in_units(most)));
    std::string digits = text_of(value < 0 ? -value : value);
    digits.insert(0, std::max(0, decimals + 1 - static_cast<int>(digits.size())), '0');
    if (decimals > 0) digits.insert(digits.size() - decimals, ".");
    write((value < 0 ? "-" : "") + digits);
    return static_cast<double>(value) / unit;
  }

  /// `ends` are the characters at which it ends in a known input.
  std::string token(uint64_t key, const std::string& pattern, const char* ends) {
    const size_t field = begin_value(key, Part::alternative);
    const size_t length = field_for(key, Part::length);
    const size_t character = field_for(key, Part::character);
    if (given_ != nullptr) return take(field, ends);
    const std::vector<std::string>& known = facts_.fields[field].known_tokens;
    std::string text;
    if (plan_.ways[field].is_among_known && !known.empty()) {
      text = known[static_cast<size_t>(choose(field, 0, known.size() - 1))];
    } else {
      std::vector<Alternative>& all = patterns_[pattern];
      if (all.empty()) all = alternatives_of(pattern);
      text = spelled(all[static_cast<size_t>(choose(field, 0, all.size() - 1))], length, character);
    }
    write(text);
    return text;
  }

  /// A character that can be no other, such as a space.
  void separator(char character) {
    if (given_ == nullptr) write(std::string(1, character));
    if (given_ != nullptr && at_ < given_->size()) ++at_;
    if (character != '\n') return;
    ++trace_.lines;
    column_ = 0;
  }

  /// For a validator that reads until the input ends.
  bool is_at_end(uint64_t key) {
    if (given_ != nullptr) return given_->find_first_not_of(" \r\n", at_) == std::string::npos;
    return has_ended_ = has_ended_ || (column_ == 0 && is_last_round(key));
  }

  void require(bool holds) {
    if (holds) return;
    if (trace_.failures++ == 0) {
      for (size_t field = 0; field < shared_.field_count; ++field)
        trace_.fields[field].step_at_failure = states_[field].step;
      allow_seconds(kPatienceAfterFailureSeconds);
    }
    ++*redraws_;
    if (!options_.is_trial && (!has_read_a_value_ || facts_.fields[last_field_].is_count)) end(End::refused_size);
  }

  void note_test_number() { trace_.numbers_tests = true; }

  [[noreturn]] void end(End how) {
    trace_.end = how;
    _exit(0);
  }

 private:
  /// The values of a line are chosen again together, as far as these; later ones each by itself.
  static constexpr int64_t kShortLine = 8;
  static constexpr double kPatienceSeconds = 3;
  /// A validator may loop for ever on what it has already refused.
  static constexpr double kPatienceAfterFailureSeconds = 0.02;

  /// Where a field is in its list.
  struct State {
    Int value = 0;
    int64_t step = 0;
    int64_t index = 0;
    int64_t length = 1;
    uint64_t list_luck = 0;
    /// A count of its list has been read since, so that a new list begins.
    bool is_stale = true;
  };

  void allow_seconds(double seconds) const {
    const auto microseconds = static_cast<int64_t>(seconds * 1e6) + 2 * trace_.steps;
    const itimerval timer{{}, {microseconds / 1'000'000, microseconds % 1'000'000}};
    setitimer(ITIMER_VIRTUAL, &timer, nullptr);
  }

  size_t field_for(uint64_t key, Part part) {
    key = 8 * key + static_cast<uint64_t>(part);
    const uint64_t* keys = shared_.keys.data();
    size_t field = 0;
    while (field < shared_.field_count && keys[field] != key) ++field;
    if (field < shared_.field_count || field == kMostFields) return std::min(field, kMostFields - 1);
    shared_.keys[field] = key;
    shared_.parts[field] = part;
    return shared_.field_count++;
  }

  size_t begin_value(uint64_t key, Part part) {
    const size_t field = field_for(key, part);
    if (has_ended_) end(End::broken);
    if (given_ == nullptr && column_ == 0 && field == facts_.last_line_reader && is_last_round(key)) {
      write(facts_.last_line);
      given_ = &facts_.last_line;
    }
    const uint64_t line = mixed(plan_.seed, trace_.lines);
    redraws_ = &shared_.redraws[(column_ < kShortLine ? line : mixed(line, column_)) % shared_.redraws.size()];
    // A failure later in this line must not change how the line goes on.
    if (column_ == 0 || column_ >= kShortLine) redrawn_ = *redraws_;
    luck_ = mixed(line + redrawn_, column_++);
    return field;
  }

  /// For a loop that has no count. The field of its rounds stands for one.
  bool is_last_round(uint64_t key) {
    const size_t field = field_for(key, Part::rounds);
    if (trace_.fields[field].reads == 0) choose(field, 1, kOpenBound);
    return states_[field].value-- <= 0;
  }

  void write(const std::string& text) {
    if (trace_.bytes + text.size() > options_.most_bytes) end(End::too_long);
    std::memcpy(shared_.text.data() + trace_.bytes, text.data(), text.size());
    trace_.bytes += text.size();
  }

  std::string take(size_t field, const char* ends) {
    const size_t start = at_;
    at_ = std::min(given_->find_first_of(ends, start), given_->size());
    std::string text = given_->substr(start, at_ - start);
    if (options_.known_input != nullptr)
      write(std::to_string(field) + " " + std::to_string(trace_.lines) + " " + text + "\n");
    return text;
  }

  void begin_list(size_t field) {
    State& state = states_[field];
    state = {0, state.step, 0, 1, mixed(plan_.seed + field, trace_.steps), false};
    for (size_t count = 0; count < shared_.field_count; ++count) {
      const State& counted = states_[count];
      const FieldSet& counts = facts_.fields[field].counts;
      const bool repeats_another = plan_.ways[count].shape == Shape::tied && counts[plan_.ways[count].other];
      if (counts[count] && !repeats_another && counted.step > state.step && counted.value > 0)
        state.length = static_cast<int64_t>(std::min(state.length * std::min(counted.value, kOpenBound), kOpenBound));
    }
  }

  /// The first of those that a list has once stands near its start, and the last near its end.
  static const Int* value_due_once(const std::vector<Int>& once, const Slot& slot) {
    for (size_t i = 0; i < once.size(); ++i) {
      const int64_t part = std::max<int64_t>(slot.length / static_cast<int64_t>(once.size()), 1);
      const int64_t inside = static_cast<int64_t>(mixed(slot.list_luck, i) % std::max<int64_t>(part / 4, 1));
      if (slot.index == (i == 0 ? inside : part * static_cast<int64_t>(i + 1) - 1 - inside)) return &once[i];
    }
    return nullptr;
  }

  /// `characters`, if given, are what the numbers from 0 to `most` stand for.
  Int choose(size_t field, Int least, Int most, const std::string* characters = nullptr) {
    const Way& way = plan_.ways[field];
    const FieldFacts& facts = facts_.fields[field];
    State& state = states_[field];
    if (state.is_stale) begin_list(field);
    luck_ = mixed(luck_, field);
    Slot slot{least,
              most,
              state.index++,
              state.length,
              way.shape == Shape::tied ? states_[way.other].value : last_number_,
              luck_,
              state.list_luck};
    note_read(field, slot);
    if (way.is_among_known && !facts.known.empty()) {
      const Int* once = value_due_once(facts.once, slot);
      slot.least = 0;
      slot.most = facts.known.size() - 1;
      state.value = once != nullptr ? *once : facts.known[static_cast<size_t>(chosen_value(way, slot))];
      if (characters != nullptr) state.value = characters->find(static_cast<char>(state.value));
      state.value = std::max(least, std::min(state.value, most));
    } else {
      state.value = chosen_value(way, slot);
    }
    FieldTrace& seen = trace_.fields[field];
    seen.reached = std::max(seen.reached, state.value - Slot{least, most}.origin());
    return state.value;
  }

  void note_read(size_t field, const Slot& slot) {
    FieldTrace& seen = trace_.fields[field];
    states_[field].step = ++trace_.steps;
    if (seen.reads++ == 0) seen = {1, 0, 0, slot.least, slot.most, trace_.steps};
    seen.room = std::max(seen.room, slot.most - slot.origin());
    if (trace_.steps % 4096 == 0) allow_seconds(trace_.failures > 0 ? kPatienceAfterFailureSeconds : kPatienceSeconds);
    last_field_ = field;
    has_read_a_value_ = has_read_a_value_ || !facts_.fields[field].is_size;
    // The rows of a grid are one list of characters.
    if (!facts_.fields[field].is_count || shared_.parts[field] == Part::length) return;
    for (size_t other = 0; other < shared_.field_count; ++other)
      states_[other].is_stale |= facts_.fields[other].counts[field];
  }

  std::string spelled(const Alternative& repeats, size_t length_field, size_t character_field) {
    Int fewest = 0;
    Int most = 0;
    for (const Repeat& repeat : repeats) {
      fewest += repeat.fewest;
      most += repeat.most;
    }
    Int spare = choose(length_field, fewest, most) - fewest;
    if (fewest + spare > Int{options_.most_bytes}) end(End::too_long);
    std::string text;
    for (const Repeat& repeat : repeats) {
      const Int later = (most -= repeat.most) - (fewest -= repeat.fewest);
      const Int extra = Slot{0, repeat.most - repeat.fewest, 0, 1, 0, luck_ = mixed(luck_, 0)}.between(
          std::max<Int>(spare - later, 0), std::min<Int>(spare, repeat.most - repeat.fewest));
      spare -= extra;
      const std::string& set = repeat.characters;
      for (Int i = 0; i < repeat.fewest + extra; ++i)
        text += set[set.size() == 1 ? 0 : static_cast<size_t>(choose(character_field, 0, set.size() - 1, &set))];
    }
    return text;
  }

  Shared& shared_;
  Trace& trace_ = shared_.trace;
  const Facts& facts_;
  const Plan& plan_;
  RunOptions options_;
  /// The text that is being read in place of choosing, and the place in it.
  const std::string* given_;
  size_t at_ = 0;
  PerField<State> states_;
  std::map<std::string, std::vector<Alternative>> patterns_;
  int64_t column_ = 0;
  uint8_t* redraws_ = shared_.redraws.data();
  uint8_t redrawn_ = 0;
  uint64_t luck_ = 0;
  Int last_number_ = 0;
  size_t last_field_ = 0;
  bool has_read_a_value_ = false;
  bool has_ended_ = false;
};

}  // namespace backwards

#pragma once

// Values in the binary form that drivers read and write. docs/languages.md describes it.

#include "value/type.hpp"

namespace umpire {

/// Appends the value that a line holds. False if it is not of this type. A string that is `alone` in its input is never
/// taken for JSON.
bool encode_value(const Type& type, std::string_view line, bool alone, std::string& payload);

/// Appends a length, and then the bytes.
void append_text(std::string_view text, std::string& payload);

/// Appends a length or a count, or puts one over those at `offset`.
void append_count(size_t count, std::string& payload);
void store_count(size_t count, size_t offset, std::string& payload);

/// Writes a driver's tagged values as text, and sees whether they are of the expected type.
class ValueDecoder {
 public:
  ValueDecoder(std::string_view payload, std::string& text) : rest_(payload), text_(text) {}

  bool is_done() const { return rest_.empty(); }
  bool is_garbled() const { return is_garbled_; }
  /// Whether the next value is of this type. A number fits any kind of number.
  bool value(const Type& type, bool is_bare, size_t level = 0);

 private:
  std::string_view take_bytes(size_t size);
  template <class Fixed>
  Fixed take();
  bool array(char tag, const Type& type, size_t level);
  bool scalar(char tag, const Type& type, bool is_bare);

  std::string_view rest_;
  std::string& text_;
  bool is_garbled_ = false;
};

}  // namespace umpire

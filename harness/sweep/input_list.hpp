#pragma once

#include <span>

#include "support/temp_folder.hpp"
#include "support/text.hpp"

namespace umpire {

/// Texts laid end to end, each after its length.
std::string pack_texts(std::span<const std::string> texts);
Strings unpack_texts(std::string_view packed);

/// The inputs of a sweep, kept on disk so that memory does not grow with their number.
class InputList {
 public:
  void add(const std::string& input);
  /// Call it after the last add(). From then on any thread may read.
  void finish();

  size_t size() const { return size_; }
  uint64_t bytes() const { return marks_.back().offset; }
  Strings range(size_t first, size_t count) const;
  /// The inputs at these places, which must ascend.
  InputList select(const std::vector<size_t>& places) const;

 private:
  struct Mark {
    size_t index;
    uint64_t offset;
  };

  Fd file_ = spool_file();
  std::vector<Mark> marks_ = {{0, 0}};
  std::string unwritten_;
  size_t size_ = 0;
};

}  // namespace umpire

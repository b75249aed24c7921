#include "sweep/input_list.hpp"

#include <algorithm>
#include <cstring>

namespace umpire {
namespace {

constexpr size_t kBytesBetweenMarks = 16 * kKiB;

void append_packed(std::string& packed, const std::string& text) {
  const auto size = static_cast<uint32_t>(text.size());
  packed.append(reinterpret_cast<const char*>(&size), sizeof size).append(text);
}

}  // namespace

std::string pack_texts(std::span<const std::string> texts) {
  std::string packed;
  for (const std::string& text : texts) append_packed(packed, text);
  return packed;
}

Strings unpack_texts(std::string_view packed) {
  Strings texts;
  for (uint32_t size = 0; packed.size() >= sizeof size;) {
    std::memcpy(&size, packed.data(), sizeof size);
    packed.remove_prefix(sizeof size + texts.emplace_back(packed.substr(sizeof size, size)).size());
  }
  return texts;
}

void InputList::add(const std::string& input) {
  append_packed(unwritten_, input);
  ++size_;
  if (unwritten_.size() >= kBytesBetweenMarks) finish();
}

void InputList::finish() {
  write_all(file_.get(), unwritten_);
  marks_.push_back({size_, marks_.back().offset + unwritten_.size()});
  unwritten_.clear();
}

Strings InputList::range(size_t first, size_t count) const {
  const auto from = std::prev(
      std::partition_point(marks_.begin(), marks_.end(), [&](const Mark& mark) { return mark.index <= first; }));
  const auto to =
      std::partition_point(from, marks_.end() - 1, [&](const Mark& mark) { return mark.index < first + count; });
  Strings inputs = unpack_texts(read_at(file_.get(), from->offset, to->offset - from->offset));
  inputs.erase(inputs.begin(), inputs.begin() + static_cast<ptrdiff_t>(first - from->index));
  inputs.resize(std::min(count, inputs.size()));
  return inputs;
}

InputList InputList::select(const std::vector<size_t>& places) const {
  InputList chosen;
  Strings nearby;
  size_t start = 0;
  for (const size_t place : places) {
    if (place >= start + nearby.size())
      nearby = range(start = place, std::max<size_t>(1, size_ * kBytesBetweenMarks / bytes()));
    chosen.add(nearby[place - start]);
  }
  chosen.finish();
  return chosen;
}

}  // namespace umpire

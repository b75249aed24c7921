#pragma once

// What umpire asks of a validator that runs backwards, and what that answers. sweep/backwards.cpp is the other side.
//
// It is given a line "MOST_BYTES DOUBTS_TEST_COUNT KNOWN"; then that many known inputs, each after a line with its
// length; then a line for each order, "small SEED SCALE" or "large SEED SCALE LOOK". For each order it prints a line
// "LENGTH IS_LARGEST", and the input. The length is 0 if it made none.

#include <iostream>

#include "maker.hpp"

namespace backwards {

inline void fill_orders(std::istream& orders, std::ostream& inputs, Runner::Validator validator) {
  MakerOptions options;
  size_t count = 0;
  orders >> options.most_bytes >> options.doubts_test_count >> count;
  std::vector<std::string> known(count);
  for (std::string& input : known) {
    orders >> count;
    input.resize(count);
    orders.ignore().read(input.data(), static_cast<std::streamsize>(count));
  }
  Runner runner(std::move(validator));
  Maker maker(runner, known, options);
  std::string kind;
  uint64_t seed = 0;
  for (int64_t scale = 0; orders >> kind >> seed >> scale;) {
    int look = 0;
    if (kind == "large") orders >> look;
    const Made made = (kind == "large" ? maker.large(seed, static_cast<Look>(look), scale) : maker.small(seed, scale))
                          .value_or(Made{});
    inputs << made.text.size() << ' ' << made.is_largest << '\n' << made.text << std::flush;
  }
}

}  // namespace backwards

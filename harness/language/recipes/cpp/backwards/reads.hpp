#pragma once

// What a validator calls when it runs backwards, and so prints inputs rather than reads one.
//
// This folder is no part of umpire's own program. This file and stream.hpp are appended to the validator's testlib.h.
// The rest is built once, from reads.cpp, and linked with the validator. docs/architecture.md has an overview.

#include <cstdint>
#include <string>

namespace backwards {

/// Holds both `long long` and `unsigned long long`, and the width of any range of them.
__extension__ typedef __int128 Int;

/// The first time, it never returns: it fills the orders on standard input, and for that calls `main` again and again,
/// each time in a copy of this process.
void take_over(int (*main)(int, char**));

// Each is the method of `ValidatorRun` that has its name. `key` tells the places that read apart.
Int number(uint64_t key, Int least, Int most);
double real(uint64_t key, double least, double most, int decimals);
std::string token(uint64_t key, const std::string& pattern, const char* ends);
void separator(char character);
bool is_at_end(uint64_t key);
void require(bool holds);
void note_test_number();

}  // namespace backwards

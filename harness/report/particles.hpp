#pragma once

// A Korean particle has two forms, and the sound before it decides which: 동전을, but 다트를.

#include <string>

namespace umpire {

/// Marks each particle of a translation that is written both ways. A value that is put in later can hold no such mark,
/// so it is never changed.
std::string with_open_particles(std::string translation);

std::string with_particles_chosen(std::string_view text);

}  // namespace umpire

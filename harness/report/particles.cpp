#include "report/particles.hpp"

#include <array>

#include "support/encoding.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

/// No UTF-8 has these bytes. The particle's place in kParticles follows them.
constexpr std::string_view kParticleMark = "\xFF\xFE\xFF";

struct Particle {
  std::string_view both;
  std::string_view after_consonant;
  std::string_view after_vowel;
};

constexpr std::array<Particle, 6> kParticles = {{{"(으)로", "으로", "로"},
                                                 {"을(를)", "을", "를"},
                                                 {"은(는)", "은", "는"},
                                                 {"이(가)", "이", "가"},
                                                 {"과(와)", "과", "와"},
                                                 {"(이)라", "이라", "라"}}};

enum class Sound : uint8_t { vowel, rieul, consonant };

/// As a Korean reader would say it. Quotes and brackets are silent.
Sound last_sound_of(std::string_view text) {
  static const Pattern last_word(R"((?:(\p{Hangul})|(\d)|([A-Za-z]+))[^\p{Hangul}A-Za-z\d]*\z)");
  static const Pattern spelt_out(R"(\A(?:[A-Z]+|[^aeiouyAEIOUY]+|[a-z])\z)");
  static const Pattern closed(R"((?:[mn]e?|ng|ck|\b[^aeiou]*[aeiou][kpb]|[aeiou]t)\z)");
  constexpr size_t kLongestWord = 60;
  const std::string tail = valid_utf8(text.substr(text.size() - std::min(text.size(), kLongestWord)));
  const auto found = last_word.find(tail);
  if (found.empty()) return Sound::vowel;
  if (!found[1].empty()) {
    const char32_t syllable = code_points(found[1])[0];
    const char32_t final = syllable >= U'가' ? (syllable - U'가') % 28 : 1;
    return final == 0 ? Sound::vowel : final == 8 ? Sound::rieul : Sound::consonant;
  }
  if (!found[2].empty())
    return contains("178", found[2]) ? Sound::rieul : contains("036", found[2]) ? Sound::consonant : Sound::vowel;
  const std::string word = ascii_lower(found[3]);
  const bool is_spelt = spelt_out.found_in(found[3]);
  if (word.ends_with('l') || (is_spelt ? word.ends_with('r') : word.ends_with("le"))) return Sound::rieul;
  return (is_spelt ? word.ends_with('m') || word.ends_with('n') : closed.found_in(word)) ? Sound::consonant
                                                                                         : Sound::vowel;
}

}  // namespace

std::string with_open_particles(std::string translation) {
  for (size_t i = 0; i < kParticles.size(); ++i)
    translation = replace_all(translation, kParticles.at(i).both, std::string(kParticleMark) + std::to_string(i));
  return translation;
}

std::string with_particles_chosen(std::string_view text) {
  std::string chosen;
  for (size_t at = text.find(kParticleMark); at != std::string_view::npos; at = text.find(kParticleMark)) {
    chosen += text.substr(0, at);
    text.remove_prefix(at + kParticleMark.size());
    const size_t place = text.empty() ? kParticles.size() : static_cast<size_t>(text[0] - '0');
    if (place >= kParticles.size()) continue;
    text.remove_prefix(1);
    const Sound sound = last_sound_of(chosen);
    const bool is_open = sound == Sound::vowel || (sound == Sound::rieul && place == 0);
    chosen += is_open ? kParticles.at(place).after_vowel : kParticles.at(place).after_consonant;
  }
  return chosen.append(text);
}

}  // namespace umpire

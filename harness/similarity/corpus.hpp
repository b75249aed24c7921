#pragma once

#include <unordered_map>

#include "report/class_facts.hpp"
#include "similarity/token_runs.hpp"
#include "support/thread_pool.hpp"

namespace umpire {

/// The texts that a class wrote for one problem in one language, and how usual each run is among them.
class Corpus {
 public:
  /// The texts must outlive it. No run of a starter counts.
  Corpus(std::vector<std::string_view> texts, const Strings& starters, const Lexicon& lexicon, ThreadPool& pool);

  /// From 0 to 1, between one text and each that comes after it. The first entry is for the next text.
  std::vector<double> similarities_after(size_t text) const;
  /// One text, in pieces that say whether the other has them too.
  std::vector<SourcePiece> marked(size_t text, size_t other) const;

 private:
  struct Usage {
    /// In order.
    std::vector<uint32_t> texts;
    /// Falls once most of the class has the run.
    float weight = 0;
    /// How much it says that two texts share it; 0 if well over half of the class has it.
    float rarity = 0;
  };

  std::vector<std::string_view> texts_;
  const Lexicon& lexicon_;
  std::unordered_map<uint64_t, Usage> usages_;
  std::vector<std::vector<const Usage*>> usages_by_text_;
  std::vector<double> weights_by_text_;
};

}  // namespace umpire

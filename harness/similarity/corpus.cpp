#include "similarity/corpus.hpp"

#include <algorithm>

namespace umpire {
namespace {

/// A copy is often padded, so it is mostly the smaller text that must be accounted for.
constexpr double kShareOfSmaller = 0.75;
/// About two short statements. Texts that share fewer rare runs could well be alike by chance.
constexpr double kTellingRuns = 30;
/// What identical texts get if none of their runs is rare: under the usual threshold, yet still in order.
constexpr double kWithoutEvidence = 0.45;

std::vector<uint64_t> distinct_hashes(std::string_view text, const Lexicon& lexicon) {
  std::vector<uint64_t> hashes;
  for (const TokenRun& run : token_runs_of(text, lexicon)) hashes.push_back(run.hash);
  std::sort(hashes.begin(), hashes.end());
  return {hashes.begin(), std::unique(hashes.begin(), hashes.end())};
}

}  // namespace

Corpus::Corpus(std::vector<std::string_view> texts, const Strings& starters, const Lexicon& lexicon, ThreadPool& pool)
    : texts_(std::move(texts)), lexicon_(lexicon), usages_by_text_(texts_.size()), weights_by_text_(texts_.size()) {
  std::vector<std::vector<uint64_t>> hashes(texts_.size());
  pool.for_each(texts_.size(), [&](size_t i) { hashes[i] = distinct_hashes(texts_[i], lexicon); });
  std::set<uint64_t> given;
  for (const std::string& starter : starters) {
    for (const uint64_t hash : distinct_hashes(starter, lexicon)) given.insert(hash);
  }
  for (uint32_t i = 0; i < texts_.size(); ++i) {
    for (const uint64_t hash : hashes[i]) {
      if (given.contains(hash)) continue;
      Usage& usage = usages_[hash];
      usage.texts.push_back(i);
      usages_by_text_[i].push_back(&usage);
    }
  }
  for (auto& [hash, usage] : usages_) {
    // The two who are being compared do not make it usual.
    const float share = (static_cast<float>(usage.texts.size()) - 2) / static_cast<float>(texts_.size());
    usage.weight = std::clamp(2 * (1 - share), 0.05F, 1.0F);
    usage.rarity = std::clamp((0.6F - share) / 0.2F, 0.0F, 1.0F);
    for (const uint32_t text : usage.texts) weights_by_text_[text] += usage.weight;
  }
}

std::vector<double> Corpus::similarities_after(size_t text) const {
  std::vector<double> shared(texts_.size() - text - 1);
  std::vector<double> evidence(shared.size());
  for (const Usage* usage : usages_by_text_[text]) {
    for (auto other = usage->texts.rbegin(); *other != text; ++other) {
      shared[*other - text - 1] += usage->weight;
      evidence[*other - text - 1] += usage->rarity;
    }
  }
  for (size_t i = 0; i < shared.size(); ++i) {
    if (shared[i] == 0) continue;
    const auto [smaller, larger] = std::minmax(weights_by_text_[text], weights_by_text_[text + 1 + i]);
    const double overlap = shared[i] / (kShareOfSmaller * smaller + (1 - kShareOfSmaller) * larger);
    shared[i] = std::min(overlap, 1.0) *
                (kWithoutEvidence + (1 - kWithoutEvidence) * std::min(evidence[i] / kTellingRuns, 1.0));
  }
  return shared;
}

std::vector<SourcePiece> Corpus::marked(size_t text, size_t other) const {
  const std::string_view source = texts_[text];
  std::vector<Match> matches(source.size(), Match::none);
  for (const TokenRun& run : token_runs_of(source, lexicon_)) {
    const auto found = usages_.find(run.hash);
    if (run.length < kLongestRun || found == usages_.end()) continue;
    const Usage& usage = found->second;
    if (!std::binary_search(usage.texts.begin(), usage.texts.end(), other)) continue;
    for (size_t at = run.begin; at < run.end; ++at)
      matches[at] = std::max(matches[at], usage.rarity >= 0.5F ? Match::rare : Match::usual);
  }
  std::vector<SourcePiece> pieces;
  for (size_t at = 0; at < source.size(); ++at) {
    if (pieces.empty() || pieces.back().match != matches[at]) pieces.push_back({"", matches[at]});
    pieces.back().text += source[at];
  }
  return pieces;
}

}  // namespace umpire

#include "similarity/pairs.hpp"

#include <numeric>

#include "similarity/corpus.hpp"

namespace umpire {
namespace {

constexpr size_t kPairsSideBySide = 50;
constexpr size_t kMostPairs = 500'000;
/// Weaker links would chain together people who only took the same approach.
constexpr double kLeastForGroup = 0.75;

using AnswerKey = std::tuple<std::string, std::string, std::string>;

/// For each work, those of its wrong answers that another gave too, and at most a tenth of the class or three people.
std::vector<std::vector<WrongAnswer>> rare_wrong_answers(const std::vector<WrittenWork>& works) {
  std::map<std::string, size_t> class_sizes;
  std::map<AnswerKey, size_t> givers;
  for (const WrittenWork& work : works) {
    ++class_sizes[work.problem];
    for (const WrongAnswer& wrong : work.wrong_answers) ++givers[{work.problem, wrong.test, wrong.answer}];
  }
  std::vector<std::vector<WrongAnswer>> rare;
  for (const WrittenWork& work : works) {
    std::vector<WrongAnswer>& own = rare.emplace_back();
    for (const WrongAnswer& wrong : work.wrong_answers) {
      const size_t count = givers[{work.problem, wrong.test, wrong.answer}];
      if (count > 1 && count <= std::max<size_t>(3, class_sizes[work.problem] / 10)) own.push_back(wrong);
    }
    std::sort(own.begin(), own.end());
  }
  return rare;
}

/// The works that are compared with each other.
struct Field {
  std::vector<size_t> works;
  std::unique_ptr<Corpus> corpus;
};

struct ScoredPair {
  const Field* field = nullptr;
  /// Places in the field.
  uint32_t first = 0;
  uint32_t second = 0;
  double similarity = 0;
};

void keep_the_closest(std::vector<ScoredPair>& found) {
  const auto order = [](const ScoredPair& one) {
    return std::tuple(-one.similarity, one.field, one.first, one.second);
  };
  std::sort(found.begin(), found.end(), [&](const ScoredPair& a, const ScoredPair& b) { return order(a) < order(b); });
  found.resize(std::min(found.size(), kMostPairs));
}

std::vector<Field> fields_of(const std::vector<WrittenWork>& works, const Strings& starters, ThreadPool& pool) {
  std::map<std::pair<std::string, std::string>, std::vector<size_t>> members;
  for (size_t i = 0; i < works.size(); ++i) {
    const Strings& family = lexicon_of(works[i].language).languages;
    members[{works[i].problem, family.empty() ? works[i].language : family[0]}].push_back(i);
  }
  std::vector<Field> fields;
  for (const auto& [key, indices] : members) {
    std::vector<std::string_view> texts;
    for (const size_t i : indices) texts.emplace_back(works[i].text);
    fields.push_back({indices, std::make_unique<Corpus>(std::move(texts), starters, lexicon_of(key.second), pool)});
  }
  return fields;
}

/// Those of three or more who are linked by close pairs. `found` has the closest first.
std::vector<SimilarGroup> groups_of(const std::vector<WrittenWork>& works, const std::vector<ScoredPair>& found) {
  std::vector<size_t> leaders(works.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](size_t work) {
    while (leaders[work] != work) work = leaders[work] = leaders[leaders[work]];
    return work;
  };
  for (const ScoredPair& pair : found) {
    if (pair.similarity < kLeastForGroup) break;
    leaders[leader_of(pair.field->works[pair.first])] = leader_of(pair.field->works[pair.second]);
  }
  std::map<size_t, Strings> members;
  for (size_t work = 0; work < works.size(); ++work) members[leader_of(work)].push_back(works[work].student);
  std::vector<SimilarGroup> groups;
  for (const ScoredPair& pair : found) {
    const size_t leader = leader_of(pair.field->works[pair.first]);
    if (Strings students = std::exchange(members[leader], {}); students.size() > 2)
      groups.push_back({works[leader].problem, std::move(students), pair.similarity});
  }
  return groups;
}

}  // namespace

WrittenWork written_work_of(const Result& result) {
  WrittenWork work{result.student, result.problem, result.submission, result.language, result.source};
  for (const CaseResult& test : result.cases) {
    if (test.verdict == Verdict::WA && test.evidence && !trim(test.evidence->actual).empty())
      work.wrong_answers.push_back({test.name, std::string(trim(test.evidence->actual))});
  }
  return work;
}

void add_similar_work(const std::vector<WrittenWork>& works, const SimilarityOptions& options, ThreadPool& pool,
                      const StopToken& stop, Report& report) {
  const std::vector<std::vector<WrongAnswer>> rare = rare_wrong_answers(works);
  const auto answers_of = [&](const ScoredPair& pair) {
    const auto& [first, second] = std::tie(rare[pair.field->works[pair.first]], rare[pair.field->works[pair.second]]);
    std::vector<WrongAnswer> same;
    std::set_intersection(first.begin(), first.end(), second.begin(), second.end(), std::back_inserter(same));
    return same;
  };
  const std::vector<Field> fields = fields_of(works, options.starters, pool);
  std::vector<ScoredPair> found;
  size_t total = 0;
  std::mutex mutex;
  for (const Field& field : fields) {
    pool.for_each(field.works.size(), [&](size_t first) {
      stop.throw_if_stopped();
      const std::vector<double> row = field.corpus->similarities_after(first);
      const std::lock_guard lock(mutex);
      for (size_t i = 0; i < row.size(); ++i) {
        const ScoredPair pair{&field, static_cast<uint32_t>(first), static_cast<uint32_t>(first + 1 + i),
                              std::round(row[i] * 1e4) / 1e4};
        const bool is_close =
            pair.similarity >= options.least || (pair.similarity >= options.least * 0.75 && !answers_of(pair).empty());
        if (!is_close || works[field.works[first]].is_by_same_hands(works[field.works[pair.second]])) continue;
        found.push_back(pair);
        ++total;
      }
      if (found.size() > 2 * kMostPairs) keep_the_closest(found);
    });
  }
  keep_the_closest(found);
  if (total > found.size()) {
    report.remarks.push_back(
        {"cut", "", "", {}, fmt::format("only the closest {} of {} pairs are listed", found.size(), total)});
  }
  for (const ScoredPair& pair : found) {
    const WrittenWork& first = works[pair.field->works[pair.first]];
    const WrittenWork& second = works[pair.field->works[pair.second]];
    SimilarPair& shown = report.pairs.emplace_back(SimilarPair{
        {first.student, second.student}, first.problem, pair.similarity, {first.file, second.file}, answers_of(pair)});
    if (report.pairs.size() > kPairsSideBySide) continue;
    const Corpus& corpus = *pair.field->corpus;
    shown.sources = {corpus.marked(pair.first, pair.second), corpus.marked(pair.second, pair.first)};
  }
  report.groups = groups_of(works, found);
}

}  // namespace umpire

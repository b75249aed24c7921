#include "gradebook/matching.hpp"

#include <set>

#include "gradebook/class_list.hpp"
#include "gradebook/signature_match.hpp"
#include "language/toolchain.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr int kByName = 1000;

bool is_code(const DownloadedFile& file) {
  return language_of(file.parts.back()) != nullptr || !foreign_language_of(file.parts.back()).empty();
}

Submission load_file(const Problem& problem, const DownloadedFile& file, const std::string& language) {
  const Recipe* by_name = language_of(file.path);
  Submission submission = load_submission(problem, file.path, by_name != nullptr ? by_name->id : language);
  submission.name = file.name();
  return submission;
}

std::vector<Origin> origins_below(const Download& download, const ProblemNames& names, ptrdiff_t levels) {
  std::vector<Strings> paths;
  for (const DownloadedFile& file : download.files()) paths.emplace_back(file.parts.begin() + levels, file.parts.end());
  const bool is_canvas = is_canvas_download(paths, names);
  std::vector<Origin> origins;
  for (const DownloadedFile& file : download.files()) {
    const Strings& parts = paths[origins.size()];
    Origin& origin =
        origins.emplace_back(origin_of(parts, names, levels == 0 ? download.name() : file.parts[0], is_canvas));
    // A roster or a README beside the submissions is not a student.
    const bool is_loose_document =
        parts.size() == 1 && !is_code(file) && file.fault.empty() && !origin.problem && origin.student_id.empty();
    if (is_loose_document) origin.student.clear();
  }
  return origins;
}

/// A download often has everything in one folder, which could also be the only student's.
std::vector<Origin> origins_in(const Download& download, const ProblemNames& names) {
  const std::vector<DownloadedFile>& files = download.files();
  const auto is_inside = [&](const DownloadedFile& file) {
    return file.parts.size() > 1 && file.parts[0] == files[0].parts[0];
  };
  if (files.empty() || !std::all_of(files.begin(), files.end(), is_inside) || names.named_by(files[0].parts[0]))
    return origins_below(download, names, 0);
  std::vector<Origin> inner = origins_below(download, names, 1);
  std::map<std::optional<size_t>, std::set<std::string>> senders;
  bool is_a_class = download.is_zip() && files[0].parts[0] == download.name();
  for (size_t i = 0; i < files.size(); ++i) {
    if (!is_code(files[i])) continue;
    const bool in_own_problem_folder = !download.is_zip() && names.named_by(files[i].parts[1]);
    if (inner[i].student.empty() || in_own_problem_folder) return origins_below(download, names, 0);
    senders[inner[i].problem].insert(inner[i].student);
    is_a_class = is_a_class || (senders[inner[i].problem].size() > 1 && (download.is_zip() || inner[i].problem)) ||
                 !inner[i].student_id.empty();
  }
  const bool is_one_account =
      !origin_of(files[0].parts, names, "", is_canvas_download({files[0].parts}, names)).student_id.empty() &&
      inner[0].student_id.empty();
  return is_a_class && !is_one_account ? inner : origins_below(download, names, 0);
}

struct Candidate {
  const DownloadedFile* file = nullptr;
  Origin origin;
  const Recipe* recipe = nullptr;
  int certainty = 0;
  /// As in Resemblance.
  int standing = 0;

  auto merit() const {
    return std::tuple(certainty >= kByName, standing, certainty, origin.upload_number, file->modified);
  }
};

class Matcher {
 public:
  Matcher(const std::vector<TestRunner*>& runners, const std::string& language)
      : runners_(runners), language_(language) {}

  void add(const DownloadedFile& file, const Origin& origin, const std::string& student) {
    const std::string problem = origin.problem ? runners_[*origin.problem]->problem().id : "";
    const std::string foreign = foreign_language_of(file.parts.back());
    if (file.parts.back().empty()) return;
    if (!file.fault.empty()) return remark("unreadable", student, problem, file, file.fault);
    if (student.empty()) return remark("unmatched", student, "", file, "its path names no student");
    if (!origin.lesson.empty() && !origin.problem)
      return remark("unmatched", student, "", file, "its lesson is not among the problems");
    if (!foreign.empty())
      return remark("unsupported", student, problem, file, foreign + " is not supported, so it is not graded");
    if (const Recipe* recipe = language_of(file.path);
        recipe != nullptr && recipe->is_optional && !toolchain_stamp(*recipe))
      return remark("unsupported", student, problem, file,
                    recipe->name + " is not installed, so it is not graded. See `umpire doctor`");
    if (is_header(file.path) && origin.problem)
      return candidates_[{student, *origin.problem}].push_back({&file, origin, nullptr, 0, -1});
    if (language_of(file.path) == nullptr && (language_.empty() || !origin.problem))
      return remark("unmatched", student, "", file, "not source code");
    try {
      add_source(file, origin, student);
    } catch (const UserError& error) {
      remark("unreadable", student, problem, file, replace_all(error.what(), file.path.string() + ": ", ""));
    }
  }

  Matching finish(const ClassList& list, ThreadPool& pool) {
    pool.for_each(unnamed_.size(), [&](size_t i) { find_problem(unnamed_[i]); });
    for (const Unnamed& file : unnamed_) {
      if (file.problem) {
        candidates_[{file.student, *file.problem}].push_back(file.candidate);
      } else {
        remark("unmatched", file.student, "", *file.candidate.file,
               "neither its name nor its function's signature points to one problem");
      }
    }
    std::vector<std::pair<size_t, Candidate*>> rivals;
    for (auto& [key, candidates] : candidates_) {
      // The order of their paths breaks the last tie.
      std::sort(candidates.begin(), candidates.end(),
                [](const Candidate& a, const Candidate& b) { return a.file < b.file; });
      for (Candidate& candidate : candidates) {
        if (candidates.size() > 1 && candidate.recipe != nullptr) rivals.emplace_back(key.second, &candidate);
      }
    }
    pool.for_each(rivals.size(), [&](size_t i) {
      Candidate& candidate = *rivals[i].second;
      const Resemblance likeness = likeness_to(rivals[i].first, candidate);
      candidate.standing = likeness.standing;
      candidate.certainty = std::max(candidate.certainty, likeness.points);
    });
    Matching matching{list.students(), {}, list.remarks()};
    for (Student& student : matching.students) {
      for (size_t problem = 0; problem < runners_.size(); ++problem) {
        std::optional<HandIn> chosen = choose(student.name, problem);
        if (chosen) {
          matching.hand_ins.push_back(std::move(*chosen));
        } else {
          student.missing.push_back(runners_[problem]->problem().id);
        }
      }
    }
    for (auto& [key, gathered] : remarks_) matching.remarks.push_back(std::move(gathered));
    return matching;
  }

 private:
  /// A file whose path names none of several problems.
  struct Unnamed {
    std::string student;
    Candidate candidate;
    std::optional<size_t> problem;
  };

  void remark(const std::string& kind, const std::string& student, const std::string& problem,
              const DownloadedFile& file, const std::string& text) {
    remarks_.try_emplace(Strings{kind, student, problem, text}, Remark{kind, student, problem, {}, text})
        .first->second.files.push_back(file.name());
  }

  void add_source(const DownloadedFile& file, const Origin& origin, const std::string& student) {
    const size_t problem = origin.problem.value_or(0);
    const Candidate candidate{&file, origin, load_file(runners_[problem]->problem(), file, language_).source.recipe,
                              origin.problem ? kByName : 0};
    if (origin.problem || runners_.size() == 1) return candidates_[{student, problem}].push_back(candidate);
    unnamed_.push_back({student, candidate});
  }

  Resemblance likeness_to(size_t problem, const Candidate& candidate) const {
    return likeness_of(*runners_[problem], load_file(runners_[problem]->problem(), *candidate.file, language_));
  }

  void find_problem(Unnamed& file) const {
    int& certainty = file.candidate.certainty;
    for (size_t i = 0; i < runners_.size(); ++i) {
      const int points = runners_[i]->problem().signature ? likeness_to(i, file.candidate).points : 0;
      if (points >= certainty) file.problem = points > certainty ? std::optional(i) : std::nullopt;
      certainty = std::max(certainty, points);
    }
  }

  static bool helps(const Candidate& other, const Candidate& chosen) {
    const bool is_beside = other.file->path.parent_path() == chosen.file->path.parent_path();
    const bool is_own_header = has(chosen.recipe->header_extensions, other.file->path.extension().string());
    return is_beside && (is_own_header || (other.origin.problem_is_folder && other.standing == 0 &&
                                           chosen.standing > 0 && other.recipe == chosen.recipe));
  }

  static std::string why_chosen(const Candidate& chosen, const Candidate& other) {
    if (chosen.certainty >= kByName && other.certainty < kByName) return "it is named for the problem";
    if (chosen.standing != other.standing || chosen.certainty != other.certainty) return "it fits the problem better";
    return chosen.merit() > other.merit() ? "it is the newest" : "they are equally new, and it is the last by name";
  }

  std::optional<HandIn> choose(const std::string& student, size_t problem) {
    const std::vector<Candidate>& candidates = candidates_[{student, problem}];
    const std::string& id = runners_[problem]->problem().id;
    const auto best =
        std::max_element(candidates.rbegin(), candidates.rend(), [](const Candidate& a, const Candidate& b) {
          return std::pair(a.recipe != nullptr, a.merit()) < std::pair(b.recipe != nullptr, b.merit());
        });
    if (best == candidates.rend() || best->recipe == nullptr) {
      for (const Candidate& header : candidates)
        remark("unmatched", student, id, *header.file, "a header with no source beside it");
      return {};
    }
    HandIn hand_in{student,
                   problem,
                   best->file,
                   {},
                   best->certainty >= kByName ? "its name"
                   : best->certainty > 0      ? "its signature"
                                              : "the only problem"};
    if (!best->origin.lesson.empty()) hand_in.matched_by = "its lesson id";
    if (best->origin.is_late) remark("late", student, id, *best->file, "marked late; graded in full");
    for (const Candidate& other : candidates) {
      if (&other == &*best) continue;
      if (helps(other, *best)) {
        hand_in.helpers.push_back(other.file);
      } else {
        remark("superseded", student, id, *other.file,
               "not graded; " + best->file->name() + " is, because " + why_chosen(*best, other));
      }
    }
    return hand_in;
  }

  const std::vector<TestRunner*>& runners_;
  const std::string& language_;
  std::map<std::pair<std::string, size_t>, std::vector<Candidate>> candidates_;
  std::vector<Unnamed> unnamed_;
  std::map<Strings, Remark> remarks_;
};

}  // namespace

Matching match_files(const Download& download, const std::vector<TestRunner*>& runners, ThreadPool& pool,
                     const Roster& roster, const std::string& language) {
  ProblemNames names;
  for (const TestRunner* runner : runners) {
    Strings known = runner->problem().aliases;
    known.push_back(runner->problem().id);
    for (const auto& [locale, title] : runner->problem().titles) known.push_back(title);
    names.add(known);
  }
  const std::vector<Origin> origins = origins_in(download, names);
  const ClassList list(origins, roster);
  Matcher matcher(runners, language);
  for (size_t i = 0; i < origins.size(); ++i) matcher.add(download.files()[i], origins[i], list.student_of(i));
  return matcher.finish(list, pool);
}

Submission load_hand_in(const Problem& problem, const HandIn& hand_in, const std::string& language) {
  Submission submission = load_file(problem, *hand_in.file, language);
  for (const DownloadedFile* helper : hand_in.helpers) {
    Source part = load_submission(problem, helper->path, submission.source.recipe->id).source;
    submission.source.files.merge(part.files);
  }
  if (static_cast<double>(total_size(submission.source.files)) > problem.limits.code_kib * kKiB &&
      !hand_in.helpers.empty()) {
    submission.source.fault =
        "its files together are larger than the limit of " + format_number(problem.limits.code_kib) + " KiB";
  }
  return submission;
}

}  // namespace umpire

#include "gradebook/matching.hpp"

#include <set>

#include "gradebook/class_list.hpp"
#include "gradebook/signature_match.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr int kByName = 1000;

bool is_header(const fs::path& file) {
  return std::any_of(languages().begin(), languages().end(),
                     [&](const Recipe* recipe) { return has(recipe->header_extensions, file.extension().string()); });
}

bool is_code(const DownloadedFile& file) {
  return language_of(file.parts.back()) != nullptr || !foreign_language_of(file.parts.back()).empty();
}

Submission load_file(const Judge& judge, const DownloadedFile& file, const std::string& language) {
  const Recipe* by_name = language_of(file.path);
  Submission submission = judge.load_submission(file.path, by_name != nullptr ? by_name->id : language);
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
  /// 2 if it defines the problem's function, 1 if it is a program, else 0.
  int standing = 0;

  auto merit() const {
    return std::tuple(certainty >= kByName, standing, certainty, origin.upload_number, file->modified);
  }
};

class Matcher {
 public:
  Matcher(const Judges& judges, const std::string& language) : judges_(judges), language_(language) {}

  void add(const DownloadedFile& file, const Origin& origin, const std::string& student) {
    const std::string problem = origin.problem ? judges_[*origin.problem].problem().id : "";
    const std::string foreign = foreign_language_of(file.parts.back());
    if (file.parts.back().empty()) return;
    if (!file.fault.empty()) return remark("unreadable", student, problem, file, file.fault);
    if (student.empty()) return remark("unmatched", student, "", file, "its path names no student");
    if (!origin.lesson.empty() && !origin.problem)
      return remark("unmatched", student, "", file, "its lesson is not among the problems");
    if (!foreign.empty())
      return remark("unsupported", student, problem, file, foreign + " is not supported, so it is not graded");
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

  Matching finish(const ClassList& list) {
    Matching matching{list.students(), {}, list.remarks()};
    for (Student& student : matching.students) {
      for (size_t problem = 0; problem < judges_.size(); ++problem) {
        std::optional<HandIn> chosen = choose(student.name, problem);
        if (chosen) {
          matching.hand_ins.push_back(std::move(*chosen));
        } else {
          student.missing.push_back(judges_[problem].problem().id);
        }
      }
    }
    for (auto& [key, gathered] : remarks_) matching.remarks.push_back(std::move(gathered));
    return matching;
  }

 private:
  void remark(const std::string& kind, const std::string& student, const std::string& problem,
              const DownloadedFile& file, const std::string& text) {
    remarks_.try_emplace(Strings{kind, student, problem, text}, Remark{kind, student, problem, {}, text})
        .first->second.files.push_back(file.name());
  }

  void add_source(const DownloadedFile& file, const Origin& origin, const std::string& student) {
    const Source source = load_file(judges_[origin.problem.value_or(0)], file, language_).source;
    Candidate candidate{&file, origin, source.recipe, origin.problem ? kByName : 0};
    std::optional<size_t> problem = origin.problem;
    for (size_t i = 0; i < judges_.size() && !origin.problem; ++i) {
      const std::optional<Signature>& signature = judges_[i].problem().signature;
      const int points = signature ? likeness(source, *signature) : 0;
      if (points >= candidate.certainty) problem = points > candidate.certainty ? std::optional(i) : std::nullopt;
      candidate.certainty = std::max(candidate.certainty, points);
    }
    if (judges_.size() == 1) problem = 0;
    if (!problem)
      return remark("unmatched", student, "", file,
                    "neither its name nor its function's signature points to one problem");
    const std::optional<Signature>& signature = judges_[*problem].problem().signature;
    if (signature && find_function(source, signature->name)) {
      candidate.standing = 2;
    } else if (reads_input(source) || source.recipe->is_program.found_in(masked(*source.recipe, source.listing()))) {
      candidate.standing = 1;
    }
    candidates_[{student, *problem}].push_back(candidate);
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
    const std::string& id = judges_[problem].problem().id;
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

  const Judges& judges_;
  const std::string& language_;
  std::map<std::pair<std::string, size_t>, std::vector<Candidate>> candidates_;
  std::map<Strings, Remark> remarks_;
};

}  // namespace

Matching match_files(const Download& download, const Judges& judges, const Roster& roster,
                     const std::string& language) {
  ProblemNames names;
  for (const Judge& judge : judges) {
    Strings known = judge.problem().aliases;
    known.push_back(judge.problem().id);
    for (const auto& [locale, title] : judge.problem().titles) known.push_back(title);
    names.add(known);
  }
  const std::vector<Origin> origins = origins_in(download, names);
  const ClassList list(origins, roster);
  Matcher matcher(judges, language);
  for (size_t i = 0; i < origins.size(); ++i) matcher.add(download.files()[i], origins[i], list.student_of(i));
  return matcher.finish(list);
}

Submission load_hand_in(const Judge& judge, const HandIn& hand_in, const std::string& language) {
  Submission submission = load_file(judge, *hand_in.file, language);
  for (const DownloadedFile* helper : hand_in.helpers) {
    Source part = judge.load_submission(helper->path, submission.source.recipe->id).source;
    submission.source.files.merge(part.files);
  }
  if (static_cast<double>(total_size(submission.source.files)) > judge.problem().limits.code_kib * kKiB &&
      !hand_in.helpers.empty()) {
    submission.source.fault =
        "its files together are larger than the limit of " + format_number(judge.problem().limits.code_kib) + " KiB";
  }
  return submission;
}

}  // namespace umpire

#pragma once

// What a file's path says about who sent it and for which problem.

#include <optional>

#include "support/text.hpp"

namespace umpire {

/// The names and aliases of the problems being graded.
class ProblemNames {
 public:
  void add(const Strings& names);

  /// The problem that `text` is a name of, whatever its case, spacing and punctuation.
  std::optional<size_t> named_by(const std::string& text) const;
  /// The one problem whose name is in `text`.
  std::optional<size_t> mentioned_in(const std::string& text) const;

 private:
  std::vector<std::pair<std::string, size_t>> folded_;
  size_t count_ = 0;
};

struct Origin {
  /// Empty if the path names nobody.
  std::string student;
  /// From Moodle or Canvas.
  std::string student_id;
  bool is_late = false;
  /// Canvas numbers files as they arrive.
  double upload_number = 0;
  std::optional<size_t> problem;
  /// The problem is named by a folder, so the files in that may belong together.
  bool problem_is_folder = false;
  /// The lesson of a BaekjoonHub folder, even if it is none of ours.
  std::string lesson;
};

/// Any name with two numbers in it has Canvas's shape, so all of a download's paths decide: each upload has an id of
/// its own, and follows a person's name.
bool is_canvas_download(const std::vector<Strings>& paths, const ProblemNames& names);

/// `owner` is the student to take when the download is itself one person's repository.
Origin origin_of(const Strings& parts, const ProblemNames& names, const std::string& owner, bool is_canvas = false);

}  // namespace umpire

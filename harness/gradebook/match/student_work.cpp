#include "gradebook/match/student_work.hpp"

namespace umpire {
namespace {

constexpr size_t kTestsToRecogniseBy = 3;

/// Tells which of a student's files came together.
struct Upload {
  std::string time;
  double repository = 0;

  auto operator<=>(const Upload&) const = default;  // NOLINT(modernize-use-nullptr)
};

Upload upload_of(const Origin& origin) { return {origin.attempt_time, origin.repository}; }

bool is_usual_start(const WorkFile& file) {
  const std::string& name = file.plain.parts.back();
  return has(file.recipe->main_files, name) || ascii_lower(name).starts_with("main.");
}

/// `by_age` has the later last.
Precedence precedence_among(const WorkFiles& by_age, size_t index) {
  const WorkFile& file = *by_age[index];
  const auto replaces_it = [&](const WorkFile* later) { return replaces(*later, file); };
  const auto is_shorter = [&](const WorkFile* other) {
    return other->plain.parts.back().size() < file.plain.parts.back().size();
  };
  const auto later = by_age.begin() + static_cast<ptrdiff_t>(index) + 1;
  return {.replaced_by = static_cast<size_t>(std::count_if(later, by_age.end(), replaces_it)),
          .has_shortest_name = std::none_of(by_age.begin(), by_age.end(), is_shorter)};
}

}  // namespace

bool can_be_run(const WorkFile& source, const OpenProblems& problems) {
  return !source.recipe->is_optional || problems.front()->runner.executor().toolchain_stamp(*source.recipe);
}

Submission load_hand_in(const Problem& problem, const HandIn& hand_in) {
  Submission submission = load_submission(problem, hand_in.path, hand_in.files[0]->recipe->id);
  submission.name = hand_in.files[0]->name;
  submission.source.entry_point = hand_in.entry_point;
  return submission;
}

/// What speaks for one of several sources, the weightiest first.
struct StudentWork::Ranked {
  const Candidate* candidate = nullptr;
  Naming naming = Naming::none;
  bool is_no_helper = true;
  Resemblance resemblance;
  bool passes = false;
  bool is_main_file = false;
  bool is_chosen = false;
  bool is_fallback = false;

  auto fit() const {
    return std::tuple(naming == Naming::by_policy, is_no_helper, naming != Naming::none, resemblance.standing,
                      naming == Naming::none ? resemblance.points : 0, naming);
  }
  auto merit() const { return std::tuple(fit(), passes, is_main_file); }

  std::string advantage_over(const Ranked& other) const {
    if (naming == Naming::by_policy) return "the policy names it";
    if (!other.is_no_helper && is_no_helper) return "this one is a test or a helper";
    if (naming > other.naming) return "it is named for the problem";
    if (fit() != other.fit()) return "it fits the problem better";
    return passes != other.passes ? "it passes the first tests" : "its name is the usual one for a program";
  }
};

StudentWork::StudentWork(const OpenProblems& problems, const WorkFiles& files, fs::path folder)
    : problems_(problems), files_(files), folder_(std::move(folder)), helpers_(files) {
  for (const WorkFile* file : files) {
    if (file->role == FileRole::source && can_be_run(*file, problems)) add_candidate(*file);
  }
}

void StudentWork::add_candidate(const WorkFile& file) {
  const Origin& origin = file.origin;
  if (origin.problem) {
    candidates_.push_back({&file, origin.problem,
                           origin.naming == Naming::by_policy ? "the policy"
                           : origin.lesson.empty()            ? "its name"
                                                              : "its lesson id"});
  } else {
    candidates_.push_back(problems_.size() == 1 ? Candidate{&file, 0, "the only problem"} : Candidate{&file});
  }
}

void StudentWork::recognise(const std::vector<const Recipe*>& languages) {
  for (const WorkFile*& file : files_) {
    if (file->role != FileRole::typed) continue;
    // Beside enough files, what is typed is a comment, unless it calls something.
    static const Pattern call(R"(\w\(.*\))");
    const auto is_beside = [&](const Candidate& other) {
      return other.file->origin.assignment == file->origin.assignment;
    };
    const auto beside = static_cast<size_t>(std::count_if(candidates_.begin(), candidates_.end(), is_beside));
    if (beside >= (file->origin.problem ? 1 : problems_.size()) && !call.found_in(file->text())) continue;
    if (std::optional<WorkFile> source = in_its_language(*file, languages))
      add_candidate(*(file = &made_files_.emplace_back(std::move(*source))));
  }
  for (Candidate& candidate : candidates_) {
    if (!candidate.problem) find_problem(candidate);
  }
  for (size_t problem = 0; problem < problems_.size(); ++problem) look_under_other_names(problem);
}

/// A folder or an archive that is named for one problem may hold the answer to another too.
void StudentWork::look_under_other_names(size_t problem) {
  const auto answers_to = [&](std::optional<size_t> which) {
    return std::count_if(candidates_.begin(), candidates_.end(),
                         [&](const Candidate& one) { return one.problem == which; });
  };
  if (answers_to(problem) > 0) return;
  for (Candidate& candidate : candidates_) {
    const WorkFile& file = *candidate.file;
    if (!candidate.problem || file.origin.naming != Naming::by_folder || file.misplaced_answer_to ||
        answers_to(candidate.problem) < 2)
      continue;
    const auto passes = [&](size_t which) { return passes_first_tests(with_helpers(file, which), which); };
    if (passes(problem) && !passes(*candidate.problem)) candidate = {&file, problem, "the tests that it passes"};
  }
}

/// One text can be valid in two languages, so one in which it passes comes first.
std::optional<WorkFile> StudentWork::in_its_language(const WorkFile& typed,
                                                     const std::vector<const Recipe*>& languages) {
  std::optional<WorkFile> valid;
  for (const Recipe* recipe : languages) {
    WorkFile source = typed;
    source.role = FileRole::source;
    source.recipe = recipe;
    for (size_t problem = 0; problem < problems_.size(); ++problem) {
      if (typed.origin.problem.value_or(problem) != problem) continue;
      const Resemblance found = resemblance_of({&source}, problem);
      if (!found.compiles) break;
      if (found.standing > 0 && passes_first_tests(hand_in_of({&source}), problem)) return source;
      if (found.standing > 0 && !valid) valid = source;
    }
  }
  return valid;
}

void StudentWork::find_problem(Candidate& candidate) {
  const WorkFile& file = *candidate.file;
  int most = 0;
  std::vector<size_t> open;
  for (size_t i = 0; i < problems_.size(); ++i) {
    const int points = problems_[i]->problem.task.is_callable() ? resemblance_of({&file}, i).points : 0;
    if (points >= most) candidate.problem = points > most ? std::optional(i) : std::nullopt;
    most = std::max(most, points);
    const auto is_named_for_it = [&](const Candidate& other) {
      const Origin& origin = other.file->origin;
      // A rule for one file must not change what is known of another.
      return origin.problem == i && origin.naming != Naming::by_policy && upload_of(origin) == upload_of(file.origin) &&
             !is_named_as_test(other.file->plain.parts);
    };
    if (std::none_of(candidates_.begin(), candidates_.end(), is_named_for_it)) open.push_back(i);
  }
  candidate.matched_by = "its signature";
  // Most functions of one parameter can be called with any other's signature, so the tests have the last word.
  if (candidate.problem && most > 1) return;
  std::erase_if(open, [&](size_t i) { return !passes_first_tests(with_helpers(file, i), i); });
  if (open.size() == 1) candidate = {&file, open[0], "the tests that it passes"};
}

std::vector<StudentWork::Ranked> StudentWork::ranked(const std::vector<const Candidate*>& rivals, size_t problem) {
  std::vector<Ranked> all;
  for (const Candidate* rival : rivals) {
    const WorkFile& file = *rival->file;
    all.push_back({rival, file.origin.naming, !is_named_as_test(file.plain.parts), resemblance_of({&file}, problem)});
    all.back().is_main_file = is_usual_start(file);
  }
  for (Ranked& one : all) {
    const auto uses_it = [&](const Ranked& user) {
      return !is_named_as_test(user.candidate->file->plain.parts) &&
             user.resemblance.standing >= one.resemblance.standing &&
             helpers_.imports(*user.candidate->file, *one.candidate->file);
    };
    one.is_no_helper = one.is_no_helper && std::none_of(all.begin(), all.end(), uses_it);
  }
  const auto best =
      std::max_element(all.begin(), all.end(), [](const auto& a, const auto& b) { return a.fit() < b.fit(); });
  const auto is_tied = [&](const Ranked& one) { return one.fit() == best->fit(); };
  const bool are_strangers = std::any_of(all.begin(), all.end(), [&](const Ranked& one) {
    return is_tied(one) && one.candidate->file->plain.parts != best->candidate->file->plain.parts;
  });
  // Files that are named for the problem are attempts at it. Of others, some may be for something else.
  for (Ranked& one : all) {
    const bool is_in_doubt = are_strangers && one.naming < Naming::by_file && is_tied(one);
    one.passes = is_in_doubt && passes_first_tests(with_helpers(*one.candidate->file, problem), problem);
    one.is_main_file = one.is_main_file && is_in_doubt;
  }
  return all;
}

/// A name can mislead: it may be a stub's, a generator's or a checker's. So a file that passes the first tests is
/// graded too if the favourites do not pass them, or if `grade` would start from it.
void StudentWork::add_challengers(std::vector<Ranked>& all, size_t problem) {
  if (std::all_of(all.begin(), all.end(), [](const Ranked& one) { return one.is_chosen; })) return;
  const auto passes = [&](const Ranked& one) {
    return passes_first_tests(with_helpers(*one.candidate->file, problem), problem);
  };
  const bool is_in_doubt =
      std::any_of(all.begin(), all.end(), [&](const Ranked& one) { return one.is_chosen && !passes(one); });
  for (Ranked& one : all) {
    const bool is_start = is_usual_start(*one.candidate->file);
    if (one.is_chosen || !one.is_no_helper || !(is_in_doubt || is_start) || !passes(one)) continue;
    one.is_chosen = true;
    one.is_fallback = !is_start;
  }
}

/// The solution as it stood once the helper had come; null if it does not use that.
const WorkFile* StudentWork::with_later_helper(const WorkFile& main, const WorkFile& helper, size_t problem) {
  WorkFile& again = made_files_.emplace_back(main);
  again.origin.attempt_time = helper.origin.attempt_time;
  again.arrival = helper.arrival;
  const WorkFiles used = with_helpers(again, problem).files;
  return std::find(used.begin(), used.end(), &helper) != used.end() ? &again : nullptr;
}

std::vector<HandIn> StudentWork::attempts_at(size_t problem, std::vector<PassedOver>& passed_over) {
  std::map<Upload, std::vector<const Candidate*>> by_upload;
  size_t count = 0;
  bool is_ruled = false;
  for (const Candidate& candidate : candidates_) {
    if (candidate.problem != problem) continue;
    by_upload[upload_of(candidate.file->origin)].push_back(&candidate);
    is_ruled = is_ruled || candidate.file->origin.naming == Naming::by_policy;
    ++count;
  }
  WorkFiles chosen;
  std::map<const WorkFile*, Ranked> claims;
  for (const auto& [upload, rivals] : by_upload) {
    std::vector<Ranked> all =
        count == 1 ? std::vector<Ranked>{{rivals[0], rivals[0]->file->origin.naming}} : ranked(rivals, problem);
    const Ranked best =
        *std::max_element(all.begin(), all.end(), [](const auto& a, const auto& b) { return a.merit() < b.merit(); });
    // A later upload may bring only a helper, or only a test.
    const bool is_addition = !chosen.empty() && chosen.back()->origin.repository == upload.repository &&
                             (!best.is_no_helper || (best.resemblance.compiles && best.resemblance.standing == 0 &&
                                                     best.naming < Naming::by_file));
    for (Ranked& one : all) {
      const auto is_copy_of_it = [&](const Ranked& other) {
        return other.merit() == best.merit() && other.candidate->file->plain.parts == one.candidate->file->plain.parts;
      };
      one.is_chosen = is_ruled ? one.naming == Naming::by_policy
                               : !is_addition && std::any_of(all.begin(), all.end(), is_copy_of_it);
    }
    if (!is_ruled && !is_addition) add_challengers(all, problem);
    const WorkFile* earlier = is_addition ? chosen.back() : nullptr;
    for (const Ranked& one : all) {
      const WorkFile* file = one.candidate->file;
      if (one.is_chosen) {
        claims[chosen.emplace_back(file)] = one;
      } else if (const WorkFile* again = earlier != nullptr ? with_later_helper(*earlier, *file, problem) : nullptr) {
        claims[chosen.emplace_back(again)] = claims[std::exchange(earlier, nullptr)];
      } else {
        passed_over.push_back({file, is_ruled      ? "the policy names it"
                                     : is_addition ? "this one is a test or a helper"
                                                   : best.advantage_over(one)});
      }
    }
  }
  sort_by_age(chosen);
  std::vector<HandIn> attempts;
  for (const WorkFile* file : chosen) {
    HandIn& attempt = attempts.emplace_back(with_helpers(*file, problem));
    attempt.matched_by = claims[file].candidate->matched_by;
    attempt.precedence = precedence_among(chosen, attempts.size() - 1);
    attempt.precedence.is_fallback = claims[file].is_fallback;
    // Moodle's worksheet has the time of the last change only.
    const bool is_replaced = attempt.precedence.replaced_by > 0;
    if (is_replaced && file->origin.site == CourseSite::moodle && !attempt.arrival.file_time_is_doubtful)
      attempt.arrival = {{}, attempt.arrival.file_time, false};
  }
  return attempts;
}

HandIn StudentWork::hand_in_of(const WorkFiles& files) {
  HandIn hand_in{.files = files, .path = files[0]->path, .arrival = files[0]->arrival};
  if (files.size() == 1) return hand_in;
  hand_in.path = folder_ / std::to_string(++folders_made_);
  const std::string main = lay_out(files, hand_in.path);
  if (!files[0]->recipe->main_files.empty()) hand_in.entry_point = main;
  for (const WorkFile* helper : files) {
    if (helper->arrival.is_marked_late.value_or(false)) hand_in.arrival.is_marked_late = true;
  }
  return hand_in;
}

HandIn StudentWork::with_helpers(const WorkFile& main, size_t problem) {
  OpenProblem& open = *problems_[problem];
  const auto builds = [&](const WorkFiles& files) {
    try {
      return FormChoices(open.runner, load_hand_in(open.problem, hand_in_of(files))).first().is_built();
    } catch (const JudgeError&) {
      return false;  // Grading will say what is wrong with the machine.
    }
  };
  const auto stands_alone = [&](const WorkFiles& files) { return resemblance_of(files, problem).standing > 0; };
  return hand_in_of(helpers_.needed_by(main, builds, stands_alone));
}

Resemblance StudentWork::resemblance_of(const WorkFiles& files, size_t problem) {
  OpenProblem& open = *problems_[problem];
  return likeness_of(open.runner, load_hand_in(open.problem, hand_in_of(files)));
}

bool StudentWork::passes_first_tests(const HandIn& hand_in, size_t problem) const {
  OpenProblem& open = *problems_[problem];
  std::vector<NamedTest> tests;
  for (const Case& test : open.problem.cases) {
    if (tests.size() < kTestsToRecogniseBy) tests.push_back({test.name, test_of(test)});
  }
  return !tests.empty() &&
         open.grader.try_tests(load_hand_in(open.problem, hand_in), tests).result.verdict == Verdict::AC;
}

}  // namespace umpire

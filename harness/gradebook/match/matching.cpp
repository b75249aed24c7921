#include "gradebook/match/matching.hpp"

namespace umpire {
namespace {

/// Those that are installed, the class's favourite first.
std::vector<const Recipe*> languages_to_try(const std::vector<WorkFile>& files, const Executor& executor) {
  if (std::none_of(files.begin(), files.end(), [](const WorkFile& file) { return file.role == FileRole::typed; }))
    return {};
  std::map<const Recipe*, size_t> uses;
  for (const WorkFile& file : files) ++uses[file.recipe];
  std::vector<const Recipe*> all = languages();
  std::erase_if(all, [&](const Recipe* recipe) { return !executor.toolchain_stamp(*recipe); });
  // Examining a script is quicker than compiling.
  const auto order = [&](const Recipe* recipe) {
    return std::tuple(uses[recipe], !recipe->is_optional, recipe->compile.keeps_sources);
  };
  std::stable_sort(all.begin(), all.end(), [&](const Recipe* a, const Recipe* b) { return order(a) > order(b); });
  return all;
}

/// Why a file is not graded, and how likely it is to be work all the same.
struct Leftover {
  enum class Weight : uint8_t {
    none,
    /// It is work only if it is named for a problem, or nothing else came.
    slight,
    code,
  };

  std::string kind;
  std::string text;
  Weight weight = Weight::none;
};

Leftover leftover_of(const WorkFile& file, const OpenProblems& problems) {
  using enum Leftover::Weight;
  // A repository has a README from the start, but a course site holds only what was handed in.
  const bool was_uploaded = file.origin.site != CourseSite::none && file.origin.site != CourseSite::classroom;
  const std::string& name = file.plain.parts.back();
  switch (file.role) {
    case FileRole::source:
      if (!can_be_run(file, problems))
        return {"unsupported", file.recipe->name + " is not installed, so it is not graded. See `umpire doctor`", code};
      return {"unmatched", "neither its name, its function's signature nor the tests point to one problem", code};
    case FileRole::header:
      return {"unmatched", "a header that no solution includes", code};
    case FileRole::typed:
      return {"unmatched", "typed text that is not taken for a solution; --language says what language it is in",
              slight};
    case FileRole::test:
      return {"unmatched", "a test, not a solution", slight};
    case FileRole::document:
      if (file.origin.is_receipt) return {"", "", slight};
      return {"unmatched", "not source code", may_hold_code(name) || is_numbered_answer(name) ? code : slight};
    case FileRole::furniture:
      return {"unmatched", "not a solution", was_uploaded ? slight : none};
    case FileRole::other_problem:
      return {"unmatched", "its lesson is not among the problems"};
    case FileRole::unsupported:
      return {"unsupported", file.fault, code};
    case FileRole::unreadable:
      return {"unreadable", file.fault, code};
    case FileRole::ignored:
      return {"ignored", "the policy leaves it out"};
    case FileRole::empty:
      if (was_uploaded) return {"", "", slight};
      break;
  }
  return {};
}

/// Beside a graded solution, only what could have taken its place matters.
bool could_replace(const WorkFile& file, const Leftover& left, const WorkFile& graded) {
  if (graded.origin.naming == Naming::by_policy) return false;
  if (left.kind == "unsupported" || file.role == FileRole::unreadable)
    return file.origin.problem || file.role == FileRole::unreadable || !graded.origin.problem;
  return file.role == FileRole::document && left.weight == Leftover::Weight::code &&
         without_version(file.plain.parts.back()) == without_version(graded.plain.parts.back());
}

}  // namespace

Matching::Matching(const ClassFiles& files, const OpenProblems& problems, ThreadPool& pool)
    : problems_(problems), students_(files.list().students()), remarks_(files.list().remarks()) {
  std::vector<WorkFiles> by_student(students_.size());
  for (const WorkFile& file : files.files()) {
    if (file.student) {
      by_student[*file.student].push_back(&file);
    } else if (const Leftover left = leftover_of(file, problems); !left.kind.empty()) {
      const bool is_work =
          left.weight == Leftover::Weight::code && file.role != FileRole::document && file.role != FileRole::header;
      has_stray_work_ = has_stray_work_ || is_work;
      remark(file.role == FileRole::source ? "unmatched" : left.kind, "", {}, file.name,
             file.role == FileRole::ignored
                 ? left.text
                 : std::string("its path names no student") + (is_work ? std::string(". ") + kUngradedRemedy : ""));
    }
  }
  for (size_t i = 0; i < students_.size(); ++i)
    works_.push_back(std::make_unique<StudentWork>(problems, by_student[i], laid_out_.path() / std::to_string(i)));
  const Request& request = problems.front()->runner.request();
  const std::vector<const Recipe*> languages = languages_to_try(files.files(), problems.front()->runner.executor());
  std::atomic<size_t> steps = 0;
  const auto for_each_student = [&](const std::function<void(size_t)>& work) {
    pool.for_each(students_.size(), [&](size_t i) {
      request.stop.throw_if_stopped();
      work(i);
      request.notify(SubmissionFinished{++steps / 2, students_.size()});
    });
  };
  for_each_student([&](size_t i) { works_[i]->recognise(languages); });
  follow_the_class();
  std::vector<std::vector<Answer>> answers(students_.size());
  std::vector<std::vector<PassedOver>> passed_over(students_.size());
  for_each_student([&](size_t i) {
    for (size_t problem = 0; problem < problems.size(); ++problem)
      answers[i].push_back({i, problem, works_[i]->attempts_at(problem, passed_over[i])});
  });
  for (size_t i = 0; i < students_.size(); ++i) account_for(i, answers[i], passed_over[i]);
  doubt_the_doubles(files.list());
  for (const WorkFile& file : files.files()) {
    if (file.is_draft && file.student && file.role != FileRole::ignored)
      remark("draft", students_[*file.student].name, {}, file.name,
             "it is a draft that was never submitted, and is graded all the same. Put `drafts: grade` or `drafts: "
             "ignore` in a --policy file");
  }
  for (const auto& [absent, reason] : files.list().absent_senders()) {
    Student& student = students_[absent];
    if (!by_student[absent].empty()) continue;
    for (const std::string& id : std::exchange(student.missing, {})) {
      student.ungraded.push_back(id);
      remarks_.push_back({"ungraded", student.name, id, {}, reason});
    }
  }
}

/// A wrong solution passes no problem's tests. But if each q1.py that could be placed is for one problem, so is it.
void Matching::follow_the_class() {
  std::set<std::string> assignments;
  std::map<Strings, std::map<size_t, std::set<const StudentWork*>>> votes;
  const auto keys_of = [](const WorkFile& file) {
    const std::string path = join(file.origin.own_path, "/");
    return std::vector<Strings>{{file.origin.assignment, ascii_lower(path.substr(0, path.rfind('.')))},
                                {file.origin.assignment}};
  };
  for (const auto& work : works_) {
    for (const Candidate& candidate : work->candidates()) {
      assignments.insert(candidate.file->origin.assignment);
      if (!candidate.problem) continue;
      for (const Strings& key : keys_of(*candidate.file)) votes[key][*candidate.problem].insert(work.get());
    }
  }
  for (const auto& work : works_) {
    std::set<size_t> answered;
    for (const Candidate& candidate : work->candidates()) answered.insert(candidate.problem.value_or(SIZE_MAX));
    for (Candidate& candidate : work->candidates()) {
      if (candidate.problem) continue;
      Candidate guess{candidate.file, candidate.file->likely_problem, "its download's name"};
      for (const Strings& key : keys_of(*candidate.file)) {
        const auto& tally = votes[key];
        const bool is_telling = key.size() > 1 || assignments.size() > 1;
        if (!guess.problem && is_telling && tally.size() == 1 && tally.begin()->second.size() > 1)
          guess = {candidate.file, tally.begin()->first,
                   key.size() > 1 ? "others' files of that name" : "the rest of its download"};
      }
      if (guess.problem && !answered.contains(*guess.problem)) candidate = guess;
    }
  }
}

void Matching::account_for(size_t student, const std::vector<Answer>& answers,
                           const std::vector<PassedOver>& passed_over) {
  Student& person = students_[student];
  std::set<const WorkFile*> used;
  for (const Answer& answer : answers) {
    for (const HandIn& attempt : answer.attempts) used.insert(attempt.files.begin(), attempt.files.end());
  }
  const bool has_nothing = used.empty();
  std::map<const WorkFile*, size_t> problem_of;
  for (const Candidate& candidate : works_[student]->candidates()) {
    if (candidate.problem) problem_of[candidate.file] = *candidate.problem;
  }
  std::vector<Strings> suspects(answers.size());
  for (const auto& [file, reason] : passed_over) {
    const size_t problem = problem_of.at(file);
    if (!used.insert(file).second) continue;
    for (const Answer& answer : answers) {
      if (answer.attempts.empty() && is_numbered_answer(file->plain.parts.back()))
        suspects[answer.problem].push_back(file->name);
    }
    remark("superseded", person.name, problem, file->name,
           "not graded; " + answers[problem].attempts.back().files[0]->name + " is, because " + reason);
  }
  for (const WorkFile* file : works_[student]->files()) {
    if (file->misplaced_answer_to && file->role == FileRole::source &&
        answers[*file->misplaced_answer_to].attempts.empty())
      suspects[*file->misplaced_answer_to].push_back(file->name);
    if (used.contains(file)) continue;
    const Leftover left = leftover_of(*file, problems_);
    const std::optional<size_t> named = file->origin.problem;
    if (!left.kind.empty()) remark(left.kind, person.name, named, file->name, left.text);
    for (const Answer& answer : answers) {
      if (left.weight == Leftover::Weight::none || named.value_or(answer.problem) != answer.problem) continue;
      const bool is_slight =
          left.weight == Leftover::Weight::slight && !has_nothing && (!named || file->role == FileRole::test);
      if (answer.attempts.empty() ? !is_slight : could_replace(*file, left, *answer.attempts.back().files[0]))
        suspects[answer.problem].push_back(file->name);
    }
  }
  for (const Answer& answer : answers) {
    const std::string& id = problems_[answer.problem]->problem.id;
    if (!answer.attempts.empty()) {
      answers_.push_back({student, answer.problem, answer.attempts, suspects[answer.problem]});
    } else if (suspects[answer.problem].empty()) {
      person.missing.push_back(id);
    } else {
      person.ungraded.push_back(id);
      remarks_.push_back({"ungraded", person.name, id, suspects[answer.problem],
                          "this may be the answer to " + id + ", which has no grade. " + kUngradedRemedy});
    }
  }
}

/// Whoever may be the sender of work that went under another name is not missing.
void Matching::doubt_the_doubles(const ClassList& list) {
  const std::vector<Student> before = students_;
  for (size_t sender = 0; sender < students_.size(); ++sender) {
    for (const size_t other : list.doubles_of(sender)) {
      Student& student = students_[other];
      for (const std::string& id : before[other].missing) {
        if (has(before[sender].missing, id) || std::erase(student.missing, id) == 0) continue;
        student.ungraded.push_back(id);
        remarks_.push_back({"ungraded",
                            student.name,
                            id,
                            {},
                            "the answer to " + id + " by " + before[sender].name +
                                " may be theirs. In a --policy file, give its files their student under `answers`"});
      }
    }
  }
}

void Matching::remark(const std::string& kind, const std::string& student, std::optional<size_t> problem,
                      const std::string& file, const std::string& text) {
  const std::string id = problem ? problems_[*problem]->problem.id : "";
  const auto [place, is_new] = remark_places_.try_emplace({kind, student, id, text}, remarks_.size());
  if (is_new) remarks_.push_back({kind, student, id, {}, text});
  remarks_[place->second].files.push_back(file);
}

}  // namespace umpire

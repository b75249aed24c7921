#include "gradebook/written_works.hpp"

#include <set>

#include "gradebook/helpers.hpp"
#include "similarity/lexer.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

/// Only the last attempt, and only the last copy of each file.
WorkFiles newest_sources(WorkFiles files) {
  sort_by_age(files);
  std::map<std::pair<std::string, Strings>, const WorkFile*> newest;
  for (const WorkFile* file : files)
    newest[{file->origin.assignment + "/" + std::to_string(file->origin.problem.value_or(SIZE_MAX)),
            file->plain.parts}] = file;
  std::erase_if(files, [&](const WorkFile* file) {
    return newest[{file->origin.assignment + "/" + std::to_string(file->origin.problem.value_or(SIZE_MAX)),
                   file->plain.parts}] != file;
  });
  return files;
}

/// What tells a student's files apart: the first folder or name below those that all of them share.
std::string heading_of(const WorkFile& file, const WorkFiles& all) {
  const Strings& path = file.plain.parts;
  size_t at = 0;
  const auto shares_it = [&](const WorkFile* other) {
    return at + 1 < other->plain.parts.size() && other->plain.parts[at] == path[at];
  };
  while (at + 1 < path.size() && std::all_of(all.begin(), all.end(), shares_it)) ++at;
  return ascii_lower(at + 1 < path.size() ? path[at] : fs::path(path[at]).stem().string());
}

/// The headings that at least half of the class has, if there are several.
std::set<std::string> usual_headings(const std::vector<WorkFiles>& by_student) {
  std::map<std::string, size_t> users;
  size_t senders = 0;
  for (const WorkFiles& files : by_student) {
    senders += files.empty() ? 0 : 1;
    std::set<std::string> own;
    for (const WorkFile* file : files) {
      if (!file->origin.problem && file->origin.lesson.empty() && file->role == FileRole::source)
        own.insert(heading_of(*file, files));
    }
    for (const std::string& heading : own) users[heading] += own.size() > 1 ? 1 : 0;
  }
  std::set<std::string> usual;
  for (const auto& [heading, count] : users) {
    if (count > 1 && 2 * count >= senders) usual.insert(heading);
  }
  return usual.size() > 1 ? usual : std::set<std::string>{};
}

const Recipe* favourite_language(const std::vector<WorkFile>& files) {
  std::map<std::string, size_t> uses = {{"python3", 0}};
  for (const WorkFile& file : files) {
    if (file.recipe != nullptr) ++uses[file.recipe->id];
  }
  return &recipe_named(std::max_element(uses.begin(), uses.end(), [](const auto& a, const auto& b) {
                         return a.second < b.second;
                       })->first);
}

/// A file that names no problem is compared under each that its student has nothing else for.
std::map<std::string, WorkFiles> by_problem(const WorkFiles& files,
                                            const std::map<const WorkFile*, std::string>& problems,
                                            const std::set<std::string>& all) {
  std::map<std::string, WorkFiles> named;
  WorkFiles unnamed;
  for (const WorkFile* file : files) (problems.at(file).empty() ? unnamed : named[problems.at(file)]).push_back(file);
  if (unnamed.empty()) return named;
  if (all.size() == 1) {
    WorkFiles& only = named[*all.begin()];
    only.insert(only.end(), unnamed.begin(), unnamed.end());
    return named;
  }
  const size_t before = named.size();
  for (const std::string& problem : all) named.try_emplace(problem, unnamed);
  if (named.size() == before) named[""] = unnamed;
  return named;
}

}  // namespace

std::vector<WrittenWork> written_works(const ClassFiles& files, const ProblemNames& names,
                                       std::vector<Remark>& remarks) {
  const std::vector<Student>& students = files.list().students();
  std::vector<WorkFiles> by_student(students.size());
  std::set<std::string> assignments;
  for (const WorkFile& file : files.files()) {
    const bool is_text = file.role == FileRole::source || file.role == FileRole::header ||
                         file.role == FileRole::typed || file.role == FileRole::other_problem;
    const std::string student = file.student ? students[*file.student].name : "";
    if (is_text && file.student &&
        (file.role != FileRole::other_problem || language_of(file.plain.parts.back()) != nullptr)) {
      by_student[*file.student].push_back(&file);
      assignments.insert(file.origin.assignment);
    } else if (file.role == FileRole::unsupported || file.role == FileRole::unreadable) {
      remarks.push_back({file.role == FileRole::unsupported ? "unsupported" : "unreadable",
                         student,
                         "",
                         {file.name},
                         replace_all(file.fault, "graded", "compared")});
    } else if (file.role == FileRole::source) {
      remarks.push_back({"unmatched", "", "", {file.name}, "its path names no student, so it is not compared"});
    }
  }
  for (WorkFiles& own : by_student) own = newest_sources(std::move(own));
  const std::set<std::string> usual = usual_headings(by_student);
  std::map<const WorkFile*, std::string> problems;
  std::set<std::string> all;
  for (const WorkFiles& own : by_student) {
    for (const WorkFile* file : own) {
      const std::string heading = heading_of(*file, own);
      const std::string& problem = problems[file] = file->origin.problem           ? names.ids()[*file->origin.problem]
                                                    : !file->origin.lesson.empty() ? file->origin.lesson
                                                    : usual.contains(heading)      ? heading
                                                                                   : "";
      if (!problem.empty()) all.insert(problem);
    }
  }
  const Recipe* favourite = favourite_language(files.files());
  std::vector<WrittenWork> works;
  for (size_t student = 0; student < students.size(); ++student) {
    for (const auto& [problem, own] : by_problem(by_student[student], problems, all)) {
      std::map<const Lexicon*, WrittenWork> by_language;
      for (const WorkFile* file : own) {
        const Recipe* recipe = file->role == FileRole::typed    ? favourite
                               : file->role == FileRole::header ? &recipe_named("cpp")
                               : file->recipe != nullptr        ? file->recipe
                                                                : language_of(file->plain.parts.back());
        const std::string text = file->text();
        if (text.empty() && fs::file_size(file->path) > 0)
          remarks.push_back({"unreadable",
                             students[student].name,
                             problem,
                             {file->name},
                             "it is too large, or not text, so it is not compared"});
        if (file->role == FileRole::typed && own.size() > 1) continue;
        WrittenWork& work =
            by_language
                .try_emplace(&lexicon_of(recipe->id), WrittenWork{students[student].name, problem, "", recipe->id})
                .first->second;
        work.file += (work.file.empty() ? "" : ", ") + file->name;
        work.text += (work.text.empty() ? "" : "\n") + with_final_newline(text);
      }
      for (auto& [lexicon, work] : by_language) works.push_back(std::move(work));
    }
  }
  return works;
}

}  // namespace umpire

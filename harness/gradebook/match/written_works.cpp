#include "gradebook/match/written_works.hpp"

#include <set>

#include "gradebook/match/helpers.hpp"
#include "similarity/lexer.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

/// Only the last attempt, and only the last copy of each file.
WorkFiles newest_sources(WorkFiles files) {
  sort_by_age(files);
  const auto place_of = [](const WorkFile* file) {
    return std::tuple(file->origin.assignment, file->origin.repository, file->origin.problem, file->plain.parts);
  };
  std::map<decltype(place_of(nullptr)), const WorkFile*> newest;
  for (const WorkFile* file : files) newest[place_of(file)] = file;
  std::erase_if(files, [&](const WorkFile* file) { return newest[place_of(file)] != file; });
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

/// Each student's newest files that can be compared. Code that cannot gets a remark.
std::vector<WorkFiles> texts_by_student(const ClassFiles& files, std::vector<Remark>& remarks) {
  const std::vector<Student>& students = files.list().students();
  std::vector<WorkFiles> by_student(students.size());
  for (const WorkFile& file : files.files()) {
    const bool is_text = file.role == FileRole::source || file.role == FileRole::header ||
                         file.role == FileRole::typed ||
                         (file.role == FileRole::other_problem && language_of(file.plain.parts.back()) != nullptr);
    if (is_text && file.student) {
      by_student[*file.student].push_back(&file);
    } else if (file.role == FileRole::unsupported || file.role == FileRole::unreadable) {
      const std::string kind = file.role == FileRole::unsupported ? "unsupported" : "unreadable";
      const std::string student = file.student ? students[*file.student].name : "";
      remarks.push_back({kind, student, "", {file.name}, replace_all(file.fault, "graded", "compared")});
    } else if (file.role == FileRole::source) {
      remarks.push_back({"unmatched", "", "", {file.name}, "its path names no student, so it is not compared"});
    }
  }
  for (WorkFiles& own : by_student) own = newest_sources(std::move(own));
  return by_student;
}

/// Empty for a file whose path does not tell.
std::map<const WorkFile*, std::string> problems_of(const std::vector<WorkFiles>& by_student,
                                                   const ProblemNames& names) {
  const std::set<std::string> usual = usual_headings(by_student);
  std::map<const WorkFile*, std::string> problems;
  for (const WorkFiles& own : by_student) {
    for (const WorkFile* file : own) {
      std::string problem = file->origin.problem ? names.ids()[*file->origin.problem] : file->origin.lesson;
      if (problem.empty() && usual.contains(heading_of(*file, own))) problem = heading_of(*file, own);
      problems[file] = problem;
    }
  }
  return problems;
}

const Recipe* language_to_read_in(const WorkFile& file, const Recipe* favourite) {
  if (file.role == FileRole::typed) return favourite;
  if (file.role == FileRole::header) return &recipe_named("cpp");
  return file.recipe != nullptr ? file.recipe : language_of(file.plain.parts.back());
}

/// One work for each language among the files of one answer.
std::vector<WrittenWork> joined(const WorkFiles& files, const WrittenWork& about, const Recipe* favourite,
                                std::vector<Remark>& remarks) {
  std::vector<WrittenWork> works;
  for (const WorkFile* file : files) {
    if (file->role == FileRole::typed && files.size() > 1) continue;
    const std::string text = file->text();
    if (text.empty() && fs::file_size(file->path) > 0) {
      remarks.push_back({"unreadable",
                         about.student,
                         about.problem,
                         {file->name},
                         "it is too large, or not text, so it is not compared"});
    }
    const std::string& language = language_to_read_in(*file, favourite)->id;
    auto work = std::find_if(works.begin(), works.end(), [&](const WrittenWork& other) {
      return &lexicon_of(other.language) == &lexicon_of(language);
    });
    if (work == works.end()) work = works.insert(work, {about.student, about.problem, "", language});
    work->file += (work->file.empty() ? "" : ", ") + file->name;
    work->text += (files.size() > 1 ? listing_heading(file->origin.own_path.back()) : "") + with_final_newline(text);
  }
  return works;
}

}  // namespace

std::vector<WrittenWork> written_works(const ClassFiles& files, const ProblemNames& names,
                                       std::vector<Remark>& remarks) {
  const std::vector<WorkFiles> by_student = texts_by_student(files, remarks);
  const std::map<const WorkFile*, std::string> problems = problems_of(by_student, names);
  std::set<std::string> all;
  for (const auto& [file, problem] : problems) all.insert(problem);
  all.erase("");
  const Recipe* favourite = favourite_language(files.files());
  std::vector<WrittenWork> works;
  for (size_t student = 0; student < by_student.size(); ++student) {
    for (const auto& [problem, own] : by_problem(by_student[student], problems, all)) {
      for (WrittenWork& work : joined(own, {files.list().students()[student].name, problem}, favourite, remarks))
        works.emplace_back(std::move(work)).group = files.list().students()[student].group;
    }
  }
  return works;
}

}  // namespace umpire

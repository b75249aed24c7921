#pragma once

#include <list>

#include "gradebook/download/download.hpp"
#include "gradebook/download/file_roles.hpp"
#include "gradebook/policy/adjustments.hpp"

namespace umpire {

/// What a file is to the gradebook.
enum class FileRole : uint8_t {
  source,
  header,
  /// Text from the site's editor, in a language that nothing has told yet.
  typed,
  test,
  /// Not source code.
  document,
  furniture,
  /// An exercise of BaekjoonHub's that is not being graded.
  other_problem,
  unsupported,
  unreadable,
  ignored,
  /// Stands for a folder with nothing in it.
  empty,
};

/// One file, and all that can be known of it without building it.
struct WorkFile {
  /// As reports call it.
  std::string name;
  /// For a typed answer, that of its text.
  fs::path path;
  Origin origin;
  PlainPath plain;
  std::optional<size_t> student;
  FileRole role = FileRole::document;
  /// Why it is unsupported or unreadable.
  std::string fault;
  /// For a source.
  const Recipe* recipe = nullptr;
  /// What the name of its download suggests.
  std::optional<size_t> likely_problem;
  /// The problem that it is named for, if it came in another's assignment.
  std::optional<size_t> misplaced_answer_to;
  Arrival arrival;
  int64_t modified = 0;
  /// The site says that it was never submitted, and the policy does not say what becomes of such work.
  bool is_draft = false;

  /// Empty if it is not text.
  std::string text() const;
};

/// Puts the later last. Files that were unpacked or downloaded together are equally old.
void sort_by_age(std::vector<const WorkFile*>& files);

/// Whether the later file is a new attempt in place of the other, rather than one that came with it.
bool replaces(const WorkFile& later, const WorkFile& earlier);

/// What the command line says of a class.
struct ClassSources {
  std::vector<fs::path> downloads;
  Roster roster;
  /// A recipe's id, for files whose name tells none; or empty.
  std::string language;
  ToolchainTest has_toolchain;
};

/// Every file of every download, each with its student.
class ClassFiles {
 public:
  /// Throws UserError.
  ClassFiles(const ClassSources& sources, const ProblemNames& names, const Policy& policy, const StopToken& stop);

  const std::vector<WorkFile>& files() const { return files_; }
  const ClassList& list() const { return list_; }
  const std::vector<DownloadLayout>& layouts() const { return layouts_; }

 private:
  struct Ruled;

  void add_download(const fs::path& path, const ClassSources& sources, const ProblemNames& names,
                    const StopToken& stop);
  void tell_assignments_apart(const ProblemNames& names);
  std::vector<Ruled> apply_rules(const Policy& policy);
  void find_role(WorkFile& file, const Recipe* language, bool is_ruled, const ProblemNames& names);
  void find_arrivals(const Roster& roster, const RosterIndex& index);

  ToolchainTest has_toolchain_;
  std::list<Download> downloads_;
  TempFolder typed_;
  std::vector<WorkFile> files_;
  std::vector<DownloadLayout> layouts_;
  ClassList list_{{}, {}};
};

}  // namespace umpire

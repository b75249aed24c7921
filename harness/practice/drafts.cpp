#include "practice/drafts.hpp"

#include <sys/stat.h>

#include "practice/workspace.hpp"
#include "support/digest.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr size_t kVersionDigits = 16;
constexpr size_t kMostOwnCases = 30;

std::string version_of_bytes(std::string_view bytes) { return digest_of(bytes).substr(0, kVersionDigits); }

void require_draft_size(const std::string& name, const std::string& text) {
  if (text.size() > kLargestDraft)
    throw UserError(say("{}: holds more than {} KiB. Make it smaller.", name, kLargestDraft / kKiB));
}

EditConflict changed_elsewhere(const std::string& name) {
  return EditConflict(say("{} was changed elsewhere in the meantime.", name));
}

OwnCase read_own_case(const fs::path& input_file) {
  const fs::path answer_file = own_answer_file(input_file);
  OwnCase found{.name = decode_name(input_file.filename().string()),
                .version = version_of(input_file) + version_of(answer_file)};
  try {
    found.input = read_draft(input_file).text;
    if (is_file(answer_file)) found.answer = read_draft(answer_file).text;
  } catch (const UserError& error) {
    found.fault = error.message();
  }
  return found;
}

/// A name only ever picks among the files that are there, so it cannot lead out of the folder.
fs::path unchanged_case(const fs::path& folder, const std::string& name, const std::string& version) {
  for (const fs::path& file : own_case_files(folder)) {
    if (decode_name(file.filename().string()) == name && read_own_case(file).version == version) return file;
  }
  throw changed_elsewhere(name);
}

fs::path free_case_file(const fs::path& folder) {
  if (own_case_files(folder).size() >= kMostOwnCases)
    throw UserError(say("There are {} cases already. Remove one first.", kMostOwnCases));
  for (size_t number = 1;; ++number) {
    fs::path file = folder / fmt::format("{:02}.in", number);
    if (!fs::exists(fs::symlink_status(file)) && !is_file(own_answer_file(file))) return file;
  }
}

}  // namespace

std::string version_of(const fs::path& file) {
  if (!is_file(file)) return "";
  try {
    return version_of_bytes(read_file(file, kLargestDraft));
  } catch (const UserError&) {
    return "unreadable";
  }
}

Draft read_draft(const fs::path& file) {
  if (!is_file(file)) return {};
  const std::string bytes = read_file(file, kLargestDraft);
  const std::optional<std::string> text = decode_text(bytes);
  if (!text) throw UserError(say("{} is not a text file", file.string()));
  return {*text, version_of_bytes(bytes)};
}

std::string save_draft(const fs::path& file, const std::string& text, const std::string& base) {
  const std::string name = file.filename().string();
  require_draft_size(name, text);
  std::string version = version_of_bytes(text);
  const std::string found = version_of(file);
  // The same text again is a repeat of a save whose answer was lost.
  if (!found.empty() && found != base && found != version) throw changed_elsewhere(name);
  write_file(file, text, true);
  return version;
}

std::string version_of_cases(const fs::path& folder) {
  Digest digest;
  for (const fs::path& file : list_folder(folder)) {
    struct stat facts {};
    stat(file.c_str(), &facts);
    digest.add(fmt::format("{} {} {} {} {}", file.string(), facts.st_ino, facts.st_size, facts.st_mtim.tv_sec,
                           facts.st_mtim.tv_nsec));
  }
  return digest.hex().substr(0, kVersionDigits);
}

std::vector<OwnCase> read_own_cases(const fs::path& folder) {
  std::vector<OwnCase> cases;
  for (const fs::path& file : own_case_files(folder)) cases.push_back(read_own_case(file));
  return cases;
}

void save_own_case(const fs::path& folder, const OwnCase& edited) {
  const std::string input = with_final_newline(edited.input);
  const std::optional<std::string> answer = edited.answer ? with_final_newline(*edited.answer) : edited.answer;
  require_draft_size("cases", input);
  require_draft_size("cases", answer.value_or(""));
  for (const OwnCase& other : edited.name.empty() ? read_own_cases(folder) : std::vector<OwnCase>{}) {
    if (other.fault.empty() && other.input == input && other.answer == answer) return;
  }
  const fs::path file =
      edited.name.empty() ? free_case_file(folder) : unchanged_case(folder, edited.name, edited.version);
  write_file(file, input, true);
  if (answer) return write_file(own_answer_file(file), *answer, true);
  while (is_file(own_answer_file(file))) fs::remove(own_answer_file(file));
}

void remove_own_case(const fs::path& folder, const std::string& name, const std::string& version) {
  const fs::path file = unchanged_case(folder, name, version);
  fs::remove(own_answer_file(file));
  fs::remove(file);
}

}  // namespace umpire

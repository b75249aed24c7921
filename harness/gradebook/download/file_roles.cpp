#include "gradebook/download/file_roles.hpp"

#include "support/archive.hpp"
#include "support/pattern.hpp"

namespace umpire {

PlainPath plain_path_of(const Origin& origin) {
  // The groups are the name, the words for a copy, its number and the extension.
  static const Pattern copy(
      R"(\A(.+?)(?:( - Copy| copy| - 복사본|의 사본| 사본)(?: \(?(\d{1,2})\)?)?| ?\((\d{1,2})\))((?:\.tar)?\.\w+)?\z)");
  static const Pattern resubmission(
      R"(\A(.+?)-(\d{1,2}|[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})((?:\.tar)?\.\w+)\z)");
  // From then on Canvas adds a UUID in place of a number.
  constexpr double kFirstUnnumbered = 8;
  PlainPath plain;
  for (std::string part : origin.own_path) {
    const auto again = origin.site == CourseSite::canvas && plain.parts.empty() ? resubmission.find(part)
                                                                                : decltype(copy.find(part)){};
    if (!again.empty()) {
      plain.copy += static_cast<int>(parse_number(again[2]).value_or(kFirstUnnumbered));
      part = std::string(again[1]).append(again[3]);
    }
    if (const auto found = copy.find(part); !found.empty()) {
      plain.copy += static_cast<int>(parse_number(found[2].empty() ? found[4] : found[3]).value_or(1));
      part = std::string(found[1]).append(found[5]);
    }
    plain.parts.push_back(archive_stem(part));
  }
  return plain;
}

std::string without_text_ending(const std::string& name) {
  const std::string shorter = name.substr(0, name.rfind('.'));
  return ascii_lower(name).ends_with(".txt") && is_source_code(shorter) ? shorter : name;
}

std::string without_version(const std::string& name) {
  static const Pattern version(R"((?i)(?:[-_ .]?(?:old|new|final|fixed|backup|bak|v?\d+|최종|수정))*\.\w+\z)");
  return ascii_lower(version.replace(name, ""));
}

bool is_named_as_backup(const Strings& path) {
  static const Pattern backup(R"((?i)(?:\A|[-_ ./])(?:old|backups?|bak|백업)\d*[-_ ./])");
  return backup.found_in(join(path, "/"));
}

bool is_numbered_answer(const std::string& name) {
  static const Pattern numbered(R"((?i)\A(?:q|p|prob|problem|question|task|ex|문제)[-_ ]?\d+\.)");
  return numbered.found_in(name);
}

bool is_named_as_test(const Strings& path) {
  static const Pattern test(
      R"((?:\A|/)(?i:tests?|__tests__|spec)/|(?:\A|/)(?:(?i:tests?[-_.]|conftest\.)|Test[A-Z])[^/]*\z|(?:(?i:[-_.](?:tests?|spec))|[a-z\d]Tests?)\.\w+\z)");
  return test.found_in(join(path, "/"));
}

bool uses_test_framework(const std::string& text) {
  static const Pattern framework(
      R"((?i:\b(?:pytest|unittest|junit|gtest|catch2|doctest\.h|nunit|xunit|node:test|mocha|jest))|"testing"|\bdescribe\(["'`]|^def test_)");
  return framework.found_in(text);
}

bool is_furniture(const Strings& path) {
  static const Pattern furniture(
      R"((?i)\A(?:(?:readme|licen[cs]e)[^.]*(?:(?:\.\w\w)?\.(?:md|txt|rst))?|makefile|cmakelists\.txt|requirements.*\.txt|setup\.py|package(?:-lock)?\.json|pom\.xml|gradlew.*|go\.(?:mod|sum)|.*\.(?:gradle(?:\.kts)?|toml|lock|ya?ml|ini|cfg|iml|sln|\w+proj.*|class|o|obj|pyc|exe|pdb|in|out|ans))\z)");
  return furniture.found_in(path.back());
}

bool may_hold_code(const std::string& name) {
  static const Pattern document(
      R"((?i)\.(?:pdf|docx?|hwpx?|pptx?|xlsx?|od[tps]|md|png|jpe?g|gif|svg|heic|mp4|mov|csv|json|xml|html?|css|log)\z)");
  return !document.found_in(name);
}

bool is_unopened_archive(const std::string& name) {
  static const Pattern archive(R"((?i)\.(?:rar|7z|egg|alz|gz|bz2|xz|zst)\z)");
  return archive.found_in(name);
}

}  // namespace umpire

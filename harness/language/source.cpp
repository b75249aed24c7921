#include "language/source.hpp"

#include <fcntl.h>

#include <set>

#include "language/toolchain.hpp"
#include "support/descriptor.hpp"
#include "support/digest.hpp"
#include "support/encoding.hpp"
#include "support/messages.hpp"

namespace umpire {
namespace {

constexpr std::string_view kElfMagic = "\177ELF";

std::string start_of(const fs::path& file) {
  const Fd opened(open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  return opened && is_file(file) ? read_at(opened.get(), 0, 128) : "";
}

[[noreturn]] void refuse_language(const fs::path& path, const std::string& language) {
  Strings names;
  for (const Recipe* recipe : languages()) names.push_back(recipe->name);
  if (language.empty()) {
    throw UnsupportedLanguage(
        say("{}: its name does not tell its language. Give it the usual extension, or use --language.", path.string()),
        "");
  }
  throw UnsupportedLanguage(say("{}: {} is not supported. Use one of: {}.", path.string(), language, join(names, ", ")),
                            language);
}

const Recipe& recipe_for_file(const fs::path& file, const SourceRules& rules) {
  const std::string start = start_of(file);
  const std::string first_line = start.substr(0, start.find('\n'));
  const auto is_named_by_first_line = [&](const Recipe* recipe) {
    // `python` is as good as `python3`.
    const std::string tool = fs::path(recipe->tool).filename().string();
    return Pattern(R"(\b)" + Pattern::escape(tool.substr(0, tool.find_first_of("0123456789")))).found_in(first_line);
  };
  if (start.starts_with("#!") && contains(first_line, "python2")) {
    if (const Recipe* users = language_with_code("python2")) return *users;
    refuse_language(file, "Python 2");
  }
  for (const Recipe* recipe : start.starts_with("#!") ? languages() : std::vector<const Recipe*>{}) {
    if (!recipe->is_source(file) || !is_named_by_first_line(recipe)) continue;
    if (rules.has_toolchain ? rules.has_toolchain(*recipe) : toolchain_stamp(*recipe).has_value()) return *recipe;
  }
  if (const Recipe* by_name = language_of(file)) return *by_name;
  if (start.starts_with(kElfMagic)) return recipe_named("executable");
  const std::string foreign = foreign_language_of(file);
  if (file.extension() == ".sh") return recipe_named("script");
  if (!start.starts_with("#!") || !foreign.empty()) refuse_language(file, foreign);
  for (const Recipe* recipe : languages()) {
    if (is_named_by_first_line(recipe)) return *recipe;
  }
  if (!Pattern(R"(\b(?:ba|da)?sh\b)").found_in(first_line))
    refuse_language(file, "a script for " + excerpt(trim(first_line.substr(2)), 40));
  return recipe_named("script");
}

const Recipe& recipe_for_folder(const fs::path& folder, const std::vector<fs::path>& files, const SourceRules& rules) {
  if (rules.may_be_scripted && (is_file(folder / "run") || is_file(folder / "build"))) return recipe_named("scripted");
  if (files.size() == 1) return recipe_for_file(files[0], rules);
  std::set<const Recipe*> found;
  std::string foreign;
  for (const fs::path& file : files) {
    if (const Recipe* recipe = language_of(file)) found.insert(recipe);
    if (foreign.empty()) foreign = foreign_language_of(file);
  }
  if (found.size() > 1) std::erase_if(found, [](const Recipe* recipe) { return recipe->is_optional; });
  if (found.size() != 1) refuse_language(folder, found.empty() ? foreign : "");
  return **found.begin();
}

std::string declared_encoding(const Recipe& recipe, std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return "";
  // Whatever the encoding is, it writes its own name in ASCII.
  std::string start(bytes.substr(0, kKiB));
  std::erase_if(start, [](char byte) { return (byte & 0x80) != 0 || byte == '\r'; });
  const auto found = recipe.declared_encoding.find(start);
  const std::string name = found.empty() ? "" : ascii_lower(found[2]);
  return recipe.encoding_names.contains(name) ? recipe.encoding_names.at(name) : replace_all(name, "_", "-");
}

Message read_into(Source& source, const fs::path& file, std::string name, bool alone, size_t& bytes_left, size_t most) {
  const Recipe& recipe = *source.recipe;
  const bool is_binary = recipe.tool.empty();
  const bool is_text = !is_binary && (alone || recipe.is_code(file));
  const auto too_large = [&](size_t limit) { return say("{} is larger than the limit of {} KiB", name, limit / kKiB); };
  // UTF-16 takes twice the room that it will have once decoded.
  if (fs::file_size(file) > (is_text ? 2 * bytes_left + 2 : kLargestExecutable))
    return too_large(is_text ? most : kLargestExecutable);
  std::string content = read_file(file);
  if (is_text) {
    const auto text = decode_text(content, declared_encoding(recipe, content));
    if (!text) require_known_encoding(file, content);
    if (!text) return say("{} is not a text file", name);
    if (alone && trim(*text).empty()) return say("{} is empty", name);
    if (text->size() > bytes_left) return too_large(most);
    bytes_left -= text->size();
    content = *text;
  }
  source.files[name] = std::move(content);
  return "";
}

}  // namespace

bool is_tools_folder(const fs::path& folder) {
  const Strings marks = {"CMakeCache.txt", "project.assets.json", "pyvenv.cfg", "CACHEDIR.TAG"};
  return folder.filename() == "__pycache__" ||
         std::any_of(marks.begin(), marks.end(), [&](const std::string& mark) { return is_file(folder / mark); });
}

std::string Source::digest() const {
  Digest digest;
  digest.add(recipe->id).add(entry_point).add(fault.english());
  // A lone file is the same solution under any name.
  return (files.size() == 1 ? digest.add(files.begin()->second) : digest.add_files(files)).hex();
}

std::string listing_heading(const std::string& file_name) { return "── " + file_name + " ──\n"; }

std::vector<std::string_view> files_in_listing(std::string_view listing) {
  static const Pattern heading("^── .* ──$");
  std::vector<std::string_view> files;
  size_t start = 0;
  for (auto found = heading.find(listing); !found.empty(); found = heading.find(listing, start)) {
    files.push_back(listing.substr(start, end_in(listing, found[0]) - found[0].size() - start));
    start = end_in(listing, found[0]);
  }
  files.push_back(listing.substr(start));
  return files;
}

std::string Source::listing() const {
  if (recipe->tool.empty()) return "";
  if (files.size() == 1) return files.begin()->second;
  std::string text;
  for (const auto& [name, content] : files) {
    if (recipe->is_source(name)) text += listing_heading(name) + with_final_newline(content);
  }
  return text;
}

Source load_source(const fs::path& path, const SourceRules& rules) {
  const bool folder = is_folder(path);
  if (!folder && !is_file(path)) read_file(path);  // For its account of what is wrong.
  const std::vector<fs::path> files = folder ? list_files(path, false, is_tools_folder) : std::vector{path};
  Source source;
  if (!rules.language.empty()) {
    source.recipe = &recipe_named(rules.language);
  } else {
    source.recipe = folder ? &recipe_for_folder(path, files, rules) : &recipe_for_file(path, rules);
  }
  size_t bytes_left = rules.most_bytes;
  for (const fs::path& file : files) {
    const std::string name = decode_name((folder ? file.lexically_relative(path) : file.filename()).string());
    source.fault = read_into(source, file, name, files.size() == 1, bytes_left, rules.most_bytes);
    if (!source.fault.empty()) break;
  }
  if (files.empty()) source.fault = say("{} is empty", path.string());
  return source;
}

}  // namespace umpire

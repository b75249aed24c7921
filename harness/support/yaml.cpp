#include "support/yaml.hpp"

#include <yaml-cpp/yaml.h>

#include <set>

#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/messages.hpp"

namespace umpire {

/// Copies yaml-cpp's graph into a bounded tree.
class YamlReader {
 public:
  explicit YamlReader(const std::string& file) : file_(std::make_shared<const std::string>(file)) {}

  Yaml read(const YAML::Node& node, const std::string& key, int line, int depth) {
    Yaml value;
    value.file_ = file_;
    value.key_ = key;
    value.line_ = line + 1;
    weight_ += 100 + key.size() + (node.IsScalar() ? node.Scalar().size() : 0);
    if (depth > kDeepest || weight_ > kHeaviest)
      value.fail(say("is nested too deeply, or expands without bound. Simplify it."));
    if (node.IsScalar()) {
      value.kind_ = Yaml::Kind::scalar;
      value.scalar_ = node.Scalar();
    } else if (node.IsSequence()) {
      value.kind_ = Yaml::Kind::list;
      for (const auto& item : node) value.children_.push_back(read(item, key, item.Mark().line, depth + 1));
    } else if (node.IsMap()) {
      value.kind_ = Yaml::Kind::map;
      read_entries(node, value, depth);
    }
    return value;
  }

 private:
  static constexpr int kDeepest = 32;
  static constexpr size_t kHeaviest = 16 * kMiB;

  void read_entries(const YAML::Node& node, Yaml& map, int depth) {
    std::set<std::string> keys;
    std::vector<Yaml> merged;
    for (const auto& entry : node) {
      Yaml child = read(entry.second, entry.first.Scalar(), entry.first.Mark().line, depth + 1);
      if (!keys.insert(child.key_).second) child.fail(say("is given twice. Keep one."));
      if (child.key_ == "<<") {
        merged = child.entries();
      } else {
        map.children_.push_back(std::move(child));
      }
    }
    for (Yaml& child : merged) {
      if (!keys.contains(child.key_)) map.children_.push_back(std::move(child));
    }
  }

  std::shared_ptr<const std::string> file_;
  size_t weight_ = 0;
};

Yaml Yaml::load(const fs::path& file) { return parse(read_text(file, kMiB), file.string()); }

Yaml Yaml::parse(const std::string& text, const std::string& file_name) {
  try {
    return YamlReader(file_name).read(YAML::Load(text), "", 0, 0);
  } catch (const YAML::Exception& error) {
    const std::string cause = error.msg == YAML::ErrorMsg::BAD_FILE ? "nested too deeply" : error.msg;
    throw UserError(say("{}:{}: is not valid YAML ({}). Mend that line.", file_name, error.mark.line + 1, cause));
  }
}

std::string Yaml::where() const {
  return fmt::format("{}:{}:{}", file_ ? *file_ : "", line_, key_.empty() ? "" : " `" + key_ + "`");
}

void Yaml::fail(const Message& complaint) const {
  throw UserError(where() + ": " + complaint + (complaint.english().ends_with('.') ? "" : "."));
}

const Yaml& Yaml::operator[](std::string_view key) const {
  static const Yaml missing;
  for (const Yaml& child : entries()) {
    if (child.key_ == key) return child;
  }
  return missing;
}

const std::vector<Yaml>& Yaml::entries() const {
  if (*this && !is_map()) fail(say("must be a map of `key: value` lines."));
  return children_;
}

const std::vector<Yaml>& Yaml::items() const {
  if (*this && !is_list()) fail(say("must be a list."));
  return children_;
}

std::string Yaml::text(std::string_view fallback) const {
  if (!*this) return std::string(fallback);
  if (kind_ != Kind::scalar) fail(say("must be a single value."));
  return scalar_;
}

std::string Yaml::required_text(std::string_view key) const {
  if (!(*this)[key]) fail(say("lacks `{}`. Add it.", key));
  return (*this)[key].text();
}

std::string Yaml::one_of(const Strings& choices, std::string_view fallback) const {
  if (*this && !has(choices, text())) fail(say("is `{}`. Use one of: {}.", excerpt(text(), 60), join(choices, ", ")));
  return text(fallback);
}

Strings Yaml::texts() const {
  if (kind_ == Kind::scalar) return {scalar_};
  Strings values;
  for (const Yaml& item : items()) values.push_back(item.text());
  return values;
}

double Yaml::number(double fallback) const {
  if (!*this) return fallback;
  const auto value = parse_number(text());
  if (!value) fail(say("is `{}`, and must be a number.", excerpt(text(), 60)));
  return *value;
}

double Yaml::positive(double fallback) const {
  const double value = number(fallback);
  if (*this && (value <= 0 || value > 1e9)) fail(say("is {}, and must be above 0 and at most a billion.", text()));
  return value;
}

bool Yaml::flag(bool fallback) const {
  const std::string word = ascii_lower(text(fallback ? "true" : "false"));
  if (!has({"true", "false", "yes", "no"}, word)) fail(say("must be true or false."));
  return word == "true" || word == "yes";
}

Strings Yaml::unknown_keys(const Strings& known) const {
  Strings warnings;
  for (const Yaml& entry : entries()) {
    if (!has(known, entry.key_)) warnings.push_back(entry.where() + " is not a known key, and is ignored.");
  }
  return warnings;
}

std::string yaml_quoted(const std::string& text) {
  YAML::Emitter out;
  out << YAML::DoubleQuoted << text;
  return out.c_str();
}

}  // namespace umpire

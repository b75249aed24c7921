#include "language/joined_driver.hpp"

#include <set>

#include "language/templates.hpp"
#include "value/json.hpp"

namespace umpire {
namespace {

constexpr size_t kMostScopes = 4;

Compiled only_facts(const SourceFacts& facts) { return {.made = {{kFactsFile, facts_as_json(facts)}}}; }

/// Tries one of the author's files as the one that has the function.
class JoinedFile {
 public:
  JoinedFile(Compiler& compiler, const ProgramSource& program, const Task& task, const Staged& staged,
             const std::string& name, const StopToken& stop)
      : compiler_(compiler), program_(program), task_(task), staged_(staged), name_(name), stop_(stop) {}

  Compiled compile() {
    Compiled bare = call_in_turn(variants_for(recipe_, task_), "");
    const bool failed_in_linking = driver_.error_in_linking.found_in(bare.first_error());
    if (bare.succeeded() || (!is_drivers_fault(bare) && !failed_in_linking)) return bare;
    if (has_repair(recipe_, task_, bare.messages, staged_)) return bare;

    // An unclosed brace shows up in the driver too. Without the driver, it shows where it is.
    Staged alone = staged_;
    alone.sources = {name_};
    Compiled listing = compiler_.compile({driver_.inspect, program_.compile_limits}, alone, stop_);
    if (!listing.succeeded()) return listing;
    if (task_.as<MethodsTask>() != nullptr) {
      const bool has_class = contains(staged_.files.at(name_), task_.entry().name);
      return only_facts({.obstacle = has_class ? Obstacle::wrong_signature : Obstacle::no_function});
    }
    const Strings scopes = scopes_in(listing.made[".definitions"]);
    if (scopes.empty()) return only_facts({.obstacle = Obstacle::no_function});
    if (failed_in_linking) return bare;
    for (const std::string& scope : scopes) {
      if (scope.empty()) continue;
      Compiled scoped = call_in_turn(driver_.scoped_variants, scope);
      if (!is_drivers_fault(scoped)) return scoped;
    }
    return only_facts({.obstacle = Obstacle::wrong_signature});
  }

 private:
  Pattern about_function(const std::string& pattern) const {
    return Pattern(replace_all(pattern, "{entry}", task_.entry().name));
  }

  bool is_drivers_fault(const Compiled& compiled) const {
    return !compiled.succeeded() && driver_.error_in_driver.found_in(compiled.first_error());
  }

  Strings scopes_in(const std::string& listing) const {
    const Pattern definition = about_function(driver_.definition);
    const std::string& library = recipe_.spelling.library_prefix;
    Strings scopes;
    for (auto found = definition.find(listing); !found.empty();
         found = definition.find(listing, end_in(listing, found[0]))) {
      const std::string scope(found[1]);
      if (!has(scopes, scope) && (library.empty() || !(scope + "::").starts_with(library))) scopes.push_back(scope);
    }
    std::stable_partition(scopes.begin(), scopes.end(),
                          [](const std::string& scope) { return scope.ends_with("Solution"); });
    scopes.resize(std::min(scopes.size(), kMostScopes));
    return scopes;
  }

  /// Gives the first variant that compiles, or else the first failure.
  Compiled call_in_turn(const std::vector<Values>& variants, const std::string& scope) {
    std::optional<Compiled> first;
    for (Values variant : variants) {
      variant["scope"] = scope;
      Compiled compiled = call(variant);
      if (compiled.succeeded() || (!first && !is_drivers_fault(compiled))) return compiled;
      if (!first) first = std::move(compiled);
    }
    return std::move(first).value_or(Compiled{{.exit_code = 1}});
  }

  Compiled call(const Values& variant) {
    Values values = variant;
    values["source"] = staged_.files.at(name_);
    values["source_name"] = json_quoted(name_);
    // In the same folder, so that what it includes is found.
    const std::string joined_name = (fs::path(name_).parent_path() / driver_.joined).string();
    Staged joined = staged_;
    joined.files[joined_name] = joined_text(recipe_, "driver.mustache", task_, std::move(values));
    std::replace(joined.sources.begin(), joined.sources.end(), name_, joined_name);
    Compiled compiled = compiler_.compile({driver_.compile, program_.compile_limits, &task_, true}, joined, stop_);
    if (!compiled.succeeded()) return compiled;
    SourceFacts facts{.is_program = driver_.has_main.found_in(compiled.messages), .function = name_, .values = variant};
    if (about_function(driver_.never_returns).found_in(compiled.messages)) facts.doubt = Obstacle::nothing_returned;
    compiled.made[kFactsFile] = facts_as_json(facts);
    return compiled;
  }

  Compiler& compiler_;
  const ProgramSource& program_;
  const Task& task_;
  const Staged& staged_;
  const std::string& name_;
  const StopToken& stop_;
  const Recipe& recipe_ = compiler_.recipe();
  const DriverRecipe& driver_ = recipe_.driver;
};

}  // namespace

std::string joined_text(const Recipe& recipe, const std::string& template_name, const Task& task, Values values) {
  const std::string text = read_file(recipe.folder / template_name);
  Values without_source = values;
  without_source["source"] = without_source["source_name"] = " ";
  static const Pattern not_code(R"(//.*|"(?:\\.|[^"\\\n])*")");
  static const Pattern word(R"(\b[A-Za-z]\w*)");
  const std::string own_code = not_code.replace(render(recipe, text, task, {without_source}), " ");
  std::set<std::string> words;
  for (auto found = word.find(own_code); !found.empty(); found = word.find(own_code, end_in(own_code, found[0])))
    words.emplace(found[0]);
  words.erase(task.entry().name);
  for (const auto& [node, definition] : recipe.nodes.definitions) words.erase(node);
  return render(recipe, text, task, {std::move(values), {words.begin(), words.end()}});
}

Compiled compile_joined(Compiler& compiler, const ProgramSource& program, const Task& task, const Staged& staged,
                        const StopToken& stop) {
  Strings files = staged.sources;
  // The function may come from a header, so a file that does not spell its name is only less likely.
  std::stable_partition(files.begin(), files.end(),
                        [&](const std::string& name) { return contains(staged.files.at(name), task.entry().name); });
  SourceFacts facts{.obstacle = Obstacle::no_function};
  for (const std::string& name : files) {
    Compiled compiled = JoinedFile(compiler, program, task, staged, name, stop).compile();
    if (!compiled.succeeded()) return compiled;
    const Obstacle obstacle = facts_from_json(compiled.made.at(kFactsFile)).obstacle;
    if (obstacle == Obstacle::none) return compiled;
    if (obstacle != Obstacle::no_function) facts.obstacle = obstacle;
  }
  return only_facts(facts);
}

}  // namespace umpire

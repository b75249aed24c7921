
#include <fmt/format.h>

#include "problem/formats/bare/plain_tests.hpp"
#include "problem/formats/formats.hpp"
#include "problem/formats/tree_builder.hpp"
#include "problem/links.hpp"
#include "support/archive.hpp"
#include "support/errors.hpp"
#include "support/yaml.hpp"

namespace umpire {
namespace {

/// A case, its batch and the whole file. Each takes what it does not say from the next.
using Scopes = std::vector<const Yaml*>;

const Yaml& nearest(const Scopes& scopes, std::string_view key) {
  const auto has_it = [&](const Yaml* scope) { return static_cast<bool>((*scope)[key]); };
  return (**std::find_if(scopes.begin(), scopes.end() - 1, has_it))[key];
}

Scopes inside(const Yaml& scope, Scopes scopes) {
  scopes.insert(scopes.begin(), &scope);
  return scopes;
}

/// Words come before numbers, and those in the order of their values.
using Position = std::tuple<bool, double, std::string>;

Position position_of(std::string_view word) {
  const std::optional<double> number = parse_number(word);
  return {number.has_value(), number.value_or(0), number ? "" : std::string(word)};
}

/// The batch, if any, and the case that a file's name gives.
std::optional<std::pair<std::optional<Position>, Position>> place_of(const std::string& name, const Yaml& format,
                                                                     const std::string& role) {
  static const Pattern usual(R"(\A.*?(?:(?:\A|\W)(?P<batch>\d+)[^\d\s]+)?(?P<case>\d+)[^\d\s]*\z)");
  if (!format && !contains(ascii_lower(name), "." + role) && !ascii_lower(name).starts_with(role)) return {};
  const Pattern pattern = format ? Pattern("(?i)\\A(?:" + format.text() + ")") : usual;
  if (!pattern.fault().empty() || pattern.group_named("case") == 0)
    format.fail("must be a regular expression with a group called `case`, and no lookahead. Or list the cases");
  const auto found = pattern.find(name);
  if (found.empty()) return {};
  const size_t batch = pattern.group_named("batch");
  const bool is_batched = batch > 0 && !found[batch].empty();
  return std::pair(is_batched ? std::optional(position_of(found[batch])) : std::nullopt,
                   position_of(found[pattern.group_named("case")]));
}

/// The list that init.yml would have had, from the names of the archive's files.
Yaml list_by_names(const Yaml& rule, const fs::path& archive, const std::string& file_name) {
  std::map<Position, std::map<Position, std::string>> items;
  std::set<Position> batches;
  for (const fs::path& file : list_files(archive)) {
    const std::string name = file.lexically_relative(archive).string();
    for (const std::string role : {"in", "out"}) {
      const auto place = place_of(name, rule[role + "put_format"], role);
      if (!place) continue;
      if (place->first) batches.insert(*place->first);
      items[place->first.value_or(place->second)][place->second] += role + ": " + yaml_quoted(name) + ", ";
    }
  }
  const Strings points = rule["case_points"].texts();
  if (!points.empty() && points.size() < items.size())
    rule["case_points"].fail(fmt::format("there are {} cases and batches. Give points for each", items.size()));
  std::string list;
  size_t index = 0;
  for (const auto& [position, cases] : items) {
    std::string entries;
    for (const auto& [number, files] : cases) entries += batches.contains(position) ? "{" + files + "}, " : files;
    list += "{" + (batches.contains(position) ? "batched: [" + entries + "], " : entries) +
            (points.empty() ? "" : "points: " + yaml_quoted(points[index++])) + "}, ";
  }
  return Yaml::parse("[" + list + "]", file_name);
}

class DmojReader {
 public:
  DmojReader(Problem& problem, const StopToken& stop) : problem_(problem) {
    check_keys(file_);
    if (!file_["archive"]) return;
    problem.unpacked_data = std::make_shared<TempFolder>();
    ArchiveAllowance allowance;
    unpack_archive(readable_path(problem, problem.folder / file_["archive"].text()), archive(), allowance, stop);
  }

  void read() {
    const Yaml& given = file_["test_cases"];
    if (!given.is_list() && !file_["archive"]) file_.fail("needs a list under `test_cases`, or an `archive`");
    const Yaml listed = given.is_list() ? given : list_by_names(given, archive(), path_.string());
    if (const Yaml& interactor = file_["interactive"]) use_program(interactor, true);
    if (problem_.is_interactive && file_["unbuffered"].flag(false))
      problem_.warnings.push_back(file_["unbuffered"].where() + ": not done, so a solution must flush its own output");
    problem_.limits.output_mib =
        std::min(file_["output_limit_length"].positive(kUsualOutputMib * kMiB) / kMiB, kLargestOutputMib);
    tree_.open({.name = "secret", .aggregation = Aggregation::sum, .stops_at_failure = false});
    if (file_["pretest_test_cases"]) read_pretests(file_["pretest_test_cases"]);
    for (const Yaml& item : listed.items()) read_item(inside(item, {&file_}));
    if (problem_.cases.empty()) file_.fail("it has no cases. List them under `test_cases`");
    tree_.finish();
    name_unused_files(problem_.folder, problem_.folder);
    if (file_["archive"]) name_unused_files(archive(), problem_.folder / file_["archive"].text());
  }

 private:
  static constexpr double kUsualOutputMib = 24;

  fs::path archive() const { return problem_.unpacked_data->path() / "archive"; }

  void name_unused_files(const fs::path& folder, const fs::path& shown) {
    std::set<fs::path> used(problem_.output_validators.begin(), problem_.output_validators.end());
    for (const Case& test : problem_.cases) used.insert({test.input.path(), test.answer.path()});
    Strings names;
    for (const fs::path& file : list_files(folder)) {
      const bool is_checker = problem_.output_validators.empty() && is_source_code(file) &&
                              contains(ascii_lower(file.filename().string()), "check");
      const std::string name = file.lexically_relative(folder).string();
      if (!used.contains(file) && (is_checker || !answer_names_for(name).empty())) names.push_back(name);
    }
    if (!names.empty()) problem_.warnings.push_back(shown.string() + ": init.yml does not use " + some_of(names));
  }

  void check_keys(const Yaml& scope) {
    for (const char* key : {"custom_judge", "signature_grader", "generator", "symlinks", "file_io"}) {
      if (scope[key]) scope[key].fail("umpire cannot judge by it. Make the problem an ICPC package");
    }
    append(problem_.warnings,
           scope.unknown_keys({"archive", "test_cases", "pretest_test_cases", "batched", "in", "out", "points",
                               "dependencies", "checker", "interactive", "binary_data", "output_limit_length",
                               "output_prefix_length", "wall_time_factor", "unbuffered", "hints"}));
  }

  void read_pretests(const Yaml& list) {
    tree_.open({.name = "secret/pretests", .is_gate = true});
    for (const Yaml& item : list.items()) {
      if (item["batched"]) item["batched"].fail("pretests in batches are not supported. List them one by one");
      add_case(inside(item, {&file_}), "secret/pretests", 0);
    }
    tree_.close();
  }

  static double points_in(const Scopes& scopes) {
    const Yaml& points = nearest(scopes, "points");
    if (points.number(1) < 0) points.fail(say("must not be negative"));
    return points.number(1);
  }

  /// DMOJ goes no further once something that is worth no points has failed.
  void read_item(const Scopes& scopes) {
    const Yaml& item = *scopes[0];
    const double points = points_in(scopes);
    if (!item["batched"] && points > 0) return add_case(scopes, "secret", points);
    Group group{.aggregation = Aggregation::min, .max_score = points, .is_gate = points == 0};
    group.name = item["batched"] ? fmt::format("secret/batch{}", batches_.size() + 1)
                                 : fmt::format("secret/case{}", problem_.cases.size() + 1);
    for (const std::string& number : item["dependencies"].texts()) {
      const double batch = parse_number(number).value_or(0);
      if (batch < 1 || batch > static_cast<double>(batches_.size()))
        item["dependencies"].fail("`" + number + "` is not the number of an earlier batch");
      group.required.push_back(batches_[static_cast<size_t>(batch) - 1]);
    }
    const size_t index = tree_.open(group);
    if (item["batched"]) {
      check_keys(item);
      batches_.push_back(index);
      if (item["batched"].items().empty()) item["batched"].fail("it has no cases. Add some");
    } else {
      add_case(scopes, group.name, 0);
    }
    for (const Yaml& test : item["batched"].items()) {
      if (test["batched"]) test["batched"].fail("batches cannot be nested");
      if (points_in(inside(test, scopes)) != points) test["points"].fail("a batch has the points. Give them there");
      add_case(inside(test, scopes), group.name, points);
    }
    tree_.close();
  }

  DataFile data_in(const Scopes& scopes, std::string_view key) const {
    const Yaml& name = nearest(scopes, key);
    if (!name) return {};
    const Cleaning cleaning = nearest(scopes, "binary_data").flag(false) ? Cleaning::none : Cleaning::and_last_line;
    if (const fs::path own = problem_.folder / name.text(); is_file(own))
      return DataFile(readable_path(problem_, own), cleaning);
    const fs::path packed = file_["archive"] ? (archive() / name.text()).lexically_normal() : fs::path();
    if (!is_file(packed) || !is_within(packed, archive()))
      name.fail("there is no `" + name.text() + "`, beside init.yml or in its archive");
    return DataFile(packed, cleaning);
  }

  void add_case(const Scopes& scopes, const std::string& group, double points) {
    check_keys(*scopes[0]);
    std::string name = fs::path(nearest(scopes, "in").text(std::to_string(problem_.cases.size() + 1))).filename();
    if (name.ends_with(".in")) name.resize(name.size() - 3);
    const auto settings = std::make_shared<const CaseSettings>(comparison_by(nearest(scopes, "checker")));
    if (!nearest(scopes, "out") && problem_.output_validators.empty())
      scopes[0]->fail("the case " + name + " has no answer. Name its file under `out`");
    tree_.add({group + "/" + name, 0, data_in(scopes, "in"), data_in(scopes, "out"), {}, "", "", settings, points});
  }

  CaseSettings comparison_by(const Yaml& checker) {
    const std::string name = checker.is_map() ? checker.required_text("name") : checker.text("standard");
    const Yaml& options = checker.is_map() ? checker["args"] : none_;
    if (name == "bridged" && !problem_.is_interactive) use_program(options, false);
    if (problem_.is_interactive && name != "standard") checker.fail("an interactor judges alone. Remove the checker");
    if (!problem_.cases.empty() && (name == "bridged") != is_bridged_)
      checker.fail("a bridged checker must judge all the cases or none");
    is_bridged_ = name == "bridged";
    if (!problem_.output_validators.empty()) return {};
    CaseSettings settings{.validator_arguments = {"case_sensitive"}, .comparison = Comparison::same_lines};
    if (has({"floats", "floatsabs", "floatsrel"}, name)) {
      const std::string usual = name == "floatsabs" ? "absolute" : name == "floatsrel" ? "relative" : "default";
      const std::string mode = options["error_mode"].one_of({"default", "absolute", "relative"}, usual);
      append(settings.validator_arguments,
             {mode == "default" ? "float_tolerance" : "float_" + mode + "_tolerance",
              fmt::format("1e{}", -static_cast<int>(std::clamp(options["precision"].number(6), -99.0, 99.0)))});
    } else if (name == "identical") {
      settings = {.validator_arguments = {"case_sensitive", "space_change_sensitive"}};
    } else if (name == "rstripped") {
      settings.comparison =
          options["filter_new_line"].flag(false) ? Comparison::filled_lines : Comparison::trimmed_lines;
    } else if (name == "sorted" || name == "unordered") {
      const std::string usual = name == "sorted" ? "lines" : "whitespace";
      const bool by_lines = options["split_on"].one_of({"lines", "whitespace"}, usual) == "lines";
      settings.comparison = by_lines ? Comparison::any_line_order : Comparison::any_token_order;
    } else if (name == "easy") {
      settings.comparison = Comparison::any_letter_order;
    } else if (name != "standard") {
      checker.fail("umpire cannot run the checker `" + name +
                   "`. Use standard, floats, floatsabs, floatsrel, identical, rstripped, sorted, unordered, easy or "
                   "bridged");
    }
    return settings;
  }

  void use_program(const Yaml& given, bool is_interactor) {
    append(problem_.warnings,
           given.unknown_keys({"files", "lang", "type", "feedback", "time_limit", "memory_limit", "compiler_time_limit",
                               "preprocessing_time", "treat_checker_points_as_percentage"}));
    problem_.scoring.points_are_percent = given["treat_checker_points_as_percentage"].flag(false);
    if (given["args_format_string"]) given["args_format_string"].fail("only the usual arguments can be given");
    std::vector<fs::path> files;
    for (const std::string& name : given["files"].texts())
      files.push_back(readable_path(problem_, problem_.folder / name));
    const auto main = std::find_if(files.begin(), files.end(), language_of);
    if (main == files.end()) given.fail("needs a source under `files`, in a language that umpire runs");
    if (!problem_.output_validators.empty() && problem_.output_validators[0] != *main)
      given.fail("all the cases must have the same bridged checker");
    problem_.output_validators = {*main};
    files.erase(main);
    problem_.validator_companions = files;
    problem_.is_interactive = is_interactor;
    const bool is_testlib = given["type"].one_of({"default", "testlib"}, "default") == "testlib";
    problem_.convention = is_testlib ? Convention::testlib : Convention::dmoj;
  }

  Problem& problem_;
  const fs::path path_ = readable_path(problem_, problem_.folder / "init.yml");
  const Yaml file_ = Yaml::load(path_);
  const Yaml none_;
  TreeBuilder tree_{problem_};
  /// Their groups, in order.
  std::vector<size_t> batches_;
  bool is_bridged_ = false;
};

}  // namespace

/// It refuses what would have to be judged otherwise than DMOJ does.
static void read_dmoj_package(Problem& problem, const Loading& loading) {
  begin_listed_package(problem, "dmoj");
  problem.settings_files = {problem.folder / "init.yml"};
  problem.authoring = {.answers_are_optional = true, .generation = Generation::none};
  problem.is_scoring = true;
  DmojReader(problem, loading.stop).read();
}

const PackageFormat kDmojFormat = {[](const fs::path& folder) {
                                     return file_mentions(folder / "init.yml", {"test_cases", "archive"});
                                   },
                                   read_dmoj_package};

}  // namespace umpire

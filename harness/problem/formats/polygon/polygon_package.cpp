
#include <fmt/format.h>

#include <pugixml.hpp>

#include "problem/formats/formats.hpp"
#include "problem/formats/icpc/test_tree.hpp"
#include "problem/formats/tree_builder.hpp"
#include "problem/links.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

using Node = pugi::xml_node;

std::string attribute_of(const Node& node, const char* name) { return node.attribute(name).value(); }

std::string language_code_of(const Node& node) {
  static const std::map<std::string, std::string> codes = {{"english", "en"}, {"korean", "ko"}};
  const std::string name = attribute_of(node, "language");
  return codes.contains(name) ? codes.at(name) : name;
}

std::optional<Expectation> expectation_of_tag(const std::string& tag) {
  using enum Verdict;
  static const std::map<std::string, std::pair<std::vector<Verdict>, std::vector<Verdict>>> rules = {
      {"main", {{AC}, {}}},
      {"accepted", {{AC}, {}}},
      {"rejected", {{}, {WA, TLE, RTE}}},
      {"wrong-answer", {{AC, WA}, {WA}}},
      {"presentation-error", {{AC, WA}, {WA}}},
      {"time-limit-exceeded", {{AC, TLE}, {TLE}}},
      {"time-limit-exceeded-or-accepted", {{AC, TLE}, {}}},
      {"time-limit-exceeded-or-memory-limit-exceeded", {{AC, TLE, RTE}, {TLE, RTE}}},
      {"memory-limit-exceeded", {{AC, RTE}, {RTE}}}};
  if (!rules.contains(tag)) return {};
  Expectation rule{"the tag " + tag + " in problem.xml", "", rules.at(tag).first, rules.at(tag).second};
  if (rule.permitted == std::vector{AC}) rule.overall = Expectation::Overall::accepted;
  return rule;
}

DataFile data_at(const fs::path& file) { return is_file(file) ? DataFile(file) : DataFile(); }

/// What a testlib validator is told of a test.
std::shared_ptr<const CaseSettings> validation_of(const Node& test, const std::string& testset) {
  Strings arguments;
  if (!testset.empty()) append(arguments, {"--testset", testset});
  if (test.attribute("group")) append(arguments, {"--group", attribute_of(test, "group")});
  return std::make_shared<const CaseSettings>(CaseSettings{{}, {}, {{"", arguments}}});
}

class PolygonReader {
 public:
  explicit PolygonReader(Problem& problem) : problem_(problem) {
    const std::string text = read_text(readable_path(problem, path_));
    const pugi::xml_parse_result parsed =
        document_.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
      throw UserError(fmt::format("{}:{}: {}. Download the package again.", path_.string(),
                                  std::count(text.begin(), text.begin() + parsed.offset, '\n') + 1,
                                  parsed.description()));
    }
    root_ = document_.child("problem");
    testset_ = root_.child("judging").find_child_by_attribute("testset", "name", "tests");
    if (!testset_) fail("it has no testset called `tests`. Add one");
  }

  void read() {
    refuse_what_cannot_be_judged();
    for (const Node& name : root_.child("names").children("name"))
      problem_.titles[language_code_of(name)] = attribute_of(name, "value");
    for (const Node& statement : root_.child("statements").children("statement")) {
      if (attribute_of(statement, "type") == "application/x-tex" && is_file(file_named(statement)))
        problem_.statements[language_code_of(statement)] = file_named(statement);
    }
    problem_.limits.time_seconds = positive_number("time-limit") / 1000;
    problem_.limits.memory_mib = std::min(positive_number("memory-limit") / kMiB, 1e9);
    read_programs(root_.child("assets"));
    for (const Node& solution : root_.child("assets").child("solutions").children("solution")) read_solution(solution);
    read_tests();
    fit_output_limit(problem_);
  }

 private:
  [[noreturn]] void fail(const std::string& text) const { throw UserError(path_.string() + ": " + text + "."); }
  void warn(const std::string& text) { problem_.warnings.push_back(path_.string() + ": " + text); }

  fs::path file_named(const Node& node) const {
    return readable_path(problem_, problem_.folder / attribute_of(node, "path"));
  }

  fs::path source_of(const Node& program) const {
    fs::path file = file_named(program.child("source"));
    if (!is_file(file)) fail(fmt::format("its {} is {}, which is missing. Add it", program.name(), file.string()));
    return file;
  }

  double positive_number(const char* name) const {
    const double number = parse_number(trim(testset_.child_value(name))).value_or(0);
    if (number <= 0) fail(fmt::format("<{}> must hold a positive number", name));
    return number;
  }

  double points_of(const Node& node) const {
    const std::optional<double> points = parse_number(node.attribute("points").as_string("0"));
    if (!points || *points < 0) fail("`" + attribute_of(node, "points") + "` is not a number of points");
    return *points;
  }

  void refuse_what_cannot_be_judged() {
    const Node judging = root_.child("judging");
    for (const char* key : {"input-file", "output-file"}) {
      if (!has({"", "stdin", "stdout"}, attribute_of(judging, key)))
        fail("solutions must use the file " + attribute_of(judging, key) + ". umpire gives them standard streams only");
    }
    if (judging.attribute("run-count").as_int(1) > 1) fail("problems that run a solution twice are not supported");
    if (root_.child("assets").child("scorer")) fail("problems with a scorer are not supported");
    for (const Node& file : root_.child("files").child("resources").children("file")) {
      if (file.child("assets").find_child_by_attribute("asset", "name", "solution"))
        fail(attribute_of(file, "path") + " is compiled with each solution, and such graders are not supported");
    }
    for (const Node& other : judging.children("testset")) {
      if (other != testset_) warn("only the testset `tests` is run, and not `" + attribute_of(other, "name") + "`");
    }
  }

  void read_programs(const Node& assets) {
    problem_.convention = Convention::testlib;
    problem_.scoring.points_are_percent =
        root_.child("judging").attribute("treat-points-from-checker-as-percent").as_bool();
    problem_.is_interactive = !assets.child("interactor").empty();
    for (const char* role : {"interactor", "checker"}) {
      if (assets.child(role)) problem_.output_validators.push_back(source_of(assets.child(role)));
    }
    for (const Node& holder : {assets, assets.child("validators")}) {
      for (const Node& validator : holder.children("validator")) {
        problem_.listed_input_validators.push_back(source_of(validator));
        read_own_tests(validator);
      }
    }
    read_own_tests(assets.child("checker"));
  }

  /// Those that a setter wrote for a validator or for the checker.
  void read_own_tests(const Node& program) {
    static const std::map<std::string, std::string> kinds = {{"valid", "valid_input"},
                                                             {"invalid", "invalid_input"},
                                                             {"ok", "valid_output"},
                                                             {"wrong-answer", "invalid_output"},
                                                             {"presentation-error", "invalid_output"}};
    const Node testset = program.child("testset");
    const bool is_checkers = std::string_view(program.name()) == "checker";
    size_t number = 0;
    for (const Node& listed : testset.child("tests").children("test")) {
      ++number;
      const auto data = [&](const char* pattern) {
        return testset.child(pattern) ? data_at(test_file(testset, pattern, number)) : DataFile();
      };
      const Case test{fmt::format("{}-tests/{:02}", program.name(), number),
                      0,
                      data("input-path-pattern"),
                      data("answer-path-pattern"),
                      data("output-path-pattern"),
                      "",
                      "",
                      validation_of(listed, attribute_of(listed, "testset"))};
      const auto kind = kinds.find(attribute_of(listed, "verdict"));
      if (kind == kinds.end() || !test.input.exists() ||
          (is_checkers && (problem_.is_interactive || !test.output.exists()))) {
        warn(test.name + " is not run, since it is incomplete, expects a crash, or is for a dialogue");
      } else {
        problem_.listed_validator_tests[kind->second].push_back(test);
      }
    }
  }

  void read_solution(const Node& solution) {
    const std::string tag = attribute_of(solution, "tag");
    const fs::path file = file_named(solution.child("source"));
    if (tag == "do-not-run" || tag == "failed" || !is_file(file))
      return warn(file.filename().string() + " is not run, since it is " +
                  (is_file(file) ? "tagged " + tag : "missing"));
    if (solution.child("extra-tags")) warn(file.filename().string() + ": its tags for single groups are not checked");
    Reference reference{(tag == "main" ? "accepted" : tag) + "/" + decode_name(file.filename().string()), file};
    const std::string type = attribute_of(solution.child("source"), "type");
    if (type.starts_with("python.2") || type.starts_with("python.pypy2")) reference.language = "python2";
    if (type.starts_with("python.pypy3")) reference.language = "pypy3";
    reference.is_model = tag == "main";
    if (const std::optional<Expectation> rule = expectation_of_tag(tag)) reference.expectations = {*rule};
    problem_.listed_references.push_back(std::move(reference));
  }

  fs::path test_file(const Node& testset, const char* pattern_name, size_t number) const {
    static const Pattern conversion(R"(\A([^%]*)%(?:0(\d))?d([^%]*)\z)");
    const auto found = conversion.find(trim(testset.child_value(pattern_name)));
    if (found.empty()) fail(fmt::format("<{}> must be like tests/%02d", pattern_name));
    const int width = found[2].empty() ? 1 : found[2][0] - '0';
    return readable_path(problem_, problem_.folder / fmt::format("{}{:0{}}{}", found[1], number, width, found[3]));
  }

  /// Empty if it is not one that prints a single test.
  fs::path generator_of(const Node& test, const Strings& command) const {
    if (command.empty() || test.attribute("from-file") || attribute_of(test, "cmd").find_first_of("\"'\\") != SIZE_MAX)
      return {};
    for (const Node& program : root_.child("files").child("executables").children("executable")) {
      if (fs::path(attribute_of(program.child("source"), "path")).stem() == command[0]) return source_of(program);
    }
    return {};
  }

  void add_case(TreeBuilder& tree, size_t index, const std::string& group) {
    const Node& listed = tests_[index];
    const fs::path input = test_file(testset_, "input-path-pattern", index + 1);
    const fs::path answer = test_file(testset_, "answer-path-pattern", index + 1);
    const auto settings = validation_of(listed, "tests");
    const std::string name =
        fmt::format("{}/{:02}", listed.attribute("sample").as_bool() ? "sample" : group, index + 1);
    tree.add({name, 0, data_at(input), data_at(answer), {}, "", "", settings, points_of(listed)});
    if (is_file(input) && is_file(answer)) return;
    const Strings command = words_of(attribute_of(listed, "cmd"));
    problem_.unmade_tests.push_back({input, answer, generator_of(listed, command),
                                     command.empty() ? Strings{} : Strings(command.begin() + 1, command.end()),
                                     settings});
  }

  void read_tests() {
    const Node list = testset_.child("tests");
    tests_.assign(list.children("test").begin(), list.children("test").end());
    const double count = tests_.empty() ? positive_number("test-count") : static_cast<double>(tests_.size());
    if (testset_.child("test-count") && positive_number("test-count") != count)
      fail("<test-count> is not the number of the tests that it lists. Download the package again");
    require_room_for_tests(path_, static_cast<size_t>(std::min(count, 1e9)), 0);
    tests_.resize(static_cast<size_t>(count));
    const auto has_points = [&](const Node& node) { return points_of(node) > 0; };
    problem_.is_scoring = list.find_child(has_points) || testset_.child("groups").find_child(has_points);
    TreeBuilder tree(problem_);
    problem_.is_scoring ? add_scored_tests(tree) : add_pass_fail_tests(tree);
    tree.finish();
  }

  void add_pass_fail_tests(TreeBuilder& tree) {
    for (const bool is_sample : {true, false}) {
      tree.open({.name = is_sample ? "sample" : "secret", .max_score = is_sample ? 0 : kFullScore});
      for (size_t i = 0; i < tests_.size(); ++i) {
        if (tests_[i].attribute("sample").as_bool() == is_sample) add_case(tree, i, "secret");
      }
      tree.close();
    }
  }

  void add_scored_tests(TreeBuilder& tree) {
    tree.open({.name = "secret", .aggregation = Aggregation::sum, .stops_at_failure = false});
    for (size_t i = 0; i < tests_.size(); ++i) members_[attribute_of(tests_[i], "group")].push_back(i);
    for (size_t i = 0; i < tests_.size(); ++i) {
      const std::string group = attribute_of(tests_[i], "group");
      if (group.empty()) add_case(tree, i, "secret");
      if (!group.empty()) add_group(tree, group, 0);
    }
  }

  /// After those that it depends on. Gives its index.
  size_t add_group(TreeBuilder& tree, const std::string& name, size_t depth) {
    if (added_.contains(name)) return added_.at(name);
    if (!members_.contains(name)) fail("a group depends on `" + name + "`, which has no tests. Remove that");
    if (depth > std::min<size_t>(members_.size(), 1000))
      fail("the group `" + name + "` depends on itself. Remove that");
    const Node listed = testset_.child("groups").find_child_by_attribute("group", "name", name.c_str());
    Group group{.name = "secret/" + name};
    for (const Node& dependency : listed.child("dependencies").children("dependency"))
      group.required.push_back(add_group(tree, attribute_of(dependency, "group"), depth + 1));
    if (attribute_of(listed, "points-policy") == "complete-group") {
      for (const size_t i : members_.at(name)) group.max_score += points_of(tests_[i]);
      if (group.max_score == 0) group.max_score = points_of(listed);
    } else {
      group.aggregation = Aggregation::sum;
      group.stops_at_failure = false;
    }
    const size_t index = tree.open(group);
    for (const size_t i : members_.at(name)) add_case(tree, i, group.name);
    tree.close();
    return added_[name] = index;
  }

  Problem& problem_;
  const fs::path path_ = problem_.folder / "problem.xml";
  pugi::xml_document document_;
  Node root_;
  Node testset_;
  std::vector<Node> tests_;
  std::map<std::string, std::vector<size_t>> members_;
  std::map<std::string, size_t> added_;
};

}  // namespace

/// Tests whose files are not there go to `unmade_tests`.
static void read_polygon_package(Problem& problem, const Loading& /*loading*/) {
  begin_listed_package(problem, "polygon");
  problem.settings_files = {problem.folder / "problem.xml"};
  problem.scoring.no_points_rejects = true;
  problem.authoring.generation = Generation::as_listed;
  PolygonReader(problem).read();
}

const PackageFormat kPolygonFormat = {
    [](const fs::path& folder) { return file_mentions(folder / "problem.xml", {"<judging"}); }, read_polygon_package};

}  // namespace umpire

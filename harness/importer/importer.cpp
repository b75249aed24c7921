#include "importer/importer.hpp"

#include <set>

#include "importer/drafting.hpp"
#include "importer/efficiency.hpp"
#include "importer/sql/query_import.hpp"
#include "problem/load.hpp"
#include "support/encoding.hpp"
#include "support/yaml.hpp"
#include "value/json.hpp"

namespace umpire {
namespace {

constexpr size_t kLongestFolderName = 40;

std::string folder_name_for(const Page& page) {
  static const Pattern gap(R"([^\pL\pN]+)");
  std::u32string words =
      code_points(join(words_of(gap.replace(page.number + " " + ascii_lower(page.title), " ")), "-"));
  words.resize(std::min(words.size(), kLongestFolderName));
  while (words.ends_with(U'-')) words.pop_back();
  return words.empty() ? "problem" : utf8_of(words);
}

/// Where nothing tells them apart, it is taken to be.
bool is_package_of(const fs::path& folder, const Page& page) {
  try {
    const Yaml settings = Yaml::load(folder / "problem.yaml");
    const Strings numbers = Yaml::load(folder / "umpire.yaml")["aliases"].texts();
    const std::string url = settings["source"].is_map() ? settings["source"]["url"].text() : "";
    if (!page.number.empty() && !numbers.empty()) return has(numbers, page.number);
    return !url.empty() && !page.url.empty() ? url == page.url
                                             : page.title.empty() || settings["name"].text() == page.title;
  } catch (const UserError&) {
    return true;
  }
}

void describe(const Problem& problem, Imported& imported) {
  imported.examples = static_cast<size_t>(
      std::count_if(problem.cases.begin(), problem.cases.end(), [](const Case& test) { return test.is_sample(); }));
  imported.hidden_tests = problem.cases.size() - imported.examples;
  const Reference* model = model_reference(problem);
  const Recipe* language = model != nullptr ? language_of(model->path) : nullptr;
  if (model != nullptr) imported.model = language != nullptr ? language->name : model->name;
  imported.rules = problem.written_rules.size();
  imported.unread = problem.unread;
  if (imported.examples == 0) imported.lacks.push_back(say("examples"));
  if (model == nullptr) imported.lacks.push_back(say("model"));
  if ((imported.rules == 0 && !problem.schema) || !imported.unread.empty()) imported.lacks.push_back(say("rules"));
  if (imported.hidden_tests == 0) imported.lacks.push_back(say("hidden tests"));
}

/// problem.yaml goes last, and an import that was cut short leaves only a hidden folder, which the next one replaces.
void install(const fs::path& built, const fs::path& target) {
  const bool is_there = is_folder(target);
  const fs::path staging =
      is_there ? target / ".importing" : target.parent_path() / ("." + target.filename().string() + ".importing");
  fs::remove_all(staging);
  fs::create_directories(staging);
  fs::copy(built, staging, fs::copy_options::recursive);
  if (!is_there) return fs::rename(staging, target);
  for (const fs::directory_entry& entry : fs::directory_iterator(built)) {
    if (entry.path().filename() != "problem.yaml")
      fs::rename(staging / entry.path().filename(), target / entry.path().filename());
  }
  fs::rename(staging / "problem.yaml", target / "problem.yaml");
  fs::remove(staging);
}

bool every_answer(const Problem& problem, const std::function<bool(const std::string&)>& is_so) {
  return std::all_of(problem.cases.begin(), problem.cases.end(),
                     [&](const Case& test) { return is_so(test.answer.text()); });
}

}  // namespace

/// Tries a draft out in a folder of its own.
class Importer::DraftTrial {
 public:
  DraftTrial(const Importer& importer, Drafted drafted, const std::string& name, Messages& remarks)
      : importer_(importer), drafted_(std::move(drafted)), folder_(temporary_.path() / name), remarks_(remarks) {}

  const fs::path& build(const std::vector<fs::path>& solutions) {
    try {
      choose_solutions(solutions);
      if (importer_.means_.make_tests && add_tests()) return folder_;
    } catch (const JudgeError& error) {
      remarks_.push_back(error.message());
    }
    write();
    return folder_;
  }

 private:
  void write() {
    fs::remove_all(folder_);
    write_files(folder_, package_files(draft_, importer_.locale_));
  }

  std::unique_ptr<OpenProblem> written() {
    write();
    return importer_.means_.open(folder_);
  }

  bool may_widen_result() const {
    return drafted_.is_result_open &&
           (draft_.task.result().leaf() == Type::int32 || draft_.task.result().leaf() == Type::int64);
  }

  void choose_solutions(const std::vector<fs::path>& solutions) {
    if (solutions.empty()) return;
    const size_t remarks = remarks_.size();
    const auto any_passes = [&] {
      for (const std::unique_ptr<OpenProblem> open = written(); const fs::path& file : solutions)
        try_solution(*open, file);
      return !draft_.solutions.empty();
    };
    if (any_passes() || !draft_.task.is_callable()) return;
    const PackageDraft first = draft_;
    if (first.answers == Answers::one && first.task.entry().returns.is_array()) {
      draft_.answers = Answers::any_outer_order;
    } else if (may_widen_result() && !first.task.result().is_array()) {
      draft_.task.entry().returns = {Type::string};  // A table may give the string "124" without its quotes.
    } else {
      return;
    }
    const Messages first_remarks =
        std::exchange(remarks_, {remarks_.begin(), remarks_.begin() + static_cast<ptrdiff_t>(remarks)});
    if (!any_passes()) {
      draft_ = first;
      remarks_ = first_remarks;
    } else if (draft_.answers != first.answers) {
      remarks_.push_back(
          say("The accepted solution gives an example's answer in another order, so any order is taken. "
              "If the order counts, delete `answers` in umpire.yaml."));
    }
  }

  void try_solution(OpenProblem& open, const fs::path& file) {
    const std::string name = decode_name(file.filename().string());
    // BaekjoonHub once named files after the site's id for the language.
    const auto by_id = std::find_if(languages().begin(), languages().end(),
                                    [&](const Recipe* recipe) { return file.extension() == "." + recipe->id; });
    try {
      const Submission submission = load_submission(open.problem, file, by_id != languages().end() ? (*by_id)->id : "");
      const Result result = open.grader.grade(submission, {.reports_cases = false}).result;
      if (result.verdict != Verdict::AC) {
        const Strings lines = lines_of(importer_.locale_(result.message));
        return remarks_.push_back(say("{} is not the model: {}", name,
                                      name_of(result.verdict) + (lines.empty() ? "" : ", " + excerpt(lines[0], 200))));
      }
      const std::string content = read_file(file);
      const auto is_copy = [&](const auto& other) { return other.second == content; };
      if (std::any_of(draft_.solutions.begin(), draft_.solutions.end(), is_copy)) return;
      const std::string number = draft_.solutions.empty() ? "" : "_" + std::to_string(draft_.solutions.size() + 1);
      draft_.solutions["solution" + number + submission.source.recipe->extensions.at(0)] = content;
    } catch (const UnsupportedLanguage&) {
      remarks_.push_back(say("{} is not the model: {}", name, say("{} is not supported", foreign_language_of(file))));
    } catch (const UserError& error) {
      remarks_.push_back(error.message());
    }
  }

  /// Widens the result's type to hold the model's answers. Gives why they cannot be used, if they cannot.
  Message settle_result(const Problem& problem) {
    static const Pattern endless_fraction(R"(\.\d{10})");
    if (!draft_.task.is_callable()) {
      const bool is_exact =
          every_answer(problem, [](const std::string& answer) { return !endless_fraction.found_in(answer); });
      return is_exact || draft_.tolerance > 0 ? "" : say("Its answers are real numbers, but no tolerance was found.");
    }
    Type& returns = draft_.task.entry().returns;
    if (returns.kind == Type::nothing) return {};
    const Type first = returns;
    for (const Type::Kind leaf :
         may_widen_result() ? std::vector{first.leaf(), Type::int64, Type::real} : std::vector{first.leaf()}) {
      returns = first.with_leaf(leaf);
      const auto fits = [&](const std::string& answer) {
        // A whole number of over 64 bits is no double either: its last digits count.
        static const Pattern huge(R"((?:\A|[\[,-])\d{19})");
        return returns.is_string() || (value_line(returns, trim(answer), true) &&
                                       (leaf != Type::real || first.leaf() == Type::real || !huge.found_in(answer)));
      };
      if (every_answer(problem, fits)) return {};
    }
    returns = first;
    return say("The model's answers do not fit the type {}.", first.name());
  }

  /// A model that fails, or two solutions that differ, show the rules to be too loose. As with any constraint that is
  /// unread, only those tests can then stay on which the solutions agree.
  bool add_tests() {
    if (draft_.solutions.empty() || draft_.rules.all().empty() || draft_.rules.has_unmet_line) return false;
    if (draft_.rules.is_complete()) {
      if (try_tests()) return true;
      draft_.rules.unread.push_back(importer_.locale_(
          say("An accepted solution fails on inputs that the rules allow, so some constraint is missing.")));
    }
    return draft_.solutions.size() > 1 && try_tests();
  }

  bool try_tests() {
    MadeTests made;
    Message doubt;
    try {
      made = importer_.means_.make_tests(*written());
      doubt = !made.dissent.empty() && draft_.rules.is_complete()
                  ? made.dissent
                  : settle_result(importer_.means_.open(folder_)->problem);
    } catch (const UserError& error) {
      doubt = error.message();
    }
    if (!doubt.empty()) {
      const std::string line = lines_of(importer_.locale_(doubt)).at(0);
      remarks_.emplace_back(excerpt(Pattern(Pattern::escape(folder_.string()) + "(?:/|: )").replace(line, ""), 300));
      return false;
    }
    if (made.count == 0) return false;
    if (made.has_full_size && draft_.rules.has_every_size) draft_.tested = Tested::full;
    if (drafted_.has_efficiency_test) set_efficiency_limits(draft_, made.slowest_seconds);
    write_files(folder_, package_files(draft_, importer_.locale_));
    return true;
  }

  const Importer& importer_;
  Drafted drafted_;
  PackageDraft& draft_ = drafted_.package;
  TempFolder temporary_;
  fs::path folder_;
  Messages& remarks_;
};

Imported Importer::import(const Page& page, const fs::path& folder) const {
  const fs::path target = (fs::weakly_canonical(fs::absolute(folder)) / "").parent_path();
  Imported imported{Imported::Fate::failed, decode_name(target.filename().string()), folder};
  if (!page.skipped.empty()) return {.fate = Imported::Fate::skipped, .name = imported.name, .remarks = {page.skipped}};
  try {
    if (!page.fault.empty()) throw UserError(page.fault);
    const bool is_there = is_package(folder);
    if (!is_there && page.is_query) {
      const TempFolder trial;
      Page titled = page;
      if (page.title.empty()) titled.title = imported.name;
      write_query_package(titled, means_, locale_, trial.path() / target.filename(), imported.remarks);
      install(trial.path() / target.filename(), target);
    } else if (!is_there) {
      Drafted drafted = draft_package(page, declaration_, locale_);
      if (drafted.package.title.empty()) drafted.package.title = imported.name;
      imported.remarks = drafted.remarks;
      DraftTrial trial(*this, std::move(drafted), target.filename().string(), imported.remarks);
      install(trial.build(page.solutions), target);
    }
    Problem problem = load_problem(target.string(), Tests::may_be_incomplete);
    prepare_for_grading(problem, {});
    describe(problem, imported);
    imported.fate = is_there ? Imported::Fate::kept : Imported::Fate::made;
  } catch (const UserError& error) {
    imported.remarks.push_back(error.message());
  } catch (const fs::filesystem_error& error) {
    imported.remarks.emplace_back(error.path1().string() + ": " + error.code().message());
  }
  return imported;
}

std::vector<fs::path> package_folders(const std::vector<Page>& pages, const fs::path& folder, bool is_many) {
  const bool holds_one = is_package(folder);
  if (fs::exists(folder) && !is_folder(folder))
    throw UserError(say("{}: is already there. Name a new or empty folder.", folder.string()));
  if (holds_one && (is_many || !is_package_of(folder, pages.at(0))))
    throw UserError(say("{}: is the package of another problem. Name a new folder.", folder.string()));
  const std::vector<fs::path> entries = list_folder(folder);
  if (!is_many && (holds_one || entries.empty())) return {folder};
  if (!is_many && std::none_of(entries.begin(), entries.end(), [](const fs::path& entry) { return is_package(entry); }))
    throw UserError(say("{}: is already there. Name a new or empty folder.", folder.string()));
  std::set<fs::path> taken;
  std::vector<fs::path> folders;
  for (const Page& page : pages) {
    const auto is_free = [&](const fs::path& place) {
      return !taken.contains(place) &&
             (!fs::exists(fs::symlink_status(place)) || (is_package(place) && is_package_of(place, page)));
    };
    fs::path place = folder / folder_name_for(page);
    for (size_t copy = 2; !is_free(place); ++copy)
      place = folder / (folder_name_for(page) + "-" + std::to_string(copy));
    taken.insert(place);
    folders.push_back(place);
  }
  return folders;
}

}  // namespace umpire

#include "language/builder.hpp"

#include <fmt/format.h>

#include "language/beside_driver.hpp"
#include "language/joined_driver.hpp"
#include "language/prebuilt.hpp"
#include "language/templates.hpp"
#include "support/digest.hpp"
#include "value/json.hpp"

namespace umpire {
namespace {

constexpr size_t kMostRepairs = 16;
/// In a cached build: the messages that called for each repair, and the dialect's note.
constexpr std::string_view kRepairEntry = ".repair-";
constexpr const char* kNoteEntry = ".note";

const std::string& recipe_digest(const Recipe& recipe) {
  static OncePerKey<std::string> digests;
  return digests.get(recipe.id, [&] {
    Digest digest;
    digest.add(read_file(recipe.origin));
    if (recipe.has_driver()) digest.add_files(read_files(recipe.folder));
    for (const Helpers* helpers : {&recipe.compile.helpers, &recipe.driver.helpers}) {
      for (const std::string& name : helpers->files)
        digest.add(contains(name, "/") ? read_file(recipe.folder / name) : "");
    }
    return digest.hex();
  });
}

/// Whether a function is built otherwise than a program is.
bool has_own_command(const ProgramSource& program) {
  return program.called() != nullptr && !program.source.recipe->driver.compile.empty();
}

/// The signature that the tools get to see.
const Task* task_for_tools(const ProgramSource& program) {
  const bool is_wanted = has_own_command(program) || has(program.source.recipe->compile.command, "{signature}");
  return is_wanted && program.task.is_callable() ? &program.task : nullptr;
}

std::vector<Repair> repairs_for(const ProgramSource& program) {
  const Recipe& recipe = *program.source.recipe;
  std::vector<Repair> repairs = recipe.compile.repairs;
  if (has_own_command(program))
    repairs.insert(repairs.end(), recipe.driver.repairs.begin(), recipe.driver.repairs.end());
  return repairs;
}

Message line_list(const std::vector<int>& lines) {
  Strings numbers;
  for (const int line : lines) numbers.push_back(std::to_string(line));
  return join(numbers, ", ");
}

void note_driver_edits(const ProgramSource& program, const Task& task, BuildReport& report) {
  if (!report.facts.rivals.empty()) {
    report.notes.push_back(say("`{}` is defined in more than one file. The one in {} was graded, and not {}.",
                               task.entry().name, report.facts.function, join(report.facts.rivals, ", ")));
  }
  if (report.facts.rewrote_modules)
    report.notes.push_back(say("Its `import` and `export` were rewritten, to reach the function."));
  if (!report.facts.imports.empty())
    report.notes.push_back(say("It is written for a site that supplies the usual imports, so those were added."));
  if (program.form != Form::function_without_tests) return;
  report.notes.push_back(
      report.facts.test_lines.empty()
          ? say("It did not load as written, so the top-level statements that read input or exit were left out.")
          : say("It did not pass as written, so the top-level statements that call `{}` (line {}) or read input were "
                "left out.",
                task.entry().name, line_list(report.facts.test_lines)));
}

void report_failure(const ProgramSource& program, const Compiled& compiled, const Renaming& renaming,
                    BuildReport& report) {
  const Recipe& recipe = *program.source.recipe;
  report.facts.is_program = !recipe.compile.no_main.found_in(compiled.messages);
  report.compiles = !report.facts.is_program;
  report.error = explain_failure(recipe, compiled, renaming);
  const auto groups = recipe.compile.framework.find(compiled.messages);
  const auto name = std::find_if(groups.rbegin(), groups.rend(), [](std::string_view group) { return !group.empty(); });
  if (name != groups.rend() && program.task.is_callable())
    report.error = explain(Obstacle::framework, recipe, program.task, std::string(*name));
}

std::string outside_braces(const std::string& source) {
  std::string outside;
  int depth = 0;
  for (const char sign : bare_code(source)) {
    if (depth <= 0) outside += sign;
    depth += sign == '{' ? 1 : sign == '}' ? -1 : 0;
  }
  return outside;
}

void add_traits(const Recipe& recipe, const Staged& staged, Traits& traits) {
  for (const auto& [name, text] : staged.files) {
    if (!recipe.is_code(name)) continue;
    traits.holds_state |=
        recipe.signs.state.found_in(text) || recipe.signs.top_level_state.found_in(outside_braces(text));
    traits.uses_chance |= recipe.signs.chance.found_in(text);
    traits.uses_hash_order |= recipe.signs.hash_order.found_in(text);
  }
}

/// Whatever its case, and with or without underscores, since each language has its own way with names.
bool spells(const std::string& source, const std::string& name) {
  return contains(ascii_lower(replace_all(source, "_", "")), ascii_lower(replace_all(name, "_", "")));
}

Strings with_places(Strings words, const ProgramSource& program, const std::string& main) {
  const Recipe& recipe = *program.source.recipe;
  Strings flags = recipe.run.flags;
  append(flags, recipe.probe(program.probe).run_flags);
  words = splice(words, "{flags}", flags);
  for (std::string& word : words) word = replace_all(replace_all(word, "{helpers}", kHelperPath), "{main}", main);
  return words;
}

Strings environment_of(const ProgramSource& program, const Toolchain& tools, const SourceFacts& facts) {
  const Recipe& recipe = *program.source.recipe;
  Strings environment = tools.expand(recipe.run.environment);
  append(environment, {"LC_ALL=C.UTF-8", "PATH=/usr/bin:/bin"});
  if (!program.is_tool) append(environment, with_places(recipe.run.solution_environment, program, ""));
  if (const Task* task = program.called())
    append(environment, {"UMPIRE_SIGNATURE=" + compact_form(*task), "UMPIRE_FUNCTION=" + facts.function});
  append(environment, recipe.probe(program.probe).environment);
  if (!facts.imports.empty()) environment.push_back("UMPIRE_IMPORTS=" + facts.imports);
  if (program.form == Form::function_without_tests) environment.push_back("UMPIRE_TESTS=" + facts.tests);
  return environment;
}

/// The author's files as they were written, by which a probe knows the author's lines and reads them.
Files sources_for_probe(const Source& source, const Renaming& renaming) {
  Files copies;
  for (const auto& [name, text] : source.files) {
    if (name == renaming.author || source.recipe->is_code(name))
      copies[name == renaming.author ? renaming.staged : fs::path(name).filename().string()] = text;
  }
  return in_folder(std::string(kHelperFolder) + "sources/", copies);
}

}  // namespace

Compiler& Builder::compiler(const Recipe& recipe) {
  return *compilers_.get(recipe.id, [&] { return std::make_unique<Compiler>(recipe, isolation_, cache_); });
}

Build Builder::build(const ProgramSource& source, const StopToken& stop) {
  if (const std::optional<ProgramSource> prebuilt = prebuilt_form_of(source)) return build(*prebuilt, stop);
  auto [report, staged, made] = produce(source, stop);
  if (!report.error.empty()) return {std::move(report)};
  const Recipe& recipe = *source.source.recipe;
  Compiler& tools = compiler(recipe);
  Program program{&recipe, source.called() != nullptr, source.convention};
  const bool runs_driver = program.is_function && !recipe.driver.run.empty();
  program.command = with_places(tools.tools().expand(runs_driver ? recipe.driver.run : recipe.run.command), source,
                                report.facts.main);
  const ProbeRecipe& probe = recipe.probe(source.probe);
  if (!source.is_tool && source.probe == Probe::none)
    program.warm_command = with_places(tools.tools().expand(runs_driver ? recipe.driver.warm : recipe.run.warm), source,
                                       report.facts.main);
  const bool can_pause = program.is_function && source.task.as<DialogueTask>() != nullptr && recipe.driver.can_pause &&
                         source.probe == Probe::none;
  program.environment = environment_of(source, tools.tools(), report.facts);
  program.confinement = {.readable = tools.tools().readable_to_run(source.probe),
                         .may_fork = source.is_tool,
                         .sockets = source.is_tool || recipe.run.pairs_sockets ? Sockets::pairs : Sockets::none,
                         .may_copy = !source.is_tool && (can_pause || !program.warm_command.empty()),
                         .reads_memory_map = recipe.run.reads_memory_map || probe.reads_memory_map};
  program.renaming = staged.renaming;
  if (recipe.run.runs_among_its_files) {
    program.working_files = std::move(made);
    return {std::move(report), std::move(program)};
  }
  for (const auto& [name, content] : staged.files) {
    if (name != staged.renaming.staged && !recipe.is_code(name)) program.working_files[name] = content;
  }
  if (recipe.compile.command.empty() || recipe.compile.keeps_sources) made.merge(staged.files);
  overlay(made, tools.helpers(recipe.run.helpers, stop));
  if (runs_driver) overlay(made, tools.helpers(recipe.driver.helpers, stop));
  overlay(made, tools.helpers({probe.files}, stop));
  overlay(made, tools.helpers(probe.helpers, stop));
  if (source.probe != Probe::none) overlay(made, sources_for_probe(source.source, staged.renaming));
  program.bundle = pack(made);
  return {std::move(report), std::move(program)};
}

Builder::Product Builder::produce(const ProgramSource& program, const StopToken& stop) {
  const Recipe& recipe = *program.source.recipe;
  if (!program.source.fault.empty()) return {{program.source.fault, false}};
  const Task* function = program.called();
  if (function != nullptr && !recipe.has_driver()) {
    return {{recipe.tool.empty() ? say("an executable cannot be called as a function; send its source")
                                 : say("{} is graded only as a program", recipe.name),
             true,
             {.obstacle = Obstacle::no_function}}};
  }
  Compiler& tools = compiler(recipe);
  Product product{{.toolchain = tools.version(stop)}, stage(program.source, program.task)};
  BuildReport& report = product.report;
  const Task* task = task_for_tools(program);
  product.staged.probe = program.probe;
  product.staged.is_tool = program.is_tool;
  Digest digest;
  // Most probes differ only in how the program is run, and share its build.
  const ProbeRecipe& probe = recipe.probe(program.probe);
  digest.add_all(probe.flags);
  for (const std::string& name : probe.objects.files) digest.add(read_file(recipe.folder / name));
  digest.add(program.source.standard).add(program.is_tool ? "tool" : "");
  digest.add(tools.tools().stamp()).add(report.toolchain).add(recipe_digest(recipe)).add_files(product.staged.files);
  digest.add(product.staged.main).add(task != nullptr ? compact_form(*task) : "");
  if (task != nullptr) digest.add(task->text());
  report.digest = Digest(digest).add(std::to_string(static_cast<int>(program.form))).hex();
  report.facts.main = product.staged.main;
  if (!recipe.main_files.empty() && report.facts.main.empty() && !has(recipe.compile.command, "{sources}")) {
    report.error = say("it has several sources, and none is called {}", recipe.main_files[0]);
    report.compiles = false;
    return product;
  }
  if (recipe.compile.command.empty()) return product;

  Compiled compiled = compile_cached(program, product.staged, digest.hex(), report, stop);
  if (!compiled.succeeded()) {
    report_failure(program, compiled, product.staged.renaming, report);
    return product;
  }
  if (const auto facts = compiled.made.extract(kFactsFile)) report.facts = facts_from_json(facts.mapped());
  add_traits(recipe, product.staged, report.facts.traits);
  report.notes.erase(std::unique(report.notes.begin(), report.notes.end()), report.notes.end());
  product.made = std::move(compiled.made);
  if (function == nullptr) return product;
  if (report.facts.obstacle != Obstacle::none)
    report.error = explain(report.facts.obstacle, recipe, *function, report.facts.framework);
  note_driver_edits(program, *function, report);
  return product;
}

/// Repairs `staged` as far as that helps. A failure is never cached, since the machine may have had a part in it.
Compiled Builder::compile_cached(const ProgramSource& program, Staged& staged, const std::string& key,
                                 BuildReport& report, const StopToken& stop) {
  Messages& notes = report.notes;
  const std::vector<Repair> repairs = repairs_for(program);
  const auto repair = [&](const std::string& messages) {
    const auto note = apply_repair(*program.source.recipe, repairs, program.called(), messages, staged);
    if (note) notes.push_back(*note);
    return note.has_value();
  };
  const auto next_entry = [&] { return std::string(kRepairEntry) + std::to_string(notes.size()); };
  Compiled compiled;
  // Files that came with the program stay out of the cache, where they would stand for other senders' programs too.
  const bool came_compiled = program.compiled && program.compiled->key == key;
  std::optional<std::string> kept = came_compiled ? pack(program.compiled->files) : cache_.get(key);
  if (kept) {
    compiled.made = unpack(*kept);
    while (const auto messages = compiled.made.extract(next_entry())) repair(messages.mapped());
    if (const auto note = compiled.made.extract(kNoteEntry)) compiled.note = note.mapped();
  } else {
    Files history;
    do {
      compiled = compile_as_staged(program, staged, stop);
      if (!compiled.succeeded()) history[next_entry()] = compiled.messages;
    } while (!compiled.succeeded() && notes.size() < kMostRepairs && repair(compiled.messages));
    history[kNoteEntry] = compiled.note;
    if (compiled.succeeded()) cache_.put(key, kept.emplace(pack(compiled.made) + pack(history)));
  }
  if (shares_compiled_ && kept && !program.compiled)
    report.compiled = std::make_shared<const CompiledFiles>(CompiledFiles{key, unpack(*kept)});
  if (compiled.succeeded() && !compiled.note.empty()) notes.emplace_back(compiled.note, Messages{});
  return compiled;
}

Compiled Builder::compile_as_staged(const ProgramSource& program, const Staged& staged, const StopToken& stop) {
  const Recipe& recipe = *program.source.recipe;
  Compiler& tools = compiler(recipe);
  const Task* task = task_for_tools(program);
  if (task == nullptr || !has_own_command(program))
    return tools.compile({recipe.compile.command, program.compile_limits, task}, staged, stop);
  // A source that nowhere spells the name cannot define it, and most programs are spared a second build.
  const auto spells_name = [&](const auto& file) { return spells(file.second, task->entry().name); };
  if (std::none_of(staged.files.begin(), staged.files.end(), spells_name))
    return {.made = {{kFactsFile, facts_as_json({.obstacle = Obstacle::no_function})}}};
  if (!recipe.driver.joined.empty()) return compile_joined(tools, program, *task, staged, stop);
  if (!recipe.driver.beside.empty()) return compile_beside(tools, program, *task, staged, stop);
  Compiled compiled = tools.compile({recipe.driver.compile, program.compile_limits, task}, staged, stop);
  if (!compiled.succeeded()) return compiled;
  Compiled inspected =
      tools.compile({recipe.driver.inspect, program.compile_limits, task, true}, {compiled.made}, stop);
  inspected.made.merge(compiled.made);
  return inspected;
}

std::optional<Files> Builder::standalone(const ProgramSource& program, const StopToken& stop) {
  auto [report, staged, made] = produce(program, stop);
  const Task* task = program.called();
  if (!report.error.empty() || task == nullptr) return {};
  const Recipe& recipe = *program.source.recipe;
  const ExportRecipe& how = recipe.driver.exported;
  const SourceFacts& facts = report.facts;
  const auto named = [&](std::string name) {
    for (const auto& [key, value] : facts.values) name = replace_all(name, "{" + key + "}", value);
    return name;
  };
  const bool skips_tests = program.form == Form::function_without_tests;
  Values values = facts.values;
  values.insert({{"is_program", facts.is_program ? "yes" : ""},
                 {"skips_tests", skips_tests ? "yes" : ""},
                 {"tests", facts.tests},
                 {"imports", facts.imports},
                 {"function_literal", json_quoted(facts.function)},
                 {"body_literal", json_quoted(made[skips_tests ? ".without_tests" : ".as_written"])}});
  for (const auto& [file, bytes] : compiler(recipe).helpers(recipe.driver.helpers, stop)) {
    if (how.embedded.found_in(file))
      values["embedded"] += fmt::format(R"("{}", "{:02x}",)", replace_all(fs::path(file).stem().string(), "$", "/"),
                                        fmt::join(std::vector<uint8_t>(bytes.begin(), bytes.end()), ""));
  }
  const std::string name = how.name.empty() ? facts.function : named(how.name);
  if (how.name.empty()) {
    const std::string& text = staged.files.at(name);
    values.insert({{"source", text}, {"source_literal", json_quoted(text)}, {"source_name", json_quoted(name)}});
  }
  if (!how.own_name.empty() && !staged.renaming.staged.empty())
    staged.files = {{named(how.own_name), staged.files.begin()->second}};
  staged.files[name] = joined_text(recipe, how.files[0], *task, std::move(values));
  for (size_t i = 1; i < how.files.size(); ++i) staged.files[how.files[i]] = read_file(recipe.folder / how.files[i]);
  for (size_t count = 0; !how.repairs.empty() && count < kMostRepairs; ++count) {
    Staged whole = staged;
    whole.sources.push_back(name);
    // Only the author's files are edited.
    const auto own = staged.files.extract(name);
    const Compiled compiled = compiler(recipe).compile({recipe.compile.command, program.compile_limits}, whole, stop);
    const bool was_edited = apply_repair(recipe, how.repairs, task, compiled.messages, staged).has_value();
    staged.files[name] = own.mapped();
    if (!was_edited) break;
  }
  return std::move(staged.files);
}

}  // namespace umpire

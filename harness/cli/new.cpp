#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/sketch_flags.hpp"
#include "importer/class_examples.hpp"
#include "importer/example_values.hpp"
#include "importer/new_problem.hpp"
#include "importer/page.hpp"
#include "judge/input_validation.hpp"
#include "report/phrases.hpp"
#include "support/messages.hpp"

namespace umpire {
namespace {

struct NewCommand {
  void declare(CLI::App& app) {
    app.add_option("DIR", folder, "A new or empty folder")->type_name("")->required();
    sketch_flags.declare(app);
    app.add_option("--examples", examples_file,
                   "The examples as a page has them, in a table or after labels; - for standard input")
        ->type_name("FILE")
        ->excludes("--schema");
    app.add_option("--model", model, "A right solution, which is copied in")->type_name("FILE");
    declare_locale_flag(app, locale);
  }

  /// Moves the schema's rows into a sample, which the model answers.
  std::vector<Example> take_example_rows(ProblemSketch& sketch) const {
    auto& task = std::get<QueryTask>(sketch.task.kind);
    const query::SchemaFile file = query::read_schema(task.schema);
    task.schema = file.definitions;
    if (file.example.empty()) return {};
    if (model.empty())
      throw UserError(say("{}: its rows need a query that gives their answer. Add --model.", sketch_flags.schema));
    Machine machine(MachineFlags{});
    const auto open = machine.open(bare_problem(sketch), {}, model);
    return {{file.example, own_test(open->runner, &open->model, "sample", file.example).test.answer}};
  }

  ExitCode run() const {
    speak(locale);
    const WrittenExamples written =
        examples_file.empty() ? WrittenExamples{}
                              : parse_examples(read_given_text(examples_file, 2 * kLargestPage), examples_file);
    Task task;
    std::vector<Example> examples;
    if (sketch_flags.signature.empty()) {
      examples = program_examples(written, examples_file);
    } else if (const std::optional<MethodsTask> methods = parse_class(sketch_flags.signature)) {
      examples = class_examples(written, *methods, examples_file);
    } else {
      const Declaration declaration = parse_declaration(sketch_flags.signature);
      const std::vector<TableRow> table = argument_table(written, &declaration, examples_file);
      const Signature signature = signature_from(table, declaration);
      task = {FunctionTask{signature, changed_parameter(signature, sketch_flags.result)}};
      examples = function_examples(table, task, examples_file);
    }
    ProblemSketch sketch = sketch_flags.sketch(task);
    if (!sketch_flags.schema.empty()) examples = take_example_rows(sketch);
    write_new_problem(folder, sketch, examples, model, console().locale());

    const std::string path = shell_quoted(contains(folder, "/") ? folder : "./" + folder);
    Screen screen = console().screen();
    screen.line(examples.size() == 1 ? say("Made {} with one sample.", folder)
                                     : say("Made {} with {} samples.", folder, examples.size()),
                Tone::strong);
    for (const Message& remark : written.remarks) screen.block(say("note"), remark);
    if (examples.empty()) screen.line(say("Put samples in data/sample, as NAME.in and NAME.ans."));
    screen.line(say("To practise it:") + " umpire practice start my-test --problems " + path);
    if (model.empty()) screen.line(say("Hidden tests need a right solution, in submissions/accepted."));
    if (sketch.rules.empty() && sketch_flags.schema.empty())
      screen.line(say(
          "Hidden tests need rules under `inputs` in umpire.yaml, or in generators/ a program that prints an input."));
    screen.line(say("To make hidden tests:") + " umpire generate " + path);
    console().print(screen);
    return kAllWell;
  }

  std::string folder;
  SketchFlags sketch_flags;
  std::string examples_file;
  std::string model;
  std::string locale;
};

}  // namespace

void add_new(CLI::App& app, Action& chosen) {
  add_command<NewCommand>(app, chosen, "new", "Make a problem from a signature or a layout, its rules and its examples",
                          {"umpire new pairs --signature 'int[] solution(int[] a, string s)' --examples table.txt",
                           "umpire new sums --layout 'a b' --where '1 <= a, b <= 10^9' --model right.py",
                           "umpire new sales --schema tables.sql --model right.sql --where '0 <= price <= 9999'"});
}

}  // namespace umpire

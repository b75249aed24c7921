#include "cli/command.hpp"
#include "cli/console.hpp"
#include "practice/new_problem.hpp"
#include "report/phrases.hpp"
#include "support/messages.hpp"

namespace umpire {
namespace {

struct NewCommand {
  void declare(CLI::App& app) {
    app.add_option("DIR", folder, "A new or empty folder")->type_name("")->required();
    app.add_option("--signature", signature_text,
                   "The function to write (default: a program that reads standard input)");
    app.add_option("--examples", examples_file, "A table of examples with a header: tab-separated, Markdown or CSV")
        ->type_name("FILE");
    declare_locale_flag(app, locale);
  }

  ExitCode run() const {
    speak(locale);
    const std::optional<Signature> parsed =
        signature_text.empty() ? std::nullopt : std::optional(parse_signature(signature_text));
    const Signature* signature = parsed ? &*parsed : nullptr;
    const std::vector<Example> examples = examples_file.empty()
                                              ? std::vector<Example>{}
                                              : parse_examples(read_text(examples_file), signature, examples_file);
    write_new_problem(folder, signature, examples, console().locale());

    const std::string path = shell_quoted(contains(folder, "/") ? folder : "./" + folder);
    Screen screen = console().screen();
    screen.line(say("Made {} with {} samples.", folder, examples.size()), Tone::strong);
    if (examples.empty()) screen.line(say("Put samples in data/sample, as NAME.in and NAME.ans."));
    screen.line(say("To practise it:") + " umpire practice start my-test --problems " + path);
    screen.line(say("For hidden tests, put a solution in submissions/accepted, and in generators/ a program that"));
    screen.line(say("takes a seed and prints one input. Then run:") + " umpire generate " + path);
    console().print(screen);
    return kAllWell;
  }

  std::string folder;
  std::string signature_text;
  std::string examples_file;
  std::string locale;
};

}  // namespace

void add_new(CLI::App& app, Action& chosen) {
  add_command<NewCommand>(app, chosen, "new", "Make a problem from a signature and a table of examples",
                          {"umpire new pairs --signature 'int[] solution(int[] a, string s)' --examples table.txt",
                           "umpire new sums --examples table.csv"});
}

}  // namespace umpire

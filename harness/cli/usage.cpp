#include "cli/usage.hpp"

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "remote/server_access.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

void translate_command(CLI::App& app, const Locale& locale) {
  static std::string unused;
  if (app.get_option_no_throw("--locale") == nullptr) declare_locale_flag(app, unused);
  for (CLI::App* command : app.get_subcommands({})) translate_command(*command, locale);
  if (locale.id() == "en") return;
  const auto translated = [&](const std::string& text) { return contains(text, "{") ? text : locale({text, {}}); };
  app.description(translated(app.get_description()));
  app.group(locale(say("Subcommands")));
  for (CLI::Option* option : app.get_options())
    option->description(translated(option->get_description()))->group(locale(say("Options")));
  Strings footer = lines_of(app.get_footer());
  for (std::string& line : footer) {
    const size_t comment = line.find("# ");
    line = comment == std::string::npos ? translated(line)
                                        : line.substr(0, comment + 2) + translated(line.substr(comment + 2));
  }
  app.footer(join(footer, "\n"));
  for (const Message& label : {say("Usage"), say("Positionals"), say("OPTIONS"), say("SUBCOMMAND"), say("REQUIRED"),
                               say("Needs"), say("Excludes")})
    app.get_formatter()->label(label.text(), locale(label));
}

}  // namespace

void translate_help(CLI::App& app, int argc, char** argv) {
  const Strings words(argv, argv + argc);
  for (size_t i = 1; i < words.size() && words[i] != "--"; ++i) {
    if (words[i] == "--locale=ko" || (words[i - 1] == "--locale" && words[i] == "ko")) speak("ko");
  }
  translate_command(app, console().locale());
}

void refuse_stray_address(int argc, char** argv) {
  const Strings words(argv, argv + argc);
  for (size_t i = 1; i < words.size(); ++i) {
    if ((words[i].starts_with("nats://") || words[i].starts_with("tls://")) &&
        !has({"--nats", "--input"}, words[i - 1]))
      throw UserError(say("A server's address must follow --nats."));
  }
}

Message usage_fault(const CLI::ParseError& error) {
  const std::string text = without_logins(error.what());
  std::vector<std::string_view> found;
  const auto is = [&](const std::string& form) {
    return !(found = Pattern("(?s)\\A" + form + "\\z").find(text)).empty();
  };
  if (is("A subcommand is required")) return say("A subcommand is required");
  if (is("(\\S+) is required")) return say("{} is required", found[1]);
  if (is("The following arguments? (?:was|were) not expected: (.*)"))
    return say("The following was not expected: {}", found[1]);
  if (is("(\\S+) excludes (\\S+)")) return say("{} excludes {}", found[1], found[2]);
  if (is("(\\S+) requires (\\S+)")) return say("{} requires {}", found[1], found[2]);
  if (is("(\\S+): \\d+ required .*missing")) return say("{} needs a value", found[1]);
  if (is("(\\S+): At Most 1 .*")) return say("{} may be given only once", found[1]);
  if (is("(\\S+): (.*) not in (.*)")) return say("{}: {} not in {}", found[1], found[2], found[3]);
  if (is("Could not convert: (.*)")) return say("Could not convert: {}", found[1]);
  return text;
}

}  // namespace umpire

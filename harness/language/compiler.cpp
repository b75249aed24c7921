#include "language/compiler.hpp"

#include <algorithm>
#include <csignal>

#include "language/program.hpp"
#include "language/templates.hpp"
#include "sandbox/machine.hpp"
#include "sandbox/run.hpp"
#include "support/digest.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr uint64_t kCompilerScratchBytes = 512 * kMiB;
constexpr uint64_t kMostCompilerOutput = 4 * kMiB;
constexpr size_t kCompilerMessageBytes = 6000;
constexpr RunLimits kOwnToolLimits = {120, 300, 4096 * kMiB};
constexpr double kServerSeconds = kDefaultCompileLimits.cpu_seconds / 2;
constexpr uint64_t kSmallestCacheForHeaders = 512 * kMiB;

/// A compiler's parts are processes of their own, so its exit code alone does not say what befell them. Its messages
/// quote the source, though, so each counts only where a fact of the machine agrees, or in a form that is no quotation.
Message compiler_fault(const Recipe& recipe, const Compiled& compiled, const RunLimits& limits) {
  const Ending& ending = compiled.ending;
  const Ceilings& ceilings = Ceilings::inherited();
  const RunNeeds needs{limits, kCompilerScratchBytes, recipe.run.has_virtual_machine};
  if (ending.killed_for == KilledFor::stopped) return machine_fault(ending, needs, ceilings);
  if (ending.succeeded() || (ending.killed_for != KilledFor::nothing && ending.signal != SIGXFSZ)) return {};
  static const Pattern ran_short(
      "No space left on device|Disk (?:quota|full)|Cannot allocate memory|out of memory|File too large|Too many open "
      "files");
  const bool blames_source =
      recipe.compile.in_source.found_in(compiled.messages) && !ran_short.found_in(compiled.messages);
  if (ending.signal == 0 && blames_source) return {};
  if (Message fault = machine_fault(ending, needs, ceilings); !fault.empty()) return fault;
  // A virtual machine catches the signal, and exits as a shell would report it.
  const bool exits_for_signal =
      ending.exit_code == 128 + SIGTERM || ending.exit_code == 128 + SIGINT || ending.exit_code == 128 + SIGHUP;
  if (exits_for_signal || recipe.compile.killed.found_in(compiled.messages))
    return say("the compiler was killed from outside, perhaps for want of memory");
  if (ending.signal == 0 || ending.killed_for != KilledFor::nothing) return {};
  return say("the compiler {}", describe(ending)) + ": " + excerpt(compiled.messages, 300);
}

std::vector<Dialect> dialects_for(const CompileRecipe& how, const std::string& standard, const ProbeRecipe& probe) {
  const auto named = std::ranges::find(how.dialects, standard, &Dialect::standard);
  if (!standard.empty() && named != how.dialects.end()) return {{named->flags}};
  std::vector<Dialect> dialects = how.dialects;
  std::erase_if(dialects, std::mem_fn(&Dialect::is_only_when_named));
  std::stable_partition(dialects.begin(), dialects.end(), [&](const Dialect& dialect) {
    return !probe.standard.empty() && dialect.standard == probe.standard;
  });
  return dialects;
}

#ifdef __aarch64__
constexpr bool kIsArm = true;
#else
constexpr bool kIsArm = false;
#endif

Strings flags_for(const CompileRecipe& how, const ProbeRecipe& probe, const Dialect& dialect) {
  Strings flags = how.flags;
  if (kIsArm) append(flags, how.arm_flags);
  std::erase_if(flags, [&](const std::string& flag) { return has(probe.without, flag); });
  append(flags, probe.flags);
  append(flags, dialect.flags);
  return flags;
}

bool is_found_in_sources(const Pattern& sign, const Staged& staged) {
  return std::ranges::any_of(staged.sources,
                             [&](const std::string& name) { return sign.found_in(staged.files.at(name)); });
}

}  // namespace

struct Compiler::Command {
  Strings words;
  Files files;
  RunLimits limits = kOwnToolLimits;
  /// Shown in the program folder.
  Files helpers;
  /// A precompiled header, and what it is called there.
  int header = -1;
  std::string header_name;
  /// If set, what was made is passed here as a bundle instead of being read into memory.
  std::function<void(int)> take_bundle;
};

std::string_view Compiled::first_error() const {
  static const Pattern error_line(R"(^\S.*\berror\b.*$)");
  const auto found = error_line.find(messages);
  return found.empty() ? "" : found[0];
}

const std::string& Compiler::version(const StopToken& stop) {
  return version_.get("", [&]() -> std::string {
    if (recipe().version.empty()) return "";
    const std::string key = Digest().add("version").add_all(recipe().version).add(tools_.stamp()).hex();
    std::string line = cache_.get(key).value_or("");
    if (line.empty()) {
      const Compiled answer = run({recipe().version}, stop);
      if (!answer.succeeded() || answer.messages.empty()) {
        throw JudgeError("`" + recipe().tool + "` does not work in the sandbox: it " + describe(answer.ending) + ". " +
                         answer.messages);
      }
      // A server may first complain that it has no network.
      const size_t own = answer.messages.find("\n" + tools_.expand({"{tool} "})[0]);
      line = lines_of(answer.messages.substr(own == std::string::npos ? 0 : own + 1))[0];
      cache_.put(key, line);
    }
    tools_.refuse_if_old(line);
    return line;
  });
}

const Files& Compiler::helpers(const Helpers& wanted, const StopToken& stop) {
  return helpers_.get(join(wanted.files, " ") + join(wanted.command, " "), [&] {
    Files files;
    for (const std::string& name : wanted.files) files[fs::path(name).filename()] = read_file(recipe().folder / name);
    if (!wanted.command.empty()) {
      const std::string key =
          Digest().add(tools_.stamp()).add_all(wanted.command).add_all(wanted.speed_up).add_files(files).hex();
      const std::optional<std::string> cached = cache_.get(key);
      Compiled compiled = cached ? Compiled{.made = unpack(*cached)} : run({wanted.command, files}, stop);
      if (!compiled.succeeded())
        throw JudgeError("umpire's own files for " + recipe().name + " do not compile:\n" + compiled.messages);
      if (!cached && !wanted.speed_up.empty()) compiled.made.merge(try_to_make({wanted.speed_up, compiled.made}, stop));
      if (!cached) cache_.put(key, pack(compiled.made));
      files = std::move(compiled.made);
    }
    return in_folder(kHelperFolder, files);
  });
}

Files Compiler::try_to_make(const Command& command, const StopToken& stop) {
  try {
    return run(command, stop).made;
  } catch (const JudgeError&) {
    return {};
  }
}

Compiled Compiler::compile(const Invocation& invocation, const Staged& staged, const StopToken& stop) {
  const CompileRecipe& how = recipe().compile;
  Files shown = helpers(how.helpers, stop);
  if (invocation.needs_driver) overlay(shown, helpers(recipe().driver.helpers, stop));
  Strings sources;
  for (const std::string& name : staged.sources) sources.push_back("./" + name);  // Never mistaken for an option.
  const auto link = [&](const Helpers& objects) {
    for (const auto& [name, object] : helpers(objects, stop)) {
      shown[name] = object;
      sources.push_back(std::string(kHelperPath) + "/" + fs::path(name).filename().string());
    }
  };
  for (const auto& [when, objects] : how.linked) {
    if (staged.is_tool && is_found_in_sources(when, staged)) link(objects);
  }
  const ProbeRecipe& probe = recipe().probe(staged.probe);
  link(probe.objects);
  const bool has_dialects = has(invocation.command, "{flags}") && !how.dialects.empty();
  std::optional<Compiled> first_failure;
  for (const Dialect& dialect : has_dialects ? dialects_for(how, staged.standard, probe) : std::vector<Dialect>(1)) {
    Command command{{}, staged.files, invocation.limits, shown};
    Strings flags = flags_for(how, probe, dialect);
    // Each dialect would need a header of its own, and the later ones are seldom reached.
    if (!first_failure && (probe.flags.empty() || probe.precompiles))
      use_precompiled_header(staged, flags, command, stop);
    const auto filled_in = [&](Strings words) {
      words = tools_.expand(splice(words, "{flags}", flags));
      for (std::string& word : words) word = replace_all(word, "{helpers}", kHelperPath);
      words = splice(words, "./{main}", {"./" + staged.main});
      words = splice(words, "{signature}", {invocation.task != nullptr ? compact_form(*invocation.task) : ""});
      return splice(splice(words, "{main}", {staged.main}), "{sources}", sources);
    };
    std::optional<Compiled> served;
    if (!how.server.command.empty() && invocation.command == how.command) {
      command.words = filled_in(how.server.command);
      served = ask_server(command, filled_in(how.server.arguments), stop);
    }
    command.words = filled_in(invocation.command);
    Compiled compiled = served ? std::move(*served) : run(command, stop);
    compiled.note = dialect.note;
    const bool is_final = compiled.succeeded() || compiled.ending.killed_for != KilledFor::nothing ||
                          how.no_main.found_in(compiled.messages) ||
                          recipe().driver.error_in_driver.found_in(
                              recipe().driver.beside.empty() ? compiled.first_error() : compiled.messages);
    if (is_final) return compiled;
    if (!first_failure) first_failure = std::move(compiled);
  }
  return std::move(first_failure).value_or(Compiled{});
}

Confinement Compiler::confinement() const {
  return {.readable = tools_.readable_to_compile(),
          .may_fork = true,
          .sockets = Sockets::pairs,
          .reads_memory_map = recipe().run.reads_memory_map,
          .scratch_bytes = kCompilerScratchBytes};
}

Strings Compiler::environment() const {
  Strings environment = tools_.expand(recipe().run.environment);
  append(environment, {"LC_ALL=C.UTF-8", "PATH=" + tools_.expand({"{prefix}/bin"})[0] + ":/usr/bin:/bin"});
  return environment;
}

std::optional<Compiled> Compiler::ask_server(const Command& start, const Strings& arguments, const StopToken& stop) {
  // A warm compiler is quicker, and must not pass a source for which a new one would run out of time or memory.
  if (start.limits.memory_bytes < kDefaultCompileLimits.memory_bytes ||
      start.limits.cpu_seconds < kDefaultCompileLimits.cpu_seconds)
    return {};
  std::unique_ptr<CompileServer> server = servers_.take();
  if (!server) {
    server = std::make_unique<CompileServer>(isolation_, confinement(), start.helpers,
                                             Launch{start.words, environment(), kDefaultCompileLimits});
  }
  std::optional<CompileServer::Reply> reply = server->compile(arguments, start.files, kServerSeconds, stop);
  if (!reply || (!reply->has_compiled && !recipe().compile.in_source.found_in(reply->messages))) return {};
  if (!server->is_worn()) servers_.put(std::move(server));
  return Compiled{{.exit_code = reply->has_compiled ? 0 : 1}, std::move(reply->messages), std::move(reply->made)};
}

Compiled Compiler::run(const Command& command, const StopToken& stop) {
  Confinement with_header = confinement();
  with_header.large_file = command.header;
  if (command.header >= 0) with_header.large_file_name = command.header_name + ".gch";
  Box box(isolation_, with_header, pack(command.helpers));
  Launch launch{tools_.expand(command.words), environment(), command.limits, command.files, ".out"};
  launch.files[".out/"];
  for (bool is_last_try = false;; is_last_try = true) {
    Finished finished = run_to_end(box, launch, "", {.output_bytes = kMostCompilerOutput, .merge_errors = true}, stop);
    Compiled compiled{finished.ending, std::move(finished.output)};
    if (const Message fault = compiler_fault(recipe(), compiled, command.limits); !fault.empty()) {
      if (is_last_try) throw JudgeError(fault);
      continue;
    }
    if (compiled.succeeded() && command.take_bundle) command.take_bundle(box.collected_bundle());
    if (compiled.succeeded() && !command.take_bundle) compiled.made = box.collected_files();
    return compiled;
  }
}

void Compiler::use_precompiled_header(const Staged& staged, Strings& flags, Command& command, const StopToken& stop) {
  for (const auto& [when, header, tool_flags] : recipe().compile.precompiled) {
    const bool is_supplied = !tool_flags.empty();
    if (!is_found_in_sources(when, staged) ||
        (is_supplied && (!staged.is_tool || staged.files.size() != 2 || !staged.files.contains(header))))
      continue;
    append(flags, tool_flags);
    // The compiler looks for the precompiled one beside the header, and reads the header if it cannot use that.
    const std::string text = is_supplied ? command.files.extract(header).mapped() : "#include_next <" + header + ">\n";
    command.helpers[header] = text;
    command.header_name = header;
    command.header = precompiled_header(is_supplied ? text : "#include <" + header + ">\n", flags, stop);
    return;
  }
}

/// -1 where there is nowhere to keep it: making it costs more than one use saves.
int Compiler::precompiled_header(const std::string& text, const Strings& flags, const StopToken& stop) {
  const Strings words = splice(recipe().compile.precompile, "{flags}", flags);
  const std::string key = Digest().add(tools_.stamp()).add_all(words).add(text).hex();
  const auto make = [&] {
    if (Fd cached = cache_.open(key)) return cached;
    if (!cache_.is_writable() || cache_.capacity() < kSmallestCacheForHeaders) return Fd();
    Command command{words, {{"all.h", text}}};
    command.take_bundle = [&](int bundle) {
      const uint64_t start = sizeof(BundleHeader) + std::string_view("all.gch").size();
      cache_.put_range(key, bundle, start, size_of(bundle) - start);
    };
    try {
      run(command, stop);
    } catch (const JudgeError&) {
      return Fd();  // It is large, and the source may well compile without it.
    }
    return cache_.open(key);
  };
  return header_.get(key, make).get();
}

Strings splice(const Strings& words, std::string_view placeholder, const Strings& list) {
  Strings result;
  for (const std::string& word : words) append(result, word == placeholder ? list : Strings{word});
  return result;
}

Message explain_failure(const Recipe& recipe, const Compiled& compiled, const Renaming& renaming) {
  const std::string text =
      excerpt(renaming.in_author_terms(recipe.driver.noise.replace(compiled.messages, "")), kCompilerMessageBytes);
  if (compiled.ending.killed_for != KilledFor::nothing)
    return say("the compiler {}", describe(compiled.ending)) + "\n" + text;
  if (recipe.compile.too_large.found_in(text))
    return say("the compiled program would be larger than {} MiB", kCompilerScratchBytes / kMiB);
  return trim(text).empty() ? say("the compiler {}", describe(compiled.ending)) : text;
}

}  // namespace umpire

#include "language/builder.hpp"

#include <sys/resource.h>

#include <csignal>

#include "language/templates.hpp"
#include "support/digest.hpp"
#include "support/encoding.hpp"
#include "support/messages.hpp"

namespace umpire {
namespace {

constexpr uint64_t kCompilerScratchBytes = 512 * kMiB;
constexpr uint64_t kMostCompilerOutput = 4 * kMiB;
constexpr size_t kCompilerMessageBytes = 6000;
constexpr RunLimits kOwnToolLimits = {120, 300, 4096 * kMiB};
constexpr uint64_t kSmallestCacheForHeaders = 512 * kMiB;

/// Replaces the word `{name}` by a list of words.
Strings splice(const Strings& words, std::string_view placeholder, const Strings& list) {
  Strings result;
  for (const std::string& word : words) append(result, word == placeholder ? list : Strings{word});
  return result;
}

Strings fill_in(Strings words, const Staged& staged) {
  Strings sources;
  for (const std::string& name : staged.sources) sources.push_back("./" + name);  // Never mistaken for an option.
  words = splice(words, "{sources}", sources);
  for (std::string& word : words) {
    word = replace_all(replace_all(word, "{main_file}", staged.main_file), "{main_type}", staged.main_type);
    word = replace_all(word, "{own_file}", staged.own_file);
  }
  return words;
}

uint64_t largest_file_allowed() {
  rlimit limit{};
  checked(getrlimit(RLIMIT_FSIZE, &limit), "read a resource limit");
  return limit.rlim_cur;
}

std::string_view first_error(const std::string& messages) {
  static const Pattern error_line(R"(^.*\berror\b.*$)");
  const auto found = error_line.find(messages);
  return found.empty() ? "" : found[0];
}

Message explain_failure(const Program& program, const std::string& messages, const Ending& ending) {
  const std::string text = excerpt(program.in_author_terms(messages), kCompilerMessageBytes);
  if (ending.killed_for != KilledFor::nothing) return say("the compiler {}", describe(ending)) + "\n" + text;
  if (contains(text, "File size limit exceeded"))
    return say("the compiled program would be larger than {} MiB", kCompilerScratchBytes / kMiB);
  return trim(text).empty() ? say("the compiler {}", describe(ending)) : text;
}

Message obstacle_to_calling(const Source& source, const Signature& signature) {
  const Recipe& recipe = *source.recipe;
  if (recipe.defines.empty()) return say("an executable cannot be called as a function; send its source");
  const std::string framework = imported_framework(source);
  if (!framework.empty()) return explain_complaint({"framework", framework}, recipe, signature);
  return find_function(source, signature.name) ? "" : explain_complaint({"no_function", ""}, recipe, signature);
}

}  // namespace

struct Builder::Job {
  Strings command;
  Files files;
  RunLimits limits = kOwnToolLimits;
  /// Shown in the program folder.
  Files helpers;
  int header = -1;
  /// If set, the bundle is passed here instead of being read into memory.
  std::function<void(int)> take_bundle;
};

Build Builder::build(const Source& source, const Signature* signature, const RunLimits& limits) {
  if (!source.fault.empty()) return {{}, source.fault};
  const Recipe& recipe = *source.recipe;
  const Toolchain& tools = toolchain(recipe);
  if (signature != nullptr) {
    if (Message obstacle = obstacle_to_calling(source, *signature); !obstacle.empty()) return {{}, obstacle};
  }
  const Staged staged = signature != nullptr ? stage_function(source, *signature, false) : stage_program(source);
  Program program;
  program.recipe = &recipe;
  program.form = signature != nullptr ? Form::function : Form::program;
  program.command = fill_in(tools.expand(recipe.run), staged);
  program.confinement.readable = tools.expand(recipe.run_readable);
  program.confinement.may_pair_sockets = recipe.pairs_sockets;
  program.confinement.reads_memory_map = recipe.reads_memory_map;
  program.staged_name = staged.staged_name;
  program.author_name = staged.author_name;
  for (const auto& [name, content] : staged.files) {
    const bool is_code = name == staged.staged_name || recipe.is_source(name) ||
                         has(recipe.header_extensions, fs::path(name).extension().string());
    if (!is_code) program.working_files[name] = content;
  }

  const bool with_runtime = signature != nullptr && !recipe.runtime_compile.empty();
  Digest digest;
  digest.add(tools.stamp())
      .add(version(recipe))
      .add(read_file(recipe.folder / "recipe.yaml"))
      .add_files(staged.files)
      .add_all(program.command);
  program.digest = digest.add(with_runtime ? read_file(recipe.folder / recipe.runtime) : "").hex();
  if (recipe.compile.empty()) {
    program.bundle = pack(staged.files);
  } else if (auto cached = cache_.get(program.digest)) {
    program.bundle = std::move(*cached);
  } else {
    Compiled compiled = compile_staged(tools, staged, with_runtime, limits);
    if (compiled.bundle.empty() && signature != nullptr &&
        recipe.error_in_driver.found_in(first_error(compiled.messages))) {
      // An unclosed brace shows up in the driver too; without the driver, it shows where it is.
      Staged alone = staged;
      std::string& joined = alone.files[alone.main_file];
      joined.resize(joined.rfind("#line 1 \"umpire-driver\""));
      compiled = compile_staged(tools, alone, with_runtime, limits);
      if (!first_error(compiled.messages).starts_with(staged.own_file))
        return {{}, explain_complaint({"wrong_signature", ""}, recipe, *signature)};
    }
    if (compiled.bundle.empty()) return {{}, explain_failure(program, compiled.messages, compiled.ending)};
    cache_.put(program.digest, compiled.bundle);
    program.bundle = std::move(compiled.bundle);
  }
  for (const std::string& name : recipe.run_files) program.bundle += pack({{name, read_file(recipe.folder / name)}});
  // A `run` script expects to be among all that its `build` script made.
  if (program.command[0].starts_with("./")) program.working_files = unpack(std::exchange(program.bundle, ""));
  return {std::move(program), ""};
}

const Toolchain& Builder::toolchain(const Recipe& recipe) {
  return toolchains_.get(recipe.id, [&] { return Toolchain(recipe); });
}

const std::string& Builder::version(const Recipe& recipe) {
  return versions_.get(recipe.id, [&]() -> std::string {
    if (recipe.version.empty()) return "";
    const Toolchain& tools = toolchain(recipe);
    const std::string key = Digest().add("version").add(tools.stamp()).hex();
    if (auto cached = cache_.get(key)) return *cached;
    const Compiled answer = compile(tools, {recipe.version});
    if (!answer.ending.succeeded() || answer.messages.empty()) {
      throw JudgeError(fmt::format("`{}` does not work in the sandbox: it {}. {}", recipe.tool,
                                   describe(answer.ending).english(), answer.messages));
    }
    std::string line = lines_of(answer.messages)[0];
    cache_.put(key, line);
    return line;
  });
}

Builder::Compiled Builder::compile(const Toolchain& tools, const Job& job) {
  Confinement confinement;
  confinement.readable = tools.expand(tools.recipe().compile_readable);
  confinement.may_fork = confinement.may_pair_sockets = true;
  confinement.reads_memory_map = tools.recipe().reads_memory_map;
  confinement.scratch_bytes = kCompilerScratchBytes;
  confinement.large_file = job.header;
  if (job.header >= 0) confinement.large_file_name = tools.recipe().precompiled_header + ".gch";
  Box box(isolation_, confinement, pack(job.helpers));
  Launch launch{tools.expand(job.command), tools.recipe().environment, job.limits, job.files, "out"};
  append(launch.environment, {"LC_ALL=C.UTF-8", "PATH=" + tools.expand({"{prefix}/bin"})[0] + ":/usr/bin:/bin"});
  launch.files["out/"];
  Finished finished = run_to_end(box, launch, "", {Channel::standard, kMostCompilerOutput, {}, true});
  // Neither of these is the author's doing.
  const bool killed_from_outside =
      finished.ending.signal == SIGKILL || contains(finished.output, "Killed signal terminated");
  if (finished.ending.killed_for == KilledFor::nothing && !finished.ending.succeeded()) {
    if (killed_from_outside) throw JudgeError("the compiler was killed from outside, perhaps for want of memory");
    if (finished.ending.signal != 0)
      throw JudgeError("the compiler " + describe(finished.ending) + ": " + excerpt(finished.output, 300));
    const bool hit_our_file_limit =
        contains(finished.output, "File size limit exceeded") && largest_file_allowed() < kCompilerScratchBytes;
    if (hit_our_file_limit || contains(finished.output, "No space left on device"))
      throw JudgeError("the compiler ran out of disk space");
  }
  Compiled compiled{"", std::move(finished.output), finished.ending};
  if (!finished.ending.succeeded()) return compiled;
  if (job.take_bundle) {
    job.take_bundle(box.collected_bundle());
  } else {
    // What a checker leaves unchanged is run as it is.
    Files made = box.collected_files();
    compiled.bundle = pack(made.empty() ? job.files : made);
  }
  return compiled;
}

Builder::Compiled Builder::compile_staged(const Toolchain& tools, const Staged& staged, bool with_runtime,
                                          const RunLimits& limits) {
  const Recipe& recipe = tools.recipe();
  Job job{{}, staged.files, limits};
  Strings objects;
  if (with_runtime) {
    for (const auto& [name, content] : prebuilt_runtime(tools)) {
      // Objects are linked in; anything else, such as a class, ships with the program.
      const bool is_object = name.ends_with(".o");
      job.files[is_object ? name : "out/" + name] = content;
      if (is_object) objects.push_back(name);
    }
  }
  const auto wants_header = [&](const std::string& name) {
    return recipe.precompile_when.found_in(staged.files.at(name));
  };
  if (std::any_of(staged.sources.begin(), staged.sources.end(), wants_header)) {
    job.header = precompiled_header(tools);
    job.helpers[recipe.precompiled_header] = "#include_next <" + recipe.precompiled_header + ">\n";
  }
  std::optional<Compiled> first_failure;
  for (const Strings& command : recipe.compile) {
    job.command = splice(fill_in(command, staged), "{runtime}", objects);
    Compiled compiled = compile(tools, job);
    if (!compiled.bundle.empty() || compiled.ending.killed_for != KilledFor::nothing) return compiled;
    if (recipe.error_in_driver.found_in(first_error(compiled.messages))) return compiled;
    if (!first_failure) first_failure = std::move(compiled);
  }
  return first_failure.value_or(Compiled{});
}

const Files& Builder::prebuilt_runtime(const Toolchain& tools) {
  const Recipe& recipe = tools.recipe();
  return runtimes_.get(recipe.id, [&] {
    const fs::path file = recipe.folder / recipe.runtime;
    Job job{recipe.runtime_compile, {{file.filename().string(), read_file(file)}}};
    const fs::path interface = fs::path(file).replace_extension(".h");
    if (is_file(interface)) job.files[interface.filename().string()] = read_file(interface);
    const std::string key = Digest().add(tools.stamp()).add_all(job.command).add_files(job.files).hex();
    if (const auto cached = cache_.get(key)) return unpack(*cached);
    const Compiled compiled = compile(tools, job);
    if (compiled.bundle.empty())
      throw JudgeError("the driver for " + recipe.name + " does not compile:\n" + compiled.messages);
    cache_.put(key, compiled.bundle);
    return unpack(compiled.bundle);
  });
}

/// -1 where there is nowhere to keep it: making it costs more than one use saves.
int Builder::precompiled_header(const Toolchain& tools) {
  const Recipe& recipe = tools.recipe();
  const auto make = [&] {
    const std::string key = Digest().add(tools.stamp()).add_all(recipe.precompile).hex();
    if (Fd cached = cache_.open(key)) return cached;
    if (!cache_.is_writable() || cache_.capacity() < kSmallestCacheForHeaders) return Fd();
    Job job{recipe.precompile, {{"all.h", "#include <" + recipe.precompiled_header + ">\n"}}};
    job.take_bundle = [&](int bundle) {
      const uint64_t start = sizeof(BundleHeader) + std::string_view("all.gch").size();
      cache_.put_range(key, bundle, start, size_of(bundle) - start);
    };
    compile(tools, job);
    return cache_.open(key);
  };
  return headers_.get(recipe.id, make).get();
}

Message explain_complaint(const Complaint& complaint, const Recipe& recipe, const Signature& signature) {
  Message cause = say("`{}` has the wrong parameters or result type", signature.name);
  if (complaint.code == "no_function") cause = say("there is no function named `{}`", signature.name);
  if (complaint.code == "nothing_returned")
    cause = say("`{}` returned nothing; return the answer rather than print it", signature.name);
  if (complaint.code == "framework")
    cause =
        say("it imports the test framework {}, which is not there when grading; remove the tests", complaint.detail);
  return cause + "\n" + say("expected: {}", declaration_of(recipe, signature));
}

}  // namespace umpire

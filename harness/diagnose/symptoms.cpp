#include "diagnose/symptoms.hpp"

#include "support/errors.hpp"
#include "support/once.hpp"
#include "support/yaml.hpp"

namespace umpire {
namespace {

std::optional<Pattern> pattern_if_given(const Yaml& value) {
  return value ? std::optional(Pattern(value.text())) : std::nullopt;
}

Symptoms read_symptoms(const fs::path& path) {
  const Yaml file = Yaml::load(path);
  Symptoms symptoms{Pattern(file["compile_error"].text()),
                    Pattern(file["compile_place"].text()),
                    Pattern(file["trace_place"].text()),
                    Pattern(file["dead_thread"].text()),
                    Pattern(file["may_wrap"].text(".")),
                    Pattern(file["may_round"].text(R"((?i)double|float|f64|pow|sqrt|math\.|\d[.e]\d)"))};
  for (const Yaml& fault : file["faults"].items())
    symptoms.faults.push_back({&cause_named(fault["cause"].text()), Pattern(fault["when"].text()),
                               pattern_if_given(fault["on_line"]), fault["least_depth"].number(0)});
  for (const Yaml& slow : file["slow_calls"].items())
    symptoms.slow_calls.push_back({Pattern(slow["call"].text()), slow["reads"].flag(false),
                                   pattern_if_given(slow["only"]), Pattern(slow["unless"].text()),
                                   slow["instead"].text()});
  return symptoms;
}

}  // namespace

const Cause& cause_named(const std::string& name) {
  using enum Diagnosis::Kind;
  static const std::vector<Cause> causes = {
      {"out_of_bounds", index, say("It goes outside an array or a string.")},
      {"empty", index, say("It takes an item from a container that is empty.")},
      {"bad_size", index, say("It makes an array whose size is negative or far too large.")},
      {"missing_key", key, say("It looks up a key that is not there.")},
      {"missing_item", key, say("It looks for an item that is not there.")},
      {"no_object", null, say("It uses a value that is not there: a null, where it needs an object.")},
      {"divide", divide, say("It divides by zero.")},
      {"overflow", overflow, say("A result is too large for its type. Use a wider type before you calculate.")},
      {"number_too_large", overflow, say("It reads a number that is too large for the type. Use a wider type.")},
      {"too_large_for_float", overflow, say("A number is too large for a float. Calculate with whole numbers.")},
      {"shift", overflow, say("It shifts by a negative count, or by more bits than the type has.")},
      {"never_set", uninitialised, say("It uses a variable that has not been given a value.")},
      {"unknown_name", uninitialised, say("It uses a name that is not defined. Check its spelling, and the imports.")},
      {"no_return", uninitialised, say("This function comes to its end without `return`, so its result is undefined.")},
      {"recursion", recursion, say("The recursion goes too deep.")},
      {"input_ended", input, say("It reads more than the input has.")},
      {"not_a_number", input, say("It takes a text for a number, and the text is not one.")},
      {"wrong_count", input, say("The line that it reads has another number of values than it expects.")},
      {"memory", memory, say("It runs out of memory on this line.")},
      {"freed", memory, say("It uses memory that was freed, or a variable whose block has ended.")},
      {"bad_free", memory, say("It frees memory that was not allocated.")},
      {"wild_address", memory, say("It uses memory that is not its own, through a wrong pointer or index.")},
      {"beyond_stack", memory, say("It goes beyond the stack: an index is far too large, or a local array is.")},
      {"wrong_type", other, say("A value on this line is of a type that cannot be used in this way.")},
      {"other", other, say("It stops on this line.")}};
  const auto found = std::ranges::find(causes, name, &Cause::name);
  if (found == causes.end()) throw JudgeError("a recipe's symptoms name the unknown cause " + name);
  return *found;
}

const Symptoms& symptoms_of(const Recipe& language) {
  static OncePerKey<Symptoms> all;
  return all.get(language.id,
                 [&] { return language.symptoms.empty() ? Symptoms{} : read_symptoms(language.symptoms); });
}

}  // namespace umpire

#pragma once

#include "language/recipe.hpp"
#include "task/task.hpp"

namespace umpire {

/// Where a language's tools leave what they found, as JSON.
constexpr const char* kFactsFile = ".facts";

/// Why a function cannot be called, or why its calls may all fail.
enum class Obstacle : uint8_t { none, no_function, wrong_signature, framework, nothing_returned };

/// Why one run on an input may not stand for another. Each errs on the side of yes.
struct Traits {
  /// A call may leave something where its driver cannot put it back.
  bool holds_state = false;
  /// It draws random numbers without a fixed seed, or reads a clock.
  bool uses_chance = false;
  /// It goes through a hash table whose order differs from run to run on a judge.
  bool uses_hash_order = false;

  bool operator==(const Traits&) const = default;
};

/// What a language's own tools say of a source.
struct SourceFacts {
  /// False only if it is known to have nothing to start.
  bool is_program = true;
  /// The file or class that a program starts from.
  std::string main;

  /// The file or class that has the function.
  std::string function;
  /// Other files that have one as well.
  Strings rivals;
  Obstacle obstacle = Obstacle::none;
  /// What would explain a function that can be called and yet passes nothing.
  Obstacle doubt = Obstacle::none;
  std::string framework;

  /// Whether its top level runs when it is loaded, and parts of that can be left out.
  bool can_skip_tests = false;
  /// The lines of the top-level statements that call the function, and how its driver names them.
  std::vector<int> test_lines;
  std::string tests;
  bool rewrote_modules = false;
  /// It runs as a text whose lines are not the author's.
  bool moves_lines = false;
  /// Statements that bring in the names which it takes for granted.
  std::string imports;
  Traits traits;
  /// For the recipe's templates.
  Values values;

  bool operator==(const SourceFacts&) const = default;
};

/// Throws JudgeError.
SourceFacts facts_from_json(const std::string& text);
std::string facts_as_json(const SourceFacts& facts);

/// What to tell the author, with the declaration that is expected.
Message explain(Obstacle obstacle, const Recipe& recipe, const Task& task, const std::string& framework = "");

}  // namespace umpire

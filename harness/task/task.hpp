#pragma once

// What a solution is asked to be.

#include <span>
#include <utility>
#include <variant>

#include "value/type.hpp"

namespace umpire {

/// A named argument.
struct Parameter {
  std::string name;
  Type type;
};

/// The first line of a function, a method or a constructor.
struct Signature {
  std::string name;
  std::vector<Parameter> parameters;
  Type returns;

  /// "int f(int[] a)"
  std::string text() const;
};

/// It reads standard input, and writes standard output.
struct ProgramTask {};

/// It is called once. Its input is a line for each argument.
struct FunctionTask {
  Signature signature;
  /// For one that returns nothing: the parameter by which it is judged.
  std::optional<size_t> changed;
};

/// A class, which is made and then called many times. Its input is two lines: the names of the calls, the class's own
/// first, and the arguments of each.
struct MethodsTask {
  /// It has the name of the class.
  Signature constructor;
  std::vector<Signature> methods;

  /// Null if there is none.
  const Signature* method_named(std::string_view name) const;
};

/// A function that gets its arguments from a validator, asks it through callbacks, and answers with its result.
struct DialogueTask {
  Signature signature;
  std::vector<Signature> callbacks;
};

/// An SQL query. Its input is the rows of some tables, and its output is a table.
struct QueryTask {
  /// CREATE TABLE statements.
  std::string schema;
  /// The result's column names that count; "*" for all.
  std::vector<std::string> names;
};

/// One of those. A solution to any but a query may also be a program that reads and writes the same lines.
struct Task {
  std::variant<ProgramTask, FunctionTask, MethodsTask, DialogueTask, QueryTask> kind;

  /// Null if it is of another kind.
  template <class Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&kind);
  }
  /// Whether a driver can call a solution.
  bool is_callable() const { return as<ProgramTask>() == nullptr && as<QueryTask>() == nullptr; }

  // These are for a task that is callable.

  /// What is called first: the function, or the constructor.
  const Signature& entry() const;
  Signature& entry() { return const_cast<Signature&>(std::as_const(*this).entry()); }
  /// The callbacks, or the methods.
  std::span<const Signature> others() const;
  std::span<const Signature> callbacks() const;
  /// The type of what is judged.
  const Type& result() const;
  /// What each line of an input holds.
  std::vector<Parameter> input_lines() const;
  /// Whether any parameter or result has this inside its arrays.
  bool uses(Type::Kind leaf) const;
  /// As `--signature` takes it.
  std::string text() const;
};

/// Lets std::visit take one lambda for each kind, so that the compiler names any that is left out.
template <class... Cases>
struct ByKind : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
ByKind(Cases...) -> ByKind<Cases...>;

bool is_identifier(std::string_view text);

}  // namespace umpire

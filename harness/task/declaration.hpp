#pragma once

// A function's first line, as the usual languages write it. This only proposes a signature: whether a file can be
// called by it is still for its language's tools to say.

#include "task/task.hpp"

namespace umpire {

/// A signature as it is written, with types that may be missing or unknown.
struct Declaration {
  struct Value {
    std::string name;
    /// As written; empty where the line gives none.
    std::string spelling;
    /// Its language has one integer type for every width.
    bool may_widen = false;
  };

  std::string name;
  std::vector<Value> parameters;
  Value result;
};

/// The functions that a source defines, in order.
std::vector<Declaration> declarations_in(const std::string& source);

/// Reads `int f(int[] a)`, `def f(a):` and the like. Throws UserError, also for a type that we do not have.
Declaration parse_declaration(const std::string& text);

/// The same, where it must give every type.
Signature parse_signature(const std::string& text);

/// Reads `class Stack { Stack(int n); void push(int x); int pop(); }`; nothing if the text declares no class. Throws
/// UserError.
std::optional<MethodsTask> parse_class(const std::string& text);

/// The parameter by which a function that returns nothing is judged: the one called `name`, or if that is empty the
/// first that can be changed. Nothing for any other function. Throws UserError.
std::optional<size_t> changed_parameter(const Signature& signature, const std::string& name);

/// A function or a class, with every type given. `result` is as for changed_parameter(). Throws UserError.
Task parse_task(const std::string& text, const std::string& result = "");

}  // namespace umpire

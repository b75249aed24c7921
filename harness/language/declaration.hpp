#pragma once

// A function's first line, as the usual languages write it. This only proposes a signature: whether a file can be
// called by it is still for its language's tools to say.

#include "language/signature.hpp"

namespace umpire {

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

}  // namespace umpire

#pragma once

// Readers of one sentence, after plain_sentences(). Each takes a clause whole or not at all: a word that it passed over
// could be the one that turns the meaning round.

#include "importer/vocabulary.hpp"

namespace umpire {

/// What was made of a clause.
struct Reading {
  Strings rules;
  /// Terms that are called natural numbers. Pages say that of 0 too, so any lower bound comes first.
  Strings naturals;
  /// The terms whose subject was a guess.
  Strings guessed;
  /// If not, the rules are those of the clauses that were.
  bool is_understood = true;

  void add(const Reading& other);
};

/// `1 <= a, b <= n, a != b`. A side that only names the others, as n does in `len(a) = n`, is learnt.
std::optional<Reading> read_formulas(const std::string& text, Vocabulary& vocabulary);

/// Learns the names in "`edges`의 원소는 [a, b] 형태" or "edges[i] = [a, b]", and gives the length that they imply.
std::optional<Reading> read_tuple(const std::string& clause, const Subjects& context, Vocabulary& vocabulary);

/// What "알파벳 소문자와 숫자" or "lowercase English letters and '_'" allows, as a class; empty unless all of it is
/// read.
std::string character_class(const std::string& words);

/// `subject in [...]`, for a list of numbers or texts; empty if they do not suit it.
std::string membership(const Subject& subject, const Strings& members);

/// What LeetCode says of lists and trees: their sizes, their values and their order. `nodes` are the parameters that
/// are such.
std::optional<Reading> read_node_clause(const std::string& sentence, const std::vector<Parameter>& nodes,
                                        Vocabulary& vocabulary);

/// What LeetCode says of a class's calls: how many there are, and when one may come.
std::optional<Reading> read_call_clause(const std::string& sentence, const MethodsTask& task, Vocabulary& vocabulary);

Reading read_korean(const std::string& sentence, Vocabulary& vocabulary);
Reading read_english(const std::string& sentence, Vocabulary& vocabulary);

}  // namespace umpire

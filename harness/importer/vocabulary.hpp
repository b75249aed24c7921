#pragma once

// What a statement's words for the parts of an input stand for.

#include <map>

#include "support/text.hpp"
#include "task/task.hpp"

namespace umpire {

/// A part of the input that a phrase names.
struct Subject {
  /// As a rule writes it: `a[i]`, `len(a)`.
  std::string term;
  Type type;
  /// The name that it is part of.
  std::string root;
  /// A rule that the words for it imply.
  std::string implies;
  /// No name was given, and it was picked by the words that describe it.
  bool is_guess = false;
  /// It is a name, whose array stands for lists or trees.
  bool has_nodes = false;

  bool is_number() const {
    return type.depth() == 0 && !type.has_text() && !type.has_nodes() && type.leaf() != Type::truth;
  }
  bool has_length() const { return type.depth() > 0 || type.is_string(); }
};

using Subjects = std::vector<Subject>;

/// The names and phrases of one statement. It learns more as the statement is read.
class Vocabulary {
 public:
  /// `story` is the text in which each name is introduced.
  Vocabulary(const std::vector<Parameter>& parameters, const std::string& story, std::optional<Type> result_type = {});

  const Subjects& names() const { return names_; }
  /// Only a function has one.
  const std::optional<Type>& result_type() const { return result_type_; }
  Strings spellings() const;
  const std::string& story() const { return story_; }
  bool knows(const std::string& word) const { return words_.contains(word); }
  /// Gives a part one more name, unless that has a meaning already.
  void define(const std::string& word, const Subject& subject) {
    if (!word.empty()) words_.emplace(word, subject);
  }

  /// From now on any noun that is a subject stands for these.
  void suppose(Subjects subjects) { supposed_ = std::move(subjects); }
  /// Whether the story has the first such noun in a paragraph with their name.
  bool bears_out_supposition() const;

  /// A layout's statement speaks of a column of numbers as of one.
  void take_names_for_items();

  /// Each gives its argument back where it has no such part.
  Subject item(const Subject& subject) const;
  Subject innermost(Subject subject) const;
  static Subject length(const Subject& subject);

  /// What a whole phrase names, as in "a, b의 각 원소의 길이" or "nums[i].length"; nothing unless all of it is
  /// understood. One that has no name is about `context`, or about the only thing that it fits.
  Subjects subjects(const std::string& phrase, const Subjects& context = {});
  /// Arithmetic over numbers and subjects, as a term; empty unless all of it is understood.
  std::string number(const std::string& phrase);

 private:
  std::optional<Subject> take_name(std::string& text) const;
  Subjects with_attributes(Subjects subjects, std::string& text);
  Subjects after_attribute(const Subject& subject, size_t attribute) const;
  Subjects named(std::string phrase);
  Subjects unnamed(const std::string& phrase, const Subjects& context);
  Subjects described(const std::string& phrase) const;

  Subjects names_;
  std::string story_;
  std::optional<Type> result_type_;
  std::map<std::string, Subject> words_;
  /// For each name, the stems of the words that introduce it.
  std::vector<Strings> descriptions_;
  std::string positions_;
  Subjects supposed_;
  std::string supposed_noun_;
};

}  // namespace umpire

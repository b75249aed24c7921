// LeetCode's sentences about lists, trees and the calls of a class.

#include "importer/clauses.hpp"
#include "importer/wording.hpp"

namespace umpire {
namespace {

/// A list or a tree, or each of an array of them.
struct Nodes {
  std::string whole;
  std::string value;
  bool is_tree = false;
};

/// The one that the words name, or else all of the kinds that they name.
std::vector<Nodes> nodes_meant(const std::string& words, const std::vector<Parameter>& parameters,
                               Vocabulary& vocabulary) {
  static const Pattern tree(R"(\btrees?\b|BST)");
  static const Pattern list(R"(\blists?\b)");
  std::vector<Nodes> all;
  std::vector<Nodes> named;
  for (const auto& [name, type] : parameters) {
    const Subject value = vocabulary.innermost(vocabulary.subjects(name).at(0));
    const Nodes nodes{value.term.substr(0, value.term.rfind('[')), value.term, type.leaf() == Type::tree_node};
    if (has(words_of(words), name)) named.push_back(nodes);
    if (tree.found_in(words) == list.found_in(words) || tree.found_in(words) == nodes.is_tree) all.push_back(nodes);
  }
  return named.empty() ? all : named;
}

/// What follows "is", as in "in the range [1, 10^4]", as a rule for a term; empty unless all of it is understood.
std::string bounds_for(const std::string& term, const std::string& predicate, Vocabulary& vocabulary) {
  static const Pattern range(
      R"(\A(?:(?:in )?(?:the )?range |between |in )?\[([^,\]]+),([^,\]]+)\]\z|\Abetween (.+) and (.+)\z)");
  static const Pattern most(R"(\A(?:at most|less than or equal to|not exceed) (.+)\z)");
  if (const Strings found = groups_in(predicate, range); !found.empty()) {
    const std::string least = vocabulary.number(found[1] + found[3]);
    const std::string greatest = vocabulary.number(found[2] + found[4]);
    return least.empty() || greatest.empty() ? "" : least + " <= " + term + " <= " + greatest;
  }
  const Strings found = groups_in(predicate, most);
  const std::string greatest = found.empty() ? "" : vocabulary.number(found[1]);
  return greatest.empty() ? "" : term + " <= " + greatest;
}

/// "Given the root of a binary search tree, return ...". Any other word for the tree may be a constraint.
std::optional<Reading> read_introduction(const std::string& sentence, const std::vector<Parameter>& parameters,
                                         Vocabulary& vocabulary) {
  static const Pattern given(
      R"((?i)\A(?:Given|You are given) (?:the (?:root|head)s?(?: node)? of )?(?:an?|the|two) ((?:[\w-]+ )*?)(tree|BST|linked-list|list)s?\b(.*?)(?:,? (?:return|determine|find|check|remove|reverse|invert|swap|delete|convert|imagine|flatten|write)\b.*)?\z)");
  static const Pattern qualifier(
      R"(\b(?:with|where|whose|which|that|containing|representing|each|sorted|unique|distinct|of)\b)");
  const Strings found = groups_in(sentence, given);
  if (found.empty()) return {};
  Reading reading{.is_understood = !qualifier.found_in(found[3])};
  Strings words = words_of(ascii_lower(found[1]));
  if (found[2] == "BST") words.emplace_back("search");
  for (const std::string& word : words) {
    for (const Nodes& nodes : nodes_meant(ascii_lower(found[2] == "BST" ? "tree" : found[2]), parameters, vocabulary)) {
      if (word == "search" || word == "sorted")
        reading.rules.push_back((word == "search" ? "search_tree(" : "sorted(") + nodes.whole + ")");
    }
    if (!has({"search", "sorted", "binary", "singly", "linked", "singly-linked"}, word)) reading.is_understood = false;
  }
  return reading;
}

}  // namespace

std::optional<Reading> read_node_clause(const std::string& sentence, const std::vector<Parameter>& parameters,
                                        Vocabulary& vocabulary) {
  static const Pattern measure(
      R"((?i)\A(?:The )?(?:total )?(number of (?:the )?nodes|depth|height)(?: (?:in|of) ((?:[\w-]+ )*?[\w-]+))? (?:is|will be|will) (.+)\z)");
  static const Pattern value(R"(\b(?:(?:Tree|List)?Node|node)\.val\b)");
  static const Pattern each_value(R"(\AEach node's value is (.+)\z)");
  static const Pattern unique(
      R"(\A(?:(?:All|The) (?:the )?(?:values )?(?:(?:of )?Node\.val|(?:of the nodes )?(?:in|of) the (?:tree|list)) are unique|Each node has a unique value|The value of each node in the list is unique)\z)");
  static const Pattern ordered(
      R"(\A(.+) (?:is|are) (?:guaranteed to be )?(?:(a valid binary search tree|a BST)|sorted in (?:ascending|non-decreasing) order)\z)");
  if (std::optional<Reading> reading = read_introduction(sentence, parameters, vocabulary)) return reading;
  const Strings sized = groups_in(sentence, measure);
  const Strings order = groups_in(sentence, ordered);
  const Strings valued = groups_in(sentence, each_value);
  const std::vector<Nodes> meant = nodes_meant(!sized.empty()   ? sized[2]
                                               : !order.empty() ? order[1]
                                                                : "",
                                               parameters, vocabulary);
  Reading reading;
  for (const Nodes& nodes : meant) {
    if (!sized.empty()) {
      const std::string term = (ascii_lower(sized[1]).starts_with("number") ? "len(" : "depth(") + nodes.whole + ")";
      const bool is_a_name = is_identifier(sized[3]) && meant.size() == 1;
      if (is_a_name && !vocabulary.knows(sized[3])) vocabulary.define(sized[3], {term, {}, nodes.whole});
      if (is_a_name && vocabulary.number(sized[3]) == term) return Reading{};
      reading.rules.push_back(is_a_name ? term + " == " + vocabulary.number(sized[3])
                                        : bounds_for(term, sized[3], vocabulary));
    } else if (!order.empty() && order[2].empty() != nodes.is_tree &&
               (contains(order[1], "list") || contains(order[1], "tree") || contains(order[1], nodes.whole))) {
      reading.rules.push_back((nodes.is_tree ? "search_tree(" : "sorted(") + nodes.whole + ")");
    } else if (unique.found_in(sentence)) {
      reading.rules.push_back("distinct(" + nodes.whole + ")");
    } else if (!valued.empty()) {
      reading.rules.push_back(bounds_for(nodes.value, valued[1], vocabulary));
    } else if (value.found_in(sentence)) {
      reading.add(read_english(value.replace(sentence, nodes.value), vocabulary));
    } else {
      return {};
    }
  }
  return meant.empty() || has(reading.rules, "") ? std::nullopt : std::optional(reading);
}

std::optional<Reading> read_call_clause(const std::string& sentence, const MethodsTask& task, Vocabulary& vocabulary) {
  static const Pattern most(R"(\A(?:There will be at|At) most ([\d ^*]+) (?:calls|operations)\b[\w ,:]*\z)");
  static const Pattern valid(R"(\AAll the calls to (\w+(?: and \w+)?) are valid\z)");
  static const Pattern not_first(
      R"(\AThere will be at least one element in the data structure before calling (\w+)\z)");
  // If the bound is for each method, one on all of them together keeps within it.
  if (const Strings found = groups_in(sentence, most); !found.empty())
    return Reading{{"1 <= len(calls) <= " + vocabulary.number(found[1])}};
  const auto adders =
      std::ranges::count_if(task.methods, [](const Signature& method) { return !method.parameters.empty(); });
  const auto adder =
      std::ranges::find_if(task.methods, [](const Signature& method) { return !method.parameters.empty(); });
  if (adders != 1) return {};
  if (const Strings found = groups_in(sentence, valid); !found.empty() && adder->name == "push")
    return Reading{{replace_all(found[1], " and ", ", ") + ": count(push) > count(pop)"}};
  if (const Strings found = groups_in(sentence, not_first); !found.empty() && task.methods.size() == 2)
    return Reading{{found[1] + ": count(" + adder->name + ") > 0"}};
  return {};
}

}  // namespace umpire

#include "verify/independence.hpp"

#include <set>

#include "similarity/lexer.hpp"

namespace umpire {

bool has_independent_solutions(const Problem& problem) {
  std::set<Strings> different;
  for (const Reference& reference : problem.references) {
    const Recipe* language = language_of(reference.path);
    if (!reference.is_accepted() || language == nullptr) continue;
    const std::string source = read_file(reference.path);
    Strings tokens;
    for (const Token& token : tokens_of(source, lexicon_of(language->id)))
      tokens.emplace_back(token.kind == Token::Kind::name ? "" : token.text);
    different.insert(std::move(tokens));
  }
  return different.size() > 1;
}

}  // namespace umpire

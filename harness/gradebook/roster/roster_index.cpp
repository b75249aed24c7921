#include "gradebook/roster/roster_index.hpp"

#include "support/encoding.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr size_t kMostWordsInName = 12;
/// A shorter id or user name could be in a name by chance.
constexpr size_t kShortestTellingId = 5;

Strings name_words(const std::string& name) {
  static const Pattern between(R"([^\pL\pN\pM'’]+)");
  static const Pattern new_word(R"((\p{Ll})(\p{Lu}\p{Ll})|(\d)(\pL)|(\pL)(\d))");
  Strings words = words_of(new_word.replace(between.replace(name, " "), R"(\1\3\5 \2\4\6)"));
  words.resize(std::min(words.size(), kMostWordsInName));
  std::transform(words.begin(), words.end(), words.begin(), fold_accents);
  std::erase(words, "");
  return words;
}

/// Canvas runs the words together, family name first. German has a spelling without umlauts.
Strings respellings(const std::string& name) {
  Strings keys;
  for (const std::string& spelling :
       {name, replace_all(replace_all(replace_all(name, "ä", "ae"), "ö", "oe"), "ü", "ue")}) {
    Strings words = name_words(spelling);
    for (size_t turn = 0; turn < words.size(); ++turn) {
      std::rotate(words.begin(), words.begin() + 1, words.end());
      keys.push_back(join(words, ""));
    }
    std::sort(words.begin(), words.end());
    keys.push_back(join(words, " "));
  }
  return keys;
}

/// Each of `few` is a word of `many` or its initial, and enough of them are whole to tell a person by.
bool is_part_of(const Strings& few, Strings many) {
  size_t whole = 0;
  Strings initials;
  for (const std::string& word : few) {
    const auto same = std::find(many.begin(), many.end(), word);
    if (same == many.end()) {
      initials.push_back(word);
      continue;
    }
    many.erase(same);
    whole += word.size() > 1 ? 1 : 0;
  }
  for (const std::string& word : initials) {
    const auto other = std::find_if(many.begin(), many.end(), [&](const std::string& one) {
      return std::min(one.size(), word.size()) == 1 && one[0] == word[0];
    });
    if (other == many.end()) return false;
    many.erase(other);
  }
  return whole > 0 && (few.size() > 1 || (has_hangul(few[0]) && code_points(few[0]).size() > 2));
}

/// A digit or a Hangul syllable is what tells people apart, so neither is taken for a slip.
bool is_one_slip_from(std::string_view one, std::string_view other) {
  static const Pattern long_and_latin(R"(\A[a-z]{6,}\z)");
  if (!long_and_latin.found_in(one)) return false;
  for (; !one.empty() && other.starts_with(one.front()); other.remove_prefix(1)) one.remove_prefix(1);
  for (; !one.empty() && other.ends_with(one.back()); other.remove_suffix(1)) one.remove_suffix(1);
  const bool are_swapped = one.size() == 2 && std::equal(one.rbegin(), one.rend(), other.begin(), other.end());
  return are_swapped || (one.size() <= 1 && other.size() <= 1);
}

/// Two names that are one slip apart have one of these in common.
Strings shortenings_of(const std::string& name) {
  constexpr size_t kLongestName = 60;
  Strings keys = {name};
  for (size_t at = 0; at < name.size() && name.size() <= kLongestName; ++at)
    keys.push_back(std::string(name).erase(at, 1));
  return keys;
}

/// A spreadsheet drops them from an id.
std::string without_leading_zeros(const std::string& word) {
  static const Pattern zeros(R"(\A0+(\d+)\z)");
  return zeros.replace(word, R"(\1)");
}

/// The word that fewest rows could match, as itself or as its initial. Empty if there are only initials.
std::string rarest_of(const Strings& words, const std::map<std::string, std::vector<size_t>>& by_word) {
  const auto uses = [&](const std::string& key) { return by_word.contains(key) ? by_word.at(key).size() : 0; };
  std::pair<size_t, std::string> rarest = {SIZE_MAX, ""};
  for (const std::string& word : words) {
    if (word.size() > 1) rarest = std::min(rarest, {uses(word) + uses(word.substr(0, 1)), word});
  }
  return rarest.second;
}

void add_row(std::vector<size_t>& rows, size_t row) {
  if (rows.empty() || rows.back() != row) rows.push_back(row);
}

std::vector<size_t> rows_under(const std::map<std::string, std::vector<size_t>>& index, const Strings& keys) {
  std::vector<size_t> rows;
  for (const std::string& key : keys) {
    const auto found = index.find(key);
    if (found != index.end() && !key.empty()) rows.insert(rows.end(), found->second.begin(), found->second.end());
  }
  std::sort(rows.begin(), rows.end());
  return {rows.begin(), std::unique(rows.begin(), rows.end())};
}

}  // namespace

RosterIndex::RosterIndex(const Roster& roster) {
  for (size_t row = 0; row < roster.size(); ++row) {
    const RosterEntry& entry = roster[row];
    for (const std::string& key : entry.keys) add_row(exact_[key], row);
    for (const std::string& key : entry.keys) add_row(respelled_[fold_accents(key)], row);
    for (const std::string& key : respellings(entry.name)) add_row(respelled_[key], row);
    for (const std::string& login : entry.logins) add_row(by_login_[login], row);
    add_row(by_id_[entry.site == CourseSite::none ? entry.id : entry.account], row);
    add_row(respelled_[without_leading_zeros(fold_name(entry.id))], row);
    for (const std::string& word : words_.emplace_back(name_words(entry.name))) add_row(by_word_[word], row);
    for (const std::string& key : shortenings_of(join(words_.back(), ""))) add_row(by_slip_[key], row);
  }
  for (size_t row = 0; row < roster.size(); ++row) {
    const std::string rarest = rarest_of(words_[row], by_word_);
    for (const std::string& key : {rarest, rarest.substr(0, 1)}) add_row(by_rarest_word_[key], row);
  }
}

/// All the rows that could be a part of the name, or have it as a part.
std::vector<size_t> RosterIndex::sharing_words_with(const Strings& words) const {
  const std::string rarest = rarest_of(words, by_word_);
  const std::vector<size_t> longer = rows_under(by_word_, {rarest, rarest.substr(0, 1)});
  const std::vector<size_t> shorter = rows_under(by_rarest_word_, words);
  std::vector<size_t> rows;
  std::set_union(longer.begin(), longer.end(), shorter.begin(), shorter.end(), std::back_inserter(rows));
  return rows;
}

std::vector<size_t> RosterIndex::named(const std::string& name, Closeness closeness) const {
  if (closeness == Closeness::exact) return rows_under(exact_, {fold_name(name)});
  const Strings words = name_words(name);
  if (closeness == Closeness::respelled) {
    Strings sorted = words;
    std::sort(sorted.begin(), sorted.end());
    return rows_under(respelled_, {without_leading_zeros(fold_accents(name)), join(sorted, " ")});
  }
  static const Pattern email(R"([[:alnum:].+-]+@[[:alnum:]-]+(?:\.[[:alnum:]-]+)+)");
  Strings ids;
  if (const auto found = email.find(name); !found.empty()) ids.push_back(fold_name(found[0]));
  for (const std::string& word : words) {
    if (word.size() >= kShortestTellingId && parse_number(word)) ids.push_back(without_leading_zeros(word));
  }
  std::vector<size_t> rows = rows_under(respelled_, ids);
  if (!rows.empty()) return rows;
  for (const size_t row : sharing_words_with(words)) {
    if (is_part_of(words, words_[row]) || is_part_of(words_[row], words)) rows.push_back(row);
  }
  return rows;
}

std::vector<size_t> RosterIndex::resembling(const std::string& name) const {
  const std::string joined = join(name_words(name), "");
  std::vector<size_t> rows = rows_under(by_slip_, shortenings_of(joined));
  std::erase_if(rows, [&](size_t row) { return !is_one_slip_from(joined, join(words_[row], "")); });
  const std::vector<size_t> with_word = rows_under(by_word_, {joined});
  std::vector<size_t> all;
  std::set_union(rows.begin(), rows.end(), with_word.begin(), with_word.end(), std::back_inserter(all));
  return all;
}

std::optional<size_t> RosterIndex::with_account(CourseSite site, const std::string& account) const {
  const std::vector<size_t> rows =
      rows_under(site == CourseSite::moodle || site == CourseSite::canvas ? by_id_ : by_login_, {account});
  return rows.size() == 1 ? std::optional(rows[0]) : std::nullopt;
}

}  // namespace umpire

#pragma once

// The parts of a result as HTML. The saved report and the page in the browser both show these, styled by results.css.

#include "report/page_data.hpp"

namespace umpire {

/// Draws in one reader's language. Users' text comes out as text. For one thread at a time.
class ResultHtml {
 public:
  explicit ResultHtml(const Locale& locale);

  /// Why it failed or could not be run, and its notes.
  std::string remarks(const Result& result);
  /// A mark for each case, by group.
  std::string groups(const Result& result);
  /// What happened on one input. `parameters` name its lines, where it has one for each.
  std::string evidence(Verdict verdict, const Message& message, const std::optional<Evidence>& evidence,
                       const Strings& parameters = {});
  /// What a sweep or a validator measured, in words and charts. Empty if there is nothing.
  std::string figures(const Result& result);

 private:
  const Locale& locale_;
  PageTemplate remarks_{"remarks.mustache", locale_};
  PageTemplate groups_{"groups.mustache", locale_};
  PageTemplate evidence_{"evidence.mustache", locale_};
  PageTemplate figures_{"figures.mustache", locale_};
};

}  // namespace umpire

#pragma once

// What the page's templates are filled with.

#include <kainjow/mustache.hpp>

#include "report/report.hpp"

namespace umpire {

using PageData = kainjow::mustache::data;

class ResultHtml;

/// A template of report/pages/, with its words in one reader's language.
class PageTemplate {
 public:
  PageTemplate(const std::string& name, const Locale& locale);

  std::string render(PageData data);

 private:
  kainjow::mustache::mustache template_;
  std::map<std::string, std::string> partials_;
};

/// Users' text, with its control characters spelled out. The templates escape the rest.
PageData page_text(std::string_view text);
PageData page_object(const kainjow::mustache::object& fields);
PageData page_texts(const Messages& texts, const Locale& locale);

template <class Items, class Convert>
PageData page_list(const Items& items, Convert convert) {
  PageData list(PageData::type::list);
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

/// A share of a bar's length, for a style attribute.
std::string percent_of(double part, double whole);

PageData page_tile(const std::string& label, const std::string& value);
PageData failure_data(const std::string& title, const std::string& badge, const std::string& evidence_html);

/// The tiles, the scores and their charts.
void add_class_data(PageData& data, const Report& report, const Locale& locale);
PageData adjustments_data(const Report& report);
PageData mistakes_data(const Report& report, const Locale& locale);
PageData similar_data(const Report& report);

PageData overview_data(const Report& report, const Locale& locale);
PageData result_data(const Result& result, ResultHtml& html, const Locale& locale, size_t index, bool is_open);

}  // namespace umpire

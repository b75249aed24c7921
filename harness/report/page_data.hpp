#pragma once

// What the page's templates are filled with.

#include <kainjow/mustache.hpp>

#include "report/report.hpp"

namespace umpire {

using PageData = kainjow::mustache::data;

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
PageData failure_data(const Locale& locale, const Message& title, Verdict verdict, const Message& message,
                      const std::optional<Evidence>& given);

/// The tiles, the scores and their charts.
void add_class_data(PageData& data, const Report& report, const Locale& locale);
PageData adjustments_data(const Report& report);
PageData mistakes_data(const Report& report, const Locale& locale);
PageData similar_data(const Report& report);

PageData overview_data(const Report& report, const Locale& locale);
PageData result_data(const Result& result, const Locale& locale, size_t index, bool is_open);

}  // namespace umpire

#include "report/html.hpp"

#include "report/page_data.hpp"
#include "report/result_html.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/messages.hpp"
#include "support/pattern.hpp"
#include "support/resources.hpp"

namespace umpire {
namespace {

constexpr size_t kMostOpenResults = 4;

/// A `say` section of a template is replaced by its translation before the template is parsed.
std::string page_template(const std::string& name, const Locale& locale) {
  static const Pattern phrase(R"(\{\{#say\}\}([^{]*)\{\{/say\}\})");
  std::string text = read_file(resource("pages") / name);
  for (auto found = phrase.find(text); !found.empty(); found = phrase.find(text))
    text = replace_all(text, found[0], locale(Message(std::string(found[1]), {})));
  return text;
}

}  // namespace

PageTemplate::PageTemplate(const std::string& name, const Locale& locale) : template_(page_template(name, locale)) {
  std::string text = page_template(name, locale);
  if (!template_.is_valid()) throw JudgeError(name + ": " + template_.error_message());
  static const Pattern partial(R"(\{\{>(\w+)\}\})");
  for (size_t searched = 0;;) {
    const auto found = partial.find(text, searched);
    if (found.empty()) break;
    searched = end_in(text, found[0]);
    const auto [entry, is_new] = partials_.try_emplace(std::string(found[1]));
    // A partial may name others.
    if (is_new) text += entry->second = page_template(entry->first + ".mustache", locale);
  }
}

std::string PageTemplate::render(PageData data) {
  for (const auto& [name, text] : partials_)
    data.set(name, kainjow::mustache::partial([&source = text] { return source; }));
  return template_.render(data);
}

PageData page_text(std::string_view text) { return text.empty() ? PageData(false) : PageData(printable(text)); }

PageData page_object(const kainjow::mustache::object& fields) { return {fields}; }

PageData page_texts(const Messages& texts, const Locale& locale) {
  return page_list(texts, [&](const Message& text) { return page_object({{"text", page_text(locale(text))}}); });
}

PageData page_tile(const std::string& label, const std::string& value) {
  return page_object({{"label", label}, {"value", value}});
}

std::string percent_of(double part, double whole) {
  return fmt::format("{:.1f}%", whole > 0 ? std::clamp(100 * part / whole, 0.0, 100.0) : 0);
}

void write_html(const Report& report, const Locale& locale, const TextSink& sink) {
  PageData overview = overview_data(report, locale);
  overview.set("style", read_file(resource("pages") / "page.css") + read_file(resource("pages") / "results.css"));
  overview.set("locale", locale.id());
  sink(PageTemplate("overview.mustache", locale).render(overview));
  PageTemplate part("result.mustache", locale);
  ResultHtml html(locale);
  size_t index = 0;
  report.for_each_result([&](const Result& result) {
    sink(part.render(
        result_data(result, html, locale, index++, report.result_count <= kMostOpenResults && !report.is_gradebook())));
  });
  overview.set("script", read_file(resource("pages") / "page.js"));
  sink(PageTemplate("ending.mustache", locale).render(overview));
}

}  // namespace umpire

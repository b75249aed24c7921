#include "report/html.hpp"

#include "report/page_data.hpp"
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

class PagePart {
 public:
  PagePart(const std::string& name, const Locale& locale) : template_(page_template(name, locale)) {
    for (const std::string partial : {"failure", "histogram", "class", "adjustments", "similar"})
      partials_[partial] = page_template(partial + ".mustache", locale);
    if (!template_.is_valid()) throw JudgeError(name + ": " + template_.error_message());
  }

  std::string render(PageData data) {
    for (const auto& [name, text] : partials_)
      data.set(name, kainjow::mustache::partial([&source = text] { return source; }));
    return template_.render(data);
  }

 private:
  kainjow::mustache::mustache template_;
  std::map<std::string, std::string> partials_;
};

}  // namespace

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
  overview.set("style", read_file(resource("pages") / "page.css"));
  overview.set("locale", locale.id());
  sink(PagePart("overview.mustache", locale).render(overview));
  PagePart part("result.mustache", locale);
  size_t index = 0;
  report.for_each_result([&](const Result& result) {
    sink(part.render(
        result_data(result, locale, index++, report.result_count <= kMostOpenResults && !report.is_gradebook())));
  });
  overview.set("script", read_file(resource("pages") / "page.js"));
  sink(PagePart("ending.mustache", locale).render(overview));
}

}  // namespace umpire

// What the Competitive Companion extension sends.

#include <nlohmann/json.hpp>

#include "importer/page.hpp"
#include "problem/data_file.hpp"
#include "support/errors.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr int kDeepestJson = 16;

Page page_from(const nlohmann::json& task, const std::string& file_name) {
  static const Pattern web(R"(\Ahttps?://[^\s<>\\`]+\z)");
  static const Pattern baekjoon(R"(acmicpc\.net/problem/(\d+))");
  Page page{file_name, join(words_of(task.at("name").get<std::string>()), " "), task.value("url", "")};
  if (!web.found_in(page.url)) page.url.clear();
  if (const auto found = baekjoon.find(page.url); !found.empty()) page.number = found[1];
  // It sends null for what it could not read.
  const auto given = [&](const char* key) { return task.value(key, nlohmann::json()); };
  page.time_seconds = given("timeLimit").is_null() ? 0 : given("timeLimit").get<double>() / 1000;
  page.memory_mib = given("memoryLimit").is_null() ? 0 : given("memoryLimit").get<double>();
  const auto file_in = [&](const char* key) -> std::string {
    if (given(key).is_null() || given(key).value("type", "") != "file") return "";
    std::string name = given(key).at("fileName");
    if (!is_plain_file_name(name)) page.skipped = say("its file `{}` has no plain name", excerpt(name, 60));
    return name;
  };
  page.named_files = {file_in("input"), file_in("output")};
  for (const nlohmann::json& test : task.at("tests"))
    page.examples.push_back({clean_test_data(test.at("input")), clean_test_data(test.at("output"))});
  if (task.value("interactive", false)) page.skipped = say("it is interactive, and its judge is not public");
  return page;
}

}  // namespace

std::vector<Page> read_companion_json(const std::string& text, const std::string& file_name) {
  const auto refusal = [&](const std::string& cause) {
    return UserError(say("{}: it is not Competitive Companion's JSON ({}). Send the problem again.", file_name, cause));
  };
  try {
    const nlohmann::json given = nlohmann::json::parse(text, [&](int depth, auto, const auto&) {
      if (depth > kDeepestJson) throw refusal("depth > " + std::to_string(kDeepestJson));
      return true;
    });
    std::vector<Page> pages;
    for (const nlohmann::json& task : given.is_array() ? given : nlohmann::json::array({given}))
      pages.push_back(page_from(task, file_name));
    return pages;
  } catch (const nlohmann::json::exception& error) {
    throw refusal(Pattern(R"(\A\[.*?\] )").replace(error.what(), ""));
  }
}

}  // namespace umpire

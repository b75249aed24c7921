#include "library/library.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "importer/baekjoon.hpp"
#include "library/package_cache.hpp"
#include "support/temp_folder.hpp"

namespace umpire {
namespace {

TEST(LibraryNames, AreTheSameHoweverTheyAreTyped) {
  for (const char* typed : {"boj:1920", "BOJ:01920", "baekjoon:1920", "백준:1920"})
    EXPECT_EQ(library_name(typed), "boj:1920");
  EXPECT_EQ(library_name("koi:2023/1/elem/1"), "koi:2023-1-elem-1");
  for (const char* typed : {"1920", "boj:", ":1", "./a:b", "boj:../x", "a:b:c"})
    EXPECT_EQ(library_name(typed), "") << typed;
  EXPECT_TRUE(comes_before({"boj:999"}, {"boj:1000"}));
}

TEST(ProblemSearch, TakesAWholeNumberAndPartOfATitle) {
  const LibraryEntry problem{"boj:1000", "A+B 더하기", 7, "Silver IV", {"사칙연산"}, Status::failed};
  for (const ProblemSearch& search : {ProblemSearch{"1000"},
                                      {"a+b"},
                                      {"더 하기"},
                                      {"", "사칙"},
                                      {"", "", "silver"},
                                      {"", "", "7"},
                                      {"", "", "silver iv", Status::failed}})
    EXPECT_TRUE(search.finds(problem)) << search.text << search.tag << search.level;
  for (const ProblemSearch& search :
       {ProblemSearch{"100"}, {"?"}, {"", "정렬"}, {"", "", "Silver I"}, {"", "", "", Status::solved}})
    EXPECT_FALSE(search.finds(problem)) << search.text << search.tag << search.level;
}

TEST(Baekjoon, NamesLanguagesAndVerdictsInItsOwnWay) {
  for (const auto& [name, ours] : Values{{"C++17 (Clang)", "cpp c++17"},
                                         {"C++98\u00A0/\u00A0수정", "cpp c++98"},
                                         {"C99", "c "},
                                         {"C#", "csharp "},
                                         {"Java 8 (OpenJDK)", "java "},
                                         {"Kotlin (JVM)", "kotlin "},
                                         {"PyPy3", "pypy3 "},
                                         {"Rust 2018", "rust 2018"},
                                         {"Python 2", " "},
                                         {"PyPy2", " "},
                                         {"Golfscript", " "}})
    EXPECT_EQ(baekjoon_language(name).id + " " + baekjoon_language(name).standard, ours) << name;
  EXPECT_EQ(baekjoon_verdict("런타임 에러\u00A0(Segfault)", 100), "RTE");
  EXPECT_EQ(baekjoon_verdict("100점", 100), "AC");
  EXPECT_EQ(baekjoon_verdict("100점", baekjoon_full_score("<h2>서브태스크 1 (100점)</h2><h2>서브태스크 2 (40점)</h2>")),
            "PARTIAL");
  EXPECT_EQ(baekjoon_verdict("채점 중", 100), "OTHER");
}

TEST(Library, ReadsOnlyWhatHasChangedAndDoesWithoutADamagedIndex) {
  const TempFolder top;
  write_files(top.path(), {{"store/testcase/boj/1/metadata.yaml", "title: \"one\"\n"},
                           {"store/testcase/boj/2/metadata.yaml", "\xEF\xBB\xBFtitle: two\r\n"}});
  size_t read = 0;
  const auto titles = [&] {
    read = 0;
    std::string all;
    for (const LibraryEntry& problem :
         Library(top.path() / "home", [&](size_t, size_t total) { read = total; }).problems())
      all += problem.title + " ";
    return all + std::to_string(read);
  };
  Library(top.path() / "home", [](size_t, size_t) {}).add(top.path() / "store");
  EXPECT_EQ(titles(), "one two 0");
  write_file(top.path() / "store/testcase/boj/1/metadata.yaml", "title: \"a \\\"b\\\"\"\n");
  EXPECT_EQ(titles(), "a \"b\" two 1");
  const fs::path index = list_folder(top.path() / "home/indexes").at(0);
  fs::resize_file(index, fs::file_size(index) / 2);
  EXPECT_EQ(titles(), "a \"b\" two 2");
}

TEST(PackageCache, DropsTheLeastRecentlyUsedThatNobodyHolds) {
  const TempFolder top;
  const Cache bounded(top.path() / "cache", 350 * kKiB);
  const PackageCache cache(bounded);
  std::string made;
  const auto use = [&](const std::string& key) {
    std::this_thread::sleep_for(std::chrono::milliseconds(15));  // A file's time is no finer.
    return cache.get(key, [&](const fs::path& folder) {
      made += key;
      write_file(folder / "tests", std::string(100 * kKiB, 'x'));
    });
  };
  const PackageCache::Held held = use("a");
  for (const char* key : {"b", "c", "b", "d", "a", "b", "c"}) use(key);
  EXPECT_EQ(made, "abcdc");
  const fs::path damaged = use("c").folder;
  fs::resize_file(damaged / "tests", 1);
  EXPECT_EQ(fs::file_size(use("c").folder / "tests"), 100 * kKiB);
}

}  // namespace
}  // namespace umpire

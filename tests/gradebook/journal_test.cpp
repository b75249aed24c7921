#include "gradebook/journal.hpp"

#include <gtest/gtest.h>

#include "report/json.hpp"
#include "support/errors.hpp"
#include "support/temp_folder.hpp"

namespace umpire {

TEST(Journal, CutOffAnywhereItKeepsWhatWasWholeAndTakesMore) {
  const TempFolder folder;
  const fs::path file = folder.path() / "journal";
  Journal(file).append("first", "one");
  const size_t first_end = read_file(file).size();
  Journal(file).append("second", "two");
  const std::string whole = read_file(file);
  for (size_t size = 0; size + 1 < whole.size(); ++size) {
    write_file(file, whole.substr(0, size));
    Journal(file).append("third", "three");
    const Journal reopened(file);
    EXPECT_EQ(reopened.has("first"), size + 1 >= first_end) << size;
    EXPECT_FALSE(reopened.has("second")) << size;
    EXPECT_EQ(reopened.read("third"), "three");
  }
}

TEST(Journal, LeavesAnotherKindOfFileAlone) {
  const TempFolder folder;
  write_file(folder.path() / "grades.csv", "student,total\n");
  EXPECT_THROW(Journal(folder.path() / "grades.csv"), UserError);
  EXPECT_EQ(read_file(folder.path() / "grades.csv"), "student,total\n");
}

TEST(Journal, OfFormat1OpensWhole) {
  const TempFolder folder;
  const std::string stored = read_file(fs::path(__FILE__).parent_path() / "../fixtures/format-1/gradebook.journal");
  write_file(folder.path() / "journal", stored);
  const std::string text = Journal(folder.path() / "journal").read(words_of(stored).at(2));
  EXPECT_EQ(result_as_json(result_from_json(text).value_or(Result{}), Locale()), text);
}

}  // namespace umpire

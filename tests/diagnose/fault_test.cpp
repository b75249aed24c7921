#include "diagnose/fault.hpp"

#include <gmock/gmock.h>

#include "diagnose/costs.hpp"
#include "language/recipe.hpp"

namespace umpire {
namespace {

AuthorSource written_in(const std::string& language, const std::string& name, const std::string& text) {
  return AuthorSource(Source{&recipe_named(language), {{name, text}}});
}

Diagnosis go_fault(const std::string& line, const std::string& errors) {
  return fault_in_errors(errors, symptoms_of(recipe_named("go")), written_in("go", "a.go", "package main\n" + line))
      .value_or(Diagnosis{});
}

TEST(Fault, IsOnTheAuthorsInnermostLine) {
  const Diagnosis found = go_fault("  sort.Ints(a[i])",
                                   "panic: runtime error: integer divide by zero\n"
                                   "\t/usr/lib/go/src/sort/a.go:1 +0x1\n\ta.go:2 +0x2\n\ta.go:1 +0x3\n");
  EXPECT_EQ(found.kind, Diagnosis::Kind::divide);
  EXPECT_EQ(found.line.number, 2);
  EXPECT_EQ(found.line.code, "sort.Ints(a[i])");
}

TEST(Fault, BlamesASubscriptOnlyIfNoOtherCanBeMeant) {
  const std::string errors = "panic: runtime error: index out of range [5] with length 3\n\ta.go:2\n";
  EXPECT_EQ(go_fault("x = a[i] + b[0]", errors).message.english(), "`a` has 3 items, and `i` is 5.");
  EXPECT_EQ(go_fault("x = a[i] + b[j]", errors).message.english(), "It asks for item 5, and the length is 3.");
}

TEST(Fault, DoesNotBlameASubscriptThatAConditionMayHaveSkipped) {
  const auto said = [](const std::string& line, const std::string& error) {
    const std::string record =
        "umpire-probe\tat\ta.py:1\numpire-probe\terror\t" + error + "\numpire-probe\tindex\ta\t3\ti\t3\n";
    return fault_in_errors(record, symptoms_of(recipe_named("python3")), written_in("python3", "a.py", line))
        .value_or(Diagnosis{})
        .message.english();
  };
  const std::string blamed = "`a` has 3 items, and `i` is 3.";
  EXPECT_EQ(said("if a[i] > 0 and f(x):", "IndexError: x"), blamed);
  EXPECT_EQ(said("if x > 0 and a[i] > 0:", "IndexError: x"), blamed);
  EXPECT_NE(said("if i < n and a[i] or b[a.index(3)]:", "IndexError: x"), blamed);
  EXPECT_NE(said("x = (a[i] if i < n else 0) + p.x", "AttributeError: 'NoneType' object"), blamed);
}

TEST(Fault, IsNothingWithoutASymptomOrALineThatExists) {
  EXPECT_TRUE(go_fault("x", "debug: 5\n").message.empty());
  EXPECT_TRUE(go_fault("x", "panic: no\n\ta.go:900\n").message.empty());
}

TEST(Fault, EveryLanguagesSymptomsCanBeRead) {
  for (const char* id :
       {"c", "cpp", "python3", "pypy3", "java", "kotlin", "javascript", "typescript", "go", "rust", "csharp"})
    EXPECT_FALSE(symptoms_of(recipe_named(id)).faults.empty()) << id;
}

TEST(Subscripts, AreFoundWithinEachOtherButNotInTextsOrSizes) {
  EXPECT_THAT(subscripts_on("g[i][p[j] + 1] = new int[n]; puts(\"s[k]\");"),
              testing::ElementsAre(Subscript{"g", "i"}, Subscript{"g[i]", "p[j] + 1"}, Subscript{"p", "j"}));
}

TEST(Costs, TheBusyLoopIsTheInnermostThatHasNearlyAllTheTime) {
  const AuthorSource source =
      written_in("python3", "a.py", "while i < n:\n  for x in a:\n    s += x\n  s = 0\nprint(s)");
  const auto loop_for = [&](const std::string& samples) {
    const ProbeRecord record = read_probe_record(samples + "umpire-probe\ttotal\t100\n", source);
    return busy_loop(record, source).value_or(SourceLoop{}).header.number;
  };
  EXPECT_EQ(loop_for("umpire-probe\tsample\t70\ta.py:3\numpire-probe\tsample\t30\ta.py:4\n"), 1);
  EXPECT_EQ(loop_for("umpire-probe\tsample\t70\ta.py:3\numpire-probe\tsample\t30\ta.py:5\n"), 0);
}

TEST(Costs, SlowReadingIsNamedUnlessItHasBeenMended) {
  const auto advice_for = [](const std::string& first_line, const std::string& line = "x = input()",
                             size_t values = 99'999) {
    const AuthorSource source = written_in("python3", "a.py", first_line + "\n" + line);
    const ProbeRecord record = read_probe_record("umpire-probe\tsample\t9\ta.py:2\numpire-probe\ttotal\t10\n", source);
    return faster_calls(record, symptoms_of(recipe_named("python3")), source, {values, values});
  };
  EXPECT_EQ(advice_for("import sys", "x = input()", 10), Strings{});
  EXPECT_EQ(advice_for("import sys", "print(sum(a))"), Strings{});
  EXPECT_EQ(advice_for("import sys"), Strings{"sys.stdin.readline()"});
  EXPECT_EQ(advice_for("input = sys.stdin.readline"), Strings{});
}

}  // namespace
}  // namespace umpire

#include "remote/fleet.hpp"

#include <gmock/gmock.h>

#include "language/toolchain.hpp"
#include "remote/letter.hpp"

namespace umpire {
namespace {

WorkerCard card_with(const std::string& name, std::map<std::string, std::string> toolchains, int slots = 1) {
  return {name, name, remote_version(), machine_family(), Isolation::namespaces, slots, 2, 1, std::move(toolchains)};
}

class FleetOfWorkers : public testing::Test {
 protected:
  std::string chosen(const Strings& ids, const Fleet::Loads& loads = {}) const {
    Fleet::Languages languages;
    for (const std::string& id : ids) languages.push_back(&recipe_named(id));
    const std::optional<std::string> kind = fleet_.choose(languages, loads);
    return kind == small_.kind() ? "small" : kind == large_.kind() ? "large" : kind.value_or("");
  }
  void let_pass(int seconds, bool is_connected = true) {
    for (int call = 0; call * Fleet::kSecondsPerRollCall < seconds; ++call) fleet_.count_roll_call(is_connected);
  }

  Fleet fleet_{"nats://here"};
  const WorkerCard small_ = card_with("small", {{"python3", "3.11.2"}, {"cpp", "12"}});
  const WorkerCard large_ = card_with("large", {{"python3", "3.11.9"}, {"java", "17"}}, 4);
};

TEST_F(FleetOfWorkers, AJobGoesByItsLanguagesThenTheLoad) {
  fleet_.hear(small_);
  fleet_.hear(large_);
  EXPECT_EQ(chosen({"python3", "cpp"}), "small");
  EXPECT_EQ(chosen({"python3"}), "large");
  EXPECT_EQ(chosen({"python3"}, {{large_.kind(), 4}}), "small");
  EXPECT_THROW(chosen({"go"}), MissingToolchain);
  EXPECT_THAT(
      [&] {
        chosen({"java", "cpp"});
      },
      testing::ThrowsMessage<JudgeError>(testing::HasSubstr("no one worker")));
}

TEST_F(FleetOfWorkers, OneVersionOfALanguageGradesEveryone) {
  fleet_.hear(large_);
  EXPECT_THAT(fleet_.hear(card_with("new", {{"python3", "3.13.0"}})).at(0).english(),
              testing::HasSubstr("graded alike"));
  EXPECT_EQ(chosen({"python3"}, {{large_.kind(), 100}}), "large");
  fleet_.hear(card_with("newer", {{"python3", "3.13.0"}}, 50));
  EXPECT_EQ(fleet_.toolchain_for(recipe_named("python3")), "3.11.9");
  fleet_.see_off("large");
  EXPECT_EQ(chosen({"python3"}), "");
  EXPECT_TRUE(fleet_.has_left_in_order(large_.kind()));
}

TEST_F(FleetOfWorkers, OneThatFallsSilentIsWaitedForButNotForEver) {
  fleet_.hear(small_);
  let_pass(6, false);
  EXPECT_EQ(chosen({"cpp"}), "small");
  let_pass(4);
  EXPECT_EQ(chosen({"cpp"}), "");
  EXPECT_EQ(fleet_.slots(), 0);
  let_pass(5);
  EXPECT_THAT([&] { chosen({"cpp"}); }, testing::ThrowsMessage<JudgeError>(testing::HasSubstr("any more")));
  fleet_.hear(small_);
  EXPECT_EQ(chosen({"cpp"}), "small");
  let_pass(9, false);
  EXPECT_THROW(chosen({"cpp"}), JudgeError);
}

TEST_F(FleetOfWorkers, UnevenSpeedAndAnotherVersionAreEachToldOnce) {
  WorkerCard slow = large_;
  slow.pace_seconds = 2;
  EXPECT_TRUE(fleet_.hear(small_).empty());
  EXPECT_THAT(fleet_.hear(slow).at(0).english(), testing::HasSubstr("small is 2.0 times as fast as large"));
  EXPECT_TRUE(fleet_.hear(slow).empty());
  const WorkerCard old = WorkerCard::from_text(R"({"id": "1", "name": "old", "version": "0.9"})").value_or(small_);
  EXPECT_THAT(fleet_.hear(old).at(0).english(), testing::HasSubstr("old gets no jobs"));
  EXPECT_EQ(fleet_.slots(), 5);
}

TEST(WorkerCardText, KeepsItsKindAndIsNotTrusted) {
  WorkerCard card = card_with("a", {{"cpp", "12"}}, 1 << 30);
  const WorkerCard read = WorkerCard::from_text(card.as_text()).value_or(WorkerCard{});
  EXPECT_EQ(read.kind(), card.kind());
  EXPECT_EQ(read.slots, 256);
  for (const char* text : {"", "[]", R"({"id": 1})"}) EXPECT_FALSE(WorkerCard::from_text(text));
}

TEST(ServerAddress, ItsLoginIsKeptApartFromWhatIsShown) {
  const ServerAccess access = ServerAccess::parse("tls://me:p@ss:w/rd@[::1]", "other");
  EXPECT_EQ(std::tie(access.url, access.host, access.user, access.secret, access.needs_tls),
            std::tuple("tls://[::1]:4222", "::1", "me", "p@ss:w/rd", true));
  EXPECT_EQ(ServerAccess::parse("judge:80", "token").secret, "token");
  for (const char* url : {"", "http://me:secret@a", "nats://a:99999", "nats://a,nats://b"})
    EXPECT_THROW(ServerAccess::parse(url, ""), UserError) << url;
  EXPECT_EQ(without_logins("not expected: nats://me:p@ss@a:1 x"), "not expected: nats://…@a:1 x");
}

TEST(ServerAccess, IsExposedBeyondLoopbackWithNeitherTlsNorALogin) {
  for (const char* url : {"nats://a.invalid", "127.0.0.1.a.invalid", "nats://[2001:db8::1]"})
    EXPECT_TRUE(ServerAccess::parse(url, "").is_exposed()) << url;
  for (const char* url : {"tls://a.invalid", "nats://me:secret@a.invalid", "localhost", "127.0.0.2", "[::1]"})
    EXPECT_FALSE(ServerAccess::parse(url, "").is_exposed()) << url;
}

}  // namespace
}  // namespace umpire

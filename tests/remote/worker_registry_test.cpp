#include "remote/worker_registry.hpp"

#include <gmock/gmock.h>

#include "language/toolchain.hpp"
#include "remote/remote_message.hpp"

namespace umpire {
namespace {

WorkerInfo info_with(const std::string& name, std::map<std::string, std::string> toolchains, int slots = 1) {
  return {name, name, remote_version(), machine_family(), Isolation::namespaces, slots, 2, 1, std::move(toolchains)};
}

class RegisteredWorkers : public testing::Test {
 protected:
  std::string chosen(const Strings& ids, const WorkerRegistry::Loads& loads = {}) const {
    WorkerRegistry::Languages languages;
    for (const std::string& id : ids) languages.push_back(&recipe_named(id));
    const std::optional<std::string> kind = registry_.choose(languages, loads);
    return kind == small_.kind() ? "small" : kind == large_.kind() ? "large" : kind.value_or("");
  }
  void let_pass(int seconds, bool is_connected = true) {
    for (int call = 0; call * WorkerRegistry::kSecondsPerRollCall < seconds; ++call)
      registry_.count_roll_call(is_connected);
  }

  WorkerRegistry registry_{"nats://here"};
  const WorkerInfo small_ = info_with("small", {{"python3", "3.11.2"}, {"cpp", "12"}});
  const WorkerInfo large_ = info_with("large", {{"python3", "3.11.9"}, {"java", "17"}}, 4);
};

TEST_F(RegisteredWorkers, AJobGoesByItsLanguagesThenTheLoad) {
  registry_.check(small_);
  registry_.check(large_);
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

TEST_F(RegisteredWorkers, OneVersionOfALanguageGradesEveryone) {
  registry_.check(large_);
  EXPECT_THAT(registry_.check(info_with("new", {{"python3", "3.13.0"}})).at(0).english(),
              testing::HasSubstr("graded alike"));
  EXPECT_EQ(chosen({"python3"}, {{large_.kind(), 100}}), "large");
  registry_.check(info_with("newer", {{"python3", "3.13.0"}}, 50));
  EXPECT_EQ(registry_.toolchain_for(recipe_named("python3")), "3.11.9");
  registry_.see_off("large");
  EXPECT_EQ(chosen({"python3"}), "");
  EXPECT_TRUE(registry_.has_left_in_order(large_.kind()));
}

TEST_F(RegisteredWorkers, OneThatFallsSilentIsWaitedForButNotForEver) {
  registry_.check(small_);
  let_pass(6, false);
  EXPECT_EQ(chosen({"cpp"}), "small");
  let_pass(4);
  EXPECT_EQ(chosen({"cpp"}), "");
  EXPECT_EQ(registry_.slots(), 0);
  let_pass(5);
  EXPECT_THAT([&] { chosen({"cpp"}); }, testing::ThrowsMessage<JudgeError>(testing::HasSubstr("any more")));
  registry_.check(small_);
  EXPECT_EQ(chosen({"cpp"}), "small");
  let_pass(9, false);
  EXPECT_THROW(chosen({"cpp"}), JudgeError);
}

TEST_F(RegisteredWorkers, UnevenSpeedAndAnotherVersionAreEachToldOnce) {
  WorkerInfo slow = large_;
  slow.pace_seconds = 2;
  EXPECT_TRUE(registry_.check(small_).empty());
  EXPECT_THAT(registry_.check(slow).at(0).english(), testing::HasSubstr("small is 2.0 times as fast as large"));
  EXPECT_TRUE(registry_.check(slow).empty());
  const WorkerInfo old = WorkerInfo::from_text(R"({"id": "1", "name": "old", "version": "0.9"})").value_or(small_);
  EXPECT_THAT(registry_.check(old).at(0).english(), testing::HasSubstr("old gets no jobs"));
  EXPECT_EQ(registry_.slots(), 5);
}

TEST(WorkerInfoText, KeepsItsKindAndIsNotTrusted) {
  WorkerInfo info = info_with("a", {{"cpp", "12"}}, 1 << 30);
  const WorkerInfo read = WorkerInfo::from_text(info.as_text()).value_or(WorkerInfo{});
  EXPECT_EQ(read.kind(), info.kind());
  EXPECT_EQ(read.slots, 256);
  for (const char* text : {"", "[]", R"({"id": 1})"}) EXPECT_FALSE(WorkerInfo::from_text(text));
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

#include "practice/daily.hpp"

#include <mutex>

#include "practice/workspace.hpp"
#include "support/resources.hpp"

namespace umpire {
namespace {

fs::path daily_top() { return fs::weakly_canonical(user_folder("XDG_DATA_HOME", ".local/share") / "practice"); }

}  // namespace

fs::path daily_folder(const std::string& problem_key) {
  return daily_top() / replace_all(replace_all(problem_key, ":", "-"), "/", "-");
}

std::vector<fs::path> daily_folders() {
  std::vector<fs::path> folders = list_folder(daily_top());
  std::erase_if(folders, [](const fs::path& folder) { return !Session::is_at(folder); });
  return folders;
}

Session daily_session(const std::string& problem_key, const std::function<Problem()>& load, const std::string& language,
                      const Locale& locale) {
  Session session{daily_folder(problem_key), Session::kNoClock, language};
  if (Session::is_at(session.folder)) return Session::at(session.folder);
  const Problem problem = load();
  static std::mutex beginning;  // Two tabs may open it at once.
  const std::lock_guard lock(beginning);
  if (Session::is_at(session.folder)) return Session::at(session.folder);
  set_out_problem(session, problem, "", locale);
  session.begin();
  return session;
}

}  // namespace umpire

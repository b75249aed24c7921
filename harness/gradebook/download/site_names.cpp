#include "gradebook/download/site_names.hpp"

#include <array>
#include <set>

#include "support/archive.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

using Origins = std::vector<std::optional<Origin>>;
using Groups = std::vector<std::string_view>;

/// Folders and archives that may lie above the site's own names.
constexpr size_t kDeepestSiteName = 3;

/// The first part of a path that a pattern fits.
struct SitePart {
  SitePart(const Strings& whole, const Pattern& pattern, bool must_be_file) : path(whole) {
    for (; at < std::min(path.size(), kDeepestSiteName + 1); ++at) {
      if (!must_be_file || at + 1 == path.size() || is_zip_or_tar(path[at])) groups = pattern.find(path[at]);
      if (!groups.empty()) return;
    }
  }

  std::string group(size_t number) const { return std::string(groups[number]); }
  std::string above() const { return join({path.begin(), path.begin() + static_cast<ptrdiff_t>(at)}, "/"); }

  /// `own_name` is what the student chose of this part.
  Origin origin(CourseSite site, std::string student, std::string account, const std::string& own_name) const {
    Origin made{.student = std::move(student), .site = site, .account = std::move(account), .assignment = above()};
    if (!own_name.empty() || at + 1 == path.size()) made.own_path = {own_name};
    made.own_path.insert(made.own_path.end(), path.begin() + static_cast<ptrdiff_t>(at) + 1, path.end());
    return made;
  }

  const Strings& path;
  size_t at = 0;
  Groups groups;
};

Origins moodle_origins(const std::vector<Strings>& paths) {
  static const Pattern moodle(R"(\A((.+?)(?:_(\d+))?_assignsubmission_(file|onlinetext)_?)(.*)\z)");
  Origins origins;
  for (const Strings& path : paths) {
    const SitePart part(path, moodle, false);
    std::optional<Origin>& slot = origins.emplace_back();
    if (part.groups.empty()) continue;
    Origin& origin = slot.emplace(part.origin(CourseSite::moodle, part.group(2), part.group(3), part.group(5)));
    origin.site_name = replace_all(part.group(1), "_onlinetext", "_file") + (part.group(5).empty() ? "/" : "");
    origin.is_typed = part.group(4) == "onlinetext" && path.back().ends_with(".html");
  }
  return origins;
}

/// A title and a user name may both have underscores, so the names of all attempts say where the title ends.
size_t end_of_title(const std::string& head, const std::set<std::string>& heads, const Strings& logins) {
  size_t end = head.rfind('_');
  size_t most_sharing = 1;
  for (size_t at = head.find('_'); at != std::string::npos; at = head.find('_', at + 1)) {
    if (has(logins, ascii_lower(head.substr(at + 1)))) return at;
    const std::string title = head.substr(0, at + 1);
    const auto sharing =
        static_cast<size_t>(std::distance(heads.lower_bound(title), heads.lower_bound(title + "\xFF")));
    if (sharing < 2 || 3 * sharing <= most_sharing || (sharing < most_sharing && sharing < 3)) continue;
    most_sharing = std::max(most_sharing, sharing);
    end = at;
  }
  return end;
}

Origins blackboard_origins(const std::vector<Strings>& paths, const Strings& logins) {
  static const Pattern blackboard(R"(\A(.+_.+)_attempt_(\d{4}-\d\d-\d\d)-(\d\d-\d\d-\d\d)(?:\.txt|_(.+))\z)");
  std::set<std::string> heads;
  for (const Strings& path : paths) {
    if (const SitePart part(path, blackboard, true); !part.groups.empty()) heads.insert(part.group(1));
  }
  std::map<std::string, size_t> ends;
  for (const std::string& head : heads) ends[head] = end_of_title(head, heads, logins);
  Origins origins;
  for (const Strings& path : paths) {
    const SitePart part(path, blackboard, true);
    std::optional<Origin>& slot = origins.emplace_back();
    if (part.groups.empty()) continue;
    const std::string head = part.group(1);
    const std::string user = head.substr(ends[head] + 1);
    const bool is_receipt = part.group(4).empty();
    Origin& origin = slot.emplace(
        part.origin(CourseSite::blackboard, user, ascii_lower(user), is_receipt ? "receipt" : part.group(4)));
    origin.assignment += "/" + head.substr(0, ends[head]);
    origin.attempt_time = part.group(2) + " " + replace_all(part.group(3), "-", ":");
    origin.is_receipt = is_receipt;
  }
  return origins;
}

std::optional<Origin> canvas_origin(const Strings& path) {
  // The groups are the mark of lateness, the name, the user's id, the file's id and the file's own name.
  static const Pattern anonymous(R"(\A(LATE_)?(anon)_([[:alnum:]]+)_(?:(\d+)_(.+)|((?:text|link)\.html))\z)");
  static const Pattern named(R"(\A(.*?)_((?i:late)_)?(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))\z)");
  const bool is_anonymous = !SitePart(path, anonymous, true).groups.empty();
  const SitePart part(path, is_anonymous ? anonymous : named, true);
  if (part.groups.empty()) return {};
  const std::string name = part.group(is_anonymous ? 2 : 1);
  Origin origin = part.origin(CourseSite::canvas, name.empty() ? part.group(3) : name, part.group(3),
                              part.group(5) + part.group(6));
  origin.is_late = !part.group(is_anonymous ? 1 : 2).empty();
  origin.is_typed = part.group(6) == "text.html";
  origin.upload_number = parse_number(part.group(4)).value_or(0);
  origin.site_name = part.above() + "/" + part.group(0);
  // Dates and numbers of exercises have the same shape.
  static const Pattern no_ids(R"(\A(?:0|.*_0|(?:19|20)\d\d_(?:\d\d?|1[0-2][0-3]\d)\z))");
  if (!is_anonymous && no_ids.found_in(part.group(3) + "_" + part.group(4))) return {};
  return origin;
}

/// Any name with two numbers in it has Canvas's shape. So most of the code must be named so, each upload must have an
/// id of its own and follow a person's name, and a folder above them must be an assignment's rather than a student's.
Origins canvas_origins(const std::vector<Strings>& paths, const ProblemNames& names) {
  Origins origins;
  std::map<double, std::string> uploads;
  std::map<std::string, std::set<std::string>> accounts;
  std::set<std::string> named;
  std::set<std::string> others;
  for (const Strings& path : paths) {
    const std::optional<Origin>& origin = origins.emplace_back(canvas_origin(path));
    if (!origin && is_source_code(path.back())) others.insert(path[0] + "/" + (path.size() > 1 ? path[1] : ""));
    if (!origin) continue;
    const bool has_own_id =
        origin->upload_number == 0 ||
        uploads.emplace(origin->upload_number, origin->site_name).first->second == origin->site_name;
    if (!has_own_id || names.named_by(origin->student)) return {};
    named.insert(origin->site_name);
    accounts[origin->assignment].insert(origin->account);
  }
  const auto is_an_assignment = [&](const auto& folder) {
    return folder.second.size() > 1 || names.mentioned_in(folder.first);
  };
  const bool is_canvas = named.size() >= others.size() &&
                         (accounts.size() == 1 || std::any_of(accounts.begin(), accounts.end(), is_an_assignment));
  return is_canvas ? origins : Origins{};
}

struct Repository {
  std::string owner;
  double number = 0;
};

/// A further repository ends in LOGIN-NUMBER, unless the roster has a login that ends so.
Repository repository_ending_in(const std::string& name, const std::set<std::string>& logins) {
  static const Pattern numbered(R"(\A(.+)-([1-9]\d?)\z)");
  const Groups found = numbered.find(name);
  if (found.empty() || logins.contains(ascii_lower(name)) || !logins.contains(ascii_lower(found[1]))) return {name};
  return {std::string(found[1]), parse_number(found[2]).value_or(0)};
}

/// Repositories are named ASSIGNMENT-LOGIN, and both may have hyphens. Only the roster's logins can tell.
Origins classroom_origins(const std::vector<Strings>& paths, const Strings& logins) {
  const std::set<std::string> known(logins.begin(), logins.end());
  const auto each_split = [&](const Strings& path, const std::function<void(size_t, size_t, std::string)>& visit) {
    for (size_t at = 0; at + 1 < path.size() && at < kDeepestSiteName; ++at) {
      const std::string name = archive_stem(path[at]);
      for (size_t dash = name.find('-'); dash != std::string::npos; dash = name.find('-', dash + 1))
        visit(at, dash, name);
    }
  };
  const auto assignment_of = [](const Strings& path, size_t at, size_t dash) {
    return join({path.begin(), path.begin() + static_cast<ptrdiff_t>(at)}, "/") + "/" + path[at].substr(0, dash);
  };
  std::map<std::string, std::set<std::string>> listed;
  for (const Strings& path : paths) {
    bool is_in_own_folder = false;
    for (const std::string& part : path) is_in_own_folder |= &part != &path.back() && known.contains(ascii_lower(part));
    each_split(path, [&](size_t at, size_t dash, const std::string& name) {
      const std::string login = ascii_lower(repository_ending_in(name.substr(dash + 1), known).owner);
      if (known.contains(login) && (!is_in_own_folder || (at == 0 && !known.contains(ascii_lower(name)))))
        listed[assignment_of(path, at, dash)].insert(login);
    });
  }
  Origins origins;
  for (const Strings& path : paths) {
    std::optional<Origin>& origin = origins.emplace_back();
    std::pair<bool, size_t> best_fit;
    each_split(path, [&](size_t at, size_t dash, const std::string& name) {
      const auto found = listed.find(assignment_of(path, at, dash));
      if (found == listed.end()) return;
      const Repository repository = repository_ending_in(name.substr(dash + 1), known);
      // One assignment's name may be the start of another's, as with lab and lab-2.
      const size_t users = found->second.size();
      const std::pair fit(users > 1 && known.contains(ascii_lower(repository.owner)), users);
      if (fit <= best_fit) return;
      best_fit = fit;
      origin = {.student = repository.owner,
                .own_path = {path.begin() + static_cast<ptrdiff_t>(at) + 1, path.end()},
                .site = CourseSite::classroom,
                .account = ascii_lower(repository.owner),
                .assignment = found->first,
                .repository = repository.number};
    });
  }
  return origins;
}

}  // namespace

SiteReading read_site_names(const std::vector<Strings>& paths, const ProblemNames& names, const Strings& logins) {
  for (const CourseSite site :
       {CourseSite::moodle, CourseSite::blackboard, CourseSite::canvas, CourseSite::classroom}) {
    Origins origins = site == CourseSite::moodle       ? moodle_origins(paths)
                      : site == CourseSite::blackboard ? blackboard_origins(paths, logins)
                      : site == CourseSite::canvas     ? canvas_origins(paths, names)
                                                       : classroom_origins(paths, logins);
    if (std::none_of(origins.begin(), origins.end(), [](const auto& origin) { return origin.has_value(); })) continue;
    for (std::optional<Origin>& origin : origins) {
      if (origin) find_problem_in_own_path(names, *origin);
    }
    return {site, std::move(origins)};
  }
  return {CourseSite::none, Origins(paths.size())};
}

std::string name_of(CourseSite site) {
  return std::array{"", "Moodle", "Canvas", "Blackboard", "GitHub Classroom"}.at(static_cast<size_t>(site));
}

}  // namespace umpire

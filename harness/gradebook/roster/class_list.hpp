#pragma once

#include <set>

#include "gradebook/roster/roster_index.hpp"
#include "report/class_facts.hpp"

namespace umpire {

/// Settles who is who: one person under two spellings is one student, and two with one name are two. The students are
/// the roster's rows in their order, then the others by name.
class ClassList {
 public:
  ClassList(const std::vector<Origin>& origins, const Roster& roster);

  const std::vector<Student>& students() const { return students_; }
  /// Nothing for a file that names nobody.
  std::optional<size_t> student_of(const Origin& origin) const;
  /// Whether the roster is the site's own sheet for the assignment that this file came from.
  bool is_on_own_sheet(const Origin& origin) const;
  /// The other students whom this one may in truth be.
  std::vector<size_t> doubles_of(size_t student) const;
  /// Those who have or may have handed in, though no path names them; each with the reason to think so.
  const std::map<size_t, std::string>& absent_senders() const { return absent_senders_; }
  const std::vector<Remark>& remarks() const { return remarks_; }

  /// Those whom an instructor may mean by a name, an id or a user name.
  std::vector<size_t> called(const std::string& name) const;
  /// One more, whom no path names.
  size_t add(const std::string& name);

 private:
  struct Sender {
    CourseSite site = CourseSite::none;
    /// Only for Moodle, whose numbers differ between assignments.
    std::string assignment;
    std::string account;
    std::string name;

    auto operator<=>(const Sender&) const = default;  // NOLINT(modernize-use-nullptr)
  };
  struct Place {
    std::optional<size_t> student;
    bool is_by_id = false;
    /// Its assignment's ids are the roster's, so a row with another id is another person.
    bool ids_decide = false;
    bool is_partial = false;
    bool has_numbered_repository = false;
    std::vector<size_t> doubles;
    std::string name;
  };
  using Entry = std::pair<const Sender, Place>;

  static Sender sender_of(const Origin& origin);
  void place_by_ids(const std::vector<Entry*>& senders, CourseSite roster_site);
  void place_by_names(Closeness closeness);
  void find_loose_ends(const Roster& roster);
  void doubt_unknown_groups(const Roster& roster);
  void refuse_rounded_ids(const Roster& roster) const;
  void place_the_rest();
  void write_remarks(const Roster& roster);

  RosterIndex index_;
  std::map<Sender, Place> senders_;
  std::vector<Student> students_;
  std::map<size_t, std::vector<size_t>> doubles_;
  std::map<size_t, std::string> absent_senders_;
  std::vector<Remark> remarks_;
};

}  // namespace umpire

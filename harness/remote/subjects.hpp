#pragma once

// The subjects that umpire uses. A ticket is SENDER.JOB.TRY, and names one sending of one job.

#include <string>

namespace umpire {

constexpr const char* kAllJobs = "umpire.jobs.*.*.*.*";
constexpr const char* kAllFiles = "umpire.files.*.*";
/// What every worker hears.
constexpr const char* kAllCalls = "umpire.calls.*";
/// Its data is a sender's id.
constexpr const char* kRollCall = "umpire.calls.roll";
/// Its data is SENDER.JOB.
constexpr const char* kWithdrawal = "umpire.calls.withdrawn";
/// Its data is the id of a worker that is stopping.
constexpr const char* kFarewell = "umpire.farewells";

inline std::string job_subject(const std::string& kind, const std::string& ticket) {
  return "umpire.jobs." + kind + "." + ticket;
}
inline std::string reply_subject(const std::string& ticket) { return "umpire.replies." + ticket; }
inline std::string card_subject(const std::string& sender) { return "umpire.cards." + sender; }
inline std::string piece_subject(const std::string& file, const std::string& offset) {
  return "umpire.files." + file + "." + offset;
}

/// SENDER.JOB.
inline std::string job_of_ticket(std::string_view ticket) { return std::string(ticket.substr(0, ticket.rfind('.'))); }

}  // namespace umpire

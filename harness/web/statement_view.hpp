#pragma once

#include "problem/problem.hpp"
#include "web/site.hpp"

namespace umpire {

/// The statement as a tree of Markdown's nodes, so that the page never parses markup.
/// `pasted` is shown if it exists and the problem has no statement of its own.
WebJson statement_view(const Problem& problem, const fs::path& pasted, const Locale& locale);

/// A picture that the statement shows, or the statement itself if it is a PDF. Throws HttpError for any other name.
HttpResponse statement_attachment(const Problem& problem, const std::string& name, const Locale& locale);

}  // namespace umpire

#pragma once

#include "importer/importer.hpp"

namespace umpire {

/// Writes the package of an SQL problem's page into `folder`. `remarks` gets why it lacks anything. Throws UserError.
void write_query_package(const Page& page, const Importer::Means& means, const Locale& locale, const fs::path& folder,
                         Messages& remarks);

}  // namespace umpire

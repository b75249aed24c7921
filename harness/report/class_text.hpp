#pragma once

#include "report/report.hpp"
#include "report/terminal.hpp"

namespace umpire {

void show_gradebook(Screen& screen, const Report& report);
void show_similar(Screen& screen, const Report& report);
void show_layouts(Screen& screen, const std::vector<DownloadLayout>& layouts);
void show_remarks(Screen& screen, const std::vector<Remark>& remarks);

}  // namespace umpire

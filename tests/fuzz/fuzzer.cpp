// libFuzzer's entry points. Without UMPIRE_PARSER it lists the parsers, and seeds a corpus for each.

#include <cstdio>

#include "parsers.hpp"
#include "support/files.hpp"

namespace {

const umpire::FuzzedParser* chosen = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* wanted = std::getenv("UMPIRE_PARSER");
  for (const umpire::FuzzedParser& parser : umpire::fuzzed_parsers()) {
    if (wanted != nullptr) {
      if (parser.name == wanted) chosen = &parser;
      continue;
    }
    std::puts(parser.name.c_str());
    for (size_t i = 0; i < parser.seeds.size(); ++i)
      umpire::write_file("corpus/" + parser.name + "/seed" + std::to_string(i), parser.seeds[i]);
  }
  if (chosen == nullptr) std::exit(wanted == nullptr ? 0 : 2);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  if (!chosen->holds_up(std::string(data, data + size))) std::abort();
  return 0;
}

#include "reads.hpp"

#include "orders.hpp"

namespace backwards {
namespace {

/// Null but in a copy of the process.
ValidatorRun* current_run = nullptr;

}  // namespace

void take_over(int (*main)(int, char**)) {
  if (current_run != nullptr) return;
  fill_orders(std::cin, std::cout, [main](ValidatorRun& run) {
    current_run = &run;
    std::string name = "validator";
    std::array<char*, 2> arguments = {name.data(), nullptr};
    const int code = main(1, arguments.data());
    return code == 0 || code == 42;  // The second is the package format's.
  });
  _exit(0);
}

Int number(uint64_t key, Int least, Int most) { return current_run->number(key, least, most); }
double real(uint64_t key, double least, double most, int decimals) {
  return current_run->real(key, least, most, decimals);
}
std::string token(uint64_t key, const std::string& pattern, const char* ends) {
  return current_run->token(key, pattern, ends);
}
void separator(char character) { current_run->separator(character); }
bool is_at_end(uint64_t key) { return current_run->is_at_end(key); }
void require(bool holds) { current_run->require(holds); }
void note_test_number() { current_run->note_test_number(); }

}  // namespace backwards

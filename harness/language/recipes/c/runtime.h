// What the generated part of a C or C++ driver calls. It includes nothing that could clash with a solution's names.

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

struct umpire_value {
  long long integer;
  double real;
  char* text;
  size_t size;
  struct umpire_value* items;
};

/// Reads a line. A string that is `alone` is never taken for JSON.
struct umpire_value umpire_read(const char* type, int alone);
/// The length of the longest array at this level of nesting.
size_t umpire_length(struct umpire_value value, int level);
void* umpire_row_lengths(struct umpire_value value);
/// An array as C holds it. Short rows are padded with zeros.
void* umpire_native(struct umpire_value value, const char* type);

void umpire_put_text(const char* text);
void umpire_put_number(long double number);
void umpire_put_string(const char* text, size_t size, int bare);
void umpire_put_result_string(const char* text, size_t size);
/// With no `lengths` it is a result: a C function cannot say how long that is, so the expected shape is used.
void umpire_put_array(const char* type, const void* items, const size_t* lengths);
void umpire_send(void);

int umpire_serve(void (*call)(void), int in_dialogue);

#ifdef __cplusplus
}
#endif

// Typed values for the C and C++ drivers. It compiles as either language, and uses no header, since an export joins
// it with the author's code.

#ifndef UMPIRE_JOINED
#include "channel.h"
#endif

enum { kUmpireBlocks = 4096 };

umpire_size umpire_get_count(void) {
  unsigned count = 0;
  umpire_get(&count, sizeof count);
  return count;
}

char* umpire_get_text(void) {
  const umpire_size size = umpire_get_count();
  char* text = (char*)__builtin_calloc(size + 1, 1);
  umpire_get(text, size);
  return text;
}

static int umpire_depth(const char* type) {
  int depth = 0;
  for (; *type; ++type) depth += *type == '[';
  return depth;
}

static int umpire_is_node(char kind) { return kind == 'L' || kind == 'T'; }

static umpire_size umpire_width(char kind, int depth) {
  if (depth > 1 || kind == 's' || umpire_is_node(kind)) return sizeof(void*);
  return kind == 'i' ? 4 : kind == 'b' || kind == 'c' ? 1 : 8;
}

static void* umpire_get_items(char kind, int depth, umpire_size count, const umpire_size* lengths, char* rows,
                              umpire_size width) {
  void** items = (void**)__builtin_calloc(lengths[0] + 1, umpire_width(kind, depth));
  const int has_lengths = kind == 's' || kind == 'c' || umpire_is_node(kind);
  if (depth == 1 && !has_lengths) umpire_get(items, count * umpire_width(kind, depth));
  for (umpire_size i = 0; i < count && depth == 1 && has_lengths; ++i) {
    if (kind == 'c') umpire_get((char*)items + i, umpire_get_count());
    if (kind != 'c') items[i] = kind == 's' ? umpire_get_text() : umpire_get_nodes(kind);
  }
  for (umpire_size i = 0; i < count && depth > 1; ++i) {
    const umpire_size length = umpire_get_count();
    if (rows) __builtin_memcpy(rows + i * width, &length, width);
    items[i] = umpire_get_items(kind, depth - 1, length, lengths + 1, 0, 0);
  }
  return items;
}

void* umpire_get_array(const char* type, umpire_size* lengths, void** row_lengths, umpire_size width) {
  const int depth = umpire_depth(type);
  for (int level = 1; level < depth; ++level) lengths[level] = umpire_get_count();
  if (umpire_is_node(type[0])) umpire_get_count();
  lengths[0] = umpire_get_count();
  *row_lengths = depth > 1 && width > 0 ? __builtin_calloc(lengths[0] + 1, width) : 0;
  return umpire_get_items(type[0], depth, lengths[0], lengths, (char*)*row_lengths, width);
}

static char** umpire_call_names;

umpire_size umpire_get_calls(void) {
  umpire_size count = 0;
  void* no_rows = 0;
  umpire_expect("string[]", 0);
  umpire_call_names = (char**)umpire_get_array("string[]", &count, &no_rows, 0);
  umpire_begin_call(1);
  return count;
}

int umpire_is_call(umpire_size index, const char* method) {
  if (__builtin_strcmp(umpire_call_names[index], method) != 0) return 0;
  umpire_begin_call(0);
  return 1;
}

void umpire_put_tagged(char tag, const void* bytes, umpire_size size) {
  char both[9] = {tag};
  __builtin_memcpy(both + 1, bytes, size);
  umpire_put(both, size + 1);
}

void umpire_put_number(long double number) {
  const double real = (double)number;
  if (number >= -0x1p63L && number < 0x1p63L && (long double)(long long)number == number) {
    const long long integer = (long long)number;
    umpire_put_tagged('i', &integer, sizeof integer);
  } else {
    umpire_put_tagged('d', &real, sizeof real);
  }
}

void umpire_put_nothing(void) { umpire_put("n", 1); }

void umpire_put_bool(int value) { umpire_put(value ? "t" : "f", 1); }

void umpire_put_count(umpire_size count) { umpire_put_tagged('a', &count, 4); }

void umpire_put_string(const char* text, umpire_size size) {
  umpire_put_tagged('s', &size, 4);
  umpire_put(text, size);
}

void umpire_put_text(const char* text) {
  if (text) umpire_put_string(text, __builtin_strlen(text));
  if (!text) umpire_put_nothing();
}

// The sizes that a C solution asked for, newest last. No more of a result is read than was allocated.
static struct umpire_block {
  const void* start;
  umpire_size size;
} umpire_blocks[kUmpireBlocks];
static umpire_size umpire_block_count;

static void* umpire_note(void* start, umpire_size size) {
  const struct umpire_block block = {start, size};
  umpire_blocks[umpire_block_count++ % kUmpireBlocks] = block;
  return start;
}

void* umpire_malloc(umpire_size size) { return umpire_note(__builtin_malloc(size), size); }
void* umpire_calloc(umpire_size count, umpire_size size) {
  return umpire_note(__builtin_calloc(count, size), count * size);
}
void* umpire_realloc(void* start, umpire_size size) { return umpire_note(__builtin_realloc(start, size), size); }

/// `expected` counts the lengths of the answer that are still to be read.
static umpire_size umpire_result_length(const void* items, umpire_size width, umpire_size* expected) {
  const umpire_size unknown = (umpire_size)-1;
  umpire_size allocated = items ? unknown : 0;
  for (umpire_size age = 1; allocated == unknown && age <= umpire_block_count && age <= kUmpireBlocks; ++age) {
    const struct umpire_block block = umpire_blocks[(umpire_block_count - age) % kUmpireBlocks];
    if (block.start == items) allocated = block.size / width;
  }
  if (*expected == 0) return allocated == unknown ? 0 : allocated;
  --*expected;
  const umpire_size length = umpire_get_count();
  return length < allocated ? length : allocated;
}

static void umpire_put_items(char kind, int depth, const void* items, const umpire_size* lengths,
                             umpire_size* expected) {
  const umpire_size count = lengths ? lengths[0] : umpire_result_length(items, umpire_width(kind, depth), expected);
  umpire_put_count(count);
  for (umpire_size i = 0; i < count; ++i) {
    if (depth > 1) {
      umpire_put_items(kind, depth - 1, ((void* const*)items)[i], lengths ? lengths + 1 : 0, expected);
    } else if (kind == 's') {
      umpire_put_text(((char* const*)items)[i]);
    } else if (kind == 'c') {
      umpire_put_string((const char*)items + i, 1);
    } else if (umpire_is_node(kind)) {
      umpire_put_nodes(kind, ((void* const*)items)[i]);
    } else if (kind == 'b') {
      umpire_put_bool(((const char*)items)[i]);
    } else if (kind == 'd') {
      umpire_put_number(((const double*)items)[i]);
    } else {
      umpire_put_number(kind == 'i' ? ((const int*)items)[i] : ((const long long*)items)[i]);
    }
  }
}

void umpire_put_array(const char* type, const void* items, const umpire_size* lengths) {
  umpire_put_items(type[0], umpire_depth(type), items, lengths, 0);
}

void umpire_put_table(const char* type, const void* rows, umpire_size count, const void* row_lengths,
                      umpire_size width) {
  umpire_put_count(count);
  for (umpire_size i = 0; i < count; ++i) {
    umpire_size length = 0;
    __builtin_memcpy(&length, (const char*)row_lengths + i * width, width);
    umpire_put_items(type[0], 1, ((void* const*)rows)[i], &length, 0);
  }
}

void umpire_put_result_array(const char* type, const void* items) {
  umpire_size expected = umpire_expect_shape();
  umpire_put_items(type[0], umpire_depth(type), items, 0, &expected);
}

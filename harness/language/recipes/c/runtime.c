// The part of the C and C++ drivers that is the same for every problem. It compiles as either language.

#include <malloc.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#ifndef UMPIRE_INTERFACE_INCLUDED
#include "runtime.h"
#endif

enum { kUmpirePage = 4096, kUmpirePiece = 65536, kUmpireLargestSnapshot = 4 << 20, kUmpireComplaint = 97 };
enum { kUmpireCrashed = 1, kUmpireCalledOff = 2 };

struct umpire_bytes {
  char* data;
  size_t size, room;
};

// Mapped apart from the heap and the globals, so that putting those back leaves it alone.
static struct umpire_state {
  int input, output, many;
  struct umpire_bytes unread, unsent, snapshot;
  size_t position;
  char *heap_start, *heap_end;
  sigjmp_buf unwind;
} * umpire;

static void* umpire_map(size_t size) {
  void* memory = mmap(0, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) abort();
  return memory;
}

static char* umpire_reserve(struct umpire_bytes* bytes, size_t more) {
  if (bytes->size + more > bytes->room) {
    const size_t room = 2 * (bytes->size + more) + kUmpirePiece;
    char* data = (char*)umpire_map(room);
    if (bytes->data) {
      memcpy(data, bytes->data, bytes->size);
      munmap(bytes->data, bytes->room);
    }
    bytes->data = data;
    bytes->room = room;
  }
  return bytes->data + bytes->size;
}

static void umpire_append(struct umpire_bytes* bytes, const char* data, size_t size) {
  if (size > 0) memcpy(umpire_reserve(bytes, size), data, size);
  bytes->size += size;
}

static char* umpire_next_line(void) {
  struct umpire_bytes* unread = &umpire->unread;
  for (size_t searched = umpire->position;;) {
    char* end = (char*)memchr(unread->data + searched, '\n', unread->size - searched);
    if (end) {
      char* line = unread->data + umpire->position;
      umpire->position = (size_t)(end + 1 - unread->data);
      *(end > line && end[-1] == '\r' ? end - 1 : end) = 0;
      return line;
    }
    searched = unread->size -= umpire->position;
    memmove(unread->data, unread->data + umpire->position, unread->size);
    umpire->position = 0;
    const ssize_t size = read(umpire->input, umpire_reserve(unread, kUmpirePiece), kUmpirePiece);
    if (size <= 0 && umpire->many) _exit(0);
    if (size <= 0 && unread->size == 0) exit(0);
    if (size <= 0) umpire_append(unread, "\n", 1);
    if (size > 0) unread->size += (size_t)size;
  }
}

static unsigned umpire_hex(const char** at) {
  char digits[5] = {0};
  strncpy(digits, *at, 4);
  *at += strlen(digits);
  return (unsigned)strtoul(digits, 0, 16);
}

static char* umpire_unescape(const char** at, char* out) {
  static const char letters[] = "b\bf\fn\nr\rt\t";
  const char letter = *(*at)++;
  if (letter != 'u') {
    const char* known = strchr(letters, letter);
    *out = known ? known[1] : letter;
    return out + 1;
  }
  unsigned code = umpire_hex(at);
  if ((code & 0xFC00) == 0xD800 && strncmp(*at, "\\u", 2) == 0) {
    *at += 2;
    code = 0x10000 + ((code & 0x3FF) << 10) + (umpire_hex(at) & 0x3FF);
  }
  const int extra = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  *out++ = (char)(extra == 0 ? code : (0xFF80U >> extra) | (code >> (6 * extra)));
  for (int i = extra - 1; i >= 0; --i) *out++ = (char)(0x80 | ((code >> (6 * i)) & 0x3F));
  return out;
}

static struct umpire_value umpire_parse(const char** at) {
  struct umpire_value value = {0, 0, 0, 0, 0};
  *at += strspn(*at, " \t");
  if (**at == '[') {
    size_t room = 0;
    for (++*at; *(*at += strspn(*at, " \t,")) && **at != ']'; ++value.size) {
      if (value.size == room) {
        room = 2 * room + 2;
        value.items = (struct umpire_value*)realloc(value.items, room * sizeof value);
      }
      value.items[value.size] = umpire_parse(at);
    }
    *at += **at == ']';
  } else if (**at == '"') {
    const char* end = ++*at;
    while (*end && *end != '"') end += *end == '\\' && end[1] ? 2 : 1;
    char* out = value.text = (char*)calloc((size_t)(end - *at) + 1, 1);
    while (*at < end) {
      *out = *(*at)++;
      out = *out == '\\' && *at < end ? umpire_unescape(at, out) : out + 1;
    }
    value.size = (size_t)(out - value.text);
    *at = end + (*end == '"');
  } else {
    const size_t size = strcspn(*at, ",]");
    value.integer = **at == 't' ? 1 : strtoll(*at, 0, 10);
    value.real = strtod(*at, 0);
    *at += size;
  }
  return value;
}

struct umpire_value umpire_read(const char* type, int alone) {
  const char* line = umpire_next_line();
  if (umpire->many && line[0] == '\x1e') siglongjmp(umpire->unwind, kUmpireCalledOff);
  if (strcmp(type, "string") != 0 || (!alone && line[0] == '"')) return umpire_parse(&line);
  const struct umpire_value bare = {0, 0, strdup(line), strlen(line), 0};
  return bare;
}

size_t umpire_length(struct umpire_value value, int level) {
  size_t longest = level == 0 ? value.size : 0;
  for (size_t i = 0; level > 0 && i < value.size; ++i) {
    const size_t length = umpire_length(value.items[i], level - 1);
    if (length > longest) longest = length;
  }
  return longest;
}

void* umpire_row_lengths(struct umpire_value value) {
  size_t* lengths = (size_t*)calloc(value.size + 1, sizeof(size_t));
  for (size_t i = 0; i < value.size; ++i) lengths[i] = value.items[i].size;
  return lengths;
}

static int umpire_depth(const char* type) { return (int)(strlen(type) - strcspn(type, "[")) / 2; }

static size_t umpire_width(char kind, int depth) {
  return depth > 1 ? sizeof(void*) : kind == 'i' ? 4 : kind == 'b' ? 1 : 8;
}

static void* umpire_lay_out(struct umpire_value value, char kind, int depth, const size_t* lengths) {
  void* items = calloc(lengths[0] + 1, umpire_width(kind, depth));
  for (size_t i = 0; i < value.size; ++i) {
    const struct umpire_value item = value.items[i];
    if (depth > 1 || kind == 's') {
      ((void**)items)[i] = depth > 1 ? umpire_lay_out(item, kind, depth - 1, lengths + 1) : item.text;
    } else if (kind == 'd') {
      ((double*)items)[i] = item.real;
    } else if (kind == 'l') {
      ((long long*)items)[i] = item.integer;
    } else if (kind == 'i') {
      ((int*)items)[i] = (int)item.integer;
    } else {
      ((char*)items)[i] = (char)item.integer;
    }
  }
  return items;
}

void* umpire_native(struct umpire_value value, const char* type) {
  size_t lengths[16] = {0};
  for (int level = 0; level < umpire_depth(type); ++level) lengths[level] = umpire_length(value, level);
  return umpire_lay_out(value, type[0], umpire_depth(type), lengths);
}

void umpire_put_text(const char* text) { umpire_append(&umpire->unsent, text, strlen(text)); }

void umpire_put_number(long double number) {
  char text[48];
  if (number >= -0x1p63L && number < 0x1p63L && (long double)(long long)number == number) {
    snprintf(text, sizeof text, "%lld", (long long)number);
  } else {
    snprintf(text, sizeof text, "%.17Lg", number);
  }
  umpire_put_text(text);
}

void umpire_put_string(const char* text, size_t size, int bare) {
  if (!bare) umpire_put_text("\"");
  for (size_t i = 0; i < size; ++i) {
    char escape[8] = {text[i], 0};
    if (!bare && (text[i] == '"' || text[i] == '\\')) snprintf(escape, sizeof escape, "\\%c", text[i]);
    if (!bare && (unsigned char)text[i] < ' ') snprintf(escape, sizeof escape, "\\u%04x", (unsigned char)text[i]);
    umpire_put_text(escape);
  }
  if (!bare) umpire_put_text("\"");
}

static void umpire_require_result(const void* result) {
  if (result) return;
  fputs("\numpire-driver: nothing_returned\n", stderr);
  _exit(kUmpireComplaint);
}

void umpire_put_result_string(const char* text, size_t size) {
  umpire_require_result(text);
  umpire_put_string(text, size, !umpire->many || umpire->unsent.size > 0);
}

// The sizes that a C solution asked for, newest last. No more of a result is read than was allocated.
static struct umpire_block {
  uintptr_t start;
  size_t size;
} umpire_blocks[4096];
static size_t umpire_block_count;

static void* umpire_note(void* start, size_t size) {
  const struct umpire_block block = {(uintptr_t)start, size};
  umpire_blocks[umpire_block_count++ % 4096] = block;
  return start;
}

void* umpire_malloc(size_t size) { return umpire_note(malloc(size), size); }
void* umpire_calloc(size_t count, size_t size) { return umpire_note(calloc(count, size), count * size); }
void* umpire_realloc(void* start, size_t size) { return umpire_note(realloc(start, size), size); }

static size_t umpire_result_length(const void* items, size_t width, FILE* shape) {
  size_t allocated = items ? SIZE_MAX : 0;
  for (size_t age = 1; allocated == SIZE_MAX && age <= umpire_block_count && age <= 4096; ++age) {
    const struct umpire_block block = umpire_blocks[(umpire_block_count - age) % 4096];
    if (block.start == (uintptr_t)items) allocated = block.size / width;
  }
  char word[32];
  if (!shape || fscanf(shape, "%31s", word) != 1) return allocated == SIZE_MAX ? 0 : allocated;
  const size_t expected = strtoul(word, 0, 10);
  return expected < allocated ? expected : allocated;
}

static void umpire_put_items(char kind, int depth, const void* items, const size_t* lengths, FILE* shape) {
  const size_t count = lengths ? lengths[0] : umpire_result_length(items, umpire_width(kind, depth), shape);
  umpire_put_text("[");
  for (size_t i = 0; i < count; ++i) {
    if (i > 0) umpire_put_text(",");
    if (depth > 1) {
      umpire_put_items(kind, depth - 1, ((void* const*)items)[i], lengths ? lengths + 1 : 0, shape);
    } else if (kind == 's') {
      umpire_put_string(((char* const*)items)[i], strlen(((char* const*)items)[i]), 0);
    } else if (kind == 'b') {
      umpire_put_text(((const char*)items)[i] ? "true" : "false");
    } else if (kind == 'd') {
      umpire_put_number(((const double*)items)[i]);
    } else {
      umpire_put_number(kind == 'i' ? ((const int*)items)[i] : ((const long long*)items)[i]);
    }
  }
  umpire_put_text("]");
}

void umpire_put_array(const char* type, const void* items, const size_t* lengths) {
  FILE* shape = lengths ? 0 : fopen(".umpire-shape", "r");
  umpire_put_items(type[0], umpire_depth(type), items, lengths, shape);
  if (shape) fclose(shape);
}

void umpire_send(void) {
  umpire_put_text("\n");
  for (size_t sent = 0; sent < umpire->unsent.size;) {
    const ssize_t size = write(umpire->output, umpire->unsent.data + sent, umpire->unsent.size - sent);
    if (size <= 0) _exit(0);
    sent += (size_t)size;
  }
  umpire->unsent.size = 0;
}

// A static program keeps all its state in its globals and its heap, the C library's state included.
extern char umpire_data_start[] __asm__("__data_start");
extern char umpire_data_end[] __asm__("_end");

static int umpire_take_snapshot(void) {
  if (mallinfo2().hblks > 0) return 0;
  mallopt(M_MMAP_MAX, 0);
  umpire->heap_end = (char*)sbrk(0);
  char* start = umpire->heap_end - (uintptr_t)umpire->heap_end % kUmpirePage;
  while (start > umpire_data_end && msync(start - kUmpirePage, kUmpirePage, MS_ASYNC) == 0) start -= kUmpirePage;
  umpire->heap_start = start;
  const size_t data_size = (size_t)(umpire_data_end - umpire_data_start);
  if (data_size + (size_t)(umpire->heap_end - start) > kUmpireLargestSnapshot) return 0;
  umpire_append(&umpire->snapshot, umpire_data_start, data_size);
  umpire_append(&umpire->snapshot, start, (size_t)(umpire->heap_end - start));
  return 1;
}

static void umpire_restore_snapshot(void) {
  const size_t data_size = (size_t)(umpire_data_end - umpire_data_start);
  if (sbrk(0) != umpire->heap_end && brk(umpire->heap_end) != 0) _exit(0);
  memcpy(umpire_data_start, umpire->snapshot.data, data_size);
  memcpy(umpire->heap_start, umpire->snapshot.data + data_size, umpire->snapshot.size - data_size);
}

static void umpire_on_crash(int number) { siglongjmp(umpire->unwind, number ? kUmpireCrashed : 0); }

static void umpire_serve_many(void (*call)(void), int in_dialogue, int reload) {
  const int crashes[] = {SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL};
  struct sigaction action;
  memset(&action, 0, sizeof action);
  action.sa_handler = umpire_on_crash;
  action.sa_flags = SA_NODEFER;
  const int can_restore = umpire_take_snapshot();
  for (int i = 0; can_restore && i < 5; ++i) sigaction(crashes[i], &action, 0);
  for (;;) {
    const int outcome = sigsetjmp(umpire->unwind, 0);
    if (outcome == 0) call();
    if (outcome != 0) umpire->unsent.size = 0;
    if (can_restore && (reload || outcome != 0)) umpire_restore_snapshot();
    if (outcome == kUmpireCrashed) umpire_put_text("\x15");
    if (in_dialogue) umpire_put_text(outcome == kUmpireCalledOff ? "\x1d" : "\n\x1d");
    umpire_send();
    if (reload && !can_restore) _exit(0);
    while (in_dialogue && outcome != kUmpireCalledOff && umpire_next_line()[0] != '\x1e') {
    }
  }
}

int umpire_serve(void (*call)(void), int in_dialogue) {
  const char* mode = getenv("UMPIRE_SERVE");
  umpire = (struct umpire_state*)umpire_map(sizeof *umpire);
  umpire_reserve(&umpire->unread, 1);
  umpire->input = mode ? 3 : 0;
  umpire->output = mode ? 4 : dup(1);
  umpire->many = mode && strcmp(mode, "once") != 0;
  if (!mode) dup2(2, 1);
  if (umpire->many) umpire_serve_many(call, in_dialogue, strcmp(mode, "reload") == 0);
  setvbuf(stdout, 0, _IONBF, 0);  // Debug prints must outlive a crash.
  call();
  umpire_send();
  return 0;
}

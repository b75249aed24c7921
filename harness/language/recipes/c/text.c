// Lets an exported C or C++ function run as a program that reads and writes lines of text. It turns each line into the
// bytes that umpire would have sent, and what the driver puts back into a line.

#ifndef UMPIRE_JOINED
#include "channel.h"
#endif

int umpire_dup2(int, int) __asm__("__dup2");
__attribute__((noreturn)) void umpire_exit(int) __asm__("exit");
double umpire_strtod(const char*, char**) __asm__("strtod");
long long umpire_strtoll(const char*, char**, int) __asm__("strtoll");

enum { kUmpireOutput = 9, kUmpirePiece = 65536 };

static struct umpire_bytes {
  char* data;
  umpire_size size, room, next;
} umpire_unread, umpire_value, umpire_tagged, umpire_line;

static char* umpire_reserve(struct umpire_bytes* bytes, umpire_size more) {
  if (bytes->size + more > bytes->room)
    bytes->data = (char*)__builtin_realloc(bytes->data, bytes->room = 2 * (bytes->size + more));
  return bytes->data + bytes->size;
}

static void umpire_append(struct umpire_bytes* bytes, const void* data, umpire_size size) {
  __builtin_memcpy(umpire_reserve(bytes, size + 1), data, size);
  bytes->size += size;
}

static void umpire_take(struct umpire_bytes* bytes, void* into, umpire_size size) {
  __builtin_memcpy(into, bytes->data + bytes->next, size);
  bytes->next += size;
}

static char* umpire_next_line(void) {
  const umpire_size start = umpire_unread.next;
  for (;; ++umpire_unread.next) {
    if (umpire_unread.next == umpire_unread.size) {
      const long got = umpire_read(0, umpire_reserve(&umpire_unread, kUmpirePiece), kUmpirePiece);
      if (got <= 0 && umpire_unread.next == start) umpire_exit(0);
      if (got <= 0) umpire_append(&umpire_unread, "\n", 1);
      if (got > 0) umpire_unread.size += (umpire_size)got;
    }
    if (umpire_unread.data[umpire_unread.next] == '\n') break;
  }
  char* end = umpire_unread.data + umpire_unread.next++;
  *(end > umpire_unread.data + start && end[-1] == '\r' ? end - 1 : end) = 0;
  return umpire_unread.data + start;
}

static unsigned umpire_hex(char** at) {
  const char digits[5] = {(*at)[0], (*at)[1], (*at)[2], (*at)[3], 0};
  *at += 4;
  return (unsigned)umpire_strtoll(digits, 0, 16);
}

static void umpire_unescape(char** at) {
  const char letter = *(*at)++;
  const char* known = __builtin_strchr("b\bf\fn\nr\rt\t", letter);
  unsigned code = letter == 'u' ? umpire_hex(at) : (unsigned)(known ? known[1] : letter);
  if ((code & 0xFC00) == 0xD800) {
    *at += 2;
    code = 0x10000 + ((code & 0x3FF) << 10) + (umpire_hex(at) & 0x3FF);
  }
  const int extra = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  char bytes[4] = {(char)(extra == 0 ? code : (0xFF80U >> extra) | (code >> (6 * extra)))};
  for (int i = 1; i <= extra; ++i) bytes[i] = (char)(0x80 | ((code >> (6 * (extra - i))) & 0x3F));
  umpire_append(&umpire_value, bytes, (umpire_size)extra + 1);
}

static void umpire_parse_scalar(char** at, char kind) {
  const double real = kind == 'd' ? umpire_strtod(*at, 0) : 0;
  const long long no_child = -__LONG_LONG_MAX__ - 1;
  const long long integer = **at == 't' ? 1 : **at == 'n' ? no_child : umpire_strtoll(*at, 0, 10);
  *at += __builtin_strcspn(*at, ",]");
  umpire_append(&umpire_value, kind == 'd' ? (const void*)&real : &integer, kind == 'i' ? 4 : kind == 'b' ? 1 : 8);
}

static void umpire_parse(char** at, char kind, umpire_size depth, umpire_size level) {
  *at += __builtin_strspn(*at, " \t");
  if (level == depth && kind != 's') {
    umpire_parse_scalar(at, kind);
    return;
  }
  const umpire_size start = umpire_value.size;
  unsigned count = 0;
  umpire_append(&umpire_value, &count, sizeof count);
  for (++*at; level < depth && *(*at += __builtin_strspn(*at, " \t,")) && **at != ']'; ++count)
    umpire_parse(at, kind, depth, level + 1);
  while (level == depth && **at && **at != '"') {
    if (*(*at)++ == '\\') {
      umpire_unescape(at);
    } else {
      umpire_append(&umpire_value, *at - 1, 1);
    }
    count = (unsigned)(umpire_value.size - start - sizeof count);
  }
  *at += **at != 0;
  __builtin_memcpy(umpire_value.data + start, &count, sizeof count);
  unsigned* longest = (unsigned*)umpire_value.data;
  if (level > 0 && level < depth && count > longest[level - 1]) longest[level - 1] = count;
}

/// All the arguments of a class's calls are on one line. This is how far it has been read.
static char* umpire_arguments;

void umpire_begin_call(int is_first) {
  if (is_first) umpire_arguments = __builtin_strchr(umpire_next_line(), '[') + 1;
  umpire_arguments = __builtin_strchr(umpire_arguments, '[') + 1;
}

void umpire_expect(const char* type, int alone) {
  char* line = umpire_arguments ? umpire_arguments + __builtin_strspn(umpire_arguments, " \t,") : umpire_next_line();
  const umpire_size depth = __builtin_strlen(type + __builtin_strcspn(type, "[")) / 2;
  umpire_value.size = umpire_value.next = 0;
  for (umpire_size level = 1; level < depth; ++level) umpire_append(&umpire_value, "\0\0\0", 4);
  if (type[0] == 's' && depth == 0 && (alone || line[0] != '"')) {
    const umpire_size size = __builtin_strlen(line);
    umpire_append(&umpire_value, &size, 4);
    umpire_append(&umpire_value, line, size);
  } else {
    umpire_parse(&line, type[0], depth, 0);
  }
  if (umpire_arguments) umpire_arguments = line;
}

umpire_size umpire_expect_shape(void) { return 0; }
void umpire_get(void* into, umpire_size size) { umpire_take(&umpire_value, into, size); }
void umpire_put(const void* bytes, umpire_size size) { umpire_append(&umpire_tagged, bytes, size); }

static void umpire_print(const char* text) { umpire_append(&umpire_line, text, __builtin_strlen(text)); }

static void umpire_print_string(unsigned size, int bare) {
  umpire_print(bare ? "" : "\"");
  for (char next[8]; size > 0; --size) {
    umpire_take(&umpire_tagged, next, 1);
    const int letter = (unsigned char)next[0];
    const char* format = bare ? "%c" : letter < ' ' ? "\\u%04x" : letter == '"' || letter == '\\' ? "\\%c" : "%c";
    umpire_append(&umpire_line, next, (umpire_size)__builtin_snprintf(next, sizeof next, format, letter));
  }
  umpire_print(bare ? "" : "\"");
}

static void umpire_print_value(int may_be_bare) {
  const char tag = umpire_tagged.data[umpire_tagged.next++];
  char text[32] = "null";
  unsigned count = 0;
  long long integer = 0;
  double real = 0;
  if (tag == 'a' || tag == 's' || tag == 'x') umpire_take(&umpire_tagged, &count, sizeof count);
  if (tag == 'i' || tag == 'd') umpire_take(&umpire_tagged, tag == 'i' ? (void*)&integer : &real, 8);
  if (tag == 'i') __builtin_snprintf(text, sizeof text, "%lld", integer);
  if (tag == 'd') __builtin_snprintf(text, sizeof text, "%.17g", real);
  if (tag == 'x') umpire_print_string(count, 1);
  if (tag == 's') umpire_print_string(count, may_be_bare && umpire_tagged.next + count == umpire_tagged.size);
  if (tag != 's' && tag != 'x') umpire_print(tag == 'a' ? "[" : tag == 't' ? "true" : tag == 'f' ? "false" : text);
  for (unsigned i = 0; tag == 'a' && i < count; ++i) {
    umpire_print(i > 0 ? "," : "");
    umpire_print_value(0);
  }
  umpire_print(tag == 'a' ? "]" : "");
}

/// Writes the values that were put. A string is bare if it is the only one.
static void umpire_send(const char* prefix) {
  umpire_print(prefix);
  while (umpire_tagged.next < umpire_tagged.size) {
    umpire_print(umpire_line.size > 0 ? " " : "");
    umpire_print_value(umpire_tagged.next == 0);
  }
  umpire_print("\n");
  for (umpire_size sent = 0; sent < umpire_line.size;) {
    const long written = umpire_write(kUmpireOutput, umpire_line.data + sent, umpire_line.size - sent);
    if (written <= 0) umpire_exit(0);
    sent += (umpire_size)written;
  }
  umpire_line.size = umpire_tagged.size = umpire_tagged.next = 0;
}

void umpire_begin_question(int callback) { (void)callback; }
void umpire_ask(void) { umpire_send("?"); }

int umpire_serve(const char* prefix) {
  umpire_dup2(1, kUmpireOutput);
  umpire_dup2(2, 1);
  umpire_call();
  umpire_send(prefix);
  umpire_exit(0);
}

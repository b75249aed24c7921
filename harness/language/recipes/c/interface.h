// What the generated part of a C or C++ driver calls. It shares a file with the author's code, so it includes nothing,
// and every name in it is ours.

#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ umpire_size;

/// Comes before each argument and each reply. A string that is `alone` on its line is never taken for JSON.
void umpire_expect(const char* type, int alone);
void umpire_get(void* into, umpire_size size);
umpire_size umpire_get_count(void);
char* umpire_get_text(void);
/// An array as C holds it: short rows are padded with zeros. `lengths` gets the longest at each level, and
/// `row_lengths` the true length of each row in items of `width` bytes, unless that is 0.
void* umpire_get_array(const char* type, umpire_size* lengths, void** row_lengths, umpire_size width);

/// How the author's node type is made, and where it keeps its value and its links. A list is a tree with one link.
struct umpire_nodes {
  void* (*make)(void);
  umpire_size value, link_count, links[2];
};
/// `kind` is 'L' for lists and 'T' for trees, here and below.
void umpire_lay_out(char kind, struct umpire_nodes layout);
/// `items` are the values, level by level.
void* umpire_link_nodes(char kind, const long long* items, umpire_size count);
void* umpire_get_nodes(char kind);
void umpire_put_nodes(char kind, const void* root);

/// Reads the names of a class's calls and gives their number. The constructor's arguments come next.
umpire_size umpire_get_calls(void);
/// If that call is of this method, its arguments come next.
int umpire_is_call(umpire_size index, const char* method);

void umpire_put_nothing(void);
void umpire_put_number(long double number);
void umpire_put_bool(int value);
void umpire_put_string(const char* text, umpire_size size);
void umpire_put_text(const char* text);
void umpire_put_count(umpire_size count);
void umpire_put_array(const char* type, const void* items, const umpire_size* lengths);
/// `row_lengths` holds `count` items of `width` bytes.
void umpire_put_table(const char* type, const void* rows, umpire_size count, const void* row_lengths,
                      umpire_size width);
/// For a C function that does not say how long its result is: the lengths of the expected answer are used.
void umpire_put_result_array(const char* type, const void* items);

void umpire_begin_question(int callback);
void umpire_ask(void);

/// Reads the arguments, calls the solution and puts its result. It is generated for each problem.
void umpire_call(void);

#ifdef __cplusplus
}
#endif

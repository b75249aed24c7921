// Moves C++ values to and from the driver's channel. It follows the author's code in one file, and includes nothing:
// a header's names could clash with theirs. So it knows the library's types only by their members.

namespace umpire_driver {

template <class T>
T&& moved(T& value) {
  return static_cast<T&&>(value);
}

/// Stands in for std::string where the author has not included it.
struct Text {
  char* letters;
};

template <class T>
T& as_c(T& value, long) {
  return value;
}
template <class T>
auto as_c(T& text, int) -> decltype(text.c_str(), &text[0]) {
  return &text[0];
}
inline char* as_c(Text& text, int) { return text.letters; }

template <class T>
void take(T& value, long) {
  umpire_get(&value, sizeof value);
}
inline void take(Text& text, int) { text.letters = umpire_get_text(); }

/// Numbers and letters are read straight into place.
template <class T>
auto take_items(T& items, int) -> decltype(void(+items[0]), void(items.data())) {
  if (!items.empty()) umpire_get(&items[0], items.size() * sizeof items[0]);
}
template <class T>
void take_items(T& items, long);

template <class T>
auto take(T& items, int) -> decltype(items.resize(0)) {
  items.resize(umpire_get_count());
  umpire_driver::take_items(items, 0);
}

template <class T>
void take_items(T& items, long) {
  for (auto&& place : items) {
    typename T::value_type item{};
    umpire_driver::take(item, 0);
    place = umpire_driver::moved(item);
  }
}

template <class T>
T next(const char* type, int alone, int depth) {
  T value{};
  umpire_expect(type, alone);
  while (--depth > 0) umpire_get_count();  // The longest row at each level, which only C needs.
  umpire_driver::take(value, 0);
  return value;
}

/// A `char` travels as a string of one, and a list or a tree as an array.
template <class Sent>
void build(const Sent& text, char& letter, char) {
  letter = text[0];
}
template <class Sent, class Node>
void build(const Sent& items, Node*& root, char kind) {
  root = static_cast<Node*>(umpire_link_nodes(kind, items.data(), items.size()));
}
template <class Sent, class T>
void build(const Sent& sent, T& items, char kind) {
  items.resize(sent.size());
  for (umpire_size at = 0; at < sent.size(); ++at) umpire_driver::build(sent[at], items[at], kind);
}

template <class Node>
auto new_node(int, int) -> decltype(new Node(0)) {
  return new Node(0);
}
template <class Node>
auto new_node(int, long) -> decltype(new Node()) {
  return new Node();
}
template <class Node>
auto new_node(long, long) -> decltype(new Node(0, nullptr)) {
  return new Node(0, nullptr);
}
template <class Node>
auto new_node(...) -> decltype(new Node(0, nullptr, nullptr)) {
  return new Node(0, nullptr, nullptr);
}

/// The author's node type may have members of its own. Its constructor may take the value, nothing, or the links too.
template <class Node>
void lay_out(char kind, Node* Node::*first, Node* Node::*second) {
  Node* sample = umpire_driver::new_node<Node>(0, 0);
  const auto offset = [sample](const void* member) { return umpire_size((const char*)member - (const char*)sample); };
  const int* value = &sample->val;
  umpire_lay_out(kind, {[]() -> void* { return umpire_driver::new_node<Node>(0, 0); },
                        offset(value),
                        first == second ? 1U : 2U,
                        {offset(&(sample->*first)), offset(&(sample->*second))}});
}

/// Puts a value that the signature declares as `kind` inside `depth` arrays. Its own type may differ as far as an
/// assignment allows.
template <char kind, int depth>
struct As {
  template <class T>
  static void put(const T& items) {
    umpire_size count = 0;
    for (auto item = items.begin(); item != items.end(); ++item) ++count;
    umpire_put_count(count);
    for (const auto& item : items) As<kind, depth - 1>::put(item);
  }
};

template <char kind>
struct As<kind, 0> {
  static void put(long double number) { kind == 'b' ? umpire_put_bool(number != 0) : umpire_put_number(number); }
};

template <>
struct As<'L', 0> {
  template <class Node>
  static auto put(const Node* head) -> decltype(void(head->next)) {
    umpire_put_nodes('L', head);
  }
};

template <>
struct As<'T', 0> {
  template <class Node>
  static auto put(const Node* root) -> decltype(void(root->left)) {
    umpire_put_nodes('T', root);
  }
};

template <>
struct As<'s', 0> {
  static void put(Text text) { umpire_put_text(text.letters); }
  static void put(char letter) { umpire_put_string(&letter, 1); }
  static void put(const char* text) { umpire_put_text(text); }
  template <class T>
  static auto put(const T& text) -> decltype(void(text.size())) {
    umpire_put_string(text.data(), text.size());
  }
};

}  // namespace umpire_driver

// Lists and trees for the C and C++ drivers. Nothing here recurses, since a tree may be one long path. Like values.c it
// compiles as either language, and uses no header.

#ifndef UMPIRE_JOINED
#include "channel.h"
#endif

static struct umpire_nodes umpire_layouts[2];

void umpire_lay_out(char kind, struct umpire_nodes layout) { umpire_layouts[kind == 'T'] = layout; }

static char** umpire_link_in(const char* node, const struct umpire_nodes* layout, umpire_size link) {
  return (char**)(node + layout->links[link]);
}

void* umpire_link_nodes(char kind, const long long* items, umpire_size count) {
  const struct umpire_nodes* layout = &umpire_layouts[kind == 'T'];
  char** nodes = (char**)__builtin_calloc(count + 1, sizeof(char*));
  for (umpire_size place = 0, made = 0; place < count; ++place) {
    if (items[place] < -__LONG_LONG_MAX__) continue;  // No child.
    char* node = nodes[made++] = (char*)layout->make();
    *(int*)(node + layout->value) = (int)items[place];
    for (umpire_size link = 0; link < layout->link_count; ++link) *umpire_link_in(node, layout, link) = 0;
    if (place > 0)
      *umpire_link_in(nodes[(place - 1) / layout->link_count], layout, (place - 1) % layout->link_count) = node;
  }
  char* root = nodes[0];
  __builtin_free((void*)nodes);
  return root;
}

void* umpire_get_nodes(char kind) {
  const umpire_size count = umpire_get_count();
  long long* items = (long long*)__builtin_calloc(count + 1, sizeof(long long));
  umpire_get(items, count * sizeof *items);
  void* root = umpire_link_nodes(kind, items, count);
  __builtin_free(items);
  return root;
}

struct umpire_step {
  const char *node, *ancestor;
  umpire_size depth;
};

static struct umpire_steps {
  struct umpire_step* items;
  umpire_size size, room;
} umpire_walk;

static void umpire_add_step(const char* node, const char* ancestor, umpire_size depth) {
  const struct umpire_step step = {node, ancestor, depth};
  if (umpire_walk.size == umpire_walk.room) {
    umpire_walk.room = 2 * umpire_walk.room + 16;
    umpire_walk.items = (struct umpire_step*)__builtin_realloc(umpire_walk.items, umpire_walk.room * sizeof step);
  }
  umpire_walk.items[umpire_walk.size++] = step;
}

/// Brent's method, on each path. Subtrees may be shared, so a node that is met twice is no cycle yet.
static int umpire_has_cycle(const char* root, const struct umpire_nodes* layout) {
  umpire_walk.size = 0;
  for (umpire_add_step(root, 0, 1); umpire_walk.size > 0;) {
    const struct umpire_step step = umpire_walk.items[--umpire_walk.size];
    if (step.node == step.ancestor) return 1;
    for (umpire_size link = 0; link < layout->link_count; ++link) {
      const char* child = *umpire_link_in(step.node, layout, link);
      if (child) umpire_add_step(child, step.depth & (step.depth - 1) ? step.ancestor : step.node, step.depth + 1);
    }
  }
  return 0;
}

void umpire_put_nodes(char kind, const void* root) {
  const struct umpire_nodes* layout = &umpire_layouts[kind == 'T'];
  if (root && umpire_has_cycle((const char*)root, layout)) {
    const char text[] = "a cycle of nodes";
    const umpire_size size = sizeof text - 1;
    umpire_put_tagged('x', &size, 4);
    umpire_put(text, size);
    return;
  }
  umpire_size count = 0;
  umpire_walk.size = 0;
  umpire_add_step((const char*)root, 0, 0);
  for (umpire_size next = 0; next < umpire_walk.size; ++next) {
    const char* node = umpire_walk.items[next].node;
    for (umpire_size link = 0; node && link < layout->link_count; ++link)
      umpire_add_step(*umpire_link_in(node, layout, link), 0, 0);
    if (node) count = next + 1;
  }
  umpire_put_count(count);
  for (umpire_size next = 0; next < count; ++next) {
    const char* node = umpire_walk.items[next].node;
    if (node) umpire_put_number(*(const int*)(node + layout->value));
    if (!node) umpire_put_nothing();
  }
}

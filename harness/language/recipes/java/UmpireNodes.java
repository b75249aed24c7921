// Builds the author's ListNode and TreeNode from arrays, and back. A list is taken as a tree with one link, and either
// comes level by level.

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

final class UmpireNodes {
  static final long NO_CHILD = Long.MIN_VALUE;

  /** A result that is no list or tree. It is shown as its text. */
  static final class Unfit {
    private final String text;

    Unfit(String text) {
      this.text = text;
    }

    @Override
    public String toString() {
      return text;
    }
  }

  private final Class<?> type;
  private final Field value;
  private final Field[] links;

  UmpireNodes(Class<?> type, String kind) throws NoSuchFieldException {
    this.type = type;
    value = field("val");
    links = kind.equals("ListNode") ? new Field[] {field("next")} : new Field[] {field("left"), field("right")};
  }

  private Field field(String name) throws NoSuchFieldException {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field found : owner.getDeclaredFields()) {
        if (!found.getName().equals(name)) continue;
        found.setAccessible(true);
        return found;
      }
    }
    throw new NoSuchFieldException(name);
  }

  Object built(long[] items) throws ReflectiveOperationException {
    Constructor<?> maker = null;
    for (Constructor<?> other : type.getDeclaredConstructors()) {
      if (maker == null || other.getParameterCount() < maker.getParameterCount()) maker = other;
    }
    maker.setAccessible(true);
    Object[] blanks = new Object[maker.getParameterCount()];
    for (int i = 0; i < blanks.length; i++) blanks[i] = maker.getParameterTypes()[i] == int.class ? (Object) 0 : null;
    List<Object> nodes = new ArrayList<>();
    for (int place = 0; place < items.length; place++) {
      if (items[place] == NO_CHILD) continue;
      Object node = maker.newInstance(blanks);
      value.set(node, (int) items[place]);
      if (place > 0) links[(place - 1) % links.length].set(nodes.get((place - 1) / links.length), node);
      nodes.add(node);
    }
    return nodes.isEmpty() ? null : nodes.get(0);
  }

  /** Brent's method, on each path. Subtrees may be shared, so a node that is met twice is no cycle yet. */
  private boolean hasCycle(Object root) throws IllegalAccessException {
    ArrayDeque<Object[]> pending = new ArrayDeque<>();
    for (pending.push(new Object[] {root, null, 1}); !pending.isEmpty(); ) {
      Object[] step = pending.pop();
      int depth = (Integer) step[2];
      if (step[0] == step[1]) return true;
      for (Field link : links) {
        Object child = link.get(step[0]);
        if (child != null) pending.push(new Object[] {child, step[Integer.bitCount(depth) == 1 ? 0 : 1], depth + 1});
      }
    }
    return false;
  }

  static Object flattened(Object root, String kind) throws IllegalAccessException {
    if (root == null) return new Object[0];
    UmpireNodes own;
    try {
      own = new UmpireNodes(root.getClass(), kind);
    } catch (NoSuchFieldException absent) {
      return new Unfit("a " + root.getClass().getSimpleName() + " that is not made of nodes");
    }
    if (own.hasCycle(root)) return new Unfit("a cycle of nodes");
    List<Object> items = new ArrayList<>(List.of(root));
    for (int next = 0; next < items.size(); next++) {
      Object node = items.get(next);
      for (int i = 0; node != null && i < own.links.length; i++) items.add(own.links[i].get(node));
      if (node != null) items.set(next, own.value.get(node));
    }
    while (items.get(items.size() - 1) == null) items.remove(items.size() - 1);
    return items;
  }
}

// Builds the author's ListNode and TreeNode from arrays, and back. A list is taken as a tree with one link, and either
// comes level by level.
namespace UmpireDriver {
  using System;
  using System.Collections.Generic;
  using System.Reflection;
  using System.Runtime.Serialization;

  /// A result that is no list or tree. It is shown as its text.
  sealed class Unfit {
    public string Text;

    public override string ToString() {
      return Text;
    }
  }

  sealed class Nodes {
    public const long NoChild = long.MinValue;
    readonly Type type;
    readonly FieldInfo value;
    readonly FieldInfo[] links;

    public Nodes(Type type, string kind) {
      this.type = type;
      value = Field("val");
      links = kind == "ListNode" ? new[] {Field("next")} : new[] {Field("left"), Field("right")};
    }

    FieldInfo Field(string name) {
      return type.GetField(name, Driver.Any) ?? type.GetField("<" + name + ">k__BackingField", Driver.Any);
    }

    public object Built(long[] items) {
      var nodes = new List<object>();
      for (int place = 0; place < items.Length; place++) {
        if (items[place] == NoChild) continue;
        object node = FormatterServices.GetUninitializedObject(type);
        value.SetValue(node, (int)items[place]);
        if (place > 0) links[(place - 1) % links.Length].SetValue(nodes[(place - 1) / links.Length], node);
        nodes.Add(node);
      }
      return nodes.Count > 0 ? nodes[0] : null;
    }

    /// Brent's method, on each path. Subtrees may be shared, so a node that is met twice is no cycle yet.
    bool HasCycle(object root) {
      var pending = new List<object[]> {new[] {root, null, 1}};
      while (pending.Count > 0) {
        object[] step = pending[pending.Count - 1];
        pending.RemoveAt(pending.Count - 1);
        int depth = (int)step[2];
        if (step[0] == step[1]) return true;
        foreach (FieldInfo link in links) {
          object child = link.GetValue(step[0]);
          if (child != null) pending.Add(new[] {child, step[(depth & (depth - 1)) == 0 ? 0 : 1], depth + 1});
        }
      }
      return false;
    }

    public static object Flattened(object root, string kind) {
      if (root == null) return new object[0];
      var own = new Nodes(root.GetType(), kind);
      if (own.value == null || Array.IndexOf(own.links, null) >= 0) return new Unfit {Text = "something that is not made of nodes"};
      if (own.HasCycle(root)) return new Unfit {Text = "a cycle of nodes"};
      var items = new List<object> {root};
      for (int next = 0; next < items.Count; next++) {
        object node = items[next];
        if (node == null) continue;
        foreach (FieldInfo link in own.links) items.Add(link.GetValue(node));
        items[next] = own.value.GetValue(node);
      }
      while (items[items.Count - 1] == null) items.RemoveAt(items.Count - 1);
      return items;
    }
  }
}

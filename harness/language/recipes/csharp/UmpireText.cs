// Lets an exported C# method run as a program that reads and writes lines of text.

namespace UmpireDriver {

using System;
using System.Collections;
using System.Globalization;
using System.IO;
using System.Text;

sealed class Text : Driver {
  static readonly Encoding Utf8 = new UTF8Encoding(false);
  readonly StreamReader input = new StreamReader(Console.OpenStandardInput(), Utf8, false, 65536);
  readonly StreamWriter output = new StreamWriter(Console.OpenStandardOutput(), Utf8) {AutoFlush = true};
  string text;
  int at;
    /// The arguments of a class's calls are all on one line.
    bool isInCalls;

  public Text(string signature) : base(signature) {}

  char Next() {
    while (text[at] <= ' ' || text[at] == ',') at++;
    return text[at];
  }

  string ParseString() {
    var value = new StringBuilder();
    for (at++; text[at] != '"'; at++) {
      if (text[at] != '\\') {
        value.Append(text[at]);
      } else if (text[++at] == 'u') {
        value.Append((char)Convert.ToInt32(text.Substring(at + 1, 4), 16));
        at += 4;
      } else {
        int known = "bfnrt".IndexOf(text[at]);
        value.Append(known < 0 ? text[at] : "\b\f\n\r\t"[known]);
      }
    }
    at++;
    return value.ToString();
  }

  static Array AsTable(Array rows, Type inner) {
    int width = 0;
    foreach (Array row in rows) width = Math.Max(width, row.Length);
    Array table = Array.CreateInstance(inner, rows.Length, width);
    for (int i = 0; i < rows.Length; i++) {
      var row = (Array)rows.GetValue(i);
      for (int j = 0; j < row.Length; j++) table.SetValue(row.GetValue(j), i, j);
    }
    return table;
  }

  object Parse(Type type) {
    if (Next() == '"') return ParseString();
    if (type.IsArray) {
      Type inner = type.GetElementType();
      if (type.GetArrayRank() == 2) return AsTable((Array)Parse(inner.MakeArrayType().MakeArrayType()), inner);
      var items = new ArrayList();
      for (at++; Next() != ']';) items.Add(Parse(inner));
      at++;
      return items.ToArray(inner);
    }
    int start = at;
    while (at < text.Length && ",] ".IndexOf(text[at]) < 0) at++;
    if (text[start] == 'n') return Nodes.NoChild;
      return Convert.ChangeType(text.Substring(start, at - start), type, CultureInfo.InvariantCulture);
  }

  protected override void BeginCall(bool isFirst) {
      if (isFirst) text = input.ReadLine();
      isInCalls = true;
      at = text.IndexOf('[', isFirst ? text.IndexOf('[') + 1 : at) + 1;
    }

    protected override object Read(Type type, bool alone) {
      if (isInCalls) return Parse(type);
    text = input.ReadLine();
    at = 0;
    if (text == null) Environment.Exit(0);
    return type == typeof(string) && (alone || text.Length == 0 || text[0] != '"') ? text : Parse(type);
  }

  static StringBuilder Encode(object value, bool bare, StringBuilder line) {
    if (value is Array && ((Array)value).Rank == 2) value = AsRows((Array)value);
    if (value is string || value is char) {
      if (bare) return line.Append(value);
      line.Append('"');
      foreach (char c in value.ToString()) line.Append(c < ' ' ? "\\u" + ((int)c).ToString("x4") : c == '"' || c == '\\' ? "\\" + c : c.ToString());
      return line.Append('"');
    }
    if (bare) line.Append("(not a string) ");
    if (value is IEnumerable) {
      int start = line.Append('[').Length;
      foreach (object item in (IEnumerable)value) Encode(item, false, line.Length > start ? line.Append(',') : line);
      return line.Append(']');
    }
    if (value is bool) return line.Append((bool)value ? "true" : "false");
    if (value is double) return line.Append(((double)value).ToString("G17", CultureInfo.InvariantCulture));
    return line.Append(Convert.ToString(value ?? "null", CultureInfo.InvariantCulture));
  }

  protected override void Ask(int callback, object[] values) {
    var line = new StringBuilder("?");
    foreach (object value in values) Encode(value, functions[callback + 1][1] == "string", line.Append(' '));
    output.Write(line.Append('\n').ToString());
  }

  public void Serve(string prefix) {
    Console.SetOut(Console.Error);
    object result = Load(typeof(Text).Assembly)();
    output.Write(Encode(result, functions[0][2] == "string", new StringBuilder(prefix == "" ? "" : prefix + " ")) + "\n");
    Environment.Exit(0);
  }
}

}

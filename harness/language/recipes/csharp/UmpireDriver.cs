// Runs a solution method as a program.

using System;
using System.Collections;
using System.Globalization;
using System.IO;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text;

static class UmpireDriver {
  const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance |
                           BindingFlags.DeclaredOnly;
  static readonly string Mode = Environment.GetEnvironmentVariable("UMPIRE_SERVE");
  static readonly bool Many = Mode == "shared" || Mode == "reload";
  static readonly Encoding Utf8 = new UTF8Encoding(false);
  static StreamReader input;
  static string entry, prefix, text;
  static Type[] types;
  static Type returns;
  static string[] callbacks;
  static bool calledOff;
  static int at;

  [DllImport("libc.so.6")]
  static extern IntPtr read(int descriptor, ref byte data, IntPtr size);

  [DllImport("libc.so.6")]
  static extern IntPtr write(int descriptor, ref byte data, IntPtr size);

  [DllImport("libc.so.6")]
  static extern void _exit(int code);

  // Mono's own streams refuse a descriptor that they did not open.
  sealed class Inherited : MemoryStream {
    public override int Read(byte[] data, int offset, int count) {
      return Math.Max(0, (int)read(Mode == null ? 0 : 3, ref data[offset], (IntPtr)count));
    }
  }

  static void Send(string line) {
    byte[] data = Utf8.GetBytes(line + "\n");
    for (int sent = 0, size; sent < data.Length; sent += size) {
      size = (int)write(Mode == null ? 1 : 4, ref data[sent], (IntPtr)(data.Length - sent));
      if (size <= 0) _exit(0);
    }
  }

  static void Complain(string code) {
    Console.Error.WriteLine("\numpire-driver: " + code);
    _exit(97);
  }

  static char Next() {
    while (text[at] <= ' ' || text[at] == ',') at++;
    return text[at];
  }

  static string ParseString() {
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

  static object Parse(Type type) {
    if (Next() == '"') return ParseString();
    if (type.IsArray) {
      var items = new ArrayList();
      for (at++; Next() != ']';) items.Add(Parse(type.GetElementType()));
      at++;
      return items.ToArray(type.GetElementType());
    }
    int start = at;
    while (at < text.Length && ",] ".IndexOf(text[at]) < 0) at++;
    return Convert.ChangeType(text.Substring(start, at - start), type, CultureInfo.InvariantCulture);
  }

  static object Read(Type type, bool alone) {
    text = input.ReadLine();
    at = 0;
    if (text == null) _exit(0);
    calledOff = Many && text.Length > 0 && text[0] == '\u001e';
    if (calledOff) throw new OperationCanceledException();
    return type == typeof(string) && (alone || text.Length == 0 || text[0] != '"') ? text : Parse(type);
  }

  // The site writes a table as T[,].
  static Array AsTable(Array rows) {
    int width = 0;
    foreach (Array row in rows) width = Math.Max(width, row.Length);
    Array table = Array.CreateInstance(rows.GetType().GetElementType().GetElementType(), rows.Length, width);
    for (int i = 0; i < rows.Length; i++) {
      var row = (Array)rows.GetValue(i);
      for (int j = 0; j < row.Length; j++) table.SetValue(row.GetValue(j), i, j);
    }
    return table;
  }

  static object[] AsRows(Array table) {
    var rows = new object[table.GetLength(0)];
    for (int i = 0; i < rows.Length; i++) {
      var row = new object[table.GetLength(1)];
      for (int j = 0; j < row.Length; j++) row[j] = table.GetValue(i, j);
      rows[i] = row;
    }
    return rows;
  }

  static StringBuilder Encode(object value, bool bare, StringBuilder line) {
    if (value is Array && ((Array)value).Rank == 2) value = AsRows((Array)value);
    if (value is string) {
      if (bare) return line.Append(value);
      line.Append('"');
      foreach (char c in (string)value) line.Append(c < ' ' ? "\\u" + ((int)c).ToString("x4") : c == '"' || c == '\\' ? "\\" + c : c.ToString());
      return line.Append('"');
    }
    if (value is IEnumerable) {
      int start = line.Append('[').Length;
      foreach (object item in (IEnumerable)value) Encode(item, false, line.Length > start ? line.Append(',') : line);
      return line.Append(']');
    }
    if (value is bool) return line.Append((bool)value ? "true" : "false");
    if (value is double) return line.Append(((double)value).ToString("G17", CultureInfo.InvariantCulture));
    return line.Append(Convert.ToString(value ?? "null", CultureInfo.InvariantCulture));
  }

  public static object Ask(Type reply, object[] values) {
    if (calledOff) throw new OperationCanceledException();
    var line = new StringBuilder("?");
    foreach (object value in values) Encode(value, values.Length == 1, line.Append(' '));
    Send(line.ToString());
    return Read(reply, true);
  }

  static bool IsTableOf(Type own, Type wanted) {
    return own.IsArray && own.GetArrayRank() == 2 && own.GetElementType().MakeArrayType().MakeArrayType() == wanted;
  }

  static Delegate Callback(Type type, int index) {
    if (!typeof(Delegate).IsAssignableFrom(type)) return null;
    return Delegate.CreateDelegate(type, typeof(UmpireMain).GetMethod(callbacks[index], Any), false);
  }

  static bool Fits(MethodInfo method) {
    ParameterInfo[] own = method.GetParameters();
    if (own.Length != types.Length + callbacks.Length || method.ReturnType == typeof(void)) return false;
    for (int i = 0; i < own.Length; i++) {
      Type type = own[i].ParameterType;
      bool fits = i >= types.Length ? Callback(type, i - types.Length) != null
          : type == types[i] || IsTableOf(type, types[i]) || (type == typeof(long) && types[i] == typeof(int));
      if (!fits) return false;
    }
    return true;
  }

  // A class named Solution wins over any other that has the method.
  static MethodInfo FindSolution(Assembly assembly) {
    MethodInfo best = null;
    string fault = "no_function";
    foreach (Type type in assembly.GetTypes()) {
      foreach (MethodInfo method in type.GetMethods(Any)) {
        if (method.Name != entry || method.IsAbstract) continue;
        fault = "wrong_signature";
        if (Fits(method) && (best == null || type.Name == "Solution")) best = method;
      }
    }
    if (best == null) Complain(fault);
    return best;
  }

  static string Answer(MethodInfo method) {
    ParameterInfo[] own = method.GetParameters();
    var values = new object[own.Length];
    for (int i = 0; i < own.Length; i++) {
      values[i] = i < types.Length ? Read(types[i], types.Length == 1) : Callback(own[i].ParameterType, i - types.Length);
      if (i < types.Length && IsTableOf(own[i].ParameterType, types[i])) values[i] = AsTable((Array)values[i]);
    }
    object result = method.Invoke(method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType, true), values);
    if (result == null && !Many) Complain("nothing_returned");
    return Encode(result, returns == typeof(string) && (!Many || prefix != ""), new StringBuilder(prefix)).ToString();
  }

  static void ServeMany() {
    byte[] code = File.ReadAllBytes(typeof(UmpireMain).Assembly.Location);
    for (MethodInfo method = FindSolution(typeof(UmpireMain).Assembly);;) {
      string line = "\u0015";
      try {
        line = Answer(method);
      } catch (Exception) {
        // Reported by the mark; the judge runs the input alone if it wants the details.
      }
      Send(prefix == "" ? line : calledOff ? "\u001d" : line + "\n\u001d");
      while (prefix != "" && !calledOff) calledOff = (input.ReadLine() ?? "\u001e") == "\u001e";
      calledOff = false;
      if (Mode == "reload") method = FindSolution(Assembly.Load(code));
    }
  }

  public static void Serve(string name, Type[] parameters, Type result, string[] asks, string resultPrefix) {
    entry = name;
    types = parameters;
    returns = result;
    callbacks = asks;
    prefix = resultPrefix;
    input = new StreamReader(new Inherited(), Utf8, false, 65536);
    Console.SetOut(Many ? TextWriter.Null : Console.Error);
    try {
      if (Many) ServeMany();
      Send(Answer(FindSolution(typeof(UmpireMain).Assembly)));
    } catch (TargetInvocationException wrapped) {
      Console.Error.WriteLine(wrapped.InnerException);
      _exit(1);
    }
    _exit(0);
  }
}

// Serves umpire's calls to a C# method, in typed frames. Given a signature as its argument, it only says in .out/.facts what
// the compiled library holds.

namespace UmpireDriver {

using System;
using System.Collections;
using System.IO;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text;

sealed class Wire : Driver {
  const int Header = 5;
  readonly byte[] input = new byte[65536];
  readonly byte[] output = new byte[65536];
  int next, received, unsent = Header;
  bool calledOff;

  Wire(string signature) : base(signature) {}

  // Mono's own streams refuse a descriptor that they did not open.
  [DllImport("libc.so.6")]
  static extern IntPtr read(int descriptor, ref byte data, IntPtr size);

  [DllImport("libc.so.6")]
  static extern IntPtr write(int descriptor, ref byte data, IntPtr size);

  [DllImport("libc.so.6")]
  static extern void _exit(int code);

  /// Makes a few bytes available, and gives where they start.
  int Take(int size) {
    while (received - next < size) {
      Buffer.BlockCopy(input, next, input, 0, received -= next);
      next = 0;
      int got = (int)read(3, ref input[received], (IntPtr)(input.Length - received));
      if (got <= 0) _exit(0);
      received += got;
    }
    return (next += size) - size;
  }

  void Fill(Array items, int offset, int size) {
    for (int piece; size > 0; offset += piece, size -= piece) {
      piece = Math.Min(size, 4096);
      Buffer.BlockCopy(input, Take(piece), items, offset, piece);
    }
  }

  int Count() {
    return BitConverter.ToInt32(input, Take(4));
  }

  void Receive() {
    calledOff = input[Take(Header)] == 'x';
  }

  static int Width(Type type) {
    return type == typeof(int) ? 4 : type == typeof(bool) ? 1 : 8;
  }

  object Decode(Type type) {
    if (type == typeof(int)) return Count();
    if (type == typeof(long)) return BitConverter.ToInt64(input, Take(8));
    if (type == typeof(double)) return BitConverter.ToDouble(input, Take(8));
    if (type == typeof(bool)) return input[Take(1)] != 0;
    int count = Count();
    if (type == typeof(string)) {
      var bytes = new byte[count];
      Fill(bytes, 0, count);
      return Encoding.UTF8.GetString(bytes);
    }
    if (type == typeof(int[])) {
      var numbers = new int[count];
      Fill(numbers, 0, 4 * count);
      return numbers;
    }
    Type inner = type.GetElementType();
    Array items = Array.CreateInstance(inner, count);
    var objects = items as object[];
    if (objects == null) Fill(items, 0, count * Width(inner));
    for (int i = 0; objects != null && i < count; i++) objects[i] = Decode(inner);
    return items;
  }

  Array DecodeTable(Type inner) {
    int width = Count();
    int rows = Count();
    Array table = Array.CreateInstance(inner, rows, width);
    var strings = table as string[,];
    int size = Width(inner);
    for (int i = 0; i < rows; i++) {
      int count = Count();
      if (strings == null) Fill(table, i * width * size, count * size);
      for (int j = 0; strings != null && j < count; j++) strings[i, j] = (string)Decode(inner);
    }
    return table;
  }

  protected override object Read(Type type, bool alone) {
    if (type.IsArray && type.GetArrayRank() == 2) return DecodeTable(type.GetElementType());
    // The longest row at each level, which only a table needs.
    for (Type row = type.GetElementType(); row != null && row.IsArray; row = row.GetElementType()) Count();
    return Decode(type);
  }

  void Send(char kind) {
    output[0] = (byte)kind;
    for (int i = 0; i < 4; i++) output[1 + i] = (byte)((unsent - Header) >> (8 * i));
    for (int sent = 0, size; sent < unsent; sent += size) {
      size = (int)write(4, ref output[sent], (IntPtr)(unsent - sent));
      if (size <= 0) _exit(0);
    }
    unsent = Header;
  }

  void PutByte(byte value) {
    if (unsent == output.Length) Send('+');
    output[unsent++] = value;
  }

  void PutTagged(char tag, long number, int size) {
    PutByte((byte)tag);
    for (int i = 0; i < size; i++) PutByte((byte)(number >> (8 * i)));
  }

  void PutText(char tag, string text) {
    byte[] bytes = Encoding.UTF8.GetBytes(text);
    PutTagged(tag, bytes.Length, 4);
    foreach (byte one in bytes) PutByte(one);
  }

  void Put(object value) {
    if (value is Array && ((Array)value).Rank == 2) value = AsRows((Array)value);
    long whole;
    if (value == null || value is bool) {
      PutTagged(value == null ? 'n' : (bool)value ? 't' : 'f', 0, 0);
    } else if (value is int || value is long || value is uint || value is short || value is ushort || value is byte) {
      PutTagged('i', Convert.ToInt64(value), 8);
    } else if (value is string || value is char) {
      PutText('s', value.ToString());
    } else if (value is IEnumerable) {
      var items = value as ICollection;
      if (items == null) {
        var list = new ArrayList();
        foreach (object item in (IEnumerable)value) list.Add(item);
        items = list;
      }
      PutTagged('a', items.Count, 4);
      foreach (object item in items) Put(item);
    } else if (value is double || value is float || (value is decimal && (decimal)value % 1 != 0)) {
      PutTagged('d', BitConverter.DoubleToInt64Bits(Convert.ToDouble(value)), 8);
    } else if (value is ulong || value is decimal || value.GetType().Name == "BigInteger") {
      string digits = value is decimal ? decimal.Truncate((decimal)value).ToString() : value.ToString();
      if (long.TryParse(digits, out whole)) PutTagged('i', whole, 8);
      else PutText('N', digits);
    } else {
      PutText('x', value.ToString());
    }
  }

  protected override void Ask(int callback, object[] values) {
    if (!calledOff) {
      Put(callback);
      foreach (object value in values) Put(value);
      Send('Q');
      Receive();
    }
    if (calledOff) throw new OperationCanceledException();
  }

  void Serve(string library, string reuse) {
    Assembly assembly = Assembly.LoadFrom(library);
    Func<object> call = Load(assembly);
    string obstacle;
    if (reuse != "none") Console.SetOut(TextWriter.Null);
    Statics statics = reuse == "none" ? null : Statics.Of(assembly, FindSolution(assembly, out obstacle).ReflectedType);
    byte[] code = reuse != "none" && statics == null ? File.ReadAllBytes(library) : null;
    Send('L');
    do {
      Receive();
      try {
        Put(call());
        Send('R');
      } catch (Exception failure) {
        if (reuse == "none") {
          Console.Error.WriteLine(failure is TargetInvocationException ? failure.InnerException : failure);
          _exit(1);
        }
        unsent = Header;
        Send('F');  // The judge runs the input alone if it wants the details.
      }
      if (statics != null) statics.Restore();
      if (code != null) call = Load(Assembly.Load(code));
    } while (reuse != "none");
    _exit(0);
  }

  void Inspect(string library) {
    Assembly assembly = Assembly.LoadFrom(library);
    bool hasMain = false;
    foreach (Type type in assembly.GetTypes()) {
      foreach (MethodInfo method in type.GetMethods(Any)) hasMain |= method.IsStatic && method.Name == "Main";
    }
    string obstacle;
    string found = FindSolution(assembly, out obstacle) == null ? "\"obstacle\": \"" + obstacle + "\", " : "";
    File.WriteAllText(".out/.facts", "{" + found + "\"is_program\": " + (hasMain ? "true" : "false") + "}");
  }

  static void Main(string[] arguments) {
    string signature = Environment.GetEnvironmentVariable("UMPIRE_SIGNATURE");
    if (signature == null) new Wire(arguments[0]).Inspect("solution.dll");
    else new Wire(signature).Serve("../program/solution.dll", Environment.GetEnvironmentVariable("UMPIRE_REUSE"));
  }
}

}

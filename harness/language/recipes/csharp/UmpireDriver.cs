// Finds and calls a solution method.

namespace UmpireDriver {

using System;
using System.Collections.Generic;
using System.Reflection;
using System.Reflection.Emit;

public abstract class Driver {
  public const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static |
                                  BindingFlags.Instance | BindingFlags.DeclaredOnly;
  static Driver current;
  /// The solution's name, parameter types and result type; then each callback's.
  protected readonly string[][] functions;
  readonly Type[] types;

  protected Driver(string signature) {
    functions = Array.ConvertAll(signature.Split(' '), part => part.Split(':'));
    types = TypesOf(functions[0][1]);
    current = this;
  }

  /// The next argument, or a callback's reply. The type may be a table, T[,], for T[][].
  protected abstract object Read(Type type, bool alone);

  protected abstract void Ask(int callback, object[] values);

  static Type TypeOf(string name) {
    if (name.EndsWith("[]", StringComparison.Ordinal)) return TypeOf(name.Substring(0, name.Length - 2)).MakeArrayType();
    return new[] {typeof(int), typeof(long), typeof(double), typeof(bool), typeof(string)}["ildbs".IndexOf(name[0])];
  }

  static Type[] TypesOf(string list) {
    return list == "" ? new Type[0] : Array.ConvertAll(list.Split(','), TypeOf);
  }

  protected static object[] AsRows(Array table) {
    var rows = new object[table.GetLength(0)];
    for (int i = 0; i < rows.Length; i++) {
      var row = new object[table.GetLength(1)];
      for (int j = 0; j < row.Length; j++) row[j] = table.GetValue(i, j);
      rows[i] = row;
    }
    return rows;
  }

  public static object Relay(int callback, object[] values) {
    current.Ask(callback, values);
    return current.Read(TypeOf(current.functions[callback + 1][2]), true);
  }

  /// A delegate of the author's own type, which passes its arguments to Relay.
  static Delegate Callback(Type type, int index) {
    MethodInfo shape = type.GetMethod("Invoke");
    Type[] own = Array.ConvertAll(shape.GetParameters(), parameter => parameter.ParameterType);
    var method = new DynamicMethod("UmpireDriver", shape.ReturnType, own, typeof(Driver), true);
    ILGenerator code = method.GetILGenerator();
    code.Emit(OpCodes.Ldc_I4, index);
    code.Emit(OpCodes.Ldc_I4, own.Length);
    code.Emit(OpCodes.Newarr, typeof(object));
    for (short i = 0; i < own.Length; i++) {
      code.Emit(OpCodes.Dup);
      code.Emit(OpCodes.Ldc_I4, (int)i);
      code.Emit(OpCodes.Ldarg, i);
      code.Emit(OpCodes.Box, own[i]);
      code.Emit(OpCodes.Stelem_Ref);
    }
    code.Emit(OpCodes.Call, typeof(Driver).GetMethod("Relay"));
    code.Emit(OpCodes.Unbox_Any, shape.ReturnType);
    code.Emit(OpCodes.Ret);
    return method.CreateDelegate(type);
  }

  static bool IsTableOf(Type own, Type wanted) {
    return own.IsArray && own.GetArrayRank() == 2 && own.GetElementType().MakeArrayType().MakeArrayType() == wanted;
  }

  /// The type of an array's or a list's items; null for anything else.
  static Type ItemOf(Type own) {
    if (own.IsArray) return own.GetArrayRank() == 1 ? own.GetElementType() : null;
    Type[] items = own.GetGenericArguments();
    return items.Length == 1 && own.IsAssignableFrom(typeof(List<>).MakeGenericType(items)) ? items[0] : null;
  }

  /// A list may stand for an array, and a char for a string.
  static bool Holds(Type own, Type given) {
    if (given.IsArray) return ItemOf(own) != null && Holds(ItemOf(own), given.GetElementType());
    return own == given || (own == typeof(char) && given == typeof(string));
  }

  static object Converted(object value, Type own) {
    if (own == typeof(char)) return char.Parse((string)value);
    var given = value as Array;
    if (given == null || given.GetType() == own) return value;
    Type item = ItemOf(own);
    Array items = Array.CreateInstance(item, given.Length);
    for (int i = 0; i < items.Length; i++) items.SetValue(Converted(given.GetValue(i), item), i);
    return own.IsArray ? items : Activator.CreateInstance(typeof(List<>).MakeGenericType(item), new object[] {items});
  }

  bool IsCallback(Type own, string[] declared) {
    MethodInfo shape = typeof(Delegate).IsAssignableFrom(own) ? own.GetMethod("Invoke") : null;
    return shape != null && shape.ReturnType == TypeOf(declared[2]) && shape.GetParameters().Length == TypesOf(declared[1]).Length;
  }

  /// How far its parameters are from the signature's, or -1 if it cannot be called.
  int Distance(MethodInfo method) {
    ParameterInfo[] own = method.GetParameters();
    int given = types.Length + functions.Length - 1;
    if (own.Length < given || method.ReturnType == typeof(void) || method.ContainsGenericParameters) return -1;
    int distance = 0;
    for (int i = 0; i < own.Length; i++) {
      Type type = own[i].ParameterType;
      bool fits = i >= given ? own[i].IsOptional
          : i >= types.Length ? IsCallback(type, functions[i - types.Length + 1])
          : type == types[i] || Holds(type, types[i]) || IsTableOf(type, types[i]) || (type == typeof(long) && types[i] == typeof(int));
      if (!fits) return -1;
      if (i >= given || (i < types.Length && type != types[i])) distance++;
    }
    return distance;
  }

  /// A class named Solution wins over any other that has the method. If there is none, `obstacle` says why.
  public MethodInfo FindSolution(Assembly assembly, out string obstacle) {
    MethodInfo best = null;
    int nearest = int.MaxValue;
    obstacle = "no_function";
    foreach (Type type in assembly.GetTypes()) {
      foreach (MethodInfo method in type.GetMethods(Any & ~BindingFlags.DeclaredOnly)) {
        // LeetCode's twoSum is TwoSum in C#. Programmers' solution is not.
        string name = functions[0][0];
        bool isNamed = method.Name == name || (name != "solution" && method.Name == char.ToUpperInvariant(name[0]) + name.Substring(1));
        if (!isNamed || method.IsAbstract || type.Namespace == "UmpireDriver") continue;
        obstacle = "wrong_signature";
        if (type.IsAbstract && !method.IsStatic) continue;
        int distance = Distance(method);
        if (distance < 0) continue;
        distance += (type.Name == "Solution" ? 0 : 100) + (method.DeclaringType == type ? 0 : 10) + (method.Name == name ? 0 : 1000);
        if (distance >= nearest) continue;
        best = method;
        nearest = distance;
      }
    }
    return best;
  }

  /// Gives what reads the arguments, calls the solution and returns its result.
  protected Func<object> Load(Assembly assembly) {
    string obstacle;
    MethodInfo method = FindSolution(assembly, out obstacle);
    ParameterInfo[] own = method.GetParameters();
    var fixedValues = new object[own.Length];
    for (int i = types.Length; i < own.Length; i++) {
      fixedValues[i] = i - types.Length < functions.Length - 1 ? Callback(own[i].ParameterType, i - types.Length) : own[i].DefaultValue;
    }
    return () => {
      var values = (object[])fixedValues.Clone();
      for (int i = 0; i < types.Length; i++) {
        Type type = own[i].ParameterType;
        bool isDirect = type == types[i] || IsTableOf(type, types[i]);
        values[i] = isDirect ? Read(type, types.Length == 1) : Converted(Read(types[i], types.Length == 1), type);
      }
      return method.Invoke(method.IsStatic ? null : Activator.CreateInstance(method.ReflectedType, true), values);
    };
  }
}

}

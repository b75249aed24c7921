// Finds and calls a solution method.

namespace UmpireDriver {

using System;
using System.Collections;
  using System.Collections.Generic;
using System.Reflection;
using System.Reflection.Emit;

public abstract class Driver {
  public const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static |
                                  BindingFlags.Instance | BindingFlags.DeclaredOnly;
  static Driver current;
  /// The solution's name, parameter types and result type; then each callback's or method's.
  protected readonly string[][] functions;

  protected Driver(string signature) {
    functions = Array.ConvertAll(signature.Split(' '), part => part.Split(':'));
    current = this;
  }

  /// The next argument, or a callback's reply. The type may be a table, T[,], for T[][].
  protected abstract object Read(Type type, bool alone);

  protected abstract void Ask(int callback, object[] values);

  /// Comes before the arguments of each of a class's calls.
    protected virtual void BeginCall(bool isFirst) {}

    static bool IsArray(string name) {
      return name.EndsWith("[]", StringComparison.Ordinal);
    }

    static bool IsNode(string name) {
      return name == "ListNode" || name == "TreeNode";
    }

    static string ItemOf(string name) {
      return name.Substring(0, name.Length - 2);
    }

    /// The type in which a value is read.
    static Type TypeOf(string name) {
      if (IsArray(name)) return TypeOf(ItemOf(name)).MakeArrayType();
      if (IsNode(name)) return typeof(long[]);
      return new[] {typeof(int), typeof(long), typeof(double), typeof(bool), typeof(string)}["ildbs".IndexOf(name[0])];
    }

    static string[] NamesOf(string list) {
      return list == "" ? new string[0] : list.Split(',');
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
  static bool Holds(Type own, string given) {
      if (IsArray(given)) return ItemOf(own) != null && Holds(ItemOf(own), ItemOf(given));
      return IsNode(given) ? own.Name == given : own == TypeOf(given) || (own == typeof(char) && given == "string");
    }

    /// It is a copy, since a method may return a list that a later call changes.
    static object Flattened(object value, string name) {
      if (IsNode(name)) return Nodes.Flattened(value, name);
      if (value is Array && ((Array)value).Rank == 2) return AsRows((Array)value);
      if (!IsArray(name) || !(value is IEnumerable) || value is string) return value;
      var items = new List<object>();
      foreach (object item in (IEnumerable)value) items.Add(Flattened(item, ItemOf(name)));
      return items;
    }

    static object Converted(object value, Type own, string name) {
      if (IsNode(name)) return new Nodes(own, name).Built((long[])value);
      if (own == typeof(char)) return char.Parse((string)value);
      var given = value as Array;
      if (given == null || given.GetType() == own) return value;
      Type item = ItemOf(own);
    Array items = Array.CreateInstance(item, given.Length);
    for (int i = 0; i < items.Length; i++) items.SetValue(Converted(given.GetValue(i), item, ItemOf(name)), i);
    return own.IsArray ? items : Activator.CreateInstance(typeof(List<>).MakeGenericType(item), new object[] {items});
  }

  bool IsCallback(Type own, string[] declared) {
    MethodInfo shape = typeof(Delegate).IsAssignableFrom(own) ? own.GetMethod("Invoke") : null;
    return shape != null && shape.ReturnType == TypeOf(declared[2]) && shape.GetParameters().Length == NamesOf(declared[1]).Length;
  }

  /// How far its parameters are from the signature's, or -1 if it cannot be called.
  int Distance(MethodBase method, string[] function, int callbacks) {
      ParameterInfo[] own = method.GetParameters();
      string[] names = NamesOf(function[1]);
      int given = names.Length + callbacks;
      bool mustReturn = method is MethodInfo && function[2] != "void" && function[2][0] != '@';
      if (own.Length < given || (mustReturn && ((MethodInfo)method).ReturnType == typeof(void)) || method.ContainsGenericParameters) return -1;
      int distance = 0;
      for (int i = 0; i < own.Length; i++) {
        Type type = own[i].ParameterType;
        bool fits = i >= given ? own[i].IsOptional
            : i >= names.Length ? IsCallback(type, functions[i - names.Length + 1])
            : Holds(type, names[i]) || IsTableOf(type, TypeOf(names[i])) || (type == typeof(long) && names[i] == "int");
        if (!fits) return -1;
        if (i >= given || (i < names.Length && type != TypeOf(names[i]))) distance++;
      }
      return distance;
    }

    /// The one that fits best, of any of these types. A class named Solution wins over any other.
    MethodBase BestIn(Type[] types, string[] function, int callbacks, ref string obstacle) {
      MethodBase best = null;
      int nearest = int.MaxValue;
      string name = function[0];
      foreach (Type type in types) {
        MethodBase[] members = function[2] == "class" ? type.GetConstructors(Any & ~BindingFlags.Static) : (MethodBase[])type.GetMethods(Any & ~BindingFlags.DeclaredOnly);
        foreach (MethodBase method in members) {
          // LeetCode's twoSum is TwoSum in C#. Programmers' solution is not.
          string own = method is MethodInfo ? method.Name : type.Name;
          bool isNamed = own == name || (name != "solution" && own == char.ToUpperInvariant(name[0]) + name.Substring(1));
          if (!isNamed || method.IsAbstract || type.Namespace == "UmpireDriver") continue;
          obstacle = "wrong_signature";
          if (type.IsAbstract && !method.IsStatic) continue;
          int distance = Distance(method, function, callbacks);
          if (distance < 0) continue;
          distance += (type.Name == "Solution" ? 0 : 100) + (method.DeclaringType == type ? 0 : 10) + (own == name ? 0 : 1000);
          if (distance >= nearest) continue;
          best = method;
          nearest = distance;
        }
      }
      return best;
    }

    /// The function; or the constructor, if its class has all the methods. If there is none, `obstacle` says why.
    public MethodBase FindSolution(Assembly assembly, out string obstacle) {
      bool isClass = functions[0][2] == "class";
      obstacle = "no_function";
      MethodBase found = BestIn(assembly.GetTypes(), functions[0], isClass ? 0 : functions.Length - 1, ref obstacle);
      for (int i = 1; isClass && found != null && i < functions.Length; i++) {
        if (BestIn(new[] {found.ReflectedType}, functions[i], 0, ref obstacle) == null) return null;
      }
      return found;
    }

    /// Gives what reads the arguments, calls the method on an object, and returns what is judged or the new object.
    Func<object, object> Caller(MethodBase method, string[] function, bool isOneOfMany) {
      ParameterInfo[] own = method.GetParameters();
      string[] names = NamesOf(function[1]);
      Type[] types = Array.ConvertAll(names, TypeOf);
      string returns = function[2];
      int changed = returns[0] == '@' ? int.Parse(returns.Substring(1)) : -1;
      bool alone = names.Length == 1 && !isOneOfMany, flattens = isOneOfMany || returns.Contains("Node");
      var fixedValues = new object[own.Length];
      for (int i = names.Length; i < own.Length; i++) {
        bool isCallback = !isOneOfMany && i - names.Length < functions.Length - 1;
        fixedValues[i] = isCallback ? Callback(own[i].ParameterType, i - names.Length) : own[i].DefaultValue;
      }
      return instance => {
        var values = (object[])fixedValues.Clone();
        for (int i = 0; i < types.Length; i++) {
          Type type = own[i].ParameterType;
          bool isDirect = type == types[i] || IsTableOf(type, types[i]);
          values[i] = isDirect ? Read(type, alone) : Converted(Read(types[i], alone), type, names[i]);
        }
        if (method is ConstructorInfo) return ((ConstructorInfo)method).Invoke(values);
        object result = method.Invoke(instance, values);
        if (changed >= 0) return Flattened(values[changed], names[changed]);
        return returns == "void" ? null : flattens ? Flattened(result, returns) : result;
      };
    }

    /// Gives what reads the input, calls the solution and returns its result.
    protected Func<object> Load(Assembly assembly) {
      string obstacle;
      MethodBase method = FindSolution(assembly, out obstacle);
      Func<object, object> first = Caller(method, functions[0], method is ConstructorInfo);
      if (method is MethodInfo) return () => first(method.IsStatic ? null : Activator.CreateInstance(method.ReflectedType, true));
      var methods = new Dictionary<string, Func<object, object>>();
      for (int i = 1; i < functions.Length; i++)
        methods[functions[i][0]] = Caller(BestIn(new[] {method.ReflectedType}, functions[i], 0, ref obstacle), functions[i], true);
      return () => {
        var names = (string[])Read(typeof(string[]), false);
        var results = new object[names.Length];
        BeginCall(true);
        object instance = first(null);
        for (int i = 1; i < names.Length; i++) {
          BeginCall(false);
          results[i] = methods[names[i]](instance);
        }
        return results;
      };
    }
}

}

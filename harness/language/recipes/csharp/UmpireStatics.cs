// The author's static fields as they were before any call. Putting them back is far quicker than loading the library
// again.

namespace UmpireDriver {

using System;
using System.Collections.Generic;
using System.Reflection;

sealed class Statics {
  readonly List<KeyValuePair<FieldInfo, object>> fields = new List<KeyValuePair<FieldInfo, object>>();
  readonly Dictionary<Array, Array> copies = new Dictionary<Array, Array>();

  /// Null if a field holds an object that could change, so that only a new library is as good as new.
  public static Statics Of(Assembly assembly, Type owner) {
    var statics = new Statics();
    foreach (Type type in assembly.GetTypes()) {
      if (type.FullName.StartsWith("<", StringComparison.Ordinal)) continue;  // The compiler's constants.
      // The owner is initialised before any call. When another is, the solution decides.
      if (type != owner && type.TypeInitializer != null) return null;
      foreach (FieldInfo field in type.GetFields(Driver.Any & ~BindingFlags.Instance)) {
        if (field.IsLiteral || field.Name.StartsWith("<>", StringComparison.Ordinal)) continue;
        if (type.ContainsGenericParameters || !statics.Keep(field)) return null;
      }
    }
    return statics;
  }

  bool Keep(FieldInfo field) {
    object value = field.GetValue(null);
    if (!field.IsInitOnly) fields.Add(new KeyValuePair<FieldInfo, object>(field, value));
    return KeepContent(value);
  }

  bool KeepContent(object value) {
    var array = value as Array;
    if (array == null) return value == null || value is string || value.GetType().IsPrimitive;
    if (copies.ContainsKey(array)) return true;
    copies[array] = (Array)array.Clone();
    if (array.GetType().GetElementType().IsPrimitive) return true;
    foreach (object item in array) {
      if (!KeepContent(item)) return false;
    }
    return true;
  }

  public void Restore() {
    foreach (var field in fields) field.Key.SetValue(null, field.Value);
    foreach (var copy in copies) Array.Copy(copy.Value, copy.Key, copy.Key.Length);
  }
}

}

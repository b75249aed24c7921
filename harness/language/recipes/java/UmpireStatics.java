import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Map;

/** The author's static fields as they were before any call. Putting them back keeps the compiled code. */
final class UmpireStatics {
  private final ArrayList<Field> fields = new ArrayList<>();
  private final ArrayList<Object> values = new ArrayList<>();
  private final IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();
  private Object[] arrays;

  /** Null if a field holds an object that could change, so that only new classes are as good as new. */
  static UmpireStatics of(Map<String, byte[]> code, Class<?> owner) {
    UmpireStatics statics = new UmpireStatics();
    try {
      for (String name : code.keySet()) {
        Class<?> type = Class.forName(name, false, owner.getClassLoader());
        boolean hasInitialiser = new String(code.get(name), StandardCharsets.ISO_8859_1).contains("<clinit>");
        // The owner is initialised before any call. When another is, the solution decides.
        if (hasInitialiser && type != owner && !isLambda(type)) return null;
        for (Field field : type.getDeclaredFields()) {
          if (Modifier.isStatic(field.getModifiers()) && !statics.keep(field)) return null;
        }
      }
    } catch (ReflectiveOperationException | LinkageError failure) {
      return null;
    }
    statics.arrays = statics.copies.keySet().toArray();
    return statics;
  }

  private static boolean isLambda(Class<?> type) {
    return type.getSuperclass() != null && type.getSuperclass().getName().equals("kotlin.jvm.internal.Lambda");
  }

  private boolean keep(Field field) throws IllegalAccessException {
    field.setAccessible(true);
    Object value = field.get(null);
    if (!Modifier.isFinal(field.getModifiers())) {
      fields.add(field);
      values.add(value);
    }
    return keepContent(value);
  }

  private boolean keepContent(Object value) {
    if (value == null || copies.containsKey(value)) return true;
    Class<?> type = value.getClass();
    if (!type.isArray()) return cannotChange(value);
    Object copy = Array.newInstance(type.getComponentType(), Array.getLength(value));
    System.arraycopy(value, 0, copy, 0, Array.getLength(value));
    copies.put(value, copy);
    for (Object item : value instanceof Object[] ? (Object[]) value : new Object[0]) {
      if (!keepContent(item)) return false;
    }
    return true;
  }

  private static boolean cannotChange(Object value) {
    Class<?> type = value.getClass();
    if (value instanceof String || value instanceof Boolean || value instanceof Character || isLambda(type)) return true;
    if (value instanceof Number) return type.getName().startsWith("java.lang.") || type.getName().startsWith("java.math.");
    for (Field field : type.getDeclaredFields()) {
      if (!Modifier.isStatic(field.getModifiers())) return false;
    }
    return type.getSuperclass() == Object.class && type.getClassLoader() instanceof UmpireClasses;
  }

  void restore() throws IllegalAccessException {
    for (int i = 0; i < fields.size(); i++) fields.get(i).set(null, values.get(i));
    for (Object array : arrays) System.arraycopy(copies.get(array), 0, array, 0, Array.getLength(array));
  }
}

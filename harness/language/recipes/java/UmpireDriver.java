// Finds and calls a solution method. It avoids lambdas and streams, which slow the start of every case.

import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;

abstract class UmpireDriver {
  /** The solution's name, parameter types and result type; then each callback's or method's. */
  final String[][] functions;

  UmpireDriver(String signature) {
    functions = functionsIn(signature);
  }

  /** The next argument, or a callback's reply. */
  abstract Object read(Class<?> type, boolean alone) throws IOException;

  abstract void ask(int callback, Object[] values) throws IOException;

  /** Comes before the arguments of each of a class's calls. */
  void beginCall(boolean isFirst) throws IOException {}

  private static String[] typesOf(String[] function) {
    return function[1].isEmpty() ? new String[0] : function[1].split(",");
  }

  private static String itemOf(String type) {
    return type.substring(0, type.length() - 2);
  }

  static String[][] functionsIn(String signature) {
    String[] parts = signature.split(" ");
    String[][] functions = new String[parts.length][];
    for (int i = 0; i < parts.length; i++) functions[i] = parts[i].split(":");
    return functions;
  }

  /** The class in which a value of this type is read. */
  static Class<?> classOf(String type) {
    if (type.endsWith("[]")) return Array.newInstance(classOf(itemOf(type)), 0).getClass();
    if (type.endsWith("Node")) return long[].class;
    Class<?>[] classes = {int.class, long.class, double.class, boolean.class, String.class};
    return classes["ildbs".indexOf(type.charAt(0))];
  }

  private static Class<?> boxed(Class<?> type) {
    return MethodType.methodType(type).wrap().returnType();
  }

  /** The type of an array's or a list's items; null for anything else. */
  private static Type itemOf(Type own) {
    if (own instanceof Class) return ((Class<?>) own).getComponentType();
    if (!(own instanceof ParameterizedType)) return null;
    ParameterizedType generic = (ParameterizedType) own;
    return ((Class<?>) generic.getRawType()).isAssignableFrom(ArrayList.class) ? bound(generic.getActualTypeArguments()[0]) : null;
  }

  private static Type bound(Type item) {
    return item instanceof WildcardType ? ((WildcardType) item).getUpperBounds()[0] : item;
  }

  /** A list may stand for an array, and a char for a string. */
  private static boolean holds(Type own, String type) {
    if (type.endsWith("[]")) return holds(itemOf(own), itemOf(type));
    if (!(own instanceof Class)) return false;
    if (type.endsWith("Node")) return ((Class<?>) own).getSimpleName().equals(type);
    return boxed((Class<?>) own) == boxed(classOf(type)) || (type.equals("string") && boxed((Class<?>) own) == Character.class);
  }

  private static Object converted(Object value, Type own, String type) throws ReflectiveOperationException {
    if (type.endsWith("Node")) return new UmpireNodes((Class<?>) own, type).built((long[]) value);
    if (own == value.getClass()) return value;
    if (value instanceof String) {
      if (((String) value).length() != 1) throw new IllegalArgumentException("a char cannot hold this string");
      return ((String) value).charAt(0);
    }
    if (!value.getClass().isArray()) return value;
    Type item = itemOf(own);
    int count = Array.getLength(value);
    ArrayList<Object> list = new ArrayList<>(count);
    for (int i = 0; i < count; i++) list.add(converted(Array.get(value, i), item, itemOf(type)));
    if (!(own instanceof Class)) return list;
    Object items = Array.newInstance((Class<?>) item, count);
    for (int i = 0; i < count; i++) Array.set(items, i, list.get(i));
    return items;
  }

  /** It is a copy, since a method may return a list that a later call changes. */
  private static Object flattened(Object value, String type) throws IllegalAccessException {
    if (type.endsWith("Node")) return UmpireNodes.flattened(value, type);
    if (value instanceof Collection) value = ((Collection<?>) value).toArray();
    if (!type.endsWith("[]") || value == null || !value.getClass().isArray()) return value;
    Object[] items = new Object[Array.getLength(value)];
    for (int i = 0; i < items.length; i++) items[i] = flattened(Array.get(value, i), itemOf(type));
    return items;
  }

  /** How many of its parameters need a conversion, or -1 if it cannot be called. */
  private static int distance(Executable method, String[] function, int callbacks) {
    String[] types = typesOf(function);
    Class<?>[] own = method.getParameterTypes();
    boolean mustReturn = !function[2].equals("void") && !function[2].startsWith("@");
    if (own.length != types.length + callbacks) return -1;
    if (mustReturn && method instanceof Method && ((Method) method).getReturnType() == void.class) return -1;
    int distance = 0;
    for (int i = 0; i < own.length; i++) {
      if (i < types.length ? own[i] == classOf(types[i]) && !types[i].contains("Node") : own[i].isInterface()) continue;
      if (i >= types.length) return -1;
      if (!holds(method.getGenericParameterTypes()[i], types[i]) && !(own[i] == long.class && types[i].equals("int"))) return -1;
      distance++;
    }
    return distance;
  }

  /** The overload that fits best, or null. */
  private static Executable bestIn(Class<?> type, String[] function, int callbacks) {
    boolean isConstructor = function[2].equals("class");
    Executable best = null;
    for (Executable method : isConstructor ? type.getDeclaredConstructors() : type.getDeclaredMethods()) {
      String name = isConstructor ? type.getSimpleName() : method.getName();
      if (!name.equals(function[0]) || Modifier.isAbstract(method.getModifiers())) continue;
      int distance = distance(method, function, callbacks);
      if (distance >= 0 && (best == null || distance < distance(best, function, callbacks))) best = method;
    }
    return best == null && !isConstructor && type.getSuperclass() != null ? bestIn(type.getSuperclass(), function, callbacks) : best;
  }

  /** The function; or the constructor, if the class has all the methods. Else null. */
  static Executable solutionIn(Class<?> type, String[][] functions) {
    if (!functions[0][2].equals("class")) return bestIn(type, functions[0], functions.length - 1);
    for (String[] function : functions) {
      if (bestIn(type, function, 0) == null) return null;
    }
    return bestIn(type, functions[0], 0);
  }

  private final class Callback implements InvocationHandler {
    private final int index;

    Callback(int index) {
      this.index = index;
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] values) throws Throwable {
      if (method.getDeclaringClass() == Object.class) return method.invoke(this, values);
      ask(index, values == null ? new Object[0] : values);
      return read(classOf(functions[index + 1][2]), true);
    }
  }

  private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
    boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Constructor<?> constructor = inner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return inner ? constructor.newInstance(instanceOf(type.getEnclosingClass())) : constructor.newInstance();
  }

  /** A method with what it takes to read its arguments. */
  private final class Call {
    private final Executable method;
    private final String[] types;
    private final String returns;
    private final Class<?>[] classes;

    Call(Executable method, String[] function) {
      this.method = method;
      types = typesOf(function);
      returns = function[2];
      classes = new Class<?>[types.length];
      for (int i = 0; i < types.length; i++) classes[i] = classOf(types[i]);
      method.setAccessible(true);
    }

    /** Reads the arguments, and gives what is judged, or the new object. */
    Object on(Object instance, boolean isOneOfMany) throws Throwable {
      Class<?>[] own = method.getParameterTypes();
      Object[] values = new Object[own.length];
      for (int i = 0; i < own.length; i++) {
        values[i] = i < types.length ? read(classes[i], types.length == 1 && !isOneOfMany)
            : Proxy.newProxyInstance(own[i].getClassLoader(), new Class<?>[] {own[i]}, new Callback(i - types.length));
        if (i < types.length && own[i] != classes[i]) values[i] = converted(values[i], method.getGenericParameterTypes()[i], types[i]);
      }
      if (method instanceof Constructor) return ((Constructor<?>) method).newInstance(values);
      Object result = ((Method) method).invoke(instance, values);
      int changed = returns.startsWith("@") ? Integer.parseInt(returns.substring(1)) : -1;
      if (changed >= 0) return flattened(values[changed], types[changed]);
      return returns.equals("void") ? null : isOneOfMany || returns.contains("Node") ? flattened(result, returns) : result;
    }
  }

  private Object callMethods(Class<?> owner) throws Throwable {
    HashMap<String, Call> calls = new HashMap<>();
    for (String[] function : functions) calls.put(function[0], new Call(bestIn(owner, function, 0), function));
    String[] names = (String[]) read(String[].class, false);
    Object[] results = new Object[names.length];
    Object instance = null;
    for (int i = 0; i < names.length; i++) {
      beginCall(i == 0);
      Object result = calls.get(names[i]).on(instance, true);
      if (i == 0) instance = result;
      else results[i] = result;
    }
    return results;
  }

  private Call entry;

  /** Reads the input, and gives the result. */
  final Object call(Class<?> owner, Executable method) throws Throwable {
    try {
      if (method instanceof Constructor) return callMethods(owner);
      if (entry == null || entry.method != method) entry = new Call(method, functions[0]);
      return entry.on(Modifier.isStatic(method.getModifiers()) ? null : instanceOf(owner), false);
    } catch (InvocationTargetException wrapped) {
      throw wrapped.getCause();
    }
  }
}

// Finds and calls a solution method. It avoids lambdas and streams, which slow the start of every case.

import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;

abstract class UmpireDriver {
  /** The solution's name, parameter types and result type; then each callback's. */
  final String[][] functions;
  final String[] types;

  UmpireDriver(String signature) {
    functions = functionsIn(signature);
    types = functions[0][1].split(",");
  }

  /** The next argument, or a callback's reply. */
  abstract Object read(Class<?> type, boolean alone) throws IOException;

  abstract void ask(int callback, Object[] values) throws IOException;

  static String[][] functionsIn(String signature) {
    String[] parts = signature.split(" ");
    String[][] functions = new String[parts.length][];
    for (int i = 0; i < parts.length; i++) functions[i] = parts[i].split(":");
    return functions;
  }

  static Class<?> classOf(String type) {
    if (type.endsWith("[]")) return Array.newInstance(classOf(type.substring(0, type.length() - 2)), 0).getClass();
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
  private static boolean holds(Type own, Class<?> given) {
    if (given.isArray()) return holds(itemOf(own), given.getComponentType());
    return own instanceof Class && (boxed((Class<?>) own) == boxed(given) || (given == String.class && boxed((Class<?>) own) == Character.class));
  }

  private static Object converted(Object value, Type own) {
    if (value instanceof String && own != String.class) {
      if (((String) value).length() != 1) throw new IllegalArgumentException("a char cannot hold this string");
      return ((String) value).charAt(0);
    }
    if (!value.getClass().isArray()) return value;
    Type item = itemOf(own);
    int count = Array.getLength(value);
    ArrayList<Object> list = new ArrayList<>(count);
    for (int i = 0; i < count; i++) list.add(converted(Array.get(value, i), item));
    if (!(own instanceof Class)) return list;
    Object items = Array.newInstance((Class<?>) item, count);
    for (int i = 0; i < count; i++) Array.set(items, i, list.get(i));
    return items;
  }

  /** How many of its parameters need a conversion, or -1 if it cannot be called. */
  private static int distance(Method method, String[][] functions) {
    String[] types = functions[0][1].split(",");
    Class<?>[] own = method.getParameterTypes();
    if (own.length != types.length + functions.length - 1 || method.getReturnType() == void.class) return -1;
    int distance = 0;
    for (int i = 0; i < own.length; i++) {
      if (i < types.length ? own[i] == classOf(types[i]) : own[i].isInterface()) continue;
      if (i >= types.length) return -1;
      if (!holds(method.getGenericParameterTypes()[i], classOf(types[i])) && !(own[i] == long.class && types[i].equals("int"))) return -1;
      distance++;
    }
    return distance;
  }

  /** The overload that fits best, or null. */
  static Method solutionIn(Class<?> type, String[][] functions) {
    Method best = null;
    for (Method method : type.getDeclaredMethods()) {
      if (!method.getName().equals(functions[0][0]) || Modifier.isAbstract(method.getModifiers())) continue;
      int distance = distance(method, functions);
      if (distance >= 0 && (best == null || distance < distance(best, functions))) best = method;
    }
    if (best == null && type.getSuperclass() != null) return solutionIn(type.getSuperclass(), functions);
    return best;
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

  /** Reads the arguments, and gives the result. */
  final Object call(Class<?> owner, Method method) throws Throwable {
    Class<?>[] own = method.getParameterTypes();
    Object[] values = new Object[own.length];
    for (int i = 0; i < own.length; i++) {
      values[i] = i < types.length ? read(classOf(types[i]), types.length == 1)
          : Proxy.newProxyInstance(own[i].getClassLoader(), new Class<?>[] {own[i]}, new Callback(i - types.length));
      if (i < types.length && own[i] != classOf(types[i])) values[i] = converted(values[i], method.getGenericParameterTypes()[i]);
    }
    method.setAccessible(true);
    try {
      return method.invoke(Modifier.isStatic(method.getModifiers()) ? null : instanceOf(owner), values);
    } catch (InvocationTargetException wrapped) {
      throw wrapped.getCause();
    }
  }
}

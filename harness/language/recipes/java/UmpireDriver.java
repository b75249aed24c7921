// Runs a solution method as a program. It avoids lambdas and streams, which slow the start of every case.

import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;

final class UmpireDriver {
  private static final String MODE = System.getenv("UMPIRE_SERVE");
  private static final boolean MANY = "shared".equals(MODE) || "reload".equals(MODE);
  private static final java.util.Map<String, byte[]> CLASSES = new java.util.TreeMap<>();
  private static BufferedReader input;
  private static FileOutputStream output;
  private static String[][] functions;
  private static String[] types;
  private static boolean calledOff;

  /** Defines the solution's classes anew, so that their static fields start over. */
  private static final class Loader extends ClassLoader {
    Loader() {
      super(ClassLoader.getPlatformClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] code = CLASSES.get(name);
      if (code == null) return super.loadClass(name, resolve);
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, code, 0, code.length);
    }
  }

  private static final class Callback implements InvocationHandler {
    private final String[] declared;

    Callback(String[] declared) {
      this.declared = declared;
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] values) throws Throwable {
      if (method.getDeclaringClass() == Object.class) return method.invoke(this, values);
      if (calledOff) throw new Error("the judge has ended this game");
      StringBuilder line = new StringBuilder("?");
      for (Object value : values == null ? new Object[0] : values) encode(value, values.length == 1, line.append(' '));
      send(line.toString());
      return read(declared[2], true, classOf(declared[2]));
    }
  }

  private static final class Parser {
    private final String text;
    private int at;

    Parser(String text) {
      this.text = text;
    }

    private char next() {
      while (text.charAt(at) <= ' ' || text.charAt(at) == ',') at++;
      return text.charAt(at);
    }

    Object parse(Class<?> type) {
      if (next() == '"') return parseString();
      if (type.isArray()) {
        java.util.List<Object> items = new java.util.ArrayList<>();
        for (at++; next() != ']'; ) items.add(parse(type.getComponentType()));
        at++;
        Object array = Array.newInstance(type.getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
        return array;
      }
      int start = at;
      while (at < text.length() && ",] ".indexOf(text.charAt(at)) < 0) at++;
      String word = text.substring(start, at);
      if (type == int.class) return Integer.valueOf(word);
      if (type == long.class) return Long.valueOf(word);
      if (type == double.class) return Double.valueOf(word);
      return Boolean.valueOf(word);
    }

    private String parseString() {
      StringBuilder value = new StringBuilder();
      for (at++; text.charAt(at) != '"'; at++) {
        if (text.charAt(at) != '\\') {
          value.append(text.charAt(at));
        } else if (text.charAt(++at) == 'u') {
          value.append((char) Integer.parseInt(text.substring(at + 1, at + 5), 16));
          at += 4;
        } else {
          int known = "bfnrt".indexOf(text.charAt(at));
          value.append(known < 0 ? text.charAt(at) : "\b\f\n\r\t".charAt(known));
        }
      }
      at++;
      return value.toString();
    }
  }

  private static Class<?> classOf(String type) {
    if (type.endsWith("[]")) return Array.newInstance(classOf(type.substring(0, type.length() - 2)), 0).getClass();
    Class<?>[] classes = {int.class, long.class, double.class, boolean.class, String.class};
    return classes["ildbs".indexOf(type.charAt(0))];
  }

  private static Object read(String type, boolean alone, Class<?> target) throws IOException {
    String line = input.readLine();
    if (line == null) Runtime.getRuntime().halt(0);
    calledOff = MANY && line.startsWith("\u001e");
    if (calledOff) throw new Error("the judge has ended this game");
    return type.equals("string") && (alone || !line.startsWith("\"")) ? line : new Parser(line).parse(target);
  }

  private static void encode(Object value, boolean bare, StringBuilder line) {
    if (value instanceof java.util.Collection) value = ((java.util.Collection<?>) value).toArray();
    if (value != null && value.getClass().isArray()) {
      line.append('[');
      for (int i = 0; i < Array.getLength(value); i++) encode(Array.get(value, i), false, line.append(i > 0 ? "," : ""));
      line.append(']');
    } else if (value instanceof CharSequence && !bare) {
      line.append('"');
      for (char c : value.toString().toCharArray()) {
        line.append(c < ' ' ? String.format("\\u%04x", (int) c) : c == '"' || c == '\\' ? "\\" + c : String.valueOf(c));
      }
      line.append('"');
    } else if (value instanceof Double && (Double) value == ((Double) value).longValue()) {
      line.append(((Double) value).longValue());
    } else {
      line.append(value);
    }
  }

  private static void send(String line) throws IOException {
    output.write((line + "\n").getBytes(StandardCharsets.UTF_8));
  }

  private static void complain(String code) {
    System.err.println("\numpire-driver: " + code);
    Runtime.getRuntime().halt(97);
  }

  private static void readClasses(File folder, String prefix) throws IOException {
    for (File file : folder.listFiles()) {
      String name = prefix + file.getName();
      if (file.isDirectory()) readClasses(file, name + ".");
      if (!name.endsWith(".class") || name.startsWith("UmpireDriver")) continue;
      try (FileInputStream stream = new FileInputStream(file)) {
        CLASSES.put(name.substring(0, name.length() - ".class".length()), stream.readAllBytes());
      }
    }
  }

  private static boolean fits(Method method) {
    Class<?>[] own = method.getParameterTypes();
    if (own.length != types.length + functions.length - 1 || method.getReturnType() == void.class) return false;
    for (int i = 0; i < own.length; i++) {
      boolean widens = i < types.length && own[i] == long.class && types[i].equals("int");
      if (i < types.length ? own[i] != classOf(types[i]) && !widens : !own[i].isInterface()) return false;
    }
    return true;
  }

  /** A class named Solution wins over any other that has the method. */
  private static Method findSolution() throws ClassNotFoundException {
    Method best = null;
    String fault = "no_function";
    ClassLoader loader = new Loader();
    for (String name : CLASSES.keySet()) {
      for (Method method : Class.forName(name, false, loader).getDeclaredMethods()) {
        if (!method.getName().equals(functions[0][0]) || Modifier.isAbstract(method.getModifiers())) continue;
        fault = "wrong_signature";
        if (fits(method) && (best == null || method.getDeclaringClass().getSimpleName().equals("Solution"))) best = method;
      }
    }
    if (best == null) complain(fault);
    return best;
  }

  private static Method reloaded(Method method) throws ClassNotFoundException {
    for (Method again : Class.forName(method.getDeclaringClass().getName(), false, new Loader()).getDeclaredMethods()) {
      if (again.getName().equals(method.getName()) && fits(again)) return again;
    }
    throw new IllegalStateException();
  }

  /** Classes with no static field that can change are as good as new, and keep their compiled code. */
  private static boolean canKeepState(ClassLoader loader) throws ClassNotFoundException {
    for (String name : CLASSES.keySet()) {
      for (java.lang.reflect.Field field : Class.forName(name, false, loader).getDeclaredFields()) {
        boolean isConstant = Modifier.isFinal(field.getModifiers()) && (field.getType().isPrimitive() || field.getType() == String.class);
        if (Modifier.isStatic(field.getModifiers()) && !isConstant) return true;
      }
    }
    return false;
  }

  private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
    boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Constructor<?> constructor = inner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return inner ? constructor.newInstance(instanceOf(type.getEnclosingClass())) : constructor.newInstance();
  }

  private static String answer(Method method, String prefix) throws Throwable {
    Class<?>[] own = method.getParameterTypes();
    Object[] values = new Object[own.length];
    for (int i = 0; i < own.length; i++) {
      values[i] = i < types.length ? read(types[i], types.length == 1, own[i])
          : Proxy.newProxyInstance(own[i].getClassLoader(), new Class<?>[] {own[i]}, new Callback(functions[i - types.length + 1]));
    }
    method.setAccessible(true);
    try {
      Object result = method.invoke(Modifier.isStatic(method.getModifiers()) ? null : instanceOf(method.getDeclaringClass()), values);
      if (result == null && !MANY) complain("nothing_returned");
      StringBuilder line = new StringBuilder(prefix);
      encode(result, functions[0][2].equals("string") && (!MANY || !prefix.isEmpty()), line);
      return line.toString();
    } catch (InvocationTargetException wrapped) {
      throw wrapped.getCause();
    }
  }

  private static void serveMany(Method method, String prefix) throws Throwable {
    boolean reloads = MODE.equals("reload") && canKeepState(method.getDeclaringClass().getClassLoader());
    for (; ; method = reloads ? reloaded(method) : method) {
      String line = "\u0015";
      try {
        line = answer(method, prefix);
      } catch (VirtualMachineError exhausted) {
        throw exhausted;
      } catch (Throwable failure) {
        // Reported by the mark; the judge runs the input alone if it wants the details.
      }
      send(prefix.isEmpty() ? line : calledOff ? "\u001d" : line + "\n\u001d");
      while (!prefix.isEmpty() && !calledOff) calledOff = (line = input.readLine()) == null || line.startsWith("\u001e");
      calledOff = false;
    }
  }

  static void serve(String signature, String prefix) throws Throwable {
    input = new BufferedReader(new InputStreamReader(MODE == null ? System.in : new FileInputStream("/proc/self/fd/3"), StandardCharsets.UTF_8));
    output = MODE == null ? new FileOutputStream(FileDescriptor.out) : new FileOutputStream("/proc/self/fd/4", true);
    System.setOut(MANY ? new java.io.PrintStream(java.io.OutputStream.nullOutputStream()) : System.err);
    String[] parts = signature.split(" ");
    functions = new String[parts.length][];
    for (int i = 0; i < parts.length; i++) functions[i] = parts[i].split(":");
    types = functions[0][1].split(",");
    readClasses(new File(System.getProperty("java.class.path")), "");
    if (MANY) serveMany(findSolution(), prefix);
    send(answer(findSolution(), prefix));
    Runtime.getRuntime().halt(0);
  }
}

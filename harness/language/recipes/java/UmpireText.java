// Lets an exported Java method run as a program that reads and writes lines of text.

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;

final class UmpireText extends UmpireDriver {
  private final BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
  private final FileOutputStream output = new FileOutputStream(FileDescriptor.out);
  private String text;
  private int at;
  /** The arguments of a class's calls are all on one line. */
  private boolean isInCalls;

  UmpireText(String signature) {
    super(signature);
  }

  private char next() {
    while (text.charAt(at) <= ' ' || text.charAt(at) == ',') at++;
    return text.charAt(at);
  }

  private Object parse(Class<?> type) {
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
    if (type == long.class) return word.equals("null") ? UmpireNodes.NO_CHILD : Long.parseLong(word);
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

  @Override
  void beginCall(boolean isFirst) throws IOException {
    if (isFirst) text = input.readLine();
    isInCalls = true;
    at = text.indexOf('[', isFirst ? text.indexOf('[') + 1 : at) + 1;
  }

  @Override
  Object read(Class<?> type, boolean alone) throws IOException {
    if (isInCalls) return parse(type);
    text = input.readLine();
    at = 0;
    if (text == null) Runtime.getRuntime().halt(0);
    return type == String.class && (alone || !text.startsWith("\"")) ? text : parse(type);
  }

  private static StringBuilder encode(Object value, boolean bare, StringBuilder line) {
    if (value instanceof java.util.Collection) value = ((java.util.Collection<?>) value).toArray();
    if (value instanceof CharSequence || value instanceof Character) {
      if (bare) return line.append(value);
      line.append('"');
      for (char c : value.toString().toCharArray()) {
        line.append(c < ' ' ? String.format("\\u%04x", (int) c) : c == '"' || c == '\\' ? "\\" + c : String.valueOf(c));
      }
      return line.append('"');
    }
    if (bare) line.append("(not a string) ");
    if (value != null && value.getClass().isArray()) {
      line.append('[');
      for (int i = 0; i < Array.getLength(value); i++) encode(Array.get(value, i), false, line.append(i > 0 ? "," : ""));
      return line.append(']');
    }
    boolean isWhole = value instanceof Double && (Double) value == ((Double) value).longValue();
    return line.append(isWhole ? (Object) ((Double) value).longValue() : value);
  }

  private void send(StringBuilder line) throws IOException {
    output.write(line.append('\n').toString().getBytes(StandardCharsets.UTF_8));
  }

  @Override
  void ask(int callback, Object[] values) throws IOException {
    StringBuilder line = new StringBuilder("?");
    for (Object value : values) encode(value, functions[callback + 1][1].equals("string"), line.append(' '));
    send(line);
  }

  public static void serve(String signature, String ownerName, String prefix) throws Throwable {
    new UmpireText(signature).serve(ownerName, prefix);
  }

  private void serve(String ownerName, String prefix) throws Throwable {
    System.setOut(System.err);
    Class<?> owner = Class.forName(ownerName);
    Object result = call(owner, solutionIn(owner, functions));
    send(encode(result, functions[0][2].equals("string"), new StringBuilder(prefix.isEmpty() ? "" : prefix + " ")));
    Runtime.getRuntime().halt(0);
  }
}

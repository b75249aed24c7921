package java.lang;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The author's innermost line, and the values on it. docs/diagnosis.md has the form of the record. */
final class UmpireValues implements Function<Stream<StackWalker.StackFrame>, String> {
  private static final String SOURCES = "../program/.umpire/sources/";
  private static final int MOST_ITEMS = 10;
  private static final int LONGEST_VALUE = 80;
  private static final String NO_CODE = "//.*|\"(?:\\\\.|[^\"\\\\])*\"|'[^']*'";
  private static final String VARIABLE = "(?<![\\w.])[A-Za-z_]\\w*\\b(?!\\()";
  private static boolean isBusy;

  static String ofAuthorsFrame() {
    // Looking makes exceptions too.
    if (isBusy || !jdk.internal.misc.VM.isBooted()) return "";
    isBusy = true;
    try {
      return LiveStackFrame.getStackWalker(EnumSet.of(StackWalker.Option.RETAIN_CLASS_REFERENCE))
          .walk(new UmpireValues());
    } catch (RuntimeException | LinkageError | StackOverflowError unreadable) {
      return "";
    } finally {
      isBusy = false;
    }
  }

  @Override
  public String apply(Stream<StackWalker.StackFrame> frames) {
    for (Iterator<StackWalker.StackFrame> next = frames.iterator(); next.hasNext(); ) {
      LiveStackFrame frame = (LiveStackFrame) next.next();
      File source = new File(SOURCES + frame.getFileName());
      if (frame.getDeclaringClass().getModule().isNamed() || !source.isFile()) continue;
      try {
        return recordOf(frame, Files.readAllLines(source.toPath()).get(frame.getLineNumber() - 1));
      } catch (IOException | ReflectiveOperationException unreadable) {
        return "";
      }
    }
    return "";
  }

  private static String recordOf(LiveStackFrame frame, String code) throws IOException, ReflectiveOperationException {
    // Compiled code keeps only the variables that it still needs, and the rest read as 0.
    Field mode = LiveStackFrameInfo.class.getDeclaredField("mode");
    mode.setAccessible(true);
    boolean isInterpreted = (mode.getInt(frame) & 1) != 0;
    Map<String, Object> values = new HashMap<>();
    Object[] slots = frame.getLocals();
    Object self = slots.length > 0 && frame.getDeclaringClass().isInstance(slots[0]) ? slots[0] : null;
    for (Class<?> owner = frame.getDeclaringClass(); owner != null; owner = owner.getEnclosingClass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers()) && !owner.isInstance(self)) continue;
        field.setAccessible(true);
        if (!values.containsKey(field.getName())) values.put(field.getName(), field.get(self));
      }
    }
    for (UmpireLocals.Local local : UmpireLocals.inScopeAt(frame)) {
      values.remove(local.name);
      if (isInterpreted) local.readInto(values, slots);
    }
    StringBuilder record = new StringBuilder("\numpire-probe\tat\t");
    record.append(frame.getFileName() + ":" + frame.getLineNumber() + "\n");
    Matcher names = Pattern.compile(VARIABLE).matcher(code.replaceAll(NO_CODE, ""));
    while (names.find()) {
      String text = values.containsKey(names.group()) ? textOf(values.get(names.group())) : null;
      if (text == null) continue;
      text = text.substring(0, Math.min(text.length(), LONGEST_VALUE)).replaceAll("\\s", " ");
      record.append("umpire-probe\tvalue\t" + names.group() + "\t" + text + "\n");
    }
    return record.toString();
  }

  /** Null for an object of the author's or a reader, whose text would say nothing. */
  private static String textOf(Object value) {
    if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
    if (value instanceof Character) return "'" + value + "'";
    if (value instanceof CharSequence) return "\"" + value + "\"";
    if (value instanceof Map) return textOf(((Map<?, ?>) value).entrySet());
    if (value instanceof Map.Entry)
      return textOf(((Map.Entry<?, ?>) value).getKey()) + "=" + textOf(((Map.Entry<?, ?>) value).getValue());
    Object items = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
    if (!items.getClass().isArray()) return null;
    StringJoiner text = new StringJoiner(", ", "[", "]");
    for (int i = 0; i < Array.getLength(items) && i <= MOST_ITEMS && text.length() < LONGEST_VALUE; ++i) {
      String item = i < MOST_ITEMS ? textOf(Array.get(items, i)) : null;
      text.add(item != null ? item : "\u2026");
    }
    return text.toString();
  }
}

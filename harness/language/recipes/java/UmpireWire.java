// Serves umpire's calls to a Java method, in typed frames.

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Map;

final class UmpireWire extends UmpireDriver {
  private static final int HEADER = 5;
  private final InputStream input = new BufferedInputStream(new FileInputStream("/proc/self/fd/3"));
  private final OutputStream output = new FileOutputStream("/proc/self/fd/4", true);
  private final ByteBuffer unsent = ByteBuffer.allocate(65536).order(ByteOrder.LITTLE_ENDIAN);
  private ByteBuffer frame;
  private boolean calledOff;

  private UmpireWire(String signature) throws IOException {
    super(signature);
    unsent.position(HEADER);
  }

  private ByteBuffer take(int size) throws IOException {
    byte[] bytes = new byte[size];
    // In pieces, since the runtime copies each read through a buffer of its size.
    for (int at = 0, got; at < size; at += got) {
      got = input.read(bytes, at, Math.min(size - at, 65536));
      if (got < 0) Runtime.getRuntime().halt(0);
    }
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private void receive() throws IOException {
    ByteBuffer header = take(HEADER);
    calledOff = header.get() == 'x';
    frame = take(header.getInt());
  }

  private Object decode(Class<?> type) {
    if (type == int.class) return frame.getInt();
    if (type == long.class) return frame.getLong();
    if (type == double.class) return frame.getDouble();
    if (type == boolean.class) return frame.get() != 0;
    int count = frame.getInt();
    if (type == String.class) {
      frame.position(frame.position() + count);
      return new String(frame.array(), frame.position() - count, count, StandardCharsets.UTF_8);
    }
    if (type == int[].class) {
      int[] items = new int[count];
      for (int i = 0; i < count; i++) items[i] = frame.getInt();
      return items;
    }
    if (type == long[].class) {
      long[] items = new long[count];
      for (int i = 0; i < count; i++) items[i] = frame.getLong();
      return items;
    }
    Class<?> inner = type.getComponentType();
    Object items = Array.newInstance(inner, count);
    for (int i = 0; i < count; i++) {
      if (items instanceof Object[]) ((Object[]) items)[i] = decode(inner);
      else if (items instanceof double[]) ((double[]) items)[i] = frame.getDouble();
      else ((boolean[]) items)[i] = frame.get() != 0;
    }
    return items;
  }

  @Override
  Object read(Class<?> type, boolean alone) {
    // The longest row at each level, which Java does not need.
    for (Class<?> row = type.getComponentType(); row != null && row.isArray(); row = row.getComponentType()) frame.getInt();
    Object value = decode(type);
    if (!frame.hasRemaining()) frame = null;
    return value;
  }

  private void send(char kind) throws IOException {
    unsent.put(0, (byte) kind).putInt(1, unsent.position() - HEADER);
    output.write(unsent.array(), 0, unsent.position());
    unsent.position(HEADER);
  }

  /** Leaves room for a number after the tag. */
  private ByteBuffer tag(char tag) throws IOException {
    if (unsent.remaining() < 9) send('+');
    return unsent.put((byte) tag);
  }

  private void putText(char kind, String text) throws IOException {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    tag(kind).putInt(bytes.length);
    for (int at = 0, size; at < bytes.length; at += size) {
      if (!unsent.hasRemaining()) send('+');
      unsent.put(bytes, at, size = Math.min(bytes.length - at, unsent.remaining()));
    }
  }

  private void put(Object value) throws IOException {
    if (value instanceof Collection) value = ((Collection<?>) value).toArray();
    if (value == null || value instanceof Boolean) {
      tag(value == null ? 'n' : (Boolean) value ? 't' : 'f');
    } else if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
      tag('i').putLong(((Number) value).longValue());
    } else if (value instanceof Double || value instanceof Float) {
      tag('d').putDouble(((Number) value).doubleValue());
    } else if (value instanceof CharSequence || value instanceof Character) {
      putText('s', value.toString());
    } else if (value instanceof int[]) {
      tag('a').putInt(((int[]) value).length);
      for (int item : (int[]) value) tag('i').putLong(item);
    } else if (value.getClass().isArray()) {
      tag('a').putInt(Array.getLength(value));
      for (int i = 0; i < Array.getLength(value); i++) put(Array.get(value, i));
    } else if (value instanceof BigInteger) {
      if (((BigInteger) value).bitLength() < 64) put(((BigInteger) value).longValue());
      else putText('N', value.toString());
    } else if (value instanceof Number) {
      put(((Number) value).doubleValue());
    } else {
      putText('x', value.toString());
    }
  }

  @Override
  void ask(int callback, Object[] values) throws IOException {
    if (!calledOff) {
      put(callback);
      for (Object value : values) put(value);
      send('Q');
      receive();
    }
    if (calledOff) throw new Error("the judge has ended this game");
  }

  private void serve(String ownerName, String reuse) throws Throwable {
    Map<String, byte[]> code = UmpireClasses.below(new File("../program"), "");
    Class<?> owner = Class.forName(ownerName, false, new UmpireClasses(code));
    Executable method = solutionIn(owner, functions);
    boolean once = reuse.equals("none");
    System.setOut(once ? System.err : new PrintStream(OutputStream.nullOutputStream()));
    UmpireStatics statics = once ? null : UmpireStatics.of(code, owner);
    send('L');
    do {
      receive();
      try {
        put(call(owner, method));
        send('R');
      } catch (Throwable failure) {
        if (once || failure instanceof VirtualMachineError) throw failure;
        unsent.position(HEADER);
        send('F');  // The judge runs the input alone if it wants the details.
      }
      if (statics != null) statics.restore();
      else if (!once) method = solutionIn(owner = Class.forName(ownerName, false, new UmpireClasses(code)), functions);
    } while (!once);
  }

  public static void main(String[] arguments) {
    try {
      new UmpireWire(System.getenv("UMPIRE_SIGNATURE")).serve(System.getenv("UMPIRE_FUNCTION"), System.getenv("UMPIRE_REUSE"));
    } catch (Throwable failure) {
      failure.printStackTrace();
      Runtime.getRuntime().halt(1);
    }
    Runtime.getRuntime().halt(0);
  }
}

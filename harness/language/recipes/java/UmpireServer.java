// Usage: UmpireServer CLASS. Runs `CLASS.build(arguments)` for one build after another, in a virtual machine that stays
// warm. Each build has the working folder to itself, and a new compiler. language/compile_server.cpp is the other end.

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

final class UmpireServer {
  private static final String FILES = "files/";
  private static final int MOST_IDLE_MINUTES = 10;

  private static ByteBuffer numbers(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static Map<String, byte[]> receive(DataInputStream input) throws IOException {
    ByteBuffer bundle = numbers(input.readNBytes((int) numbers(input.readNBytes(8)).getLong()));
    Map<String, byte[]> entries = new TreeMap<>();
    while (bundle.hasRemaining()) {
      byte[] name = new byte[(int) bundle.getLong()];
      byte[] content = new byte[(int) bundle.getLong()];
      bundle.get(name).get(content);
      entries.put(new String(name, StandardCharsets.UTF_8), content);
    }
    return entries;
  }

  private static void send(Map<String, byte[]> entries, OutputStream output) throws IOException {
    ByteArrayOutputStream bundle = new ByteArrayOutputStream();
    for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
      byte[] name = entry.getKey().getBytes(StandardCharsets.UTF_8);
      bundle.write(numbers(new byte[16]).putLong(name.length).putLong(entry.getValue().length).array());
      bundle.write(name);
      bundle.write(entry.getValue());
    }
    output.write(numbers(new byte[8]).putLong(bundle.size()).array());
    bundle.writeTo(output);
  }

  private static void place(Map<String, byte[]> request) throws IOException {
    Files.createDirectory(Path.of(".out"));
    for (Map.Entry<String, byte[]> entry : request.entrySet()) {
      if (!entry.getKey().startsWith(FILES) || entry.getKey().endsWith("/")) continue;
      Path file = Path.of(".", entry.getKey().substring(FILES.length()));
      Files.createDirectories(file.getParent());
      Files.write(file, entry.getValue());
    }
  }

  private static void collect(File folder, String prefix, Map<String, byte[]> reply) throws IOException {
    for (File file : folder.listFiles()) {
      if (file.isDirectory()) collect(file, prefix + file.getName() + "/", reply);
      else reply.put(prefix + file.getName(), Files.readAllBytes(file.toPath()));
    }
  }

  /** A file that stays throws, and so ends the server before another build could see it. */
  private static void empty(File folder) throws IOException {
    for (File file : folder.listFiles()) {
      if (file.isDirectory()) empty(file);
      Files.delete(file.toPath());
    }
  }

  private static Map<String, byte[]> answer(Method build, Map<String, byte[]> request) throws Exception {
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    System.setErr(new PrintStream(messages, true, StandardCharsets.UTF_8));
    System.setOut(System.err);
    place(request);
    String[] arguments = new String(request.get("arguments"), StandardCharsets.UTF_8).split("\0", -1);
    Map<String, byte[]> reply = new TreeMap<>();
    if ((Boolean) build.invoke(null, (Object) arguments)) {
      reply.put("compiled", new byte[0]);
      collect(new File(".out"), FILES, reply);
    }
    reply.put("messages", messages.toByteArray());
    empty(new File("."));
    return reply;
  }

  private static void serve(String builder, Semaphore requests) throws Exception {
    Method build = Class.forName(builder).getDeclaredMethod("build", String[].class);
    DataInputStream input = new DataInputStream(new FileInputStream("/proc/self/fd/3"));
    OutputStream output = new FileOutputStream("/proc/self/fd/4", true);
    while (true) {
      Map<String, byte[]> request = receive(input);
      requests.release();
      send(answer(build, request), output);
    }
  }

  public static void main(String[] arguments) throws InterruptedException {
    Semaphore requests = new Semaphore(0);
    new Thread("builds") {
      @Override
      public void run() {
        try {
          serve(arguments[0], requests);
        } catch (Throwable failure) {
          Runtime.getRuntime().halt(1);  // umpire repeats the build in a process of its own, which says what is wrong.
        }
      }
    }.start();
    // It holds much memory, which a quiet server should give back.
    while (requests.tryAcquire(MOST_IDLE_MINUTES, TimeUnit.MINUTES)) continue;
    Runtime.getRuntime().halt(0);
  }
}

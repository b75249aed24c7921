import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Samples a solution's stacks until the time in its budget is used, and prints where that went. It poses as the
 * system's class loader, which is made before any main class runs. docs/diagnosis.md has the form of the record.
 */
public final class UmpireSampler extends ClassLoader implements Runnable {
  private static final int MOST_PLACES = 6;
  private static final int MOST_PRINTED = 24;
  private static final int MILLISECONDS_APART = 5;
  /** Until then, the time goes to loading classes for the first lines. */
  private static final int MILLISECONDS_TO_START = 200;

  private final List<String> sources = Arrays.asList(new File("../program/.umpire/sources").list());
  private final Map<String, Integer> counts = new HashMap<>();
  private int total;
  private int deepest;

  public UmpireSampler(ClassLoader parent) {
    super(parent);
    Thread thread = new Thread(null, this, "sampler", 1 << 20);
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void run() {
    try {
      String budget = new String(Files.readAllBytes(new File(".umpire-budget").toPath()));
      long deadline = System.nanoTime() + (long) (1e9 * Double.parseDouble(budget.split(" ")[0]));
      Thread.sleep(MILLISECONDS_TO_START);
      while (System.nanoTime() < deadline) {
        Thread.sleep(MILLISECONDS_APART);
        for (Map.Entry<Thread, StackTraceElement[]> thread : Thread.getAllStackTraces().entrySet()) {
          if (thread.getKey().getState() == Thread.State.RUNNABLE) count(thread.getValue());
        }
      }
    } catch (IOException | InterruptedException stopped) {
      return;
    }
    PrintStream errors = new PrintStream(new FileOutputStream(FileDescriptor.err), true);
    counts.entrySet().stream().sorted(Map.Entry.<String, Integer>comparingByValue().reversed()).limit(MOST_PRINTED)
        .forEach(stack -> errors.print("\numpire-probe\tsample\t" + stack.getValue() + "\t" + stack.getKey() + "\n"));
    errors.print("umpire-probe\tdepth\t" + deepest + "\numpire-probe\ttotal\t" + total + "\n");
    Runtime.getRuntime().halt(1);
  }

  private void count(StackTraceElement[] frames) {
    Set<String> places = new LinkedHashSet<>();
    int depth = 0;
    for (StackTraceElement frame : frames) {
      boolean isAuthors = frame.getModuleName() == null && sources.contains(frame.getFileName());
      if (!isAuthors || frame.getLineNumber() < 1) continue;
      ++depth;
      if (places.size() < MOST_PLACES) places.add(frame.getFileName() + ":" + frame.getLineNumber());
    }
    if (depth == 0) return;
    deepest = Math.max(deepest, depth);
    String stack = String.join("\t", places);
    counts.put(stack, counts.getOrDefault(stack, 0) + 1);
    ++total;
  }
}

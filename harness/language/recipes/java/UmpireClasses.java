import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/** Defines the author's classes apart from ours, and anew each time, so that their static fields start over. */
final class UmpireClasses extends ClassLoader {
  private final Map<String, byte[]> code;

  UmpireClasses(Map<String, byte[]> code) {
    super(ClassLoader.getPlatformClassLoader());
    this.code = code;
  }

  /** The class files below a folder, by name. */
  static Map<String, byte[]> below(File folder, String prefix) throws IOException {
    Map<String, byte[]> code = new TreeMap<>();
    for (File file : folder.listFiles()) {
      String name = prefix + file.getName();
      if (file.isDirectory() && !name.startsWith(".")) code.putAll(below(file, name + "."));
      if (!name.endsWith(".class")) continue;
      try (FileInputStream stream = new FileInputStream(file)) {
        code.put(name.substring(0, name.length() - ".class".length()), stream.readAllBytes());
      }
    }
    return code;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    // A language's library is on our class path, which is otherwise hidden from the author.
    return name.startsWith("kotlin.") ? getSystemClassLoader().loadClass(name) : super.findClass(name);
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    byte[] bytes = code.get(name);
    if (bytes == null) return super.loadClass(name, resolve);
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
  }
}

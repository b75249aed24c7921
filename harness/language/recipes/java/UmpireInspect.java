// Usage: UmpireInspect SIGNATURE MAIN FILE... Compiles the files into .out, and says in .out/.facts what the classes
// hold.

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

final class UmpireInspect {
  /** A file that may have any name, whatever its public class is called. */
  private static final class Source extends SimpleJavaFileObject {
    private final String name;

    Source(String name) throws Exception {
      super(new URI("file", null, "/" + name, null), Kind.SOURCE);
      this.name = name;
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreErrors) throws IOException {
      return Files.readString(Path.of(name));
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info") || name.endsWith(simpleName + ".java");
    }
  }

  private static boolean compile(String[] arguments) throws Exception {
    List<JavaFileObject> sources = new ArrayList<>();
    // An editor's module descriptor would hide the classes that the class path gives.
    for (int i = 2; i < arguments.length; i++) {
      if (!arguments[i].endsWith("/module-info.java")) sources.add(new Source(arguments[i].substring("./".length())));
    }
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    List<String> options =
        List.of("-g", "-proc:none", "-nowarn", "-XDstringConcat=inline", "-cp", ".out", "-d", ".out");
    return javac.getTask(null, null, null, options, null, sources).call();
  }

  private static boolean hasMain(Class<?> type) {
    try {
      Method main = type.getMethod("main", String[].class);
      return Modifier.isStatic(main.getModifiers()) && main.getReturnType() == void.class;
    } catch (NoSuchMethodException absent) {
      return false;
    }
  }

  private static boolean isPublicAtTop(Class<?> type) {
    return Modifier.isPublic(type.getModifiers()) && type.getEnclosingClass() == null;
  }

  /** The usual name wins, then a public class, then one that is not nested. */
  private static int merit(Class<?> type, String usual) {
    if (type == null) return -1;
    if (type.getName().equals(usual) || type.getSimpleName().equals(usual)) return 3;
    return isPublicAtTop(type) ? 2 : type.getEnclosingClass() == null ? 1 : 0;
  }

  private static String field(String name, String value) {
    return "\"" + name + "\": \"" + value + "\", ";
  }

  private static String functionFacts(List<Class<?>> classes, String signature, String suffix) {
    String[][] functions = UmpireDriver.functionsIn(signature);
    Class<?> owner = null;
    String obstacle = "no_function";
    String fileName = "solution";
    boolean mainIsTaken = false;
    for (Class<?> type : classes) {
      for (Method method : type.getDeclaredMethods()) {
        if (method.getName().equals(functions[0][0])) obstacle = "wrong_signature";
      }
      if (type.getSimpleName().equals(functions[0][0])) obstacle = "wrong_signature";
      Executable method = UmpireDriver.solutionIn(type, functions);
      boolean canBeMade = !Modifier.isAbstract(type.getModifiers()) && !type.isAnonymousClass();
      boolean fits = method != null && (canBeMade || Modifier.isStatic(method.getModifiers()));
      if (fits && merit(type, "Solution") > merit(owner, "Solution")) owner = type;
      if (isPublicAtTop(type)) fileName = type.getSimpleName();
      mainIsTaken |= type.getName().equals("Main" + suffix) || fileName.equals("Main");
    }
    if (owner == null) return field("obstacle", obstacle);
    return field("function", owner.getName()) + "\"values\": {" + field("file_name", fileName + ".java")
        + field("owner", owner.getName().replace('$', '/'))
        + "\"driver_type\": \"" + (mainIsTaken ? "UmpireMain" : "Main") + "\"}, ";
  }

  /** False if the sources do not compile. */
  static boolean build(String[] arguments) throws Exception {
    if (!compile(arguments)) return false;
    describe(arguments[0], arguments[1], "");
    return true;
  }

  public static void main(String[] arguments) throws Exception {
    if (!build(arguments)) System.exit(1);
  }

  /** `suffix` is what the language puts after a file's name, to name the class of its functions. */
  static void describe(String signature, String main, String suffix) throws Exception {
    java.util.Map<String, byte[]> code = UmpireClasses.below(new File(".out"), "");
    ClassLoader loader = new UmpireClasses(code);
    List<Class<?>> classes = new ArrayList<>();
    for (String name : code.keySet()) classes.add(Class.forName(name, false, loader));
    // An export starts at UmpireMain where the author has a Main.
    String usual = !main.isEmpty() ? main : (code.containsKey("UmpireMain" + suffix) ? "UmpireMain" : "Main") + suffix;
    Class<?> start = null;
    for (Class<?> type : classes) {
      if (hasMain(type) && merit(type, usual) > merit(start, usual)) start = type;
    }
    String facts = "{" + (signature.isEmpty() ? "" : functionFacts(classes, signature, suffix))
        + field("main", start == null ? usual : start.getName()) + "\"is_program\": " + (start != null) + "}";
    Files.writeString(Path.of(".out/.facts"), facts);
  }
}

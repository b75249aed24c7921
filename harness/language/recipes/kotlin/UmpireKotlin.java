// Usage: UmpireKotlin KOTLIN_HOME SIGNATURE MAIN FILE... Does for Kotlin files what UmpireInspect does for Java's, in
// one virtual machine.

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

final class UmpireKotlin {
  /** False if the sources do not compile. */
  static boolean build(String[] arguments) throws Exception {
    // Lambdas and string templates that are linked at run time would slow the start of every case.
    List<String> options = new ArrayList<>(List.of("-kotlin-home", arguments[0], "-no-reflect", "-nowarn",
        "-Xlambdas=class", "-Xsam-conversions=class", "-Xstring-concat=inline", "-d", ".out"));
    options.addAll(Arrays.asList(arguments).subList(3, arguments.length));
    Class<?> compiler = Class.forName("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler");
    Object ending = compiler.getMethod("exec", PrintStream.class, String[].class)
        .invoke(compiler.getConstructor().newInstance(), System.err, options.toArray(new String[0]));
    if (!ending.toString().equals("OK")) return false;
    UmpireInspect.describe(arguments[1], arguments[2], "Kt");
    return true;
  }

  public static void main(String[] arguments) throws Exception {
    System.exit(build(arguments) ? 0 : 1);
  }
}

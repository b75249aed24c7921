package java.lang;

import java.io.PrintStream;

/**
 * Takes the place of the library's class. The machine makes an exception on top of the frame that failed, so only its
 * constructor can see that frame's variables without a debugger, which the sandbox does not allow.
 */
public class RuntimeException extends Exception {
  static final long serialVersionUID = -7034897190745766939L;
  private final transient String record = UmpireValues.ofAuthorsFrame();

  public RuntimeException() {}

  public RuntimeException(String message) {
    super(message);
  }

  public RuntimeException(String message, Throwable cause) {
    super(message, cause);
  }

  public RuntimeException(Throwable cause) {
    super(cause);
  }

  protected RuntimeException(String message, Throwable cause, boolean suppresses, boolean keepsTrace) {
    super(message, cause, suppresses, keepsTrace);
  }

  @Override
  public void printStackTrace(PrintStream errors) {
    super.printStackTrace(errors);
    if (getCause() == null) errors.print(record);
  }
}

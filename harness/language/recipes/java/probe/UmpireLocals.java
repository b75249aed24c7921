package java.lang;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads the names of a method's variables from its class file, as chapter 4 of the machine's specification has it. */
final class UmpireLocals {
  /** A variable, and where a frame keeps it. */
  static final class Local {
    String name;
    char type;
    int slot;

    void readInto(Map<String, Object> values, Object[] slots) {
      boolean isPrimitive = slots[slot] instanceof LiveStackFrame.PrimitiveSlot;
      // The machine hides an object that the method no longer needs.
      if (type == 'L' || type == '[') {
        if (!isPrimitive) values.put(name, slots[slot]);
        return;
      }
      // Of a wide value's two slots, a 64-bit machine uses the second.
      long bits = ((LiveStackFrame.PrimitiveSlot) slots[type == 'J' || type == 'D' ? slot + 1 : slot]).longValue();
      switch (type) {
        case 'J': values.put(name, bits); break;
        case 'D': values.put(name, Double.longBitsToDouble(bits)); break;
        case 'F': values.put(name, Float.intBitsToFloat((int) bits)); break;
        case 'C': values.put(name, (char) bits); break;
        case 'Z': values.put(name, (int) bits != 0); break;
        default: values.put(name, (int) bits);
      }
    }
  }

  private final ByteBuffer file;
  private final String[] texts;

  static List<Local> inScopeAt(StackWalker.StackFrame frame) throws IOException {
    File compiled = new File("../program/" + frame.getClassName().replace('.', '/') + ".class");
    return new UmpireLocals(Files.readAllBytes(compiled.toPath())).find(frame);
  }

  private UmpireLocals(byte[] bytes) {
    file = ByteBuffer.wrap(bytes);
    skip(8);
    texts = new String[file.getChar()];
    for (int i = 1; i < texts.length; ++i) {
      int tag = file.get();
      int size = tag == 1 ? file.getChar() : "...4488224444..324422".charAt(tag) - '0';
      if (tag == 1) texts[i] = new String(bytes, file.position(), size, StandardCharsets.UTF_8);
      if (size == 8 && tag != 1) ++i;
      skip(size);
    }
    skip(6);
    skip(2 * file.getChar());
  }

  private void skip(int bytes) {
    file.position(file.position() + bytes);
  }

  private List<Local> find(StackWalker.StackFrame frame) {
    List<Local> locals = new ArrayList<>();
    // The fields come first, and have the same form as the methods.
    for (int part = 0; part < 2; ++part) {
      for (int members = file.getChar(); members > 0; --members) {
        skip(2);
        String member = texts[file.getChar()] + texts[file.getChar()];
        readAttributes(member.equals(frame.getMethodName() + frame.getDescriptor()), frame.getByteCodeIndex(), locals);
      }
    }
    return locals;
  }

  private void readAttributes(boolean isWanted, int position, List<Local> locals) {
    for (int attributes = file.getChar(); attributes > 0; --attributes) {
      String name = texts[file.getChar()];
      int end = file.getInt() + file.position();
      if (isWanted && name.equals("Code")) {
        skip(4);
        skip(file.getInt());
        skip(8 * file.getChar());
        readAttributes(true, position, locals);
      }
      for (int left = isWanted && name.equals("LocalVariableTable") ? file.getChar() : 0; left > 0; --left) {
        int start = file.getChar();
        int length = file.getChar();
        Local local = new Local();
        local.name = texts[file.getChar()];
        local.type = texts[file.getChar()].charAt(0);
        local.slot = file.getChar();
        if (position >= start && position < start + length) locals.add(local);
      }
      file.position(end);
    }
  }
}

// A method's Code attribute, taken apart (JVM specification, 4.7.3).
// Of its own attributes, only the lines and the frames are kept: the others serve debuggers.

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

final class Code {
    static final class Handler {
        int start, end, target, caughtType;
    }

    final int maxStack, maxLocals, length;
    final List<Instruction> instructions = new ArrayList<>();
    final List<Handler> handlers = new ArrayList<>();
    /** The source line that starts at an offset. */
    final TreeMap<Integer, Integer> lines = new TreeMap<>();
    final Map<Integer, Frame> frames = new TreeMap<>();

    Code(Pool pool, ClassFile.Member method) {
        ByteBuffer in = pool.file.code(method);
        maxStack = in.getChar();
        maxLocals = in.getChar();
        length = in.getInt();
        byte[] bytes = new byte[length];
        in.get(bytes);
        List<Integer> offsets = pool.file.instructionOffsets(method);
        for (int which = 0; which < offsets.size(); which++) {
            int start = offsets.get(which), end = which + 1 < offsets.size() ? offsets.get(which + 1) : length;
            instructions.add(new Instruction(start, Arrays.copyOfRange(bytes, start, end)));
        }

        for (int left = in.getChar(); left > 0; left--) {
            Handler handler = new Handler();
            handler.start = in.getChar();
            handler.end = in.getChar();
            handler.target = in.getChar();
            handler.caughtType = in.getChar();
            handlers.add(handler);
        }

        for (int left = in.getChar(); left > 0; left--) {
            String kind = pool.file.text(in.getChar());
            byte[] attribute = new byte[in.getInt()];
            in.get(attribute);
            ByteBuffer contents = ByteBuffer.wrap(attribute);
            if (kind.equals("LineNumberTable")) readLines(contents);
            if (kind.equals("StackMapTable")) frames.putAll(Frame.readTable(contents, Frame.atEntry(pool, method)));
        }
    }

    private void readLines(ByteBuffer in) {
        for (int left = in.getChar(); left > 0; left--) lines.put((int) in.getChar(), (int) in.getChar());
    }
}

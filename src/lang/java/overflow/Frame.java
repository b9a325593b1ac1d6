// The types of the locals and of the stack at one instruction, as a StackMapTable gives them
// (JVM specification, 4.7.4). A long or a double is one entry, though it takes two slots.

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

final class Frame {
    static final int TOP = 0, INT = 1, FLOAT = 2, DOUBLE = 3, LONG = 4, UNINITIALIZED_THIS = 6;
    static final int OBJECT = 7, UNINITIALIZED = 8;
    static final int FULL = 255;

    private static final int ONE_ITEM = 64, ONE_ITEM_EXTENDED = 247, SAME_EXTENDED = 251;

    static final class Type {
        /** The operand is the class of an object, or the offset of the `new` that made an uninitialized one. */
        final int tag, operand;

        Type(int tag, int operand) {
            this.tag = tag;
            this.operand = operand;
        }
    }

    final List<Type> locals = new ArrayList<>(), stack = new ArrayList<>();

    /** Each frame in full, by its offset. The table gives most as changes to the one before. */
    static Map<Integer, Frame> readTable(ByteBuffer in, Frame atEntry) {
        Map<Integer, Frame> frames = new TreeMap<>();
        Frame previous = atEntry;
        int offset = -1;
        for (int left = in.getChar(); left > 0; left--) {
            int form = in.get() & 0xff;
            offset += 1 + (form < ONE_ITEM_EXTENDED ? form % ONE_ITEM : in.getChar());
            Frame frame = new Frame();
            if (form == FULL) {
                readTypes(in, in.getChar(), frame.locals);
                readTypes(in, in.getChar(), frame.stack);
            } else if (form > ONE_ITEM_EXTENDED) {
                int added = form - SAME_EXTENDED;
                frame.locals.addAll(previous.locals.subList(0, previous.locals.size() + Math.min(added, 0)));
                readTypes(in, added, frame.locals);
            } else {
                frame.locals.addAll(previous.locals);
                if (form >= ONE_ITEM) readTypes(in, 1, frame.stack);
            }
            frames.put(offset, frame);
            previous = frame;
        }
        return frames;
    }

    static Frame atEntry(Pool pool, ClassFile.Member method) {
        Frame frame = new Frame();
        if (method.name.equals("<init>")) frame.locals.add(new Type(UNINITIALIZED_THIS, 0));
        else if (!method.is(ClassFile.STATIC)) frame.locals.add(new Type(OBJECT, pool.type(pool.file.name)));

        for (String type : Types.parameters(method.descriptor)) {
            if (Types.kind(type) == 'A') {
                String name = type.startsWith("L") ? type.substring(1, type.length() - 1) : type;
                frame.locals.add(new Type(OBJECT, pool.type(name)));
            } else {
                frame.locals.add(new Type(INT + "IFDJ".indexOf(Types.kind(type)), 0));
            }
        }
        return frame;
    }

    private static void readTypes(ByteBuffer in, int count, List<Type> types) {
        for (int left = count; left > 0; left--) {
            int tag = in.get();
            types.add(new Type(tag, tag >= OBJECT ? in.getChar() : 0));
        }
    }
}

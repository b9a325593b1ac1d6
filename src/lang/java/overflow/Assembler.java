// Writes new code for a method, one old instruction after another, and moves everything that names an
// offset along with it: jumps, exception handlers, lines and frames.

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

final class Assembler {
    /** A distance that can be filled in only when its target has been written. */
    private static final class Jump {
        int writtenAt, size, from, oldTarget;
    }

    private static final class Bytes extends ByteArrayOutputStream {
        void u2(int value) {
            write(value >> 8);
            write(value);
        }

        void u4(int value) {
            u2(value >> 16);
            u2(value);
        }

        void append(byte[] bytes) {
            write(bytes, 0, bytes.length);
        }
    }

    private final Pool pool;
    private final Code old;
    private final Bytes out = new Bytes();
    private final List<Jump> jumps = new ArrayList<>();
    /** The new offset for each old one. */
    private final int[] moved;

    Assembler(Pool pool, Code old) {
        this.pool = pool;
        this.old = old;
        moved = new int[old.length + 1];
    }

    /** What is written next stands for this instruction. */
    void begin(Instruction instruction) {
        moved[instruction.offset] = out.size();
    }

    void op(int opcode) {
        out.write(opcode);
    }

    /** An instruction with an operand of two bytes. */
    void op(int opcode, int operand) {
        out.write(opcode);
        out.u2(operand);
    }

    /** More operands for the last instruction, a byte each. */
    void data(int... bytes) {
        for (int value : bytes) out.write(value);
    }

    /** A load or a store. */
    void local(int opcode, int local) {
        if (local > 0xff) {
            op(Op.WIDE);
            op(opcode, local);
        } else {
            op(opcode);
            out.write(local);
        }
    }

    void callStatic(String owner, String name, String descriptor) {
        op(Op.INVOKESTATIC, pool.member(ClassFile.METHOD_REF, owner, name, descriptor));
    }

    void jump(int opcode, int oldTarget) {
        op(opcode);
        distance(out.size() - 1, oldTarget, 2);
    }

    void copy(Instruction instruction) {
        int opcode = instruction.opcode;
        if (Op.isShortJump(opcode)) {
            jump(opcode, instruction.target());
        } else if (opcode == Op.GOTO_W || opcode == Op.JSR_W) {
            op(opcode);
            distance(out.size() - 1, instruction.offset + ByteBuffer.wrap(instruction.bytes).getInt(1), 4);
        } else if (opcode == Op.TABLESWITCH || opcode == Op.LOOKUPSWITCH) {
            copySwitch(instruction);
        } else {
            out.append(instruction.bytes);
        }
    }

    /** The contents of the new Code attribute. */
    byte[] finish(int maxStack, int maxLocals) {
        if (Math.max(out.size(), Math.max(maxStack, maxLocals)) > 0xffff) throw new Unsupported("a method is too long");
        moved[old.length] = out.size();

        Bytes code = new Bytes();
        code.u2(maxStack);
        code.u2(maxLocals);
        code.u4(out.size());
        code.append(withDistances());
        code.u2(old.handlers.size());
        for (Code.Handler handler : old.handlers) {
            code.u2(moved[handler.start]);
            code.u2(moved[handler.end]);
            code.u2(moved[handler.target]);
            code.u2(handler.caughtType);
        }
        code.u2(2);
        writeAttribute(code, "LineNumberTable", lines());
        writeAttribute(code, "StackMapTable", frames());
        return code.toByteArray();
    }

    /** After the padding come words of four bytes: the default's distance, and then keys and distances. */
    private void copySwitch(Instruction instruction) {
        int from = out.size();
        op(instruction.opcode);
        while (out.size() % 4 != 0) out.write(0);
        int start = 4 - instruction.offset % 4;
        ByteBuffer words = ByteBuffer.wrap(instruction.bytes, start, instruction.bytes.length - start);
        for (int which = 0; words.hasRemaining(); which++) {
            boolean isCase = which >= 3 && (instruction.opcode == Op.TABLESWITCH || which % 2 == 1);
            if (which == 0 || isCase) distance(from, instruction.offset + words.getInt(), 4);
            else out.u4(words.getInt());
        }
    }

    private void distance(int from, int oldTarget, int size) {
        Jump jump = new Jump();
        jump.writtenAt = out.size();
        jump.size = size;
        jump.from = from;
        jump.oldTarget = oldTarget;
        jumps.add(jump);
        out.append(new byte[size]);
    }

    private byte[] withDistances() {
        ByteBuffer bytes = ByteBuffer.wrap(out.toByteArray());
        for (Jump jump : jumps) {
            int distance = moved[jump.oldTarget] - jump.from;
            if (jump.size == 4) bytes.putInt(jump.writtenAt, distance);
            else if (distance == (short) distance) bytes.putShort(jump.writtenAt, (short) distance);
            else throw new Unsupported("a jump is too far");
        }
        return bytes.array();
    }

    private Bytes lines() {
        Bytes table = new Bytes();
        table.u2(old.lines.size());
        for (Map.Entry<Integer, Integer> line : old.lines.entrySet()) {
            table.u2(moved[line.getKey()]);
            table.u2(line.getValue());
        }
        return table;
    }

    private Bytes frames() {
        Bytes table = new Bytes();
        table.u2(old.frames.size());
        int previous = -1;
        for (Map.Entry<Integer, Frame> frame : old.frames.entrySet()) {
            int offset = moved[frame.getKey()];
            table.write(Frame.FULL);
            table.u2(offset - previous - 1);
            writeTypes(table, frame.getValue().locals);
            writeTypes(table, frame.getValue().stack);
            previous = offset;
        }
        return table;
    }

    private void writeTypes(Bytes table, List<Frame.Type> types) {
        table.u2(types.size());
        for (Frame.Type type : types) {
            table.write(type.tag);
            if (type.tag == Frame.OBJECT) table.u2(type.operand);
            if (type.tag == Frame.UNINITIALIZED) table.u2(moved[type.operand]);
        }
    }

    private void writeAttribute(Bytes code, String kind, Bytes contents) {
        code.u2(pool.text(kind));
        code.u4(contents.size());
        code.append(contents.toByteArray());
    }
}

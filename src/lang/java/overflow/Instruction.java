// One instruction of a method. `iload_1` and `wide iload` both read as `iload`, and so on.

import java.nio.ByteBuffer;

final class Instruction {
    final int offset, opcode;
    final byte[] bytes;
    /** The local variable of a load, a store or an iinc, and what iinc adds to it. */
    int local, increment;

    Instruction(int offset, byte[] bytes) {
        this.offset = offset;
        this.bytes = bytes;
        int first = bytes[0] & 0xff;
        if (first >= Op.ILOAD_0 && first <= Op.ALOAD_3) {
            opcode = Op.ILOAD + (first - Op.ILOAD_0) / 4;
            local = (first - Op.ILOAD_0) % 4;
        } else if (first >= Op.ISTORE_0 && first <= Op.ASTORE_3) {
            opcode = Op.ISTORE + (first - Op.ISTORE_0) / 4;
            local = (first - Op.ISTORE_0) % 4;
        } else if (first == Op.WIDE) {
            opcode = bytes[1] & 0xff;
            local = ByteBuffer.wrap(bytes).getChar(2);
            if (opcode == Op.IINC) increment = ByteBuffer.wrap(bytes).getShort(4);
        } else {
            opcode = first;
            if (bytes.length > 1) local = bytes[1] & 0xff;
            if (opcode == Op.IINC) increment = bytes[2];
        }
    }

    /** The index of the constant that it uses. */
    int constant() {
        return bytes.length == 2 ? bytes[1] & 0xff : ByteBuffer.wrap(bytes).getChar(1);
    }

    /** Where a short jump leads. */
    int target() {
        return offset + ByteBuffer.wrap(bytes).getShort(1);
    }
}

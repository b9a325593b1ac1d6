// The opcodes that the tool names (JVM specification, chapter 7).

final class Op {
    static final int SIPUSH = 17, ILOAD = 21, ILOAD_0 = 26, ALOAD_3 = 45, ISTORE = 54, ISTORE_0 = 59, ASTORE_3 = 78;
    static final int IADD = 96, LADD = 97, ISUB = 100, LSUB = 101, IMUL = 104, LMUL = 105, IINC = 132, L2I = 136;
    static final int IFEQ = 153, JSR = 168, TABLESWITCH = 170, LOOKUPSWITCH = 171;
    static final int INVOKESTATIC = 184, INVOKEINTERFACE = 185, INVOKEDYNAMIC = 186;
    static final int WIDE = 196, IFNULL = 198, IFNONNULL = 199, GOTO_W = 200, JSR_W = 201;

    static boolean isShortJump(int opcode) {
        return (opcode >= IFEQ && opcode <= JSR) || opcode == IFNULL || opcode == IFNONNULL;
    }
}

// The opcodes that the tool names, and what each does to the stack (JVM specification, chapters 6 and 7).

final class Op {
    static final int LCONST_0 = 9, BIPUSH = 16, SIPUSH = 17, LDC = 18, LDC_W = 19, LDC2_W = 20;
    static final int ILOAD = 21, LLOAD = 22, ALOAD = 25, ILOAD_0 = 26, ALOAD_3 = 45, IALOAD = 46, LALOAD = 47;
    static final int ISTORE = 54, LSTORE = 55, ASTORE = 58, ISTORE_0 = 59, ASTORE_3 = 78;
    static final int IASTORE = 79, LASTORE = 80, AASTORE = 83, POP = 87, POP2 = 88, DUP = 89, SWAP = 95;
    static final int IADD = 96, LADD = 97, ISUB = 100, LSUB = 101, IMUL = 104, LMUL = 105, IDIV = 108, IREM = 112;
    static final int INEG = 116, ISHL = 120, ISHR = 122, IUSHR = 124, IAND = 126, IOR = 128, IXOR = 130, IINC = 132;
    static final int I2L = 133, I2F = 134, I2D = 135, L2I = 136, L2F = 137, L2D = 138, F2I = 139, F2D = 141, D2I = 142;
    static final int I2B = 145, I2C = 146, I2S = 147, LCMP = 148;
    static final int IFEQ = 153, IF_ICMPEQ = 159, IF_ICMPLE = 164, JSR = 168;
    static final int TABLESWITCH = 170, LOOKUPSWITCH = 171, IRETURN = 172, LRETURN = 173;
    static final int GETSTATIC = 178, PUTSTATIC = 179, GETFIELD = 180, PUTFIELD = 181;
    static final int INVOKESTATIC = 184, INVOKEINTERFACE = 185, INVOKEDYNAMIC = 186;
    static final int NEW = 187, NEWARRAY = 188, CHECKCAST = 192, INSTANCEOF = 193, WIDE = 196, MULTIANEWARRAY = 197;
    static final int IFNULL = 198, IFNONNULL = 199, GOTO_W = 200, JSR_W = 201;

    /** What an instruction pops and pushes, as kinds: `AI>J` pops a reference and an int, and pushes a long. */
    private static final String[] EFFECTS = new String[JSR_W + 1];

    static {
        define(0, "> >A >I >I >I >I >I >I >I >J >J >F >F >F >D >D >I >I");
        define(ILOAD, ">I >J >F >D >A");
        define(IALOAD, "AI>I AI>J AI>F AI>D AI>A AI>I AI>I AI>I I> J> F> D> A>");
        define(IASTORE, "AII> AIJ> AIF> AID> AIA> AII> AII> AII>");
        for (int opcode = IADD; opcode < INEG; opcode += 4) define(opcode, "II>I JJ>J FF>F DD>D");
        define(INEG, "I>I J>J F>F D>D II>I JI>J II>I JI>J II>I JI>J II>I JJ>J II>I JJ>J II>I JJ>J >");
        define(I2L, "I>J I>F I>D J>I J>F J>D F>I F>J F>D D>I D>J D>F I>I I>I I>I JJ>I FF>I FF>I DD>I DD>I");
        define(IFEQ, "I> I> I> I> I> I> II> II> II> II> II> II> AA> AA> >");
        define(TABLESWITCH, "I> I> I> J> F> D> A> >");
        define(NEW, ">A I>A I>A A>I A> A>A A>I A> A>");
        define(IFNULL, "A> A> >");
    }

    /** Null where that depends on more than the opcode. */
    static String effect(int opcode) {
        return EFFECTS[opcode];
    }

    static boolean isShortJump(int opcode) {
        return (opcode >= IFEQ && opcode <= JSR) || opcode == IFNULL || opcode == IFNONNULL;
    }

    private static void define(int firstOpcode, String effects) {
        String[] each = effects.split(" ");
        System.arraycopy(each, 0, EFFECTS, firstOpcode, each.length);
    }
}

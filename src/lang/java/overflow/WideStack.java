// The operand stack of a method whose ints are held as longs. It follows the kinds that the old code had there,
// and writes the code that narrows operands or moves them about.

final class WideStack {
    /** The kind of an operand that must be a real int[]. */
    static final char INT_ARRAY = '[';

    private final StringBuilder kinds = new StringBuilder();
    private final Assembler out;
    /** Operands wait in the locals from here on, while one below them is worked on. */
    private final int firstSpare;
    /** Whether narrowing cuts a value down to 32 bits. Otherwise one that does not fit stops the program. */
    private final boolean wraps;

    int maxLocals;

    WideStack(Assembler out, int firstSpare, boolean wraps) {
        this.out = out;
        this.firstSpare = firstSpare;
        this.wraps = wraps;
        maxLocals = firstSpare;
    }

    void reset(Frame frame) {
        kinds.setLength(0);
        for (Frame.Type type : frame.stack) kinds.append("AIFDJAAAA".charAt(type.tag));
    }

    void replace(int popped, String pushed) {
        kinds.replace(kinds.length() - popped, kinds.length(), pushed);
    }

    /** Makes the top operands what an instruction wants, where I is a real int. */
    void narrowTo(String wanted) {
        String held = kinds.substring(kinds.length() - wanted.length());
        int deepest = wanted.replace(INT_ARRAY, 'I').indexOf('I');
        if (deepest < 0) return;
        putAside(held, deepest + 1, held.length());
        for (int at = deepest; at < held.length(); at++) {
            if (at > deepest) takeBack(held, at, at + 1);
            if (wanted.charAt(at) == INT_ARRAY) out.callStatic(WideLibrary.HOOKS, "narrow", "([J)[I");
            else if (wanted.charAt(at) == 'I' && wraps) out.op(Op.L2I);
            else if (wanted.charAt(at) == 'I') out.callStatic(WideLibrary.HOOKS, "narrow", "(J)I");
        }
    }

    /** pop, dup, swap and their variants count slots, and an int now takes two. */
    void shuffle(int opcode) {
        boolean isPop = opcode <= Op.POP2, isDup = !isPop && opcode != Op.SWAP;
        int topSlots = 1, underSlots = opcode == Op.SWAP ? 1 : 0;
        if (opcode == Op.POP2) topSlots = 2;
        if (isDup) {
            // Their order is dup, dup_x1, dup_x2, dup2, dup2_x1, dup2_x2.
            topSlots = 1 + (opcode - Op.DUP) / 3;
            underSlots = (opcode - Op.DUP) % 3;
        }
        String held = topmost(topSlots + underSlots), top = topmost(topSlots);
        int split = held.length() - top.length();
        replace(held.length(), (isPop ? "" : top + held.substring(0, split)) + (isDup ? top : ""));
        if (!held.contains("I")) {
            out.op(opcode);
            return;
        }
        putAside(held, 0, held.length());
        if (isPop) return;
        takeBack(held, split, held.length());
        takeBack(held, 0, isDup ? held.length() : split);
    }

    /** The load for a kind as it is held now. The store is as far from istore. */
    static int loadOf(char kind) {
        return kind == 'I' ? Op.LLOAD : Op.ILOAD + "IJFDA".indexOf(kind);
    }

    static int storeOf(char kind) {
        return loadOf(kind) - Op.ILOAD + Op.ISTORE;
    }

    private String topmost(int slots) {
        int start = kinds.length();
        while (Types.slots(kinds.substring(start)) < slots) start--;
        return kinds.substring(start);
    }

    private void putAside(String held, int from, int to) {
        for (int at = to - 1; at >= from; at--) out.local(storeOf(held.charAt(at)), firstSpare + 2 * at);
        maxLocals = Math.max(maxLocals, firstSpare + 2 * to);
    }

    private void takeBack(String held, int from, int to) {
        for (int at = from; at < to; at++) out.local(loadOf(held.charAt(at)), firstSpare + 2 * at);
    }
}

/** What a switched Java program calls. mod.rs describes the arguments and the marks. */
final class Banrye {
    private static final int CODE = 1, DEPTH = 2, MOST_SITES = 1 << 14;
    /** A loop is stopped by its steps, which are the same on a busy machine. */
    private static final long STEPS_PER_MICROSECOND = 200;

    // No field has an initialiser, so that the resident runner can reset them all by zeroing.
    static int depth;
    private static int watch, nextMark, markStep;
    private static long steps;
    /** Null until main starts. Code that runs before it is not edited, and has no limit. */
    private static int[] chosen;
    private static boolean[] seen;

    private Banrye() {}

    static void start(java.lang.String[] words) {
        // A program may call its own main again.
        if (chosen != null) return;
        steps = java.lang.Long.parseLong(words[0]) * STEPS_PER_MICROSECOND;
        watch = java.lang.Integer.parseInt(words[1]);
        chosen = new int[words.length - 2];
        for (int i = 0; i < chosen.length; i++) chosen[i] = java.lang.Integer.parseInt(words[i + 2]);
        if (watch == CODE) seen = new boolean[MOST_SITES];
        nextMark = 100;
        markStep = 10;
    }

    static boolean on(int edit) {
        return within(edit, edit);
    }

    static boolean at(int site, int first, int last) {
        if (chosen == null) return false;
        if (--steps < 0) System.exit(3);
        if (watch == CODE && site < MOST_SITES && !seen[site]) {
            seen[site] = true;
            mark(java.lang.Integer.toString(site));
        }
        return within(first, last);
    }

    static int asInt(int value) {
        return value;
    }

    static long asLong(long value) {
        return value;
    }

    static void enter(int line) {
        if (++depth <= nextMark || watch != DEPTH) return;
        mark(new StringBuilder().append(nextMark).append(' ').append(line).toString());
        nextMark += markStep;
        if (nextMark == 100 * markStep) markStep *= 10;
    }

    /** Whether any edit in this range of numbers is chosen. */
    private static boolean within(int first, int last) {
        for (int edit : chosen) {
            if (first <= edit && edit <= last) return true;
        }
        return false;
    }

    private static void mark(java.lang.String numbers) {
        System.out.print("\1".concat(numbers).concat("\2"));
        System.out.flush();
    }
}

// The arithmetic of a checked program. It wraps as Java's does, and reports each line's first wrap as UBSan would.
// A site is one operation in the program. This class is copied next to the program alone, so it can nest no class.

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

public final class BanryeChecks {
    /** It has a line such as `Main.java:11` for each site. */
    static final String SITES_FILE = "BanryeChecks.sites";
    /** Each site takes three of the 65,535 constants that a class can have. */
    static final int MOST_SITES = 16_000;

    /** Such a site is not tested again: in a hash the test's outcome is unpredictable, and so is slow. */
    private static final boolean[] HAS_WRAPPED = new boolean[MOST_SITES];
    private static final Set<String> REPORTED_LINES = new HashSet<>();
    /**
     * Recent results of sites that wrap, by their low byte. A wrap of such a value only follows from the first,
     * as in `h *= 31; h += c`. Threads share it without a lock: a race costs a report too many at worst.
     */
    private static final long[] RECENT = new long[256];

    private BanryeChecks() {}

    public static int add(int a, int b, int site) {
        int result = a + b;
        if (HAS_WRAPPED[site]) remember(result);
        else if (result != (long) a + b) wrapped(a, '+', b, result, "int", site);
        return result;
    }

    public static int subtract(int a, int b, int site) {
        int result = a - b;
        if (HAS_WRAPPED[site]) remember(result);
        else if (result != (long) a - b) wrapped(a, '-', b, result, "int", site);
        return result;
    }

    public static int multiply(int a, int b, int site) {
        int result = a * b;
        if (HAS_WRAPPED[site]) remember(result);
        else if (result != (long) a * b) wrapped(a, '*', b, result, "int", site);
        return result;
    }

    public static long add(long a, long b, int site) {
        long result = a + b;
        if (HAS_WRAPPED[site]) remember(result);
        else if (((a ^ result) & (b ^ result)) < 0) wrapped(a, '+', b, result, "long", site);
        return result;
    }

    public static long subtract(long a, long b, int site) {
        long result = a - b;
        if (HAS_WRAPPED[site]) remember(result);
        else if (((a ^ b) & (a ^ result)) < 0) wrapped(a, '-', b, result, "long", site);
        return result;
    }

    public static long multiply(long a, long b, int site) {
        long result = a * b;
        // A wrap is off by 2^64 or more, which no rounding hides. The usual test divides, and is slower.
        if (HAS_WRAPPED[site]) remember(result);
        else if (Math.abs((double) a * b - result) > 0x1p62) wrapped(a, '*', b, result, "long", site);
        return result;
    }

    public static int toInt(long value, int site) {
        int result = (int) value;
        if (result != value) {
            if (!HAS_WRAPPED[site]) truncated(value, site);
            // The low half of a packed pair is an ordinary value, whose own overflow must not be hidden.
            if (Math.abs(result) > 1 << 30) remember(result);
        }
        return result;
    }

    public static int sum(IntStream values, int site) {
        return values.reduce(0, intAdder(site));
    }

    public static long sum(LongStream values, int site) {
        return values.reduce(0, (a, b) -> add(a, b, site));
    }

    public static int sum(int[] values, int site) {
        int sum = 0;
        for (int value : values) sum = add(sum, value, site);
        return sum;
    }

    public static long sum(long[] values, int site) {
        long sum = 0;
        for (long value : values) sum = add(sum, value, site);
        return sum;
    }

    public static int sum(Integer[] values, int site) {
        return sum(Arrays.asList(values), site);
    }

    public static int sum(Iterable<? extends Number> values, int site) {
        int sum = 0;
        for (Number value : values) sum = add(sum, value.intValue(), site);
        return sum;
    }

    public static IntBinaryOperator intAdder(int site) {
        return (a, b) -> add(a, b, site);
    }

    public static BinaryOperator<Integer> boxedIntAdder(int site) {
        return (a, b) -> add(a, b, site);
    }

    public static BinaryOperator<Long> boxedLongAdder(int site) {
        return (a, b) -> add(a, b, site);
    }

    private static void wrapped(long a, char operator, long b, long result, String type, int site) {
        HAS_WRAPPED[site] = true;
        if (!isRecent(a) && !isRecent(b)) {
            String operation = a + " " + operator + " " + b;
            report(site, "signed integer overflow: " + operation + " cannot be represented in type '" + type + "'");
        }
        remember(result);
    }

    private static void truncated(long value, int site) {
        HAS_WRAPPED[site] = true;
        if (isRecent(value)) return;
        report(site, "conversion of value " + value + " to type 'int' changed it to " + (int) value);
    }

    private static void remember(long result) {
        RECENT[(int) result & 0xff] = result;
    }

    private static boolean isRecent(long value) {
        // An unused entry holds 0.
        return value != 0 && RECENT[(int) value & 0xff] == value;
    }

    private static synchronized void report(int site, String message) {
        try {
            String line = lineOf(site);
            if (!REPORTED_LINES.add(line)) return;
            String report = line + ": runtime error: " + message + "\n";
            // The program may have replaced System.err. Closing this stream would close the real one.
            new FileOutputStream(FileDescriptor.err).write(report.getBytes(StandardCharsets.UTF_8));
        } catch (IOException closed) {
            // The program must go on as the original does.
        }
    }

    private static String lineOf(int site) throws IOException {
        InputStream file = BanryeChecks.class.getResourceAsStream(SITES_FILE);
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(file, StandardCharsets.UTF_8))) {
            for (int skipped = 0; skipped < site; skipped++) lines.readLine();
            return lines.readLine();
        }
    }
}

// The arithmetic of a wide program, which is given a copy of this class.
// Where no value would be faithful it halts the JVM, since the program might catch an exception and carry on.

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

public final class BanryeWide implements Thread.UncaughtExceptionHandler {
    private static final int EXIT_STATUS = 70;

    static {
        // A program that dies in a thread of its own would exit with 0, as if its output were complete.
        Thread.setDefaultUncaughtExceptionHandler(new BanryeWide());
    }

    private BanryeWide() {}

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        halt(error.toString());
    }

    public static int narrow(long value) {
        if (value != (int) value) halt(value + " does not fit in an int");
        return (int) value;
    }

    public static int[] narrow(long[] values) {
        int[] narrow = new int[values.length];
        for (int at = 0; at < values.length; at++) narrow[at] = narrow(values[at]);
        return narrow;
    }

    public static long[] widen(int[] values) {
        long[] wide = new long[values.length];
        for (int at = 0; at < values.length; at++) wide[at] = values[at];
        return wide;
    }

    public static long add(long a, long b) {
        long result = a + b;
        if (((a ^ result) & (b ^ result)) < 0) halt("a sum needs more than 64 bits");
        return result;
    }

    /** Stands for `Integer::sum`, whose result goes back to the library. */
    public static int add(int a, int b) {
        return narrow((long) a + b);
    }

    public static long subtract(long a, long b) {
        long result = a - b;
        if (((a ^ b) & (a ^ result)) < 0) halt("a difference needs more than 64 bits");
        return result;
    }

    public static long negate(long value) {
        return subtract(0, value);
    }

    public static long multiply(long a, long b) {
        try {
            return Math.multiplyExact(a, b);
        } catch (ArithmeticException overflow) {
            halt("a product needs more than 64 bits");
            throw overflow;
        }
    }

    /** `1 << 31` may mean the sign bit or 2^31, so neither would be faithful. */
    public static long shiftLeft(long value, long count) {
        return narrow((long) narrow(value) << (count & 31));
    }

    public static long shiftRight(long value, long count) {
        return value >> (count & 31);
    }

    /** `(low + high) >>> 1` reads the sum as unsigned on purpose, and so may use 32 bits. */
    public static long shiftUnsigned(long value, long count) {
        int bits = value >>> 32 == 0 ? (int) value : narrow(value);
        return bits >>> count;
    }

    public static long truncate(double value) {
        if (Math.abs(value) >= 0x1p63) halt(value + " needs more than 64 bits");
        return (long) value;
    }

    /** The library reads only the sign of a comparison. */
    public static int clampOrder(long order) {
        return (int) Math.max(-Integer.MAX_VALUE, Math.min(Integer.MAX_VALUE, order));
    }

    /** The program itself might read more than the sign. */
    public static int unlessClamped(int order) {
        if (Math.abs(order) == Integer.MAX_VALUE) halt("a comparison does not fit in an int");
        return order;
    }

    /** An Integer if the value fits, and else a Long, which prints the same way. */
    public static Object box(long value) {
        if (value == (int) value) return Integer.valueOf((int) value);
        return Long.valueOf(value);
    }

    /** Guards a cast to Integer against the Long that `box` may have made. */
    public static Object unlessWide(Object value) {
        if (value instanceof Long) narrow((Long) value);
        return value;
    }

    public static void store(Object[] array, long index, Object value) {
        try {
            array[narrow(index)] = value;
        } catch (ArrayStoreException wide) {
            halt(value + " does not fit in its array");
        }
    }

    public static long sum(IntStream values) {
        return values.asLongStream().sum();
    }

    public static long sum(long[] values) {
        long sum = 0;
        for (long value : values) sum = add(sum, value);
        return sum;
    }

    public static long sum(Integer[] values) {
        return sum(Arrays.asList(values));
    }

    public static long sum(Iterable<? extends Number> values) {
        long sum = 0;
        for (Number value : values) sum = add(sum, value.longValue());
        return sum;
    }

    public static void setAll(long[] values, IntUnaryOperator generator) {
        for (int at = 0; at < values.length; at++) values[at] = generator.applyAsInt(at);
    }

    private static void halt(String reason) {
        new PrintStream(new FileOutputStream(FileDescriptor.err), true).println("wide copy stopped: " + reason);
        Runtime.getRuntime().halt(EXIT_STATUS);
    }
}

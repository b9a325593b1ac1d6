// What a wide program calls in place of a library method. Most methods stay, and take their ints narrowed.
// Those that print, compute with or change ints have a wide twin, and some cannot be called faithfully at all.

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

final class WideLibrary {
    static final String HOOKS = "BanryeWide";

    private static final String ARRAYS = "java/util/Arrays", KOTLIN_ARRAYS = "kotlin/collections/ArraysKt";

    /** Each has a twin of the same name, in which every int is a long. */
    private static final Pattern ALL_WIDE = Pattern.compile(
            "java/io/Print(Stream|Writer)\\.print(ln)?\\(I\\)V|java/lang/String(Builder|Buffer)\\.append\\(I\\).*"
            + "|java/lang/Math\\.(abs|min|max|floorMod|floorDiv)\\(.*|kotlin/ranges/RangesKt\\.coerceAt\\w+\\(II\\)I");
    /** Each has a twin for long[], whose ints are positions as before. */
    private static final Pattern WIDE_ARRAYS = Pattern.compile("(" + ARRAYS + "|" + KOTLIN_ARRAYS + ")\\."
            + "((parallelS|s)ort(Descending|\\$default)?|copyOf(Range)?|copyInto.*|toString|equals|compare|mismatch"
            + "|reverse|shuffle|getIndices|getLastIndex)");
    /** Twins in which only some ints are wide, or that have another owner or name. */
    private static final Map<String, String> TWINS = new HashMap<>();
    /** Each only reads the int[] that it takes, or makes the one that it returns, so a copy will do. */
    private static final Pattern COPIES = Pattern.compile(
            ARRAYS + "\\.(stream|hashCode)|java/util/stream/IntStream\\.(of|toArray)|kotlin/collections/\\w+\\."
            + "(to\\w+|sorted\\w*|reversed\\w*|m(in|ax)OrNull|(i|lastI)ndexOf|contains|distinct|average"
            + "|take\\w*|drop\\w*|slice\\w*|plus|joinTo.*)");
    /** These would wrap inside the library, or would see that the program has changed. */
    private static final Pattern UNFAITHFUL = Pattern.compile(
            ".*\\.(sum\\w*\\(.*\\)I|summingInt.*|intValue\\(.*)|.*/AtomicInteger\\w*\\.\\w*([aA]dd|[cC]rement).*"
            + "|java/lang/reflect/.*|kotlin/jvm/internal/IntSpreadBuilder.*");

    static {
        twins("java/lang/String", "valueOf(I)Ljava/lang/String;", "valueOf(J)Ljava/lang/String;");
        twins("java/lang/StringBuilder", "insert(II)Ljava/lang/StringBuilder;", "insert(IJ)Ljava/lang/StringBuilder;");
        twins("kotlin/jvm/internal/Intrinsics", "compare(II)I", "compare(JJ)I");
        twins(ARRAYS, "fill([II)V", "fill([JJ)V", "fill([IIII)V", "fill([JIIJ)V");
        twins(ARRAYS, "binarySearch([II)I", "binarySearch([JJ)I", "binarySearch([IIII)I", "binarySearch([JIIJ)I");
        twins(KOTLIN_ARRAYS, "fill([IIII)V", "fill([JJII)V");
        twins(KOTLIN_ARRAYS, "fill$default([IIIIILjava/lang/Object;)V", "fill$default([JJIIILjava/lang/Object;)V");
        for (String name : "first last maxOrThrow minOrThrow".split(" ")) {
            twins(KOTLIN_ARRAYS, name + "([I)I", name + "([J)J");
        }
        for (String name : "Integer Long Double Number".split(" ")) {
            twins("java/lang/" + name, "intValue()I", "longValue()J");
        }
        twins("java/math/BigInteger", "intValue()I", "longValue()J");

        TWINS.put("java/lang/Integer.toString(I)Ljava/lang/String;", "java/lang/Long.toString(J)Ljava/lang/String;");
        TWINS.put("java/lang/Integer.compare(II)I", "java/lang/Long.compare(JJ)I");
        TWINS.put("java/lang/Integer.signum(I)I", "java/lang/Long.signum(J)I");
        TWINS.put("java/lang/Integer.min(II)I", "java/lang/Long.min(JJ)J");
        TWINS.put("java/lang/Integer.max(II)I", "java/lang/Long.max(JJ)J");
        TWINS.put("java/lang/Integer.sum(II)I", HOOKS + ".add(JJ)J");
        TWINS.put("java/util/stream/IntStream.sum()I", HOOKS + ".sum(Ljava/util/stream/IntStream;)J");
        TWINS.put(KOTLIN_ARRAYS + ".sum([I)I", HOOKS + ".sum([J)J");
        TWINS.put(KOTLIN_ARRAYS + ".sumOfInt([Ljava/lang/Integer;)I", HOOKS + ".sum([Ljava/lang/Integer;)J");
        TWINS.put("kotlin/collections/CollectionsKt.sumOfInt(Ljava/lang/Iterable;)I",
                HOOKS + ".sum(Ljava/lang/Iterable;)J");
        String setAll = ".setAll([ILjava/util/function/IntUnaryOperator;)V";
        TWINS.put(ARRAYS + setAll, HOOKS + Types.withWideArrays(setAll));
    }

    /** The owner may be the program's subclass of {@code libraryClass}. */
    static ClassFile.Reference widened(ClassFile.Reference used, String libraryClass) {
        String method = libraryClass + "." + used.name, twin = TWINS.get(method + used.descriptor);
        if (twin != null) {
            int dot = twin.indexOf('.'), bracket = twin.indexOf('(');
            String owner = twin.substring(0, dot);
            if (owner.equals(libraryClass)) owner = used.owner;
            return new ClassFile.Reference(0, owner, twin.substring(dot + 1, bracket), twin.substring(bracket));
        }
        if (ALL_WIDE.matcher(method + used.descriptor).matches()) {
            return new ClassFile.Reference(0, used.owner, used.name, Types.widened(used.descriptor));
        }
        if (WIDE_ARRAYS.matcher(method).matches()) return withWideArrays(used);

        boolean sharesArray = used.descriptor.contains("[I") && !COPIES.matcher(method).matches();
        if (sharesArray || UNFAITHFUL.matcher(method + used.descriptor).matches()) {
            throw new Unsupported("it calls " + method + used.descriptor);
        }
        return used;
    }

    /** What a method reference becomes. Its descriptor has to stay, and no code of ours runs around it. */
    static ClassFile.Reference handle(ClassFile.Reference used) {
        String method = used.owner + "." + used.name + used.descriptor;
        if (method.equals("java/lang/Integer.sum(II)I")) return new ClassFile.Reference(0, HOOKS, "add", "(II)I");
        if (method.equals("java/lang/Integer.intValue()I")) return used;
        if (used.descriptor.contains("[I") || UNFAITHFUL.matcher(method).matches()) {
            throw new Unsupported("it refers to " + method);
        }
        return used;
    }

    static ClassFile.Reference withWideArrays(ClassFile.Reference used) {
        return new ClassFile.Reference(0, used.owner, used.name, Types.withWideArrays(used.descriptor));
    }

    static boolean isComparison(String name) {
        return name.equals("compare") || name.equals("compareTo");
    }

    /** Takes pairs of a method and its twin. */
    private static void twins(String owner, String... methods) {
        for (int at = 0; at < methods.length; at += 2) {
            TWINS.put(owner + "." + methods[at], owner + "." + methods[at + 1]);
        }
    }
}

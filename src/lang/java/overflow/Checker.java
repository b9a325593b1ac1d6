// Replaces each operation that can wrap with a call to BanryeChecks, which also gets the number of its site.

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

final class Checker {
    private static final String FUNCTION = "Ljava/util/function/";
    private static final String INTEGER = "Ljava/lang/Integer;", LONG = "Ljava/lang/Long;";

    /** Hooks, as a name and a descriptor: by opcode, by the method called, and by the method referred to. */
    private static final Map<Integer, String> OPERATIONS = new HashMap<>();
    private static final Map<String, String> CALLS = new HashMap<>(), REFERENCES = new HashMap<>();

    static {
        OPERATIONS.put(Op.IADD, "add(III)I");
        OPERATIONS.put(Op.ISUB, "subtract(III)I");
        OPERATIONS.put(Op.IMUL, "multiply(III)I");
        OPERATIONS.put(Op.LADD, "add(JJI)J");
        OPERATIONS.put(Op.LSUB, "subtract(JJI)J");
        OPERATIONS.put(Op.LMUL, "multiply(JJI)J");
        OPERATIONS.put(Op.L2I, "toInt(JI)I");

        CALLS.put("java/lang/Integer.sum(II)I", "add(III)I");
        CALLS.put("java/lang/Long.sum(JJ)J", "add(JJI)J");
        CALLS.put("java/util/stream/IntStream.sum()I", "sum(Ljava/util/stream/IntStream;I)I");
        CALLS.put("java/util/stream/LongStream.sum()J", "sum(Ljava/util/stream/LongStream;I)J");
        CALLS.put("kotlin/collections/ArraysKt.sum([I)I", "sum([II)I");
        CALLS.put("kotlin/collections/ArraysKt.sum([J)J", "sum([JI)J");
        CALLS.put("kotlin/collections/ArraysKt.sumOfInt([" + INTEGER + ")I", "sum([" + INTEGER + "I)I");
        CALLS.put("kotlin/collections/CollectionsKt.sumOfInt(Ljava/lang/Iterable;)I", "sum(Ljava/lang/Iterable;I)I");

        String boxedInts = "java/lang/Integer.sum(" + INTEGER + INTEGER + ")" + INTEGER;
        String boxedLongs = "java/lang/Long.sum(" + LONG + LONG + ")" + LONG;
        for (String type : new String[] {"BiFunction;", "BinaryOperator;"}) {
            REFERENCES.put(boxedInts + FUNCTION + type, "boxedIntAdder(I)" + FUNCTION + "BinaryOperator;");
            REFERENCES.put(boxedLongs + FUNCTION + type, "boxedLongAdder(I)" + FUNCTION + "BinaryOperator;");
        }
        String operator = FUNCTION + "IntBinaryOperator;";
        REFERENCES.put("java/lang/Integer.sum(II)I" + operator, "intAdder(I)" + operator);
    }

    /** The source line of each site, by its number. */
    final List<String> sites = new ArrayList<>();
    private final ClassFile hooks;

    Checker(ClassFile hooks) {
        this.hooks = hooks;
    }

    void addChecks(ClassFile file) {
        Pool pool = new Pool(file);
        SourceLines lines = new SourceLines(file);
        for (ClassFile.Member method : file.methods) {
            // A hash wraps on purpose.
            if (file.code(method) == null || method.name.equals("hashCode")) continue;
            try {
                method.newCode = withChecks(pool, new Code(pool, method), lines);
            } catch (Unsupported tooLong) {
                // The method runs unchecked, and the others are still worth checking.
            }
        }
    }

    private byte[] withChecks(Pool pool, Code code, SourceLines lines) {
        Assembler out = new Assembler(pool, code);
        for (Instruction instruction : code.instructions) {
            out.begin(instruction);
            String hook = hookFor(pool, instruction);
            if (hook == null) {
                out.copy(instruction);
                continue;
            }
            if (instruction.opcode == Op.IINC) {
                out.local(Op.ILOAD, instruction.local);
                out.op(Op.SIPUSH, isDecrement(instruction) ? -instruction.increment : instruction.increment);
            }
            callHook(out, hook, lines.lineAt(code, instruction.offset));
            if (instruction.opcode == Op.IINC) out.local(Op.ISTORE, instruction.local);
        }
        return out.finish(code.maxStack + 3, code.maxLocals);
    }

    /**
     * Each site calls its own copy of the hook. The JIT counts branches by method, so in a shared hook one
     * site that wraps would put the slow path into every loop of the program.
     */
    private void callHook(Assembler out, String hook, String line) {
        int site = sites.size();
        if (site == BanryeChecks.MOST_SITES) throw new Unsupported("there are too many operations");
        sites.add(line);

        String name = hook.substring(0, hook.indexOf('(')), descriptor = hook.substring(name.length());
        for (ClassFile.Member method : hooks.methods) {
            if (method.name.equals(name) && method.descriptor.equals(descriptor)) hooks.duplicate(method, name + site);
        }
        out.op(Op.SIPUSH, site);
        out.callStatic(hooks.name, name + site, descriptor);
    }

    /** Null if the instruction needs none. */
    private static String hookFor(Pool pool, Instruction instruction) {
        switch (instruction.opcode) {
            case Op.IINC:
                return OPERATIONS.get(isDecrement(instruction) ? Op.ISUB : Op.IADD);
            case Op.INVOKESTATIC:
            case Op.INVOKEINTERFACE:
                ClassFile.Reference called = pool.file.reference(instruction.constant());
                return CALLS.get(called.owner + "." + called.name + called.descriptor);
            case Op.INVOKEDYNAMIC:
                Pool.CallSite site = pool.callSite(instruction.constant());
                // The other factory makes lambdas that have more interfaces than the hooks' have.
                if (!site.isLambda() || !site.bootstrap.name.equals("metafactory")) return null;
                ClassFile.Reference target = pool.targetOf(site.arguments[1]);
                String exactType = pool.textOf(site.arguments[2]);
                return REFERENCES.get(target.owner + "." + target.name + exactType + Types.result(site.descriptor));
            default:
                return OPERATIONS.get(instruction.opcode);
        }
    }

    /** `x--` is reported as `x - 1`. The least increment has no opposite that sipush could hold. */
    private static boolean isDecrement(Instruction iinc) {
        return iinc.increment < 0 && iinc.increment != Short.MIN_VALUE;
    }
}

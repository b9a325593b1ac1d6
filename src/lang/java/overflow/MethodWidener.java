// Rewrites one method so that every int on its stack and in its locals is a long. That includes booleans and
// chars, which the JVM holds as ints. Local n moves to 2n, so that each has room.
// An instruction with no wide form gets its operands narrowed, runs as it did, and has its result widened.

import java.util.ArrayList;
import java.util.List;

final class MethodWidener {
    private static final int ARRAY_OF_INT = 10, ARRAY_OF_LONG = 11;
    private static final String OBJECT = "Ljava/lang/Object;";

    private final Widener program;
    private final Pool pool;
    private final ClassFile.Member method;
    private final Code code;
    private final Assembler out;
    private final WideStack stack;
    /** A hash wraps on purpose, so its arithmetic keeps 32 bits. */
    private final boolean wraps;

    MethodWidener(Widener program, Pool pool, ClassFile.Member method) {
        this.program = program;
        this.pool = pool;
        this.method = method;
        code = new Code(pool, method);
        out = new Assembler(pool, code);
        wraps = method.name.equals("hashCode");
        stack = new WideStack(out, 2 * code.maxLocals, wraps);
    }

    byte[] widen() {
        moveParameters();
        for (int at = 0; at < code.instructions.size(); at++) {
            Instruction instruction = code.instructions.get(at);
            if (code.frames.containsKey(instruction.offset)) stack.reset(code.frames.get(instruction.offset));
            out.begin(instruction);
            int opcode = instruction.opcode;
            if (opcode >= Op.POP && opcode <= Op.SWAP) stack.shuffle(opcode);
            else if (opcode >= Op.GETSTATIC && opcode <= Op.PUTFIELD) useField(instruction);
            else if (opcode > Op.PUTFIELD && opcode <= Op.INVOKEINTERFACE) call(instruction, at);
            else if (opcode == Op.INVOKEDYNAMIC) callDynamic(instruction);
            else operate(instruction);
        }
        for (Frame frame : code.frames.values()) widen(frame);
        return out.finish(2 * code.maxStack + 4, stack.maxLocals);
    }

    /** The last moves first, so that none is overwritten before it has moved. */
    private void moveParameters() {
        String self = method.is(ClassFile.STATIC) ? "" : "A";
        String old = self + Types.parameterKinds(method.descriptor);
        String passed = self + Types.parameterKinds(program.descriptorOf(method));
        for (int at = old.length() - 1; at >= self.length(); at--) {
            char kind = passed.charAt(at);
            out.local(kind == 'I' ? Op.ILOAD : WideStack.loadOf(kind), Types.slots(passed.substring(0, at)));
            if (kind == 'I') out.op(Op.I2L);
            out.local(WideStack.storeOf(kind), 2 * Types.slots(old.substring(0, at)));
        }
    }

    private static void widen(Frame frame) {
        Frame.Type wide = new Frame.Type(Frame.LONG, 0), unused = new Frame.Type(Frame.TOP, 0);
        frame.stack.replaceAll(type -> type.tag == Frame.INT ? wide : type);
        List<Frame.Type> old = new ArrayList<>(frame.locals);
        frame.locals.clear();
        for (Frame.Type type : old) {
            frame.locals.add(type.tag == Frame.INT ? wide : type);
            if (type.tag != Frame.INT) frame.locals.add(unused);
            if (type.tag == Frame.LONG || type.tag == Frame.DOUBLE) frame.locals.add(unused);
        }
    }

    private void operate(Instruction instruction) {
        String effect = effectOf(instruction);
        String popped = effect.substring(0, effect.indexOf('>')), pushed = effect.substring(popped.length() + 1);
        if (instruction.opcode == Op.CHECKCAST || instruction.opcode == Op.INSTANCEOF) guardTypeTest(instruction);
        boolean isWide = writeWideMove(instruction, popped + pushed) || (!wraps && writeWideMath(instruction.opcode));
        if (!isWide) {
            stack.narrowTo(popped);
            out.copy(instruction);
            if (pushed.equals("I")) out.op(Op.I2L);
        }
        stack.replace(popped.length(), pushed);
    }

    private String effectOf(Instruction instruction) {
        if (instruction.opcode == Op.MULTIANEWARRAY) {
            return new String(new char[instruction.bytes[3] & 0xff]).replace('\0', 'I') + ">A";
        }
        if (instruction.opcode >= Op.LDC && instruction.opcode <= Op.LDC2_W) {
            int tag = pool.file.tag(instruction.constant());
            if (tag == ClassFile.DYNAMIC) throw new Unsupported("it has a computed constant");
            return tag > ClassFile.DOUBLE ? ">A" : ">" + "IFJD".charAt(tag - ClassFile.INTEGER);
        }
        if (Op.effect(instruction.opcode) == null) throw new Unsupported("it has opcode " + instruction.opcode);
        return Op.effect(instruction.opcode);
    }

    private void guardTypeTest(Instruction instruction) {
        String type = pool.textOf(instruction.constant());
        if (type.equals("java/lang/Integer")) hook("unlessWide", "(" + OBJECT + ")" + OBJECT);
        if (instruction.opcode == Op.INSTANCEOF && type.matches("\\[+[IJ]")) {
            throw new Unsupported("it tells int[] from long[]");
        }
    }

    /** Loads, stores, comparisons and returns. False if the instruction has no wide form among them. */
    private boolean writeWideMove(Instruction instruction, String kinds) {
        int opcode = instruction.opcode, local = 2 * instruction.local;
        if (opcode >= Op.ILOAD && opcode <= Op.ALOAD) {
            out.local(WideStack.loadOf(kinds.charAt(0)), local);
        } else if (opcode >= Op.ISTORE && opcode <= Op.ASTORE) {
            out.local(WideStack.storeOf(kinds.charAt(0)), local);
        } else if (opcode == Op.IINC) {
            out.local(Op.LLOAD, local);
            out.op(Op.SIPUSH, instruction.increment);
            out.op(Op.I2L);
            hook("add", "(JJ)J");
            out.local(Op.LSTORE, local);
        } else if (opcode == Op.IALOAD) {
            stack.narrowTo("AI");
            out.op(Op.LALOAD);
        } else if (opcode == Op.IASTORE) {
            stack.narrowTo("AIJ");
            out.op(Op.LASTORE);
        } else if (opcode == Op.AASTORE) {
            hook("store", "([" + OBJECT + "J" + OBJECT + ")V");
        } else if (opcode == Op.NEWARRAY && instruction.bytes[1] == ARRAY_OF_INT) {
            stack.narrowTo("I");
            out.op(Op.NEWARRAY);
            out.data(ARRAY_OF_LONG);
        } else if (opcode >= Op.IFEQ && opcode <= Op.IF_ICMPLE) {
            if (opcode < Op.IF_ICMPEQ) out.op(Op.LCONST_0);
            out.op(Op.LCMP);
            out.jump(Op.IFEQ + (opcode - Op.IFEQ) % (Op.IF_ICMPEQ - Op.IFEQ), instruction.target());
        } else if (opcode == Op.IRETURN && program.descriptorOf(method).endsWith(")J")) {
            out.op(Op.LRETURN);
        } else if (opcode == Op.IRETURN && program.isComparator(method)) {
            hook("clampOrder", "(J)I");
            out.op(Op.IRETURN);
        } else {
            return false;
        }
        return true;
    }

    /** False if the instruction has no wide form. */
    private boolean writeWideMath(int opcode) {
        switch (opcode) {
            case Op.IADD: hook("add", "(JJ)J"); break;
            case Op.ISUB: hook("subtract", "(JJ)J"); break;
            case Op.IMUL: hook("multiply", "(JJ)J"); break;
            case Op.INEG: hook("negate", "(J)J"); break;
            case Op.ISHL: hook("shiftLeft", "(JJ)J"); break;
            case Op.ISHR: hook("shiftRight", "(JJ)J"); break;
            case Op.IUSHR: hook("shiftUnsigned", "(JJ)J"); break;
            case Op.F2I: out.op(Op.F2D); hook("truncate", "(D)J"); break;
            case Op.D2I: hook("truncate", "(D)J"); break;
            case Op.I2F: out.op(Op.L2F); break;
            case Op.I2D: out.op(Op.L2D); break;
            case Op.I2L: case Op.L2I: break;
            // The opcode for longs follows that for ints.
            case Op.IDIV: case Op.IREM: out.op(opcode + 1); break;
            case Op.IAND: case Op.IOR: case Op.IXOR:
                out.op(opcode + 1);
                // A result that fits is the original's, whatever a mask was meant to do.
                hook("narrow", "(J)I");
                out.op(Op.I2L);
                break;
            case Op.I2B: case Op.I2C: case Op.I2S:
                out.op(Op.L2I);
                out.op(opcode);
                out.op(Op.I2L);
                break;
            default: return false;
        }
        return true;
    }

    private void useField(Instruction instruction) {
        ClassFile.Reference old = pool.file.reference(instruction.constant()), field = program.widened(old);
        int opcode = instruction.opcode;
        boolean isRead = opcode == Op.GETSTATIC || opcode == Op.GETFIELD;
        String kind = "" + Types.kind(field.descriptor);
        if (!isRead) stack.narrowTo(kind);
        out.op(opcode, pool.member(ClassFile.FIELD_REF, field.owner, field.name, field.descriptor));
        if (isRead) widenResult(field.descriptor);

        int receivers = opcode >= Op.GETFIELD ? 1 : 0;
        if (isRead) stack.replace(receivers, "" + Types.kind(old.descriptor));
        else stack.replace(receivers + 1, "");
    }

    private void call(Instruction instruction, int at) {
        ClassFile.Reference old = pool.file.reference(instruction.constant()), target = program.widened(old);
        if (old.owner.equals("java/lang/Integer") && old.name.equals("valueOf") && old.descriptor.startsWith("(I)")
                && takesAnyBox(code.instructions.get(at + 1))) {
            target = new ClassFile.Reference(0, WideLibrary.HOOKS, "box", "(J)" + OBJECT);
        }
        if (isPlainJoin(old, at)) target = WideLibrary.withWideArrays(old);

        narrowArguments(target.descriptor);
        if (target.owner.equals(WideLibrary.HOOKS)) {
            hook(target.name, target.descriptor);
        } else {
            int tag = pool.file.tag(old.index);
            out.op(instruction.opcode, pool.member(tag, target.owner, target.name, target.descriptor));
            if (instruction.opcode == Op.INVOKEINTERFACE) {
                out.data(1 + Types.slots(Types.parameterKinds(target.descriptor)), 0);
            }
        }
        if (WideLibrary.isComparison(old.name) && target.descriptor.endsWith(")I")) hook("unlessClamped", "(I)I");
        widenResult(Types.result(target.descriptor));
        replaceArguments(old.descriptor, instruction.opcode == Op.INVOKESTATIC ? 0 : 1);
    }

    /** Whether a Long may stand for an Integer, because it is printed, or is stored as printf's arguments are. */
    private boolean takesAnyBox(Instruction next) {
        if (code.frames.containsKey(next.offset)) return false;
        if (next.opcode <= Op.PUTFIELD || next.opcode > Op.INVOKEINTERFACE) return next.opcode == Op.AASTORE;
        ClassFile.Reference called = pool.file.reference(next.constant());
        return called.name.matches("(print|append|write).*") && called.descriptor.contains(OBJECT + ")");
    }

    /** Kotlin's `joinToString` without a lambda. Its last argument but one marks those left out, the lambda by 32. */
    private boolean isPlainJoin(ClassFile.Reference called, int at) {
        if (!called.owner.startsWith("kotlin/") || !called.name.equals("joinToString$default")) return false;
        Instruction marks = code.instructions.get(at - 2);
        return marks.opcode == Op.BIPUSH && (marks.bytes[1] & 32) != 0;
    }

    private void callDynamic(Instruction instruction) {
        Pool.CallSite site = pool.callSite(instruction.constant());
        boolean isConcatenation = site.bootstrap.owner.equals("java/lang/invoke/StringConcatFactory");
        if (!isConcatenation && !site.isLambda() && !site.bootstrap.owner.equals("java/lang/runtime/ObjectMethods")) {
            throw new Unsupported("it uses " + site.bootstrap.owner);
        }
        String descriptor = isConcatenation ? Types.widened(site.descriptor) : Types.withWideArrays(site.descriptor);
        narrowArguments(descriptor);
        int bootstrap = pool.file.operand(instruction.constant(), 0);
        out.op(Op.INVOKEDYNAMIC, pool.add(ClassFile.INVOKE_DYNAMIC, bootstrap, pool.signature(site.name, descriptor)));
        out.data(0, 0);
        widenResult(Types.result(descriptor));
        replaceArguments(site.descriptor, 0);
    }

    private void narrowArguments(String descriptor) {
        StringBuilder wanted = new StringBuilder();
        for (String type : Types.parameters(descriptor)) {
            wanted.append(type.equals("[I") ? WideStack.INT_ARRAY : Types.kind(type));
        }
        stack.narrowTo(wanted.toString());
    }

    private void widenResult(String type) {
        if (Types.kind(type) == 'I') out.op(Op.I2L);
        if (type.equals("[I")) hook("widen", "([I)[J");
    }

    private void replaceArguments(String descriptor, int receivers) {
        char result = Types.kind(Types.result(descriptor));
        stack.replace(receivers + Types.parameters(descriptor).size(), result == 'V' ? "" : "" + result);
    }

    private void hook(String name, String descriptor) {
        out.callStatic(WideLibrary.HOOKS, name, descriptor);
    }
}

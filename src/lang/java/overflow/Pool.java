// Adds constants to a class, each once, and reads those that describe an invokedynamic.

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

final class Pool {
    final ClassFile file;
    private final Map<ByteBuffer, Integer> constants = new HashMap<>();
    private final Map<String, Integer> texts = new HashMap<>();

    /** An invokedynamic. For a lambda, the arguments are its erased type, its method and its exact type. */
    static final class CallSite {
        String name, descriptor;
        ClassFile.Reference bootstrap;
        int[] arguments;

        boolean isLambda() {
            return bootstrap.owner.equals("java/lang/invoke/LambdaMetafactory");
        }
    }

    Pool(ClassFile file) {
        this.file = file;
    }

    int text(String text) {
        if (!texts.containsKey(text)) texts.put(text, file.addText(text));
        return texts.get(text);
    }

    int add(int tag, int... operands) {
        ByteBuffer constant = ByteBuffer.wrap(ClassFile.constant(tag, operands));
        if (!constants.containsKey(constant)) constants.put(constant, file.add(constant.array()));
        return constants.get(constant);
    }

    int type(String name) {
        return add(ClassFile.CLASS, text(name));
    }

    int signature(String name, String descriptor) {
        return add(ClassFile.NAME_AND_TYPE, text(name), text(descriptor));
    }

    int member(int tag, String owner, String name, String descriptor) {
        return add(tag, type(owner), signature(name, descriptor));
    }

    /** The name in a class constant, or the descriptor in a method type. */
    String textOf(int index) {
        return file.text(file.operand(index, 0));
    }

    ClassFile.Reference targetOf(int handle) {
        return file.reference(ByteBuffer.wrap(file.pool.get(handle)).getChar(2));
    }

    CallSite callSite(int index) {
        ByteBuffer table = file.attribute("BootstrapMethods");
        int at = 2;
        for (int skip = file.operand(index, 0); skip > 0; skip--) at += 4 + 2 * table.getChar(at + 2);

        CallSite site = new CallSite();
        int signature = file.operand(index, 1);
        site.name = file.text(file.operand(signature, 0));
        site.descriptor = file.text(file.operand(signature, 1));
        site.bootstrap = targetOf(table.getChar(at));
        site.arguments = new int[table.getChar(at + 2)];
        for (int which = 0; which < site.arguments.length; which++) {
            site.arguments[which] = table.getChar(at + 4 + 2 * which);
        }
        return site;
    }
}

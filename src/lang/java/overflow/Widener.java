// Gives a program's own fields, methods and arrays long wherever they had int.
// A method that the library calls keeps its descriptor, and is wide only inside.

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

final class Widener {
    private final Map<String, ClassFile> classes = new HashMap<>();
    /** Methods, by name and descriptor: those that the library may call, and the lambdas that are comparators. */
    private final Set<String> callbacks = new HashSet<>(), comparators = new HashSet<>();

    Widener(List<ClassFile> program, ClassLoader libraries) {
        for (ClassFile file : program) classes.put(file.name, file);
        for (ClassFile file : program) {
            findLambdas(new Pool(file));
            for (String parent : file.supertypes()) {
                if (classes.containsKey(parent)) continue;
                try {
                    findOverridable(Class.forName(parent.replace('/', '.'), false, libraries));
                } catch (ClassNotFoundException | LinkageError missing) {
                    throw new Unsupported("cannot read " + parent);
                }
            }
        }
    }

    void widenAll() {
        for (ClassFile file : classes.values()) {
            Pool pool = new Pool(file);
            for (ClassFile.Member method : file.methods) {
                if (file.code(method) != null) method.newCode = new MethodWidener(this, pool, method).widen();
            }
            widenConstants(pool);
        }
        // Last, since uses are matched with declarations by their old names.
        for (ClassFile file : classes.values()) widenDeclarations(file);
    }

    /** What a use of a field or method becomes. */
    ClassFile.Reference widened(ClassFile.Reference used) {
        ClassFile.Member member = declaration(used.owner, used);
        if (member == null) return WideLibrary.widened(used, libraryAncestor(used.owner));
        return new ClassFile.Reference(0, used.owner, nameOf(member), descriptorOf(member));
    }

    String descriptorOf(ClassFile.Member member) {
        // A constant fits, and its value in the class file is an int.
        if (member.hasConstantValue) return member.descriptor;
        if (callbacks.contains(member.name + member.descriptor)) return Types.withWideArrays(member.descriptor);
        return Types.widened(member.descriptor);
    }

    boolean isComparator(ClassFile.Member method) {
        return WideLibrary.isComparison(method.name) || comparators.contains(method.name + method.descriptor);
    }

    /** A new name keeps `f(int)` apart from `f(long)`. */
    private String nameOf(ClassFile.Member member) {
        boolean mayChange = member.descriptor.startsWith("(") && !member.name.equals("<init>")
                && !callbacks.contains(member.name + member.descriptor);
        if (!mayChange || descriptorOf(member).equals(member.descriptor)) return member.name;
        return member.name + "$" + Integer.toHexString(member.descriptor.hashCode());
    }

    /** Null if the library declares it. */
    private ClassFile.Member declaration(String owner, ClassFile.Reference used) {
        ClassFile file = classes.get(owner);
        if (file == null) return null;
        for (ClassFile.Member member : used.descriptor.startsWith("(") ? file.methods : file.fields) {
            if (member.name.equals(used.name) && member.descriptor.equals(used.descriptor)) return member;
        }
        for (String parent : file.supertypes()) {
            ClassFile.Member inherited = declaration(parent, used);
            if (inherited != null) return inherited;
        }
        return null;
    }

    private String libraryAncestor(String name) {
        return classes.containsKey(name) ? libraryAncestor(classes.get(name).supertypes().get(0)) : name;
    }

    private void findOverridable(Class<?> type) {
        for (Method method : type.getDeclaredMethods()) {
            if (Modifier.isStatic(method.getModifiers()) || Modifier.isPrivate(method.getModifiers())) continue;
            MethodType signature = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
            String descriptor = signature.toMethodDescriptorString();
            if (descriptor.contains("[I")) throw new Unsupported("it inherits " + method);
            callbacks.add(method.getName() + descriptor);
        }
        if (type.getSuperclass() != null) findOverridable(type.getSuperclass());
        for (Class<?> parent : type.getInterfaces()) findOverridable(parent);
    }

    /** The JVM makes a lambda's class, and joins the interface's method to the lambda's own. */
    private void findLambdas(Pool pool) {
        for (int index = 1; index < pool.file.pool.size(); index++) {
            if (pool.file.tag(index) != ClassFile.INVOKE_DYNAMIC) continue;
            Pool.CallSite site = pool.callSite(index);
            if (!site.isLambda()) continue;
            for (int argument : site.arguments) {
                if (pool.file.tag(argument) == ClassFile.METHOD_TYPE) callbacks.add(site.name + pool.textOf(argument));
            }
            ClassFile.Reference body = pool.targetOf(site.arguments[1]);
            callbacks.add(body.name + body.descriptor);
            if (WideLibrary.isComparison(site.name) && body.name.contains("lambda")) {
                comparators.add(body.name + body.descriptor);
            }
        }
    }

    private void widenConstants(Pool pool) {
        List<byte[]> constants = pool.file.pool;
        // Handles come first, since they are looked up by the names of their classes.
        for (int index = 1; index < constants.size(); index++) {
            if (pool.file.tag(index) != ClassFile.METHOD_HANDLE) continue;
            ClassFile.Reference old = pool.targetOf(index);
            ClassFile.Reference target = declaration(old.owner, old) == null ? WideLibrary.handle(old) : widened(old);
            int reference = pool.member(pool.file.tag(old.index), target.owner, target.name, target.descriptor);
            ByteBuffer.wrap(constants.get(index)).putChar(2, (char) reference);
        }
        for (int index = 1; index < constants.size(); index++) {
            int tag = pool.file.tag(index);
            if (tag == ClassFile.CLASS || tag == ClassFile.METHOD_TYPE) {
                constants.set(index, ClassFile.constant(tag, pool.text(Types.withWideArrays(pool.textOf(index)))));
            }
        }
    }

    private void widenDeclarations(ClassFile file) {
        for (ClassFile.Member field : file.fields) file.retype(field, descriptorOf(field));
        Set<String> declared = new HashSet<>();
        for (ClassFile.Member method : file.methods) {
            String name = nameOf(method), descriptor = descriptorOf(method);
            if (!declared.add(name + descriptor)) throw new Unsupported(file.name + " would have " + name + " twice");
            file.rename(method, name);
            file.retype(method, descriptor);
        }
    }
}

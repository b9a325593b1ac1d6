// Reads and patches a class file (JVM specification, chapter 4), for the Java runner and the overflow tool.
// No patch made here moves an instruction, so offsets, exception tables and stack maps stay valid.

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

final class ClassFile {
    static final int STATIC = 0x8, FINAL = 0x10, INTERFACE = 0x200, SYNTHETIC = 0x1000, ENUM = 0x4000;

    static final int UTF8 = 1, INTEGER = 3, FLOAT = 4, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD_REF = 9, METHOD_REF = 10;
    static final int INTERFACE_METHOD_REF = 11, NAME_AND_TYPE = 12, METHOD_HANDLE = 15, METHOD_TYPE = 16;
    static final int DYNAMIC = 17, INVOKE_DYNAMIC = 18;
    private static final int REF_INVOKE_VIRTUAL = 5, REF_INVOKE_STATIC = 6;

    private static final int IINC = 0x84, TABLESWITCH = 0xaa, LOOKUPSWITCH = 0xab, GETSTATIC = 0xb2;
    private static final int INVOKEVIRTUAL = 0xb6, INVOKESTATIC = 0xb8, INVOKEDYNAMIC = 0xba, WIDE = 0xc4;

    /** The length of each instruction, by opcode, 32 to a line. It varies for those marked 0. */
    private static final String INSTRUCTION_LENGTHS = ""
            + "11111111111111112323322222111111"
            + "11111111111111111111112222211111"
            + "11111111111111111111111111111111"
            + "11111111111111111111111111111111"
            + "11113111111111111111111113333333"
            + "33333333320011111133333335532311"
            + "3311043355";

    /** A use of a field or method. For invokedynamic, all three names are empty. */
    static final class Reference {
        final int index;
        final String owner, name, descriptor;

        Reference(int index, String owner, String name, String descriptor) {
            this.index = index;
            this.owner = owner;
            this.name = name;
            this.descriptor = descriptor;
        }
    }

    /** A field or method that the class declares. */
    static final class Member {
        int flags;
        String name, descriptor;
        boolean hasConstantValue;
        /** What to write as the contents of the Code attribute. Null keeps them. */
        byte[] newCode;
        private int offset, end, codeStart, codeEnd;

        boolean is(int flag) {
            return (flags & flag) != 0;
        }
    }

    final String name;
    final int flags;
    final List<Member> fields, methods;

    /** Each constant with its tag; empty at the indexes that the format leaves unused. */
    final List<byte[]> pool = new ArrayList<>();

    private final byte[] header;
    private final ByteBuffer body;
    private final int methodsStart, attributesStart;
    private final List<byte[]> addedMethods = new ArrayList<>();

    ClassFile(byte[] bytes) {
        header = Arrays.copyOf(bytes, 8);
        ByteBuffer in = ByteBuffer.wrap(bytes, header.length, bytes.length - header.length);
        int count = in.getChar();
        pool.add(new byte[0]);
        while (pool.size() < count) {
            byte[] constant = new byte[constantLength(in)];
            in.get(constant);
            pool.add(constant);
            if (constant[0] == LONG || constant[0] == DOUBLE) pool.add(new byte[0]);
        }
        body = ByteBuffer.wrap(Arrays.copyOfRange(bytes, in.position(), bytes.length));
        flags = body.getChar();
        name = text(operand(body.getChar(), 0));
        int interfaces = body.getChar(6);
        body.position(8 + 2 * interfaces);
        fields = readMembers();
        methodsStart = body.position();
        methods = readMembers();
        attributesStart = body.position();
    }

    boolean is(int flag) {
        return (flags & flag) != 0;
    }

    /** The superclass, and then the interfaces. */
    List<String> supertypes() {
        List<String> names = new ArrayList<>();
        names.add(text(operand(body.getChar(4), 0)));
        for (int which = 0; which < body.getChar(6); which++) names.add(text(operand(body.getChar(8 + 2 * which), 0)));
        return names;
    }

    /** The contents of an attribute of the class, or null. */
    ByteBuffer attribute(String kind) {
        for (int at = attributesStart + 2; at < body.capacity(); at += 6 + body.getInt(at + 2)) {
            if (text(body.getChar(at)).equals(kind)) return contents(at + 6);
        }
        return null;
    }

    /** The contents of the method's Code attribute, or null. */
    ByteBuffer code(Member method) {
        return method.codeStart == 0 ? null : contents(method.codeStart - 8);
    }

    /** Where each instruction starts, counted from the method's first. */
    List<Integer> instructionOffsets(Member method) {
        List<Integer> offsets = new ArrayList<>();
        for (int at = method.codeStart; at < method.codeEnd; at = nextInstruction(method, at)) {
            offsets.add(at - method.codeStart);
        }
        return offsets;
    }

    List<Reference> references() {
        List<Reference> references = new ArrayList<>();
        for (int index = 1; index < pool.size(); index++) {
            if (tag(index) >= FIELD_REF && tag(index) <= INTERFACE_METHOD_REF) references.add(reference(index));
        }
        return references;
    }

    List<Reference> referencesIn(Member method) {
        List<Reference> references = new ArrayList<>();
        for (int at = method.codeStart; at < method.codeEnd; at = nextInstruction(method, at)) {
            int opcode = opcode(at);
            if (opcode == INVOKEDYNAMIC) references.add(new Reference(0, "", "", ""));
            else if (opcode >= GETSTATIC && opcode < INVOKEDYNAMIC) references.add(reference(body.getChar(at + 1)));
        }
        return references;
    }

    /** Points every use at the static member of the same name in {@code owner}. */
    void redirect(Reference reference, String owner, String descriptor) {
        int ownerIndex = add(constant(CLASS, addText(owner)));
        int signature = add(constant(NAME_AND_TYPE, addText(reference.name), addText(descriptor)));
        pool.set(reference.index, constant(tag(reference.index), ownerIndex, signature));
        if (tag(reference.index) != METHOD_REF) return;

        for (Member method : methods) {
            for (int at = method.codeStart; at < method.codeEnd; at = nextInstruction(method, at)) {
                if (opcode(at) == INVOKEVIRTUAL && body.getChar(at + 1) == reference.index) {
                    body.put(at, (byte) INVOKESTATIC);
                }
            }
        }
        for (byte[] handle : pool) {
            if (handle.length > 0 && handle[0] == METHOD_HANDLE && handle[1] == REF_INVOKE_VIRTUAL
                    && ByteBuffer.wrap(handle).getChar(2) == reference.index) {
                handle[1] = REF_INVOKE_STATIC;
            }
        }
    }

    void rename(Member member, String newName) {
        member.name = newName;
        body.putChar(member.offset + 2, (char) addText(newName));
    }

    void retype(Member member, String newDescriptor) {
        member.descriptor = newDescriptor;
        body.putChar(member.offset + 4, (char) addText(newDescriptor));
    }

    void duplicate(Member method, String newName) {
        ByteBuffer copy = ByteBuffer.wrap(Arrays.copyOfRange(body.array(), method.offset, method.end));
        addedMethods.add(copy.putChar(2, (char) addText(newName)).array());
        body.putChar(methodsStart, (char) (methods.size() + addedMethods.size()));
    }

    void clearFlag(Member member, int flag) {
        member.flags &= ~flag;
        body.putChar(member.offset, (char) member.flags);
    }

    byte[] toBytes() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(header, 0, header.length);
        out.write(pool.size() >> 8);
        out.write(pool.size());
        for (byte[] constant : pool) out.write(constant, 0, constant.length);
        int copied = 0;
        for (Member method : methods) {
            if (method.newCode == null) continue;
            int lengthAt = method.codeStart - 12;
            out.write(body.array(), copied, lengthAt - copied);
            out.write(ByteBuffer.allocate(4).putInt(method.newCode.length).array(), 0, 4);
            out.write(method.newCode, 0, method.newCode.length);
            copied = lengthAt + 4 + body.getInt(lengthAt);
        }
        out.write(body.array(), copied, attributesStart - copied);
        for (byte[] method : addedMethods) out.write(method, 0, method.length);
        out.write(body.array(), attributesStart, body.capacity() - attributesStart);
        return out.toByteArray();
    }

    /** An attribute's contents, which follow its length. */
    private ByteBuffer contents(int start) {
        return ByteBuffer.wrap(body.array(), start, body.getInt(start - 4)).slice();
    }

    private static int constantLength(ByteBuffer in) {
        int tag = in.get(in.position());
        // By tag, from 0. An unknown one throws, and the program is declined.
        return tag == UTF8 ? 3 + in.getChar(in.position() + 1) : "000559933555500435533".charAt(tag) - '0';
    }

    private List<Member> readMembers() {
        List<Member> members = new ArrayList<>();
        for (int left = body.getChar(); left > 0; left--) {
            Member member = new Member();
            member.offset = body.position();
            member.flags = body.getChar();
            member.name = text(body.getChar());
            member.descriptor = text(body.getChar());
            for (int attributes = body.getChar(); attributes > 0; attributes--) readAttribute(member);
            member.end = body.position();
            members.add(member);
        }
        return members;
    }

    private void readAttribute(Member member) {
        String kind = text(body.getChar());
        int length = body.getInt(), start = body.position();
        if (kind.equals("ConstantValue")) member.hasConstantValue = true;
        if (kind.equals("Code")) {
            member.codeStart = start + 8;
            member.codeEnd = member.codeStart + body.getInt(start + 4);
        }
        body.position(start + length);
    }

    private int opcode(int at) {
        return body.get(at) & 0xff;
    }

    private int nextInstruction(Member method, int at) {
        int aligned = method.codeStart + ((at - method.codeStart + 4) & ~3);
        switch (opcode(at)) {
            case TABLESWITCH:
                return aligned + 12 + 4 * (body.getInt(aligned + 8) - body.getInt(aligned + 4) + 1);
            case LOOKUPSWITCH:
                return aligned + 8 + 8 * body.getInt(aligned + 4);
            case WIDE:
                return at + (opcode(at + 1) == IINC ? 6 : 4);
            default:
                return at + INSTRUCTION_LENGTHS.charAt(opcode(at)) - '0';
        }
    }

    Reference reference(int index) {
        int signature = operand(index, 1);
        String owner = text(operand(operand(index, 0), 0));
        return new Reference(index, owner, text(operand(signature, 0)), text(operand(signature, 1)));
    }

    int tag(int index) {
        return pool.get(index).length == 0 ? 0 : pool.get(index)[0];
    }

    int operand(int index, int which) {
        return ByteBuffer.wrap(pool.get(index)).getChar(1 + 2 * which);
    }

    String text(int index) {
        return new String(pool.get(index), 3, pool.get(index).length - 3, StandardCharsets.UTF_8);
    }

    static byte[] constant(int tag, int... operands) {
        ByteBuffer bytes = ByteBuffer.allocate(1 + 2 * operands.length).put((byte) tag);
        for (int operand : operands) bytes.putChar((char) operand);
        return bytes.array();
    }

    int addText(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return add(ByteBuffer.allocate(3 + bytes.length).put(constant(UTF8, bytes.length)).put(bytes).array());
    }

    int add(byte[] constant) {
        pool.add(constant);
        return pool.size() - 1;
    }
}

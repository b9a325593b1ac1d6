// Takes descriptors apart, and widens the ints in them (JVM specification, 4.3).

import java.util.ArrayList;
import java.util.List;

final class Types {
    static List<String> parameters(String descriptor) {
        List<String> types = new ArrayList<>();
        int start = 1;
        while (descriptor.charAt(start) != ')') {
            int last = start;
            while (descriptor.charAt(last) == '[') last++;
            if (descriptor.charAt(last) == 'L') last = descriptor.indexOf(';', last);
            types.add(descriptor.substring(start, last + 1));
            start = last + 1;
        }
        return types;
    }

    static String result(String descriptor) {
        return descriptor.substring(descriptor.indexOf(')') + 1);
    }

    /** How the JVM holds a value of the type: as I, J, F or D, or as A for a reference. V stays. */
    static char kind(String type) {
        char first = type.charAt(0);
        if (first == 'L' || first == '[') return 'A';
        return "ZBCS".indexOf(first) >= 0 ? 'I' : first;
    }

    static String parameterKinds(String descriptor) {
        StringBuilder kinds = new StringBuilder();
        for (String type : parameters(descriptor)) kinds.append(kind(type));
        return kinds.toString();
    }

    static int slots(String kinds) {
        int slots = 0;
        for (char kind : kinds.toCharArray()) slots += kind == 'J' || kind == 'D' ? 2 : 1;
        return slots;
    }

    /** A type or a method's descriptor, with long for each int. */
    static String widened(String descriptor) {
        if (!descriptor.startsWith("(")) return descriptor.equals("I") ? "J" : withWideArrays(descriptor);
        StringBuilder wide = new StringBuilder("(");
        for (String type : parameters(descriptor)) wide.append(widened(type));
        return wide + ")" + widened(result(descriptor));
    }

    static String withWideArrays(String descriptor) {
        return descriptor.replace("[I", "[J");
    }
}

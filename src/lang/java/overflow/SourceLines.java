// Finds the file and line that an instruction came from.
// Kotlin numbers inlined code past the end of the file, and explains those numbers in a source map (JSR 45).

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

final class SourceLines {
    private static final Pattern FILE = Pattern.compile("\\+ (\\d+) (.+)");
    /** `LINE#FILE,COUNT:NUMBER,STEP` gives each of COUNT lines STEP numbers in the class. */
    private static final Pattern RANGE = Pattern.compile("(\\d+)#(\\d+)(?:,(\\d+))?:(\\d+)(?:,(\\d+))?");

    private final String fileName;
    /** By line number in the class: where the code was written, and the call that it was inlined at. */
    private final Map<Integer, String> origins = new HashMap<>(), calls = new HashMap<>();
    /** A copy of a library's class with the program's lambda inlined, as `sortedBy` makes. */
    private final boolean isLibraryCopy;

    SourceLines(ClassFile file) {
        ByteBuffer name = file.attribute("SourceFile"), map = file.attribute("SourceDebugExtension");
        fileName = name == null ? file.name : file.text(name.getChar());
        isLibraryCopy = file.name.contains("$$inlined$");
        if (map != null) readMap(StandardCharsets.UTF_8.decode(map).toString());
    }

    /** As `Main.java:11`. The line is 0 if the class has none. */
    String lineAt(Code code, int offset) {
        for (int number : code.lines.headMap(offset, true).descendingMap().values()) {
            String own = fileName + ":" + number;
            if (isLibraryCopy) return origins.getOrDefault(number, own);
            if (calls.containsKey(number)) return calls.get(number);
            if (origins.isEmpty() || own.equals(origins.get(number))) return own;
        }
        return fileName + ":0";
    }

    private void readMap(String map) {
        Map<String, String> files = new HashMap<>();
        Map<Integer, String> sites = origins;
        for (String row : map.split("\n")) {
            if (row.equals("*S KotlinDebug")) sites = calls;
            Matcher file = FILE.matcher(row), range = RANGE.matcher(row);
            if (file.matches()) files.put(file.group(1), file.group(2));
            if (!range.matches()) continue;

            int line = number(range, 1), count = number(range, 3), first = number(range, 4), step = number(range, 5);
            for (int which = 0; which < count * step; which++) {
                sites.put(first + which, files.get(range.group(2)) + ":" + (line + which / step));
            }
        }
    }

    private static int number(Matcher range, int group) {
        return range.group(group) == null ? 1 : Integer.parseInt(range.group(group));
    }
}

// The command line. `Overflow checked IN OUT` writes a copy of a program that reports integer overflow, and
// `Overflow wide IN OUT` one whose ints have 64 bits.
// IN is a folder of classes or a jar, whose main class is printed. The copy runs as `java -cp OUT:IN MAIN`.

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class Overflow {
    /** What kotlinc packs into a jar beside the program. */
    private static final String[] LIBRARY_FOLDERS = {
        "kotlin/", "kotlinx/", "org/jetbrains/", "org/intellij/", "META-INF/"
    };

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 3 || !arguments[0].matches("checked|wide")) {
            System.err.println("usage: Overflow checked|wide IN OUT");
            System.exit(2);
        }
        Path in = Paths.get(arguments[1]), out = Paths.get(arguments[2]);
        List<ClassFile> classes = Files.isDirectory(in) ? readFolder(in) : readJar(in);
        try {
            if (arguments[0].equals("checked")) writeChecked(classes, out);
            else writeWide(classes, in, out);
        } catch (Unsupported reason) {
            System.err.println("unsupported: " + reason.getMessage());
            System.exit(3);
        }
    }

    private static void writeChecked(List<ClassFile> classes, Path out) throws IOException {
        ClassFile hooks = readHooks("BanryeChecks");
        Checker checker = new Checker(hooks);
        for (ClassFile file : classes) checker.addChecks(file);
        classes.add(hooks);
        write(classes, out);
        Files.write(out.resolve(BanryeChecks.SITES_FILE), checker.sites);
    }

    private static void writeWide(List<ClassFile> classes, Path in, Path out) throws IOException {
        try (URLClassLoader libraries = new URLClassLoader(new URL[] {in.toUri().toURL()})) {
            new Widener(classes, libraries).widenAll();
        }
        classes.add(readHooks(WideLibrary.HOOKS));
        write(classes, out);
    }

    private static List<ClassFile> readFolder(Path folder) throws IOException {
        List<ClassFile> classes = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(folder.toRealPath())) {
            for (Path path : paths.sorted().collect(Collectors.toList())) {
                if (isClass(path.toString())) classes.add(new ClassFile(Files.readAllBytes(path)));
            }
        }
        return classes;
    }

    private static List<ClassFile> readJar(Path path) throws IOException {
        List<ClassFile> classes = new ArrayList<>();
        try (JarFile jar = new JarFile(path.toFile())) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (isClass(entry.getName()) && !isLibrary(entry.getName())) {
                    classes.add(new ClassFile(readAll(jar.getInputStream(entry))));
                }
            }
            String main = jar.getManifest().getMainAttributes().getValue("Main-Class");
            if (main == null) throw new IOException(path + " names no main class");
            System.out.println(main);
        }
        return classes;
    }

    private static boolean isClass(String name) {
        return name.endsWith(".class") && !name.endsWith("module-info.class");
    }

    private static boolean isLibrary(String name) {
        for (String folder : LIBRARY_FOLDERS) {
            if (name.startsWith(folder)) return true;
        }
        return false;
    }

    private static ClassFile readHooks(String name) throws IOException {
        return new ClassFile(readAll(Overflow.class.getResourceAsStream(name + ".class")));
    }

    private static void write(List<ClassFile> classes, Path out) throws IOException {
        for (ClassFile file : classes) {
            if (file.pool.size() > 0xffff) throw new Unsupported(file.name + " has too many constants");
            Path path = out.resolve(file.name + ".class");
            Files.createDirectories(path.getParent());
            Files.write(path, file.toBytes());
        }
    }

    private static byte[] readAll(InputStream stream) throws IOException {
        try (InputStream in = stream) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            byte[] chunk = new byte[8192];
            for (int length = in.read(chunk); length >= 0; length = in.read(chunk)) bytes.write(chunk, 0, length);
            return bytes.toByteArray();
        }
    }
}

// The runner's files and pipes, and what it can learn of its own process, on each system (see PROTOCOL.md).

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.StringTokenizer;

final class Channels {
    private static final String FILES = System.getenv("BANRYE_FILES");
    private static final boolean IS_WINDOWS = File.separatorChar == '\\';

    static final File INPUT = new File(FILES, "0"), OUTPUT = new File(FILES, "1"), ERRORS = new File(FILES, "2");
    static final File REQUEST = new File(FILES, "5"), RESULT = new File(FILES, "6");

    private Channels() {}

    static InputStream go() throws IOException {
        return IS_WINDOWS ? new FileInputStream(FileDescriptor.in) : new FileInputStream("/dev/fd/3");
    }

    static OutputStream reply() throws IOException {
        return IS_WINDOWS ? new FileOutputStream(FileDescriptor.out) : new FileOutputStream("/dev/fd/4");
    }

    /** Windows neither lists them nor has a low limit on them. */
    static int openFiles() {
        String[] open = new File("/dev/fd").list();
        return open == null ? 0 : open.length;
    }

    /** Without /proc, only the heap's. */
    static long residentBytes() throws IOException {
        if (!FILES.startsWith("/proc/")) return Runtime.getRuntime().totalMemory();
        String status = new String(Jdk.readAll(new FileInputStream("/proc/self/status")), Charset.defaultCharset());
        StringTokenizer words = new StringTokenizer(status.substring(status.indexOf("VmRSS:")));
        words.nextToken();
        return Long.parseLong(words.nextToken()) << 10;
    }
}

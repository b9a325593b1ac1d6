// The resident runner for Java and Kotlin (see PROTOCOL.md): Runner CLASSES_DIR MAIN_CLASS, or Runner JAR.
//
// It avoids lambdas and string concatenation, each of which would slow its start.

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.Charset;
import java.util.Arrays;

final class Runner implements Runnable, Thread.UncaughtExceptionHandler {
    private static final int HEADER_BYTES = 12, SIGXFSZ = 25, RUNNER_FAILED = 70, DECLINED = 71;
    private static final int WATCH_MILLIS = 50, MOST_DESCRIPTORS = 512;
    private static final long USUAL_RESIDENT_BYTES = 128 << 20;

    /** A new JVM costs thousands of tests, so one whose salt may show lives for a share of the tests before it. */
    private static final int FEWEST_TESTS = 64, TESTS_BEFORE_FOR_EACH_MORE = 5;

    /** System.out's buffer in the JDK. What write(int) leaves in it is lost at exit. */
    private static final int STDOUT_BUFFER_BYTES = 128;

    private final InputStream go = Channels.go();
    private final OutputStream reply = Channels.reply();
    private final RandomAccessFile result = new RandomAccessFile(Channels.RESULT, "rw");
    private final RandomAccessFile input = new RandomAccessFile(Channels.INPUT, "rw");
    private final RandomAccessFile output = new RandomAccessFile(Channels.OUTPUT, "r");

    private final Program program;
    private final ThreadGroup programThreads = Thread.currentThread().getThreadGroup();
    private final PrintStream errors = System.err;
    private final String outputCharset = System.getProperty("stdout.encoding", Charset.defaultCharset().name());
    private final long room = Long.parseLong(System.getenv("BANRYE_ROOM"));
    private final byte[] chunk = new byte[8192];

    private long nextRecord, testsLeft = Long.MAX_VALUE;
    /** The running test's record, once it has ended or called exit. Guarded by this. */
    private byte[] record;
    private volatile boolean isSpoilt, isCheckDue;

    private Runner(Program program) throws IOException {
        this.program = program;
        if (program.hashOrder.showsSalt) {
            long testsBefore = Long.parseLong(System.getenv().getOrDefault("BANRYE_TESTS_RUN", "0"));
            testsLeft = FEWEST_TESTS + testsBefore / TESTS_BEFORE_FOR_EACH_MORE;
        }
    }

    public static void main(String[] arguments) {
        try {
            Runner runner = new Runner(new Program(new Classes(arguments)));
            BanryeHooks.runner = runner;
            Thread.setDefaultUncaughtExceptionHandler(runner);
            Thread watchdog = new Thread(runner.programThreads.getParent(), runner, "watchdog", 1 << 20);
            watchdog.setDaemon(true);
            watchdog.start();
            runner.serve();
            Runtime.getRuntime().halt(0);
        } catch (Program.Declined declined) {
            System.err.println(declined.getMessage());
            Runtime.getRuntime().halt(DECLINED);
        } catch (Throwable failure) {
            System.err.println(failure);
            Runtime.getRuntime().halt(RUNNER_FAILED);
        }
    }

    private void serve() throws IOException, ReflectiveOperationException {
        reply.write('D');
        while (go.read() >= 0) {
            nextRecord = 0;
            InputStream request = new BufferedInputStream(new FileInputStream(Channels.REQUEST));
            try (DataInputStream batch = new DataInputStream(request)) {
                for (int left = readNumber(batch); left > 0; left--) {
                    runTest(prepareTest(batch));
                    program.reset();
                    writeRecord();
                    if (isCheckDue) checkResources();
                    if (isSpoilt || --testsLeft == 0) retire();
                }
            }
            reply.write('D');
        }
    }

    /** Fills the input file, and returns the arguments. */
    private String[] prepareTest(DataInputStream batch) throws IOException {
        byte[] packed = new byte[readNumber(batch)];
        int inputSize = readNumber(batch);
        batch.readFully(packed);
        input.seek(0);
        for (int left = inputSize; left > 0; left -= chunk.length) {
            batch.readFully(chunk, 0, Math.min(left, chunk.length));
            input.write(chunk, 0, Math.min(left, chunk.length));
        }
        input.setLength(inputSize);
        if (packed.length == 0) return new String[0];
        String[] terminated = new String(packed, Charset.defaultCharset()).split("\0", -1);
        return Arrays.copyOf(terminated, terminated.length - 1);
    }

    private void runTest(String[] arguments) throws IOException, ReflectiveOperationException {
        try (FileInputStream in = new FileInputStream(Channels.INPUT);
                FileOutputStream out = new FileOutputStream(Channels.OUTPUT);
                FileOutputStream err = BanryeHooks.exposesDescriptors ? new FileOutputStream(Channels.ERRORS) : null) {
            BanryeHooks.in = in.getFD();
            BanryeHooks.out = out.getFD();
            if (err != null) BanryeHooks.err = err.getFD();
            System.setIn(new BufferedInputStream(in));
            System.setOut(new PrintStream(new BufferedOutputStream(out, STDOUT_BUFFER_BYTES), true, outputCharset));
            System.setErr(errors);

            int status = 0;
            try {
                program.run(arguments);
            } catch (InvocationTargetException | Error thrown) {
                uncaughtException(Thread.currentThread(), thrown.getCause() == null ? thrown : thrown.getCause());
                status = 1;
            }
            joinProgramThreads();
            noteExit(status);
        }
    }

    private void joinProgramThreads() {
        for (Thread thread = nextToJoin(); thread != null; thread = nextToJoin()) {
            try {
                thread.join();
            } catch (InterruptedException meantForTheProgram) {
                continue;
            }
        }
        Thread.interrupted();
    }

    /** A live thread that a JVM would wait for, or null. */
    private Thread nextToJoin() {
        Thread[] threads = new Thread[programThreads.activeCount() + 1];
        for (int i = programThreads.enumerate(threads) - 1; i >= 0; i--) {
            if (threads[i].isDaemon()) isSpoilt = true;
            else if (threads[i] != Thread.currentThread()) return threads[i];
        }
        return null;
    }

    /** Running out of memory or stack can strike in the middle of a JDK class's initialiser. */
    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        if (thrown instanceof VirtualMachineError) isSpoilt = true;
    }

    /** Fixes the test's outcome. Whatever it prints or throws while it unwinds is ignored. */
    synchronized void noteExit(int status) {
        if (record != null) return;
        try {
            long size = output.length();
            boolean canFit = HEADER_BYTES + size <= room;
            record = new byte[HEADER_BYTES + (canFit ? (int) size : 0)];
            putNumber(record, 0, canFit ? status : -SIGXFSZ);
            putNumber(record, 8, record.length - HEADER_BYTES);
            output.seek(0);
            output.readFully(record, HEADER_BYTES, record.length - HEADER_BYTES);
        } catch (IOException | OutOfMemoryError failure) {
            Runtime.getRuntime().halt(RUNNER_FAILED);
        }
    }

    private synchronized void writeRecord() throws IOException {
        if (nextRecord + record.length > room) retire();
        result.seek(nextRecord);
        result.write(record);
        nextRecord += record.length;
        record = null;
    }

    /** The watchdog. It ends a test that has called exit but keeps running, in any thread. */
    @Override
    public void run() {
        try {
            for (byte[] seen = null; ; Thread.sleep(WATCH_MILLIS)) {
                isCheckDue = true;
                synchronized (this) {
                    if (record != null && record == seen) {
                        writeRecord();
                        retire();
                    }
                    seen = record;
                }
            }
        } catch (IOException | InterruptedException failure) {
            Runtime.getRuntime().halt(RUNNER_FAILED);
        }
    }

    private void checkResources() throws IOException {
        isCheckDue = false;
        // Only a collection closes the files that tests have left open.
        if (Channels.openFiles() > MOST_DESCRIPTORS) System.gc();
        // A deep stack or a large heap stays resident, and would count against later tests. The heap may
        // grow to twice the memory limit.
        long residentBytes = Channels.residentBytes();
        if (residentBytes > Math.max(USUAL_RESIDENT_BYTES, Runtime.getRuntime().maxMemory() / 4)) isSpoilt = true;
    }

    private void retire() throws IOException {
        reply.write('R');
        Runtime.getRuntime().halt(0);
    }

    private static int readNumber(DataInputStream in) throws IOException {
        return Integer.reverseBytes(in.readInt());
    }

    private static void putNumber(byte[] bytes, int offset, int number) {
        for (int i = 0; i < 4; i++) bytes[offset + i] = (byte) (number >> 8 * i);
    }
}

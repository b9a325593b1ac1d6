/* The resident runner for C, C++ and Rust where runner.c cannot be built (see PROTOCOL.md). It needs only POSIX.
 * Link it before the program's object, since a Mac runs constructors in that order.
 *
 * It takes over in the first constructor, and forks for each test. The child returns from there, and goes through
 * the other constructors, main and exit as any process does.
 *
 * It has no globals and leaves the heap alone, so the program's keep their neighbours. It avoids `read`, `write`,
 * `wait` and `pipe`, which a program may own. One that owns another of its calls crashes here, and goes on in fresh
 * processes.
 */
#define _GNU_SOURCE
#define _DARWIN_C_SOURCE

#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { INPUT, OUTPUT, ERRORS, GO, REPLY, REQUEST, RESULT };

#define RUNNER_FAILED 70
#define CHUNK_BYTES (256 << 10)
#define MOST_STREAMS 8
/* Only a new server has new addresses, which a program may hash or take for a seed. */
#define FEWEST_TESTS 64
#define TESTS_BEFORE_FOR_EACH_MORE 5

#ifdef __APPLE__
#define FIRST_CONSTRUCTOR __attribute__((constructor))
#define PEAK_UNITS_IN_KIB 1024
#else
#define FIRST_CONSTRUCTOR __attribute__((constructor(101)))
#define PEAK_UNITS_IN_KIB 1
#endif

struct header {
    int32_t status;
    uint32_t peak_kib, output_size;
};

struct server {
    char *executable;
    char *chunk;
    bool talks;
    long tests_left, room;
    long next_test, next_record;
};

static long must(long result) {
    if (result < 0) _exit(RUNNER_FAILED);
    return result;
}

static void *mapped(size_t size) {
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (memory == MAP_FAILED) _exit(RUNNER_FAILED);
    return memory;
}

static long setting(const char *name) {
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : 0;
}

static void reply(char byte) { must(writev(REPLY, &(struct iovec){&byte, 1}, 1)); }

static _Noreturn void retire(void) {
    reply('R');
    _exit(0);
}

static long take_number(struct server *server) {
    uint32_t number = 0;
    server->next_test += must(pread(REQUEST, &number, sizeof number, server->next_test));
    return number;
}

static void copy(struct server *server, int from, long start, long size, int to, long place) {
    for (long done = 0; done < size;) {
        long got = pread(from, server->chunk, size - done < CHUNK_BYTES ? size - done : CHUNK_BYTES, start + done);
        must(got - 1);
        done += must(pwrite(to, server->chunk, got, place + done));
    }
}

/* Each arrives with a higher number than it is to have. */
static void take_streams(void) {
    char note[16];
    union {
        struct cmsghdr header;
        char room[CMSG_SPACE(MOST_STREAMS * sizeof(int))];
    } control;
    struct iovec text = {note, sizeof note};
    struct msghdr packet = {.msg_iov = &text, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
    must(recvmsg(ERRORS, &packet, 0) - 1);
    const int *streams = (const int *)CMSG_DATA(&control.header);
    int count = (int)((control.header.cmsg_len - CMSG_LEN(0)) / sizeof(int));
    for (int fd = 0; fd < count; fd++) {
        must(dup2(streams[fd], fd));
        close(streams[fd]);
    }
}

/* What `execv` takes, from `size` bytes of the request. */
static char **load_arguments(struct server *server, long start, long size) {
    char *bytes = mapped(size), **arguments = mapped((size + 2) * sizeof *arguments);
    must(pread(REQUEST, bytes, size, start) - size);
    int count = 0;
    arguments[count++] = server->executable;
    for (long i = 0; i < size; i++) {
        if (i == 0 || bytes[i - 1] == 0) arguments[count++] = bytes + i;
    }
    return arguments;
}

static void write_record(struct server *server, int status, long peak) {
    long size = must(lseek(OUTPUT, 0, SEEK_END));
    struct header header = {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), peak / PEAK_UNITS_IN_KIB, size};
    if (server->next_record + (long)sizeof header + size > server->room) {
        if (server->next_record > 0) retire();
        header.status = -SIGXFSZ;
        header.output_size = 0;
    }
    server->next_record += must(pwrite(RESULT, &header, sizeof header, server->next_record));
    copy(server, OUTPUT, 0, header.output_size, RESULT, server->next_record);
    server->next_record += header.output_size;
}

/* Returns true in the child, which is to become the program. */
static bool run_test(struct server *server) {
    long arguments_size = take_number(server);
    long input_size = take_number(server);
    long start = server->next_test;
    server->next_test += arguments_size + input_size;
    copy(server, REQUEST, start + arguments_size, input_size, INPUT, 0);
    must(ftruncate(INPUT, input_size));
    must(ftruncate(OUTPUT, 0));
    must(lseek(INPUT, 0, SEEK_SET));
    must(lseek(OUTPUT, 0, SEEK_SET));

    pid_t child = must(fork());
    if (child == 0) {
        char **arguments = arguments_size > 0 ? load_arguments(server, start, arguments_size) : NULL;
        /* The program's first file is 3, as usual. */
        for (int fd = GO; fd <= RESULT; fd++) close(fd);
        if (server->talks) take_streams();
        if (!arguments) return true;
        /* No call gives main other arguments, so the program starts again with them. It then does not serve. */
        must(execv(server->executable, arguments));
    }
    int status;
    struct rusage usage;
    must(wait4(child, &status, 0, &usage));
    write_record(server, status, usage.ru_maxrss);
    return false;
}

/* Both glibc and macOS give a constructor the arguments of main. */
FIRST_CONSTRUCTOR static void serve(int argc, char **argv) {
    if (argc != 1) return;
    struct server server = {.executable = argv[0], .chunk = mapped(CHUNK_BYTES), .room = setting("BANRYE_ROOM")};
    server.talks = setting("BANRYE_TALK") == 1;
    server.tests_left = FEWEST_TESTS + setting("BANRYE_TESTS_RUN") / TESTS_BEFORE_FOR_EACH_MORE;
    for (;;) {
        char go;
        reply('D');
        if (readv(GO, &(struct iovec){&go, 1}, 1) != 1) _exit(0);
        server.next_test = server.next_record = 0;
        for (long left = take_number(&server); left > 0; left--) {
            if (run_test(&server)) return;
            if (--server.tests_left == 0) retire();
        }
    }
}

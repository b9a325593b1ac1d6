/* The resident runner for C and C++ (see PROTOCOL.md). Link it statically after
 * the program's object, with the flags that runner_hooks.h names.
 *
 * It takes over before the program's first constructor. Each test resumes from
 * there and goes through constructors, main and exit as any process does; then
 * memory is rewound. A test that does something which cannot be undone is run
 * again by the spare: an untouched copy of this process, which forks for it.
 */
#define _GNU_SOURCE

#if !defined(__x86_64__) || !defined(__linux__)
#error "the C runner needs x86-64 Linux"
#endif

#include <elf.h>
#include <limits.h>
#include <sched.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/uio.h>
#include <sys/wait.h>

#include "runner_hooks.h"
#include "runner_kernel.h"
#include "runner_memory.h"
#include "runner_traps.h"

#define MOST_ARGUMENT_BYTES (256 * KIB)
#define MOST_FORKS_IN_A_ROW 1024
#define MOST_STREAMS 8
/* The status of a dialogue that was abandoned. No program can exit with it. */
#define BROKEN_OFF 256

/* Only a new process has new addresses, which a program may hash or take for a seed.
 * One costs about a hundred tests, so each lives for a share of the tests before it. */
#define FEWEST_TESTS 64
#define TESTS_BEFORE_FOR_EACH_MORE 5

/* Private copies of descriptors 0 to 6, then the runner's line to the spare. */
enum { INPUT = FIRST_PRIVATE_FD, OUTPUT, ERRORS, GO, REPLY, REQUEST, RESULT, TO_PEER, FROM_PEER };

struct extent {
    long offset, size;
};

struct outcome {
    int32_t status;
    uint32_t peak_kib;
};

struct runner {
    struct hooks hooks; /* first, at STATE_ADDRESS */
    struct context program_start;
    char *stack_top;
    char *argument_bytes;
    bool can_rewind, talks;
    int forks_due, forks_after_next_abandon;
    long tests_left;
    long page_faults;
    long input_size; /* LONG_MAX if a test may have changed it */
    unsigned long room;

    struct extent window; /* the part of the request that is in window_bytes */
    char window_bytes[64 * KIB];
    char output_bytes[64 * KIB];
    struct memory memory;
    struct traps traps;
};

_Static_assert(sizeof(struct runner) < STATE_SIZE / 2, "the rest is the runner's stack");

static void reply(char byte) { must(SYS(write, REPLY, &byte, 1)); }

static _Noreturn void retire(void) {
    reply('R');
    quit(0);
}

/* `size` bytes of the request, at most a window's worth, valid until the next call. */
static const char *view_request(struct runner *runner, long offset, long size) {
    struct extent *window = &runner->window;
    if (offset < window->offset || offset + size > window->offset + window->size) {
        window->offset = offset;
        window->size = SYS(pread64, REQUEST, runner->window_bytes, sizeof runner->window_bytes, offset);
        must(window->size - size);
    }
    return runner->window_bytes + (offset - window->offset);
}

static long request_number(struct runner *runner, long offset) {
    const unsigned char *bytes = (const unsigned char *)view_request(runner, offset, 4);
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (long)bytes[3] << 24;
}

static void load_arguments(struct runner *runner, struct extent arguments) {
    must(MOST_ARGUMENT_BYTES - arguments.size);
    char *bytes = runner->argument_bytes;
    if (arguments.size > 0) must(SYS(pread64, REQUEST, bytes, arguments.size, arguments.offset));
    runner->hooks.argc = 1;
    for (long i = 0; i < arguments.size; i++) {
        if (i == 0 || bytes[i - 1] == 0) runner->hooks.argv[runner->hooks.argc++] = bytes + i;
    }
    runner->hooks.argv[runner->hooks.argc] = NULL;
}

static void prepare_streams(struct runner *runner, struct extent input) {
    for (long done = 0; done < input.size;) {
        long size = smaller(input.size - done, sizeof runner->window_bytes);
        const char *bytes = view_request(runner, input.offset + done, size);
        done += must(SYS(pwrite64, INPUT, bytes, size, done));
    }
    if (input.size < runner->input_size) must(SYS(ftruncate, INPUT, input.size));
    runner->input_size = input.size;
    must(SYS(lseek, INPUT, 0, SEEK_SET));
    must(SYS(lseek, OUTPUT, 0, SEEK_SET));
}

static void close_all(int first, int last) {
    for (int fd = first; fd <= last; fd++) SYS(close, fd);
}

/* Like libc's fork, this updates the thread id that libc has cached. */
static long fork_dependent(void) {
    int *thread_id = NULL;
    SYS(prctl, PR_GET_TID_ADDRESS, &thread_id);
    long flags = thread_id ? CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID : 0;
    long child = must(SYS(clone, flags | SIGCHLD, 0, 0, thread_id));
    if (child == 0) SYS(prctl, PR_SET_PDEATHSIG, SIGKILL);
    return child;
}

/* Each arrives with a higher number than it is to have, and those before it have been moved by then.
 * Returns how many there are. */
static int take_streams(void) {
    char note[16];
    struct iovec text = {note, sizeof note};
    struct {
        struct cmsghdr header;
        int streams[MOST_STREAMS];
    } control;
    struct msghdr packet = {.msg_iov = &text, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
    must(SYS(recvmsg, 2, &packet, 0) - 1);
    int count = (int)((control.header.cmsg_len - sizeof control.header) / sizeof(int));
    for (int fd = 0; fd < count; fd++) {
        must(SYS(dup2, control.streams[fd], fd));
        SYS(close, control.streams[fd]);
    }
    return count;
}

static _Noreturn void serve_as_spare(struct runner *runner) {
    struct extent arguments;
    while (SYS(read, FROM_PEER, &arguments, sizeof arguments) == sizeof arguments) {
        load_arguments(runner, arguments);
        long child = fork_dependent();
        if (child == 0) {
            struct context unused;
            close_all(INPUT, FROM_PEER);
            if (runner->talks) take_streams();
            banrye_switch(&unused, &runner->program_start, 0);
        }
        int status;
        struct rusage usage;
        must(SYS(wait4, child, &status, 0, &usage));
        struct outcome outcome = {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
                                  (uint32_t)usage.ru_maxrss};
        must(SYS(write, TO_PEER, &outcome, sizeof outcome));
    }
    quit(0);
}

/* A seccomp filter is inherited and permanent, so the spare must predate it. */
static void start_spare(struct runner *runner) {
    int orders[2], outcomes[2];
    must(SYS(pipe2, orders));
    must(SYS(pipe2, outcomes));
    bool is_spare = fork_dependent() == 0;
    must(SYS(dup2, is_spare ? outcomes[1] : orders[1], TO_PEER));
    must(SYS(dup2, is_spare ? orders[0] : outcomes[0], FROM_PEER));
    for (int end = 0; end < 2; end++) {
        SYS(close, orders[end]);
        SYS(close, outcomes[end]);
    }
    if (!is_spare) return;
    /* Whoever reads the replies must see their end as soon as the runner dies. */
    close_all(GO, REPLY);
    serve_as_spare(runner);
}

static struct outcome run_forked(struct runner *runner, struct extent arguments) {
    struct outcome outcome;
    must(SYS(ftruncate, OUTPUT, 0));
    runner->traps.output_has_stale_tail = false;
    runner->input_size = LONG_MAX;
    must(SYS(write, TO_PEER, &arguments, sizeof arguments));
    if (SYS(read, FROM_PEER, &outcome, sizeof outcome) != sizeof outcome) quit(RUNNER_FAILED);
    /* The child shared these open files, and may have set O_APPEND. */
    SYS(fcntl, INPUT, F_SETFL, 0);
    SYS(fcntl, OUTPUT, F_SETFL, 0);
    return outcome;
}

/* Notes the CPU time so far, and returns whether a page has faulted since the last call. */
static bool take_usage(struct runner *runner) {
    struct rusage usage;
    must(SYS(getrusage, RUSAGE_THREAD, &usage));
    runner->traps.cpu_ns_before_test = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000000 +
                                       (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1000;
    long before = runner->page_faults;
    runner->page_faults = usage.ru_minflt + usage.ru_majflt;
    return runner->page_faults != before;
}

static int resume_program(struct runner *runner, const struct context *from) {
    runner->hooks.is_in_place = true;
    reset_floating_point();
    return banrye_switch(&runner->hooks.runner, from, 0);
}

/* Later tests start where this one has paused, unless the program has already done something. */
static void start_later(struct runner *runner) {
    if (!is_pristine(&runner->traps)) return;
    runner->program_start = runner->hooks.paused;
    runner->can_rewind = save_memory(&runner->memory, runner->stack_top);
}

/* Returns the exit status, or ABANDONED. */
static int run_in_place(struct runner *runner, struct extent arguments) {
    struct traps *traps = &runner->traps;
    load_arguments(runner, arguments);
    traps->output_has_stale_tail = !runner->talks;
    if (runner->talks) {
        traps->highest_descriptor = take_streams() - 1;
        traps->descriptors_changed = true;
    }
    int status = resume_program(runner, &runner->program_start);
    while (status == PAUSED) {
        start_later(runner);
        status = resume_program(runner, &runner->hooks.paused);
    }
    runner->hooks.may_pause = false;

    if (!check_usual_growth(&runner->memory.heap)) status = ABANDONED;
    release_leaks(traps);
    if (traps->descriptors_changed) {
        for (int fd = 0; fd <= 2; fd++) must(SYS(dup2, INPUT + fd, fd));
        traps->descriptors_changed = false;
        runner->input_size = LONG_MAX;
    }
    rewind_memory(&runner->memory, take_usage(runner));
    return status;
}

static struct outcome run_test(struct runner *runner, struct extent arguments, struct extent input) {
    prepare_streams(runner, input);
    if (runner->forks_due > 0) {
        runner->forks_due--;
    } else if (runner->can_rewind) {
        int status = run_in_place(runner, arguments);
        if (status != ABANDONED) {
            runner->forks_after_next_abandon = 0;
            return (struct outcome){status, 0};
        }
        /* The other side has heard its words, so only the caller can begin again. */
        if (runner->talks) {
            runner->can_rewind = false;
            return (struct outcome){BROKEN_OFF, 0};
        }
        /* Backing off keeps a rare abort cheap, and a thread in every test too. */
        runner->forks_due = runner->forks_after_next_abandon;
        runner->forks_after_next_abandon = (int)smaller(2 * runner->forks_due + 1, MOST_FORKS_IN_A_ROW);
        prepare_streams(runner, input);
    }
    return run_forked(runner, arguments);
}

/* Returns the offset of the next record. */
static long write_record(struct runner *runner, struct outcome outcome, long offset) {
    struct {
        struct outcome outcome;
        uint32_t output_size;
    } header = {outcome, 0};
    long size = must(SYS(lseek, OUTPUT, 0, runner->traps.output_has_stale_tail ? SEEK_CUR : SEEK_END));
    if (offset + sizeof header + size > runner->room) {
        if (offset > 0) retire();
        header.outcome.status = -SIGXFSZ;
        size = 0;
    }
    bool is_large = size > COUNT(runner->output_bytes);
    char *output = runner->output_bytes;
    if (is_large) {
        output = (char *)must(SYS(mmap, 0, size, PROT_READ, MAP_SHARED, OUTPUT, 0));
    } else {
        must(SYS(pread64, OUTPUT, output, size, 0));
    }
    header.output_size = (uint32_t)size;
    struct iovec parts[] = {{&header, sizeof header}, {output, (size_t)size}};
    offset += must(SYS(pwritev, RESULT, parts, COUNT(parts), offset));
    if (is_large) {
        SYS(munmap, output, size);
        SYS(ftruncate, OUTPUT, 0);
    }
    return offset;
}

static void run_batch(struct runner *runner) {
    runner->window.size = 0;
    long next_test = 4, next_record = 0;
    for (long left = request_number(runner, 0); left > 0; left--) {
        struct extent arguments = {next_test + 8, request_number(runner, next_test)};
        struct extent input = {arguments.offset + arguments.size, request_number(runner, next_test + 4)};
        next_test = input.offset + input.size;
        next_record = write_record(runner, run_test(runner, arguments, input), next_record);
        if (--runner->tests_left == 0) retire();
    }
}

/* The number after `prefix` in the environment, or 0. */
static long setting(char **environment, const char *prefix) {
    for (; *environment; environment++) {
        const char *entry = *environment, *wanted = prefix;
        while (*wanted && *entry == *wanted) entry++, wanted++;
        if (*wanted) continue;
        long number = 0;
        while (*entry >= '0' && *entry <= '9') number = 10 * number + (*entry++ - '0');
        return number;
    }
    return 0;
}

/* The kernel puts the executable's name at the very top. */
static char *find_stack_top(char **environment) {
    while (*environment) environment++;
    Elf64_auxv_t *entry = (Elf64_auxv_t *)(environment + 1);
    while (entry->a_type != AT_EXECFN) entry++;
    const volatile char *name = (char *)entry->a_un.a_val;
    while (*name) name++;
    return page_up((const char *)name + 1);
}

_Noreturn void banrye_serve(struct runner *runner, char **argv, char **environment) {
    for (int fd = 0; INPUT + fd <= RESULT; fd++) must(SYS(dup2, fd, INPUT + fd));
    close_all(3, RESULT - INPUT);
    runner->room = setting(environment, "BANRYE_ROOM=");
    runner->argument_bytes = allocate(&runner->memory, MOST_ARGUMENT_BYTES);
    runner->hooks.argv = (char **)allocate(&runner->memory, (MOST_ARGUMENT_BYTES + 2) * sizeof(char *));
    runner->hooks.argv[0] = argv[0];
    runner->program_start = runner->hooks.paused;
    runner->stack_top = find_stack_top(environment);
    long tests_run = setting(environment, "BANRYE_TESTS_RUN=");
    runner->tests_left = FEWEST_TESTS + tests_run / TESTS_BEFORE_FOR_EACH_MORE;
    runner->talks = setting(environment, "BANRYE_TALK=") == 1;

    start_spare(runner);
    runner->hooks.may_pause = true;
    runner->can_rewind = save_memory(&runner->memory, runner->stack_top) && install_traps(&runner->traps, &runner->memory.heap);
    for (;;) {
        char go;
        reply('D');
        if (SYS(read, GO, &go, 1) != 1) quit(0);
        run_batch(runner);
    }
}

/* Traces a program built with -fsanitize-coverage=trace-pc,trace-cmp, and writes the trace to its
 * standard output as it ends (see "Traces" in PROTOCOL.md). Off a Mac, link it statically, with
 *
 *     -Wl,--wrap=memcmp,--wrap=bcmp,--wrap=strcmp
 */
#define HOOK(name) __sanitizer_cov_trace_##name
#include "comparisons.h"

#include <sys/uio.h>

#define MOST_EDGES 8192
#define EDGE_INDEX_BITS 14

struct edge {
    uint32_t from, to, count;
};

static struct {
    uint32_t last_block, count;
    uint16_t index[1 << EDGE_INDEX_BITS]; /* one more than a position in all */
    struct edge all[MOST_EDGES];
} edges;

void HOOK(pc)(void) {
    uint32_t from = edges.last_block, to = edges.last_block = CALLER;
    uint32_t slot = (from * 40503u + to) * 2654435761u >> (32 - EDGE_INDEX_BITS);
    for (; edges.index[slot]; slot = (slot + 1) % (1 << EDGE_INDEX_BITS)) {
        struct edge *known = &edges.all[(edges.index[slot] - 1) % MOST_EDGES];
        if (known->to == to && known->from == from) {
            known->count++;
            return;
        }
    }
    uint32_t at = edges.count;
    if (at >= MOST_EDGES) return;
    edges.index[slot] = (uint16_t)(edges.count = at + 1);
    edges.all[at] = (struct edge){from, to, 1};
}

static int64_t whole(double number) { return number > -9e18 && number < 9e18 ? (int64_t)number : 0; }

void HOOK(cmpf)(float a, float b) { note_numbers(CALLER, whole(a), whole(b), 0); }
void HOOK(cmpd)(double a, double b) { note_numbers(CALLER, whole(a), whole(b), 0); }

#ifdef __APPLE__
/* It has no priorities. Destructors run in the opposite order to the linking, and this is linked first. */
#define LAST_DESTRUCTOR __attribute__((destructor))
#else
#define LAST_DESTRUCTOR __attribute__((destructor(101)))

extern const char __executable_start[], __data_start[];

static bool is_constant(const char *text) { return text >= __executable_start && text < __data_start; }

static size_t length_of(const volatile char *text) {
    size_t length = 0;
    while (length < LONGEST_WORD && text[length]) length++;
    return length;
}

/* The library compares for many callers in one place, so a constant is its own site.
 * It also compares texts of its own before the program's first block. */
static void note_texts(uint32_t caller, const char *a, size_t a_length, const char *b, size_t b_length) {
    if (edges.count == 0 || (is_constant(a) && is_constant(b))) return;
    if (is_constant(a)) {
        note_words((uint32_t)(uintptr_t)a, b, b_length, a, a_length);
    } else {
        note_words(is_constant(b) ? (uint32_t)(uintptr_t)b : caller, a, a_length, b, b_length);
    }
}

int __real_memcmp(const void *, const void *, size_t);
int __real_strcmp(const char *, const char *);

int __wrap_memcmp(const void *a, const void *b, size_t length) {
    if (length > 0) note_texts(CALLER, a, length, b, length);
    return __real_memcmp(a, b, length);
}

int __wrap_bcmp(const void *a, const void *b, size_t length) __attribute__((alias("__wrap_memcmp")));

int __wrap_strcmp(const char *a, const char *b) {
    note_texts(CALLER, a, length_of(a), b, length_of(b));
    return __real_strcmp(a, b);
}
#endif

/* It runs after the program's own destructors. */
LAST_DESTRUCTOR static void report(void) {
    struct header header = {MARK, edges.count, seen.number_count, seen.word_count};
    struct iovec parts[] = {{&header, sizeof header},
                            {edges.all, header.edges * sizeof *edges.all},
                            {seen.numbers, header.numbers * sizeof *seen.numbers},
                            {seen.words, header.words * sizeof *seen.words}};
    /* A trace that is missing or cut short is passed over. */
    if (writev(1, parts, 4) < 0) return;
}

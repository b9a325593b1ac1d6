/* Keeps the operands of a program's comparisons, by site (see "Traces" in PROTOCOL.md).
 *
 * Define HOOK(name) first. It names the functions that -fsanitize-coverage=trace-cmp calls.
 * The tables are dense, because a runner pays for each page that a test touches.
 */
#ifndef COMPARISONS_H
#define COMPARISONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MOST_NUMBERS 2048
#define MOST_WORDS 32
#define LONGEST_WORD 32
#define MOST_CASES 63
#define INDEX_BITS 13

/* A Mac loads a program at a new address each time. Elsewhere it is linked for a fixed one. */
#ifdef __APPLE__
extern const char _mh_execute_header[];
#define CALLER ((uint32_t)((const char *)__builtin_return_address(0) - _mh_execute_header))
#else
#define CALLER ((uint32_t)(uintptr_t)__builtin_return_address(0))
#endif

enum { BELOW = 1, ABOVE = 2, CONSTANT = 4 };

struct header {
    char mark[8];
    uint32_t edges, numbers, words;
};
#define MARK {0, 'b', 'a', 'n', 'r', 'y', 'e', 1}

struct numbers {
    uint32_t site, equal;
    uint16_t longest_streak, streak;
    uint32_t flags;
    int64_t nearest[2], after_streak[2];
};

struct words {
    uint32_t site;
    uint8_t lengths[2], equal;
    uint8_t rank; /* one more than the length of their shared start, or 0 if they have always been equal */
    char bytes[2][LONGEST_WORD];
};

static struct {
    bool is_paused;
    uint32_t number_count, word_count;
    uint16_t index[1 << INDEX_BITS]; /* one more than a position in numbers */
    struct words words[MOST_WORDS];
    struct numbers numbers[MOST_NUMBERS];
} seen;

static inline uint64_t distance(int64_t a, int64_t b) {
    return a < b ? (uint64_t)b - (uint64_t)a : (uint64_t)a - (uint64_t)b;
}

static inline struct numbers *numbers_at(uint32_t site) {
    uint32_t slot = site * 2654435761u >> (32 - INDEX_BITS);
    for (; seen.index[slot]; slot = (slot + 1) % (1 << INDEX_BITS)) {
        struct numbers *known = &seen.numbers[(seen.index[slot] - 1) % MOST_NUMBERS];
        if (known->site == site) return known;
    }
    uint32_t at = seen.number_count;
    if (at >= MOST_NUMBERS) return NULL;
    seen.index[slot] = (uint16_t)(seen.number_count = at + 1);
    seen.numbers[at] = (struct numbers){.site = site};
    return &seen.numbers[at];
}

static void note_numbers(uint32_t site, int64_t value, int64_t wanted, uint32_t flags) {
    struct numbers *at = numbers_at(site);
    if (!at) return;
    if (value == wanted) {
        at->equal++;
        if (++at->streak > at->longest_streak) at->longest_streak = at->streak;
        return;
    }
    bool is_first = at->flags == 0;
    if (is_first || distance(value, wanted) < distance(at->nearest[0], at->nearest[1])) {
        at->nearest[0] = value, at->nearest[1] = wanted;
    }
    if (is_first || at->streak == at->longest_streak) at->after_streak[0] = value, at->after_streak[1] = wanted;
    at->streak = 0;
    at->flags |= flags | (value < wanted ? BELOW : ABOVE);
}

static inline void note_words(uint32_t site, const char *value, size_t length, const char *wanted, size_t wanted_length) {
    struct words *at = seen.words, *end = seen.words + seen.word_count;
    while (at < end && at->site != site) at++;
    if (at >= seen.words + MOST_WORDS) return;
    if (at == end) seen.word_count++, at->site = site, at->equal = at->rank = 0;

    const char *texts[2] = {value, wanted};
    size_t lengths[2] = {length, wanted_length}, shared = 0;
    while (shared < length && shared < wanted_length && value[shared] == wanted[shared]) shared++;
    if (shared == length && shared == wanted_length) {
        at->equal = 1;
    } else if (shared < LONGEST_WORD && shared + 1 > at->rank) {
        at->rank = (uint8_t)(shared + 1);
        for (int side = 0; side < 2; side++) {
            at->lengths[side] = (uint8_t)(lengths[side] < LONGEST_WORD ? lengths[side] : LONGEST_WORD);
            for (int i = 0; i < at->lengths[side]; i++) at->bytes[side][i] = texts[side][i];
        }
    }
}

/* The compiler passes a constant first. Bytes are mostly letters, and wider numbers mostly signed. */
#define HOOKS(bytes, type)                                                                         \
    void HOOK(cmp##bytes)(type a, type b) {                                                        \
        if (!seen.is_paused) note_numbers(CALLER, a, b, 0);                                        \
    }                                                                                              \
    void HOOK(const_cmp##bytes)(type constant, type value) {                                       \
        if (!seen.is_paused) note_numbers(CALLER, value, constant, CONSTANT);                      \
    }
HOOKS(1, uint8_t)
HOOKS(2, int16_t)
HOOKS(4, int32_t)
HOOKS(8, int64_t)

/* `cases` holds their number, their width in bits, and then their values. Each gets a site of its own. */
void HOOK(switch)(uint64_t value, const uint64_t *cases) {
    for (uint32_t i = 0; !seen.is_paused && i < cases[0] && i < MOST_CASES; i++) {
        int spare = cases[1] == 32 ? 32 : 0;
        note_numbers(CALLER + (i << 26), (int64_t)(value << spare) >> spare,
                     (int64_t)(cases[2 + i] << spare) >> spare, CONSTANT);
    }
}

#endif

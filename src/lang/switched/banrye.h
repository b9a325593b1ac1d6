/* What a switched C or C++ program calls. mod.rs describes the arguments and the marks.
   It says `signed`, since many programs define `int` as something else. */
#include <stdio.h>

enum { BANRYE_CODE = 1, BANRYE_DEPTH = 2, BANRYE_MOST_CHOSEN = 64, BANRYE_MOST_SITES = 1 << 14 };
/* A loop is stopped by its steps, which are the same on a busy machine. Each takes a few nanoseconds. */
enum { BANRYE_STEPS_PER_MICROSECOND = 200 };

/* Code that runs before `main` is not edited, and has no limit. */
static double banrye_steps = 1e18;
static signed banrye_watch, banrye_chosen_count, banrye_chosen[BANRYE_MOST_CHOSEN];
static signed banrye_depth, banrye_next_mark = 100, banrye_mark_step = 10;
static char banrye_seen[BANRYE_MOST_SITES];

static inline void banrye_start(const char *const *banrye_word) {
    sscanf(banrye_word[1], "%lf", &banrye_steps);
    banrye_steps *= (signed)BANRYE_STEPS_PER_MICROSECOND;
    sscanf(banrye_word[2], "%d", &banrye_watch);
    for (banrye_word += 3; *banrye_word && banrye_chosen_count < BANRYE_MOST_CHOSEN; banrye_word++)
        sscanf(*banrye_word, "%d", &banrye_chosen[banrye_chosen_count++]);
}

/* Whether any edit in this range of numbers is chosen. */
static inline signed banrye_within(signed banrye_first, signed banrye_last) {
    for (signed banrye_each = 0; banrye_each < banrye_chosen_count; banrye_each++)
        if (banrye_first <= banrye_chosen[banrye_each] && banrye_chosen[banrye_each] <= banrye_last) return 1;
    return 0;
}

static inline signed banrye_on(signed banrye_edit) { return banrye_within(banrye_edit, banrye_edit); }

static inline signed banrye_at(signed banrye_site, signed banrye_first, signed banrye_last) {
    if (--banrye_steps < 0) __builtin_exit(3);
    if (banrye_watch == BANRYE_CODE && banrye_site < BANRYE_MOST_SITES && !banrye_seen[banrye_site]) {
        banrye_seen[banrye_site] = 1;
        printf("\1%d\2", banrye_site);
        fflush(stdout);
    }
    return banrye_within(banrye_first, banrye_last);
}

static inline char banrye_enter(signed banrye_line) {
    if (++banrye_depth > banrye_next_mark && banrye_watch == BANRYE_DEPTH) {
        printf("\1%d %d\2", banrye_next_mark, banrye_line);
        fflush(stdout);
        banrye_next_mark += banrye_mark_step;
        if (banrye_next_mark == 100 * banrye_mark_step) banrye_mark_step *= 10;
    }
    return 0;
}

static inline void banrye_leave(char *banrye_call) {
    (void)banrye_call;
    banrye_depth--;
}

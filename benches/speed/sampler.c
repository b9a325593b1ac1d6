/* The peer's generator: prints the input in pool/ that its seed picks. POOL is how many there are. */

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    static char input[1 << 16];
    char path[64];
    if (argc < 2) {
        return 1;
    }
    snprintf(path, sizeof path, "pool/%llu.in", 1 + strtoull(argv[1], NULL, 10) % POOL);
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        return 1;
    }
    fwrite(input, 1, fread(input, 1, sizeof input, file), stdout);
    return 0;
}

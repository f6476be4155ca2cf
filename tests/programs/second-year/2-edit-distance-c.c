#include <stdio.h>
#include <string.h>

#define MIN(a,b) ((a)<(b)?(a):(b))
#define UNKNOWN (-1)

static int table[16][16];

/** Cheapest way to turn s[0..i) into t[0..j). */
static int dist(const char *s, size_t i, const char *t, size_t j)
{
    if (i == 0) return (int)j;
    if (j == 0) return (int)i;

    int *slot = &table[i][j];
    if (*slot == UNKNOWN) {
        int sub = dist(s, i - 1, t, j - 1) + (s[i - 1] != t[j - 1]);
        *slot = MIN(sub, 1 + MIN(dist(s, i - 1, t, j), dist(s, i, t, j - 1)));
    }
    return *slot;
}

int main(void)
{
    const char *pairs[][2] = {{"kitten", "sitting"}, {"flaw", "lawn"}, {"", "abc"}};
    for (int k = 0; k < 3; k++) {
        const char *s = pairs[k][0], *t = pairs[k][1];
        memset(table, 0xff, sizeof table);
        printf("d('%s', '%s') = %d\n", s, t, dist(s, strlen(s), t, strlen(t)));
    }
    return 0;
}

#include <stdio.h>
#include <string.h>

typedef struct {
    char symbol[3];
    int number;
    float mass;
} element_t;

static const element_t TABLE[] = {
    {"Ag", 47, 107.87f}, {"Au", 79, 196.97f}, {"C", 6, 12.011f},
    {"Fe", 26, 55.845f}, {"H", 1, 1.008f},    {"Na", 11, 22.99f},
    {"O", 8, 15.999f},   {"Zn", 30, 65.38f},
};

const element_t *find(const element_t *base, size_t n, const char *key)
{
    if (n == 0) return NULL;
    size_t mid = n / 2;
    int cmp = strcmp(key, base[mid].symbol);
    if (cmp == 0) return &base[mid];
    return cmp < 0 ? find(base, mid, key) : find(base + mid + 1, n - mid - 1, key);
}

int main(void)
{
    const char *queries[] = {"Fe", "Ag", "Pb", "Zn", NULL};
    for (const char **q = queries; *q; q++) {
        const element_t *e = find(TABLE, sizeof TABLE / sizeof TABLE[0], *q);
        if (e) printf("%-2s Z=%d mass=%.2f index=%td\n", e->symbol, e->number, e->mass, e - TABLE);
        else printf("%-2s unknown\n", *q);
    }
    return 0;
}

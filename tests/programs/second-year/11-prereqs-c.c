// prereqs: read "course prerequisite" lines and print a valid study order.
// Chained hash table for the names, DFS for the topological sort.
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>

#define NBUCKETS 13

struct course {
    char *name;
    struct course *chain;
    struct { struct course **items; size_t len, cap; } deps;
    enum { UNSEEN, ACTIVE, DONE } state;
};

static struct course *buckets[NBUCKETS];

static unsigned long hash(const char *s)
{
    unsigned long h = 5381;
    for (int c; (c = *s++);)
        h = h * 33 + c;
    return h;
}

static struct course *intern(const char *name)
{
    struct course **pp = &buckets[hash(name) % NBUCKETS];
    while (*pp && strcmp((*pp)->name, name) != 0)
        pp = &(*pp)->chain;
    if (!*pp) {
        *pp = calloc(1, sizeof **pp);
        (*pp)->name = strdup(name);
    }
    return *pp;
}

static int visit(struct course *c)
{
    if (c->state == DONE)
        return 0;
    if (c->state == ACTIVE) {
        fprintf(stderr, "cycle through %s\n", c->name);
        return -1;
    }
    c->state = ACTIVE;
    for (size_t i = 0; i < c->deps.len; i++)
        if (visit(c->deps.items[i]) < 0)
            return -1;
    c->state = DONE;
    puts(c->name);
    return 0;
}

int main(void)
{
    char *line = NULL, a[32], b[32];
    size_t cap = 0;
    ssize_t n;

    while ((n = getline(&line, &cap, stdin)) > 0) {
        if (line[0] == '#' || sscanf(line, "%31s %31s", a, b) != 2)
            continue;
        struct course *c = intern(a);
        if (c->deps.len == c->deps.cap) {
            c->deps.cap = c->deps.cap ? c->deps.cap * 2 : 1;
            c->deps.items = realloc(c->deps.items, c->deps.cap * sizeof *c->deps.items);
        }
        c->deps.items[c->deps.len++] = intern(b);
    }
    free(line);

    for (int i = 0; i < NBUCKETS; i++)
        for (struct course *c = buckets[i]; c; c = c->chain)
            if (visit(c))
                return EXIT_FAILURE;
    return EXIT_SUCCESS;
}

#include <stdbool.h>
#include <stdio.h>

#define MAX_V 8
enum state { WHITE, GREY, BLACK };

typedef struct {
    int n;
    struct { int degree; int out[MAX_V]; } v[MAX_V];
} digraph;

static void add_edge(digraph *g, int from, int to) { g->v[from].out[g->v[from].degree++] = to; }

static bool visit(const digraph *g, int u, enum state mark[]) {
    mark[u] = GREY;
    for (int i = 0; i < g->v[u].degree; i++) {
        const int w = g->v[u].out[i];
        if (mark[w] == GREY) {
            printf("%s: back edge %d -> %d\n", __func__, u, w);
            return true;
        }
        if (mark[w] == WHITE && visit(g, w, mark)) return true;
    }
    mark[u] = BLACK;
    return false;
}

static bool has_cycle(const digraph *g) {
    enum state mark[MAX_V] = {WHITE};
    for (int u = 0; u < g->n; u++)
        if (mark[u] == WHITE && visit(g, u, mark)) return true;
    return false;
}

int main(void) {
    digraph g = {.n = 5};
    add_edge(&g, 0, 1); add_edge(&g, 0, 2); add_edge(&g, 1, 3);
    add_edge(&g, 2, 3); add_edge(&g, 3, 4);
    puts(has_cycle(&g) ? "cyclic" : "acyclic");
    add_edge(&g, 4, 2);
    puts(has_cycle(&g) ? "cyclic" : "acyclic");
}

#include <stdio.h>
#include <stdlib.h>

typedef struct node *link;
struct node { int v; link next; };
typedef struct graph { int V; link *adj; } *Graph;

static const char *course[] = { "intro", "discrete", "data structures", "algorithms", "systems", "compilers" };
static int cnt;

link NEW(int v, link next)
  { link x = malloc(sizeof *x);
    x->v = v; x->next = next;
    return x;
  }
Graph GRAPHinit(int V)
  { Graph G = malloc(sizeof *G);
    G->V = V; G->adj = calloc(V, sizeof(link));
    return G;
  }
void TSdfsR(Graph G, int v, int pre[], int ts[])
  { link t;
    pre[v] = 1;
    for (t = G->adj[v]; t != NULL; t = t->next)
      if (!pre[t->v]) TSdfsR(G, t->v, pre, ts);
    ts[cnt++] = v;
  }
int main(void)
  { int e[][2] = { {0,2}, {1,3}, {2,3}, {0,4}, {3,5}, {4,5} };
    int i, pre[6] = {0}, ts[6];
    Graph G = GRAPHinit(6);
    for (i = 0; i < 6; i++) G->adj[e[i][0]] = NEW(e[i][1], G->adj[e[i][0]]);
    for (i = 0; i < G->V; i++) if (!pre[i]) TSdfsR(G, i, pre, ts);
    while (cnt--) printf("%s\n", course[ts[cnt]]);
    return 0;
  }

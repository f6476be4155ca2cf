// Left-leaning red-black tree
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef enum { BLACK, RED } color_t;
typedef struct rb_node {
    char key;
    color_t color;
    struct rb_node *link[2];
} rb_node;

static bool is_red(const rb_node *h) { return h && h->color == RED; }

static rb_node *rotate(rb_node *h, int dir) {
    rb_node *x = h->link[!dir];
    h->link[!dir] = x->link[dir];
    x->link[dir] = h;
    x->color = h->color;
    h->color = RED;
    return x;
}

static rb_node *put(rb_node *h, char key) {
    if (!h) {
        h = malloc(sizeof *h);
        *h = (rb_node){.key = key, .color = RED};
        return h;
    }
    if (key != h->key) {
        int dir = key > h->key;
        h->link[dir] = put(h->link[dir], key);
    }
    if (is_red(h->link[1]) && !is_red(h->link[0])) h = rotate(h, 0);
    if (is_red(h->link[0]) && is_red(h->link[0]->link[0])) h = rotate(h, 1);
    if (is_red(h->link[0]) && is_red(h->link[1])) {
        h->color = RED;
        h->link[0]->color = h->link[1]->color = BLACK;
    }
    return h;
}

static void print_and_free(rb_node *h) {
    if (!h) { putchar('.'); return; }
    printf("(%c%s ", h->key, is_red(h) ? "*" : "");
    print_and_free(h->link[0]);
    print_and_free(h->link[1]);
    putchar(')');
    free(h);
}

int main(void) {
    rb_node *root = NULL;
    for (const char *s = "BALANCEDTREES"; *s; ++s) {
        root = put(root, *s);
        root->color = BLACK;
    }
    print_and_free(root);
    putchar('\n');
}

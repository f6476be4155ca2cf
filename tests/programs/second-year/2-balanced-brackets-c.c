#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct results { char **items; int size, capacity; };

void append(struct results *r, const char *s) {
    if (r->size == r->capacity) {
        r->capacity = r->capacity ? r->capacity * 2 : 2;
        r->items = realloc(r->items, r->capacity * sizeof(char *));
    }
    r->items[r->size] = malloc(strlen(s) + 1);
    strcpy(r->items[r->size++], s);
}

void generate(struct results *r, char *cur, int open, int close, int n) {
    if (close == n) {
        append(r, cur);
        return;
    }
    if (open < n) {
        cur[open + close] = '(';
        generate(r, cur, open + 1, close, n);
    }
    if (close < open) {
        cur[open + close] = ')';
        generate(r, cur, open, close + 1, n);
    }
}

int main(void) {
    struct results r = {NULL, 0, 0};
    char cur[9] = "";
    generate(&r, cur, 0, 0, 4);
    for (int i = 0; i < r.size; i++) {
        printf("%2d %s\n", i + 1, r.items[i]);
        free(r.items[i]);
    }
    free(r.items);
    return 0;
}

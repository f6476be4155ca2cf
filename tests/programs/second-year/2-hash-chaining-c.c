#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define BUCKETS 3

typedef struct pair {
    char key[12];
    int value;
    struct pair *next;
} pair_t;

unsigned hash(const char *s, unsigned h) {
    return *s ? hash(s + 1, h * 33 + (unsigned char)*s) : h % BUCKETS;
}

pair_t *chain_put(pair_t *p, const char *key, int value) {
    if (p == NULL) {
        p = calloc(1, sizeof(*p));
        strcpy(p->key, key);
        p->value = value;
    } else if (!strcmp(p->key, key)) {
        p->value += value;
    } else {
        p->next = chain_put(p->next, key, value);
    }
    return p;
}

pair_t *chain_remove(pair_t *p, const char *key) {
    if (p == NULL) return NULL;
    if (strcmp(p->key, key) == 0) {
        pair_t *rest = p->next;
        free(p);
        return rest;
    }
    p->next = chain_remove(p->next, key);
    return p;
}

int main(void) {
    pair_t *table[BUCKETS] = {NULL};
    char cmd[8], key[12];
    int qty;
    while (scanf("%7s %11s", cmd, key) == 2) {
        unsigned h = hash(key, 5381);
        if (cmd[0] == 'a' && scanf("%d", &qty) == 1) table[h] = chain_put(table[h], key, qty);
        else table[h] = chain_remove(table[h], key);
    }
    for (int i = 0; i < BUCKETS; i++) {
        printf("[%d]", i);
        for (pair_t *p = table[i]; p; p = p->next) printf(" %s=%d", p->key, p->value);
        printf("\n");
    }
    return 0;
}

/* General tree: first child / next sibling */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct entry ENTRY;
struct entry {
    char   name[16];
    long   size;
    ENTRY *child;
    ENTRY *sibling;
};

ENTRY *add(ENTRY *parent, const char *name, long size)
{
    ENTRY *e = (ENTRY *) calloc(1, sizeof(ENTRY)), **pp;
    strncpy(e->name, name, sizeof e->name - 1);
    e->size = size;
    if (parent != NULL) {
        for (pp = &parent->child; *pp; pp = &(*pp)->sibling)
            ;
        *pp = e;
    }
    return e;
}

long du(ENTRY *e, const char *prefix)
{
    char   path[80];
    long   total = e->size;
    ENTRY *c;

    snprintf(path, sizeof path, "%s/%s", prefix, e->name);
    for (c = e->child; c != NULL; c = c->sibling)
        total += du(c, path);
    printf("%6ld  %s\n", total, path);
    return total;
}

int main(void)
{
    ENTRY *root = add(NULL, "course", 1), *labs, *notes;
    labs = add(root, "labs", 1);
    notes = add(root, "notes", 1);
    add(labs, "list.c", 120);
    add(add(labs, "old", 1), "stack.c", 64);
    add(notes, "week1.txt", 300);
    add(notes, "week2.txt", 275);
    du(root, "");
    return 0;
}

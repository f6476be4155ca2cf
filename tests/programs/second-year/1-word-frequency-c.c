#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>

struct tnode {
    char *word;
    int count;
    struct tnode *left, *right;
};

struct tnode *addword(struct tnode *p, char *w)
{
    int cond;

    if (p == NULL) {            /* a new word */
        p = malloc(sizeof(struct tnode));
        p->word = strcpy(malloc(strlen(w) + 1), w);
        p->count = 1;
        p->left = p->right = NULL;
    } else if ((cond = strcmp(w, p->word)) == 0)
        p->count++;
    else if (cond < 0)
        p->left = addword(p->left, w);
    else
        p->right = addword(p->right, w);
    return p;
}

void report(struct tnode *p)
{
    for (; p != NULL; p = p->right) {
        report(p->left);
        printf("%4d %s\n", p->count, p->word);
    }
}

int main()
{
    struct tnode *root = NULL;
    char word[40];
    int c, n = 0;

    while ((c = getchar()) != EOF)
        if (isalpha(c) && n < 39)
            word[n++] = tolower(c);
        else if (n > 0) {
            word[n] = '\0';
            root = addword(root, word);
            n = 0;
        }
    report(root);
    return 0;
}

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { ALPHABET = 26 };

typedef struct trie
{
    bool is_word;
    struct trie *children[ALPHABET];
}
trie;

void add(trie **t, const char *word)
{
    if (*t == NULL)
    {
        *t = calloc(1, sizeof(trie));
    }
    if (*word == '\0')
    {
        (*t)->is_word = true;
        return;
    }
    add(&(*t)->children[*word - 'a'], word + 1);
}

void list(const trie *t, char buffer[], int depth)
{
    if (t->is_word)
    {
        printf("%.*s\n", depth, buffer);
    }
    for (int i = 0; i < ALPHABET; i++)
    {
        if (t->children[i] != NULL)
        {
            buffer[depth] = 'a' + i;
            list(t->children[i], buffer, depth + 1);
        }
    }
}

int unload(trie *t)
{
    if (t == NULL)
    {
        return 0;
    }
    int freed = 1;
    for (int i = 0; i < ALPHABET; i++)
    {
        freed += unload(t->children[i]);
    }
    free(t);
    return freed;
}

int main(void)
{
    trie *root = NULL;
    char word[32];
    while (scanf("%31s", word) != EOF)
    {
        add(&root, word);
    }
    list(root, word, 0);
    printf("nodes freed: %i\n", unload(root));
}

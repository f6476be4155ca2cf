#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int add(int a, int b) { return a + b; }
static int sub(int a, int b) { return a - b; }
static int mul(int a, int b) { return a * b; }

static const struct {
    const char *name;
    int (*apply)(int, int);
} ops[] = { {"+", add}, {"-", sub}, {"*", mul} };

/* tok is the current token; the others come from strtok */
static int eval(const char *tok)
{
    for (size_t i = 0; i < sizeof ops / sizeof ops[0]; i++) {
        if (strcmp(tok, ops[i].name) == 0) {
            int a = eval(strtok(NULL, " \n"));
            int b = eval(strtok(NULL, " \n"));
            return ops[i].apply(a, b);
        }
    }
    return atoi(tok);
}

int main(void)
{
    char buf[BUFSIZ];
    int line = 0;
    while (fgets(buf, sizeof buf, stdin) != NULL)
        printf("Case %d: %d\n", ++line, eval(strtok(buf, " \n")));
    return 0;
}

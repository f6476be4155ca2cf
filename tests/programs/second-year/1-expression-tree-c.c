#include <stdio.h>
#include <stdlib.h>

typedef enum { NUMBER, OPERATOR } Kind;
typedef struct Expr {
    Kind kind;
    union {
        int value;
        struct { char op; struct Expr *lhs, *rhs; };
    };
} Expr;

static int eval(const Expr *e) {
    if (e->kind == NUMBER) return e->value;
    switch (e->op) {
        case '+': return eval(e->lhs) + eval(e->rhs);
        case '-': return eval(e->lhs) - eval(e->rhs);
        case '*': return eval(e->lhs) * eval(e->rhs);
        default:  return eval(e->lhs) / eval(e->rhs);
    }
}

static void infix(const Expr *e, FILE *out) {
    if (e->kind == NUMBER) { fprintf(out, "%d", e->value); return; }
    fputc('(', out);
    infix(e->lhs, out);
    fprintf(out, " %c ", e->op);
    infix(e->rhs, out);
    fputc(')', out);
}

int main(void) {
    Expr pool[32], *stack[32];
    int used = 0, sp = 0;
    for (const char *s = "93-42+*82/+"; *s; s++) {
        Expr *e = &pool[used++];
        if (*s >= '0' && *s <= '9') {
            *e = (Expr){.kind = NUMBER, .value = *s - '0'};
        } else {
            e->kind = OPERATOR;
            e->op = *s;
            e->rhs = stack[--sp];
            e->lhs = stack[--sp];
        }
        stack[sp++] = e;
    }
    infix(stack[0], stdout);
    printf(" = %d\n", eval(stack[0]));
    return EXIT_SUCCESS;
}

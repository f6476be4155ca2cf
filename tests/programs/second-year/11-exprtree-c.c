/* exprtree.c -- build expression trees by recursive descent, then evaluate
 *
 *   expr   := term   { (+|-) term }
 *   term   := factor { ('*'|'/') factor }
 *   factor := number | '(' expr ')'
 */
#include <ctype.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Expr {
	enum { NUM, BIN } kind;
	union {
		double val;
		struct { char op; struct Expr *l, *r; } bin;
	};
} Expr;

static char *src;
static jmp_buf onerr;
static Expr *expr(void);

static void
fail(const char *msg)
{
	printf("error: %s\n", msg);
	longjmp(onerr, 1);
}

static int
peek(void)
{
	while (isspace((unsigned char)*src))
		src++;
	return *src;
}

static Expr *
factor(void)
{
	Expr *e;

	if (peek() == '(') {
		src++;
		e = expr();
		if (peek() != ')')
			fail("missing )");
		src++;
		return e;
	}
	if (!isdigit(peek()))
		fail("number expected");
	e = malloc(sizeof *e);
	e->kind = NUM;
	e->val = strtod(src, &src);
	return e;
}

static Expr *
chain(Expr *(*sub)(void), const char *ops)
{
	Expr *e = sub(), *n;

	while (peek() && strchr(ops, *src)) {
		n = malloc(sizeof *n);
		n->kind = BIN;
		n->bin.op = *src++;
		n->bin.l = e;
		n->bin.r = sub();
		e = n;
	}
	return e;
}

static Expr *term(void) { return chain(factor, "*/"); }
static Expr *expr(void) { return chain(term, "+-"); }

/* prints postfix as it goes */
static double
eval(Expr *e)
{
	double a, b;

	if (e->kind == NUM) {
		printf("%g ", e->val);
		return e->val;
	}
	a = eval(e->bin.l);
	b = eval(e->bin.r);
	printf("%c ", e->bin.op);
	switch (e->bin.op) {
	case '+': return a + b;
	case '-': return a - b;
	case '*': return a * b;
	default:  return a / b;
	}
}

int
main(void)
{
	static char line[256];

	while ((src = fgets(line, sizeof line, stdin)) != NULL)
		if (setjmp(onerr) == 0)
			printf("= %g\n", eval(expr()));
	return 0;
}

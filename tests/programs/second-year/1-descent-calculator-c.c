/*
 * expr   -> term { (+|-) term }
 * term   -> factor { (*|/) factor }
 * factor -> number | - factor | ( expr )
 */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *p;
static double expr(void);

static int peek(void)
{
	while (isspace((unsigned char)*p))
		p++;
	return *p;
}

static double factor(void)
{
	if (peek() == '-') {
		p++;
		return -factor();
	}
	if (peek() == '(') {
		double v;
		p++;
		v = expr();
		if (peek() == ')')
			p++;
		return v;
	}
	return strtod(p, &p);
}

static double term(void)
{
	double v = factor();
	while (peek() == '*' || peek() == '/') {
		if (*p++ == '*')
			v *= factor();
		else
			v /= factor();
	}
	return v;
}

static double expr(void)
{
	double v = term();
	for (;;)
		switch (peek()) {
		case '+': p++; v += term(); break;
		case '-': p++; v -= term(); break;
		default: return v;
		}
}

int main(void)
{
	char line[128];
	while (fgets(line, sizeof line, stdin)) {
		line[strcspn(line, "\n")] = '\0';
		p = line;
		printf("%s = %g\n", line, expr());
	}
	return EXIT_SUCCESS;
}

#include <stdio.h>

static int matchhere(const char *re, const char *text);

/* matchstar: search for c*re at beginning of text */
static int matchstar(int c, const char *re, const char *text)
{
	do {
		if (matchhere(re, text))
			return 1;
	} while (*text != '\0' && (*text++ == c || c == '.'));
	return 0;
}

static int matchhere(const char *re, const char *text)
{
	if (re[0] == '\0') return 1;
	if (re[1] == '*') return matchstar(re[0], re+2, text);
	if (re[0] == '$' && re[1] == '\0') return *text == '\0';
	return *text && (re[0]=='.' || re[0]==*text) && matchhere(re+1, text+1);
}

int match(const char *re, const char *text)
{
	if (*re == '^') return matchhere(re+1, text);
	return matchhere(re, text) || (*text && match(re, text+1));
}

int main(void)
{
	static struct { const char *re, *text; unsigned want : 1; } tests[] = {
		{"^ab*c$", "abbbc", 1}, {"a.c", "xxabcx", 1}, {"^b", "abc", 0}, {".*z$", "fizzy", 0}, {NULL}
	}, *t;
	for (t = tests; t->re; t++)
		printf("%-8s %8s  %s\n", t->re, t->text, match(t->re, t->text) == t->want ? "ok" : "FAIL");
	return 0;
}

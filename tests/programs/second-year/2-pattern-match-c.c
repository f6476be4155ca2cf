/* wildcard matching: ? is any one character, * is any run */
#include <stdio.h>

int match(const char *pat, const char *s)
{
	switch (*pat) {
	case '\0':
		return *s == '\0';
	case '*':
		return match(pat+1, s) || (*s && match(pat, s+1));
	case '?':
		return *s && match(pat+1, s+1);
	default:
		return *pat == *s && match(pat+1, s+1);
	}
}

struct { char *pat, *text; int want; } tests[] = {
	{ "*.c", "main.c", 1 },
	{ "*.c", "main.h", 0 },
	{ "l?b*", "lab12", 1 },
	{ "a*b*c", "axxbyybc", 1 },
	{ "???", "ab", 0 },
	{ 0, 0, 0 }
};

int main(void)
{
	int i;

	for (i = 0; tests[i].pat; i++) {
		int got = match(tests[i].pat, tests[i].text);
		printf("%-8s %-10s %d %s\n", tests[i].pat, tests[i].text, got,
		    got == tests[i].want ? "ok" : "FAIL");
	}
	return 0;
}

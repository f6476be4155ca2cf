#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

bool isPalindrome(const char *first, const char *last)
{
	if (first >= last)
		return true;
	if (!isalpha(*first))
		return isPalindrome(first + 1, last);
	if (!isalpha(*last))
		return isPalindrome(first, last - 1);
	return tolower(*first) == tolower(*last) && isPalindrome(first + 1, last - 1);
}

int main()
{
	char text[100];

	while (scanf(" %99[^\n]", text) == 1)
	{
		bool yes = isPalindrome(text, text + strlen(text) - 1);
		printf("\"%s\" %s a palindrome\n", text, yes ? "is" : "is not");
	}
	return 0;
}

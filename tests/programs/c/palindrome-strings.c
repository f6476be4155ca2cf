#include <ctype.h>
#include <stdio.h>
#include <string.h>

int is_palindrome(const char *s, int left, int right)
{
    if (left >= right) return 1;
    if (!isalpha(s[left])) return is_palindrome(s, left + 1, right);
    if (!isalpha(s[right])) return is_palindrome(s, left, right - 1);
    return tolower(s[left]) == tolower(s[right]) && is_palindrome(s, left + 1, right - 1);
}

void backwards(char *s)
{
    if (*s == '\0') return;
    backwards(s + 1);
    putchar(toupper(*s));
}

int main(void)
{
    char line[80], answer[16];
    printf("Enter a sentence: ");
    fgets(line, sizeof line, stdin);
    line[strcspn(line, "\n")] = 0;
    strcpy(answer, is_palindrome(line, 0, strlen(line) - 1) ? "is" : "is not");
    printf("\"%s\" %s a palindrome (%zu characters)\n", line, answer, strlen(line));
    backwards(line);
    return 0;
}

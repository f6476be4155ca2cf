#include <stdio.h>
#include <string.h>

void reverse(char *str, int begin, int end)
{
    char c;
    if (begin >= end)
        return;
    c = *(str + begin);
    *(str + begin) = *(str + end);
    *(str + end) = c;
    reverse(str, ++begin, --end);
}

int main()
{
    char text[100] = "stream";
    reverse(text, 0, strlen(text) - 1);
    printf("%s\n", text);
    return 0;
}

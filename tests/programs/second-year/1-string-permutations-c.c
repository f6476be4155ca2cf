#include <stdio.h>
#include <string.h>

/* swap two characters */
void swap(char *x, char *y)
{
    char temp = *x;
    *x = *y;
    *y = temp;
}

void permute(char *s, int l, int r)
{
    static int number = 1;
    int i;
    if (l == r)
        printf("%2d. %s\n", number++, s);
    else
        for (i = l; i <= r; i++)
        {
            swap(s + l, s + i);
            permute(s, l + 1, r);
            swap(s + l, s + i); /* backtrack */
        }
}

int main()
{
    char str[] = "STOP";
    permute(str, 0, strlen(str) - 1);
    return 0;
}

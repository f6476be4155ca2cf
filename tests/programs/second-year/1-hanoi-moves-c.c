/* Towers of Hanoi */
#include <stdio.h>

int count = 0;
void towers(int, char, char, char);

int main()
{
    int num;

    printf("Enter the number of disks : ");
    scanf("%d", &num);
    printf("\nThe sequence of moves is :\n");
    towers(num, 'A', 'C', 'B');
    printf("Total moves = %d\n", count);
    return 0;
}

void towers(int num, char frompeg, char topeg, char auxpeg)
{
    count++;
    if (num == 1)
    {
        printf("Move disk 1 from peg %c to peg %c\n", frompeg, topeg);
        return;
    }
    towers(num - 1, frompeg, auxpeg, topeg);
    printf("Move disk %d from peg %c to peg %c\n", num, frompeg, topeg);
    towers(num - 1, auxpeg, topeg, frompeg);
}

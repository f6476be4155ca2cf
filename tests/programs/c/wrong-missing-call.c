#include <stdio.h>

void towers(int num, char frompeg, char topeg, char auxpeg)
{
    if (num == 1) {
        printf("Move disk 1 from peg %c to peg %c\n", frompeg, topeg);
        return;
    }
    towers(num - 1, frompeg, auxpeg, topeg);
    printf("Move disk %d from peg %c to peg %c\n", num, frompeg, topeg);
}

int main()
{
    towers(3, 'A', 'C', 'B');
    return 0;
}

#define _CRT_SECURE_NO_WARNINGS 1
#include <stdio.h>
#include <stdlib.h>

int count = 0; //移动次数

void move(int n, char x, char y)
{
	printf("第%d次：把%d号盘子从%c移动到%c\n", ++count, n, x, y);
}

void hanoi(int n, char one, char two, char three)
{
	if (n == 1)
		move(1, one, three);
	else
	{
		hanoi(n - 1, one, three, two);
		move(n, one, three);
		hanoi(n - 1, two, one, three);
	}
}

int main()
{
	int m;
	printf("请输入盘子的个数：");
	scanf_s("%d", &m);
	hanoi(m, 'A', 'B', 'C');
	printf("共移动%d次\n", count);
	system("pause");
	return 0;
}

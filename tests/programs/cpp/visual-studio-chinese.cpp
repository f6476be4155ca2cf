#include <iostream>
#include <cstdlib>
using namespace std;

int step = 0;

void move(int n, char x, char y)
{
	cout << "第" << ++step << "步：将" << n << "号盘从" << x << "移到" << y << endl;
}

void hanoi(int n, char a, char b, char c)
{
	if (n == 1) move(1, a, c);
	else
	{
		hanoi(n - 1, a, c, b);
		move(n, a, c);
		hanoi(n - 1, b, a, c);
	}
}

int main()
{
	int n;
	cout << "请输入盘子数：";
	cin >> n;
	hanoi(n, 'A', 'B', 'C');
	system("pause");
	return 0;
}

#include <iostream>
using namespace std;

double** allocate(int n)
{
	double** m = new double*[n];
	for (int i = 0; i < n; i++)
		m[i] = new double[n];
	return m;
}

void release(double** m, int n)
{
	for (int i = 0; i < n; i++)
		delete[] m[i];
	delete[] m;
}

double det(double** m, int n)
{
	if (n == 1) return m[0][0];
	double result = 0;
	int sign = 1;
	for (int col = 0; col < n; col++)
	{
		double** sub = allocate(n - 1);
		for (int i = 1; i < n; i++)
			for (int j = 0, k = 0; j < n; j++)
				if (j != col) sub[i - 1][k++] = m[i][j];
		result += sign * m[0][col] * det(sub, n - 1);
		sign = -sign;
		release(sub, n - 1);
	}
	return result;
}

int main()
{
	int n;
	cin >> n;
	double** m = allocate(n);
	for (int i = 0; i < n; i++)
		for (int j = 0; j < n; j++)
			cin >> m[i][j];
	cout << "det = " << det(m, n) << endl;
	release(m, n);
}

/* Finding maximum and minimum by divide and conquer */
#include <iostream>
using namespace std;

struct Pair
{
	int min;
	int max;
};

int comparisons;

struct Pair getMinMax(int a[], int low, int high)
{
	struct Pair result, l, r;
	if (low == high)
	{
		result.min = result.max = a[low];
		return result;
	}
	int mid = (low + high) / 2;
	l = getMinMax(a, low, mid);
	r = getMinMax(a, mid + 1, high);
	result.min = (l.min < r.min) ? l.min : r.min;
	result.max = (l.max > r.max) ? l.max : r.max;
	comparisons += 2;
	return result;
}

int main()
{
	int n;
	cout << "How many elements? ";
	cin >> n;
	int a[50];
	for (int i = 0; i < n; i++)
		cin >> a[i];
	Pair p = getMinMax(a, 0, n - 1);
	cout << "\nMinimum = " << p.min << "\nMaximum = " << p.max;
	cout << "\nComparisons = " << comparisons << endl;
	return 0;
}

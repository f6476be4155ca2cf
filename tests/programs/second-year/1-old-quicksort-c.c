#include <stdio.h>

#define NELEM(a) (sizeof (a) / sizeof *(a))
#define EXCH(x, y) { int t_ = (x); (x) = (y); (y) = t_; }

int data[] = { 44, 55, 12, 42, 94, 18, 6, 67, 31, 12 };

/* sort: put v[left]..v[right] into increasing order */
void
sort(v, left, right)
int v[];
int left, right;
{
	register int i, last;

	if (left >= right)
		return;
	EXCH(v[left], v[(left + right) / 2]);
	last = left;
	for (i = left + 1; i <= right; i++)
		if (v[i] < v[left]) {
			++last;
			EXCH(v[last], v[i]);
		}
	EXCH(v[left], v[last]);
	sort(v, left, last - 1);
	sort(v, last + 1, right);
}

int
main()
{
	int i, n = NELEM(data);

	sort(data, 0, n - 1);
	for (i = 0; i < n; i++)
		printf("%d%c", data[i], i == n - 1 ? '\n' : ' ');
	return 0;
}

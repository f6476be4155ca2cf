#include <iostream>
using namespace std;

template <class Item>
void quicksort(Item a[], int left, int right, long &comparisons)
{
  int i = left, j = right;
  Item x = a[(left + right) / 2];
  do {
    while (++comparisons, a[i] < x) i++;
    while (++comparisons, x < a[j]) j--;
    if (i <= j) {
      Item w = a[i]; a[i] = a[j]; a[j] = w;
      i++; j--;
    }
  } while (i <= j);
  if (left < j) quicksort(a, left, j, comparisons);
  if (i < right) quicksort(a, i, right, comparisons);
}

template <class Item, int N>
void test(Item (&a)[N])
{
  long c = 0;
  quicksort(a, 0, N - 1, c);
  for (int k = 0; k < N; k++) cout << a[k] << ' ';
  cout << "(" << c << " comparisons)\n";
}

int main()
{
  int a[] = { 44, 55, 12, 42, 94, 18, 6, 67 };
  char b[] = { 'S', 'O', 'R', 'T', 'I', 'N', 'G' };
  double c[] = { 2.5, -1.0, 9.75, 0.5 };
  test(a);
  test(b);
  test(c);
  return 0;
}

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

long long sort_count(int *v, int n)
{
  if (n < 2) return 0;

  int h = n / 2, i = 0, j = h, k = 0;
  long long inv = sort_count(v, h) + sort_count(v + h, n - h);
  int *aux = malloc(n * sizeof(int));

  while (k < n) {
    if (j == n || (i < h && v[i] <= v[j])) {
      aux[k++] = v[i++];
    } else {
      inv += h - i;
      aux[k++] = v[j++];
    }
  }
  memcpy(v, aux, n * sizeof(int));
  free(aux);
  return inv;
}

int main(void)
{
  int n;
  while (scanf("%d", &n) == 1 && n) {
    int v[n];
    for (int i = 0; i < n; i++) scanf("%d", v + i);
    printf("%lld\n", sort_count(v, n));
  }
  return 0;
}

#include <stdio.h>

static unsigned calls, depth, deepest;

int ack(int m, int n)
{
  int r;
  calls++;
  if (++depth > deepest)
    deepest = depth;

  if (m == 0)
    r = n + 1;
  else if (n == 0)
    r = ack (m - 1, 1);
  else
    r = ack (m - 1, ack (m, n - 1));

  depth--;
  return r;
}

int main (void)
{
  int m, n;
  for (m = 0; m <= 3; m++)
    {
      for (n = 0; n <= 2; n++)
        printf ("A(%d,%d)=%-4d", m, n, ack (m, n));
      printf ("\n");
    }
  printf ("%u calls, deepest %u\n", calls, deepest);
  return 0;
}

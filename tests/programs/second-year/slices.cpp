#include <bits/stdc++.h>
using namespace std;

int main() {
  valarray<int> a{1, 2, 3, 4}, z(2), f(7, 2);
  valarray<int> b = a[slice(1, 2, 2)];
  b *= f;
  b /= 2;
  z = b * b;
  for (int x : z) cout << x << " ";
  cout << a.apply([](int x) { return -x; })[3] << a.size();
  cout << setprecision(9) << fminf(1.5f, 2) << sqrtf(2) << powf(1.1f, 2) << expf(1) << floorf(-1.5);
}

#include <iostream>
#include <algorithm>
#include <numeric>
using namespace std;
int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }
int max(int a, int b) { return a > b ? a : b; }
int main() {
  cout << max(1.5, 2.5) << " " << gcd(1LL << 40, 1LL << 35);
  return 0;
}

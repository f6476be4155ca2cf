#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;
int main() {
  int a[] = {1,2,3,4,5};
  copy(a, a + 4, a + 1);
  for (int x : a) cout << x;
  return 0;
}

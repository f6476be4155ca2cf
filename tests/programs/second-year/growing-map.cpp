#include <iostream>
#include <map>
using namespace std;
int main() {
  map<int,int> m{{1,1},{2,2}};
  for (auto &[k, v] : m) { if (k == 1) m[5] = 0; cout << k; }
  return 0;
}

#include <iostream>
#include <map>
using namespace std;
struct C { int v = 0; ~C() { cout << v; } };
int main() {
  map<int, C> m;
  m[1].v = 1; m[2].v = 2; m[3].v = 3;
  return 0;
}

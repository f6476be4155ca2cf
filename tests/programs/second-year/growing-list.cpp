#include <iostream>
#include <list>
using namespace std;
int main() {
  list<int> l{1,2};
  for (int x : l) { if (x == 1) l.push_back(9); cout << x; }
  return 0;
}

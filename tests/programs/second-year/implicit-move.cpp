#include <iostream>
#include <vector>
using namespace std;
struct H { vector<int> v; };
int main() {
  H a; a.v.push_back(1);
  H b = move(a);
  cout << a.v.size();
  return 0;
}

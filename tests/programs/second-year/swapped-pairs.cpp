#include <iostream>
#include <vector>
using namespace std;
int main() {
  vector<pair<int,int>> w{{2,2},{1,1}};
  int &x = w[0].first;
  swap(w[0], w[1]);
  cout << x;
  return 0;
}

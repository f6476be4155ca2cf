#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;
int main() {
  vector<double> d{1.2,1.7,1.5};
  sort(d.begin(), d.end(), greater<int>());
  for (double x : d) cout << x << " ";
  return 0;
}

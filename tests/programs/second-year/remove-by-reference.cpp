#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;
int main() {
  vector<int> v{1,2,1,3};
  v.erase(remove(v.begin(), v.end(), v[0]), v.end());
  for (int x : v) cout << x;
  v = {3,1,3,2};
  v.erase(remove(v.begin(), v.end(), *max_element(v.begin(), v.end())), v.end());
  cout << " " << v.size();
  v = {1,2,1}; replace(v.begin(), v.end(), v[0], 9);
  cout << " " << v[2];
  return 0;
}

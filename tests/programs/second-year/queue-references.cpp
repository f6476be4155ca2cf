#include <iostream>
#include <queue>
using namespace std;
int main() {
  queue<int> q; q.push(1); q.push(2); q.push(3);
  int &b = q.back(); q.push(4); q.pop();
  cout << b << " ";
  deque<int> d{1}; int &r = d[0]; d.push_front(0);
  cout << r;
  return 0;
}

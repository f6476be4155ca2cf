#include <iostream>
using namespace std;

class Solution {
  public:
    long long toh(int n, int from, int to, int aux) {
        if (n == 0) return 0;
        long long moves = toh(n - 1, from, aux, to);
        return moves + 1 + toh(n - 1, aux, to, from);
    }
};

int main() {
    Solution ob;
    cout << ob.toh(7, 1, 3, 2) << endl;
    return 0;
}

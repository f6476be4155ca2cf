#include <iostream>
#include <vector>
using namespace std;

// Adds items from index i on to soFar.
int add(vector<int> &items, size_t i, int soFar) {
    if (i == items.size()) return soFar;
    return add(items, i + 1, soFar + items[i]);
}

int main() {
    vector<int> items = {3, 1, 4, 2};
    cout << add(items, 0, 0) << endl;
}

#include <iostream>
#include <vector>
using namespace std;

// Adds up items from index i on.
int total(vector<int> &items, size_t i) {
    if (i == items.size()) return 0;
    return items[i] + total(items, i + 1);
}

int main() {
    vector<int> items = {3, 1, 4, 2, 5};
    cout << total(items, 0) << endl;
}

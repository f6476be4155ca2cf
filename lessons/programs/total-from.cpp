#include <iostream>
#include <vector>
using namespace std;

// Adds up items from index i on.
int totalFrom(vector<int> &items, size_t i) {
    if (i == items.size()) return 0;
    return items[i] + totalFrom(items, i + 1);
}

int total(vector<int> &items) {
    return totalFrom(items, 0);
}

int main() {
    vector<int> items = {3, 1, 4, 2};
    cout << total(items) << endl;
}

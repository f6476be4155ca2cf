#include <iostream>
#include <vector>
using namespace std;

// Adds up the numbers in items.
int total(vector<int> items) {
    if (items.empty()) return 0;
    vector<int> rest(items.begin() + 1, items.end());
    return items[0] + total(rest);
}

int main() {
    vector<int> items = {3, 1, 4, 2};
    cout << total(items) << endl;
}

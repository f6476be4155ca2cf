#include <iostream>
#include <vector>
using namespace std;

// Prints each order of a from k on.
void permute(vector<char> &a, size_t k) {
    if (k == a.size() - 1) {
        for (char letter : a) cout << letter;
        cout << endl;
        return;
    }
    for (size_t i = k; i < a.size(); i++) {
        swap(a[k], a[i]);
        permute(a, k + 1);
        swap(a[k], a[i]);
    }
}

int main() {
    vector<char> a = {'a', 'b', 'c'};
    permute(a, 0);
}

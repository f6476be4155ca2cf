#include <iostream>
#include <vector>
using namespace std;

const int SIZE = 4;

void sort(int items[], int low, int high) {
    if (high - low < 2) return;
    int middle = (low + high) / 2;
    sort(items, low, middle);
    sort(items, middle, high);
    vector<int> merged(high - low);
    int i = low, j = middle;
    for (int k = low; k < high; k++) {
        if (j == high || (i < middle && items[i] <= items[j])) merged[k - low] = items[i++];
        else merged[k - low] = items[j++];
    }
    for (int k = low; k < high; k++) items[k] = merged[k - low];
}

int main() {
    int items[SIZE] = {5, 2, 8, 1};
    sort(items, 0, SIZE);
    for (int item : items) cout << item << " ";
    cout << endl;
}

#include <iostream>
#include <vector>
using namespace std;

void siftDown(vector<int>& heap, int n, int i) {
    int largest = i, l = 2 * i + 1, r = 2 * i + 2;
    if (l < n && heap[l] > heap[largest]) largest = l;
    if (r < n && heap[r] > heap[largest]) largest = r;
    if (largest != i) {
        swap(heap[i], heap[largest]);
        siftDown(heap, n, largest);
    }
}

int main() {
    vector<int> heap = {1, 9, 8, 7, 6, 5, 4, 3, 2};
    siftDown(heap, heap.size(), 0);
    for (int x : heap) cout << x << ' ';
}

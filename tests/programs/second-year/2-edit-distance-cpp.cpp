#include <algorithm>
#include <iostream>
#include <map>
#include <string>
#include <utility>
using namespace std;

typedef map<pair<int, int>, int> Cache;

int editDistance(const string& a, const string& b, int i, int j, Cache& cache) {
    if (i == 0) return j;
    if (j == 0) return i;

    pair<int, int> key = make_pair(i, j);
    if (cache.count(key)) return cache[key];

    int best;
    if (a[i - 1] == b[j - 1]) {
        best = editDistance(a, b, i - 1, j - 1, cache);
    } else {
        int ins = editDistance(a, b, i, j - 1, cache);
        int del = editDistance(a, b, i - 1, j, cache);
        int rep = editDistance(a, b, i - 1, j - 1, cache);
        best = 1 + min({ins, del, rep});
    }
    cache[key] = best;
    return best;
}

int main() {
    string a, b;
    while (cin >> a >> b) {
        Cache cache;
        int d = editDistance(a, b, a.length(), b.length(), cache);
        cout << a << " -> " << b << ": " << d << " (" << cache.size() << " subproblems)" << endl;
    }
    return 0;
}

#include <algorithm>
#include <cstring>
#include <iostream>
using namespace std;

const int N = 5, CAPACITY = 10;
struct Item { int weight, value; } items[N] = {{2, 30}, {3, 45}, {4, 50}, {5, 80}, {9, 100}};
int dp[N][CAPACITY + 1];

int best(int i, int room) {
    if (i == N) return 0;
    int& answer = dp[i][room];
    if (answer != -1) return answer;
    answer = best(i + 1, room);
    if (items[i].weight <= room)
        answer = max(answer, items[i].value + best(i + 1, room - items[i].weight));
    return answer;
}

int main() {
    memset(dp, -1, sizeof dp);
    cout << "Best value: " << best(0, CAPACITY) << endl;
    return 0;
}

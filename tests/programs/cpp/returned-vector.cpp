#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Move {
    int disk;
    string from, to;
};

vector<Move> hanoi(int n, const string& from, const string& via, const string& to) {
    if (n == 0) return {};
    vector<Move> result = hanoi(n - 1, from, to, via);
    result.push_back({n, from, to});
    auto rest = hanoi(n - 1, via, from, to);
    result.insert(result.end(), rest.begin(), rest.end());
    return result;
}

int main() {
    vector<Move> moves = hanoi(3, "left", "middle", "right");
    for (size_t i = 0; i < moves.size(); i++)
        cout << i + 1 << ". Move disk " << moves[i].disk << " from " << moves[i].from << " to " << moves[i].to << endl;
    return 0;
}

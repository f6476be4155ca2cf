#include <iostream>
using namespace std;

void permute(string done, string rest) {
    if (rest.empty()) cout << done << endl;
    for (size_t i = 0; i < rest.size(); i++) {
        permute(done + rest[i], rest.substr(0, i) + rest.substr(i + 1));
    }
}

int main() {
    permute("", "abc");
}

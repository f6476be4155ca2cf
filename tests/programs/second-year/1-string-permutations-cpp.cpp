#include <iostream>
#include <set>
#include <string>
using namespace std;

/*
 * Returns the set of all the distinct rearrangements of str.
 */
set<string> permutationsOf(const string& str) {
    set<string> result;
    if (str.empty()) {
        result.insert("");
        return result;
    }
    for (size_t i = 0; i < str.size(); i++) {
        string rest = str.substr(0, i) + str.substr(i + 1);
        for (const string& s : permutationsOf(rest)) {
            result.insert(str[i] + s);
        }
    }
    return result;
}

int main() {
    for (string word : {"cat", "noon"}) {
        set<string> perms = permutationsOf(word);
        cout << word << " has " << perms.size() << ":";
        for (const string& p : perms) cout << " " << p;
        cout << endl;
    }
    return 0;
}

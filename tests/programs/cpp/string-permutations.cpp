#include <algorithm>
#include <iostream>
#include <set>
#include <string>
using namespace std;

string reversed(string s) {
    if (s.length() <= 1) return s;
    return reversed(s.substr(1)) + s[0];
}

void permute(string s, size_t at, set<string>& found) {
    if (at == s.size()) {
        found.insert(s);
        return;
    }
    for (size_t i = at; i < s.size(); i++) {
        swap(s[at], s[i]);
        permute(s, at + 1, found);
    }
}

int main() {
    string line, letters;
    getline(cin, line);
    for (char c : line)
        if (isalpha(c)) letters += toupper(c);
    cout << letters << (letters == reversed(letters) ? " is" : " is not") << " a palindrome\n";
    set<string> found;
    permute(letters.substr(1, 4), 0, found);
    for (const string& word : found) cout << word << ' ';
    cout << endl;
}

#include <cctype>
#include <deque>
#include <iostream>
#include <string>
using namespace std;

bool isPalindrome(deque<char>& d) {
    if (d.size() <= 1) return true;
    if (d.front() != d.back()) return false;
    d.pop_front();
    d.pop_back();
    return isPalindrome(d);
}

int main() {
    string line;
    while (getline(cin, line)) {
        deque<char> d;
        for (unsigned char c : line) {
            if (isalpha(c)) d.push_back(tolower(c));
        }
        cout << '"' << line << "\": " << boolalpha << isPalindrome(d) << endl;
    }
    return 0;
}

#include <iostream>
#include <string>
using namespace std;

// Tells if text is a palindrome.
bool isPalindrome(string text) {
    int last = text.size() - 1;
    if (last < 1) return true;
    if (text[0] != text[last]) return false;
    string inner = text.substr(1, last - 1);
    return isPalindrome(inner);
}

int main() {
    bool answer = isPalindrome("RACECAR");
    cout << boolalpha << answer << endl;
}

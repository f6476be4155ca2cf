#include <iostream>
#include <string>
using namespace std;

bool isPalindrome(string word) {
    if (word.length() <= 1) {
        return true;
    }
    if (word[0] != word[word.length() - 1]) {
        return false;
    }
    return isPalindrome(word.substr(1, word.length() - 2));
}

int main() {
    cout << boolalpha << isPalindrome("level") << endl;
    return 0;
}

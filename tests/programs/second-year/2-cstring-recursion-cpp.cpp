#include <iostream>
#include <cstring>
using namespace std;

int myLength(const char *s) {
    return *s ? 1 + myLength(s + 1) : 0;
}

void reverseInPlace(char *first, char *last) {
    if (first >= last) return;
    char t = *first;
    *first = *last;
    *last = t;
    reverseInPlace(first + 1, last - 1);
}

int countVowels(char s[], int i) {
    if (s[i] == '\0') return 0;
    int here = strchr("aeiouAEIOU", s[i]) != NULL;
    return here + countVowels(s, i + 1);
}

// ? matches one character, * matches any run
bool match(const char *pat, const char *s) {
    if (*pat == '\0') return *s == '\0';
    if (*pat == '*') return match(pat + 1, s) || (*s && match(pat, s + 1));
    return *s && (*pat == '?' || *pat == *s) && match(pat + 1, s + 1);
}

int main() {
    char text[80];
    cin.getline(text, 80);
    int len = myLength(text);
    cout << "Length: " << len << "\nVowels: " << countVowels(text, 0) << endl;
    cout << "Matches r*s?on*: " << (match("r*s?on*", text) ? "yes" : "no") << endl;
    if (len > 0) reverseInPlace(text, text + len - 1);
    cout << "Reversed: " << text << endl;
    return 0;
}

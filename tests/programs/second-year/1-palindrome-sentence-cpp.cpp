// Checks whether each line is a palindrome, ignoring case and punctuation
#include <iostream>
#include <string>
#include <cctype>
using namespace std;

string clean(string s)
{
    string result = "";
    for (unsigned int i = 0; i < s.length(); i++)
    {
        if (isalpha(s[i]))
            result += tolower(s[i]);
    }
    return result;
}

bool isPalindrome(string s)
{
    if (s.length() <= 1)
        return true;
    else if (s[0] != s[s.length() - 1])
        return false;
    else
        return isPalindrome(s.substr(1, s.length() - 2));
}

int main()
{
    string line;
    while (getline(cin, line))
    {
        cout << "\"" << line << "\" is " << (isPalindrome(clean(line)) ? "" : "not ")
             << "a palindrome." << endl;
    }
    return 0;
}

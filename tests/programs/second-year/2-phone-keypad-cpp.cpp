#include <iostream>
#include <map>
#include <string>
using namespace std;

const map<char, string> KEYPAD = {
    {'2', "abc"}, {'3', "def"}, {'4', "ghi"}, {'5', "jkl"},
    {'6', "mno"}, {'7', "pqrs"}, {'8', "tuv"}, {'9', "wxyz"}
};

/* Prints every mnemonic and returns how many there were. */
int listMnemonics(const string& digits, const string& chosen) {
    if (digits == "") {
        cout << chosen << " ";
        return 1;
    }
    int total = 0;
    for (char letter : KEYPAD.at(digits.front())) {
        total += listMnemonics(digits.substr(1), chosen + letter);
    }
    return total;
}

int listMnemonics(const string& digits) {
    return listMnemonics(digits, "");
}

int main() {
    int count = listMnemonics("273");
    cout << endl << count << " mnemonics" << endl;
    return 0;
}

#include <cctype>
#include <iostream>
#include <stdexcept>
#include <string>
using namespace std;

double expression(const string& s, int& at);

double factor(const string& s, int& at) {
    if (isdigit(s[at])) return s[at++] - '0';
    if (s[at] != '(') throw invalid_argument("unexpected character at " + to_string(at));
    double value = expression(s, ++at);
    at++;
    return value;
}

double term(const string& s, int& at) {
    double value = factor(s, at);
    while (s[at] == '*' || s[at] == '/') {
        char op = s[at++];
        double next = factor(s, at);
        switch (op) {
            case '*': value *= next; break;
            case '/':
                if (next == 0) throw runtime_error("division by zero");
                value /= next;
        }
    }
    return value;
}

double expression(const string& s, int& at) {
    double value = term(s, at);
    while (s[at] == '+' || s[at] == '-') {
        if (s[at++] == '+') value += term(s, at);
        else value -= term(s, at);
    }
    return value;
}

int main() {
    string line;
    while (cin >> line) {
        try {
            int at = 0;
            double value = expression(line, at);
            cout << line << " = " << value << endl;
        } catch (const exception& e) {
            cout << "Error: " << e.what() << endl;
        }
    }
}

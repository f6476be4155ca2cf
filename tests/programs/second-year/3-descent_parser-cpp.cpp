#include <iostream>
using namespace std;
int expression();
int factor() {
    int v;
    if (cin.peek() == '(') {
        cin.get();
        v = expression();
        cin.get();
    } else cin >> v;
    return v;
}
int term() {
    int v = factor();
    while (cin.peek() == '*') { cin.get(); v *= factor(); }
    return v;
}
int expression() {
    int v = term();
    while (cin.peek() == '+' || cin.peek() == '-') {
        char op = cin.get();
        v += op == '+' ? term() : -term();
    }
    return v;
}
int main() {
    cout << "Enter an expression: ";
    int result = expression();
    cout << "= " << result << endl;
}

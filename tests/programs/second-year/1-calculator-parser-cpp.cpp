// expr = term {(+|-) term};  term = factor {(*|/) factor};  factor = number | (expr) | -factor
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
using namespace std;

double expr(istream& in);

double factor(istream& in) {
    in >> ws;
    if (in.peek() == '(') {
        in.get();
        double v = expr(in);
        if (in.get() != ')') throw runtime_error("missing )");
        return v;
    }
    if (in.peek() == '-') {
        in.get();
        return -factor(in);
    }
    double v;
    if (!(in >> v)) throw runtime_error("number expected");
    return v;
}

double term(istream& in) {
    double v = factor(in);
    while (true) {
        in >> ws;
        if (in.peek() != '*' && in.peek() != '/') return v;
        char op = in.get();
        double rhs = factor(in);
        if (op == '/' && rhs == 0) throw runtime_error("division by zero");
        v = op == '*' ? v * rhs : v / rhs;
    }
}

double expr(istream& in) {
    double v = term(in);
    while (in.peek() == '+' || in.peek() == '-') {
        if (in.get() == '+') v += term(in);
        else v -= term(in);
    }
    return v;
}

int main() {
    string line;
    while (getline(cin, line)) {
        istringstream in(line);
        try {
            double result = expr(in);
            cout << line << " = " << result << endl;
        } catch (const exception& e) {
            cout << line << " : error, " << e.what() << endl;
        }
    }
}

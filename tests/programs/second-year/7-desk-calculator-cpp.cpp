/*
    A simple calculator. The grammar for input is:

    Statement:  "let" Name "=" Sum ";"  |  Sum ";"
    Sum:        Product  |  Sum "+" Product  |  Sum "-" Product
    Product:    Atom  |  Product "*" Atom  |  Product "/" Atom
    Atom:       Number  |  Name  |  "-" Atom  |  "(" Sum ")"
*/
#include <cctype>
#include <iostream>
#include <map>
#include <stdexcept>
#include <string>
using namespace std;

[[noreturn]] inline void error(const string& s, const string& s2 = "") { throw runtime_error{s + s2}; }

enum class Kind : char {
    name, number, let, end,
    plus='+', minus='-', mul='*', div='/', print=';', assign='=', lp='(', rp=')'
};

struct Token {
    Kind kind;
    string text;
    double value;
};

class Lexer {
public:
    explicit Lexer(istream& s) :in{s} { }
    Token get();
    void putback(const Token& t) { held = t; full = true; }
    void skip_statement();
private:
    istream& in;
    bool full {false};
    Token held {Kind::end};
};

Token Lexer::get()
{
    if (full) { full = false; return held; }
    char ch = 0;
    if (!(in>>ch)) return {Kind::end};      // note that >> skips whitespace
    switch (ch) {
    case ';': case '*': case '/': case '+': case '-': case '(': case ')': case '=':
        return {static_cast<Kind>(ch)};
    default:
        if (isdigit(ch) || ch=='.') {
            in.putback(ch);
            double d;
            in >> d;
            return {Kind::number,"",d};
        }
        if (isalpha(ch)) {
            string s(1,ch);
            while (in.get(ch) && isalnum(ch)) s += ch;
            in.unget();
            return Token{s=="let" ? Kind::let : Kind::name, s};
        }
        error("bad token");
    }
}

void Lexer::skip_statement()
{
    for (Token t = get(); t.kind!=Kind::print && t.kind!=Kind::end; t = get()) ;
}

Lexer ts {cin};
map<string,double> table;

double sum();       // declared so that atom() can call it

double atom()
{
    Token t = ts.get();
    switch (t.kind) {
    case Kind::number: return t.value;
    case Kind::minus:  return -atom();
    case Kind::name:
        if (table.count(t.text)==0) error("undefined name ",t.text);
        return table[t.text];
    case Kind::lp:
    {   double d = sum();
        if (ts.get().kind!=Kind::rp) error("')' expected");
        return d;
    }
    default: error("operand expected");
    }
}

double product()
{
    double left = atom();
    for (;;) {
        Token t = ts.get();
        if (t.kind==Kind::mul) left *= atom();
        else if (t.kind==Kind::div) {
            if (auto d = atom()) left /= d;
            else error("divide by zero");
        }
        else { ts.putback(t); return left; }
    }
}

double sum()
{
    double left = product();
    while (true) {
        Token t = ts.get();
        if (t.kind==Kind::plus) left += product();
        else if (t.kind==Kind::minus) left -= product();
        else { ts.putback(t); return left; }
    }
}

int main()
try {
    table["pi"] = 3.14159265358979;
    for (Token t = ts.get(); t.kind!=Kind::end; t = ts.get())
    try {
        if (t.kind==Kind::print) continue;
        double d;
        if (t.kind==Kind::let) {
            string var = ts.get().text;
            if (ts.get().kind!=Kind::assign) error("= missing after ",var);
            d = table[var] = sum();
        }
        else { ts.putback(t); d = sum(); }
        cout << "= " << d << '\n';
    }
    catch (exception& e) {
        cout << "error: " << e.what() << '\n';
        ts.skip_statement();
    }
    return 0;
}
catch (...) {
    cerr << "unknown exception\n";
    return 2;
}

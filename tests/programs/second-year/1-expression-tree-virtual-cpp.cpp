#include <iostream>
#include <memory>
#include <sstream>
#include <stack>
#include <string>

struct Expr {
    virtual ~Expr() = default;
    virtual int eval() const = 0;
    virtual std::string str() const = 0;
};
using ExprPtr = std::shared_ptr<Expr>;

struct Number : Expr {
    int value;
    explicit Number(int v) : value(v) {}
    int eval() const override { return value; }
    std::string str() const override { return std::to_string(value); }
};

struct BinOp : Expr {
    char op;
    ExprPtr lhs, rhs;
    BinOp(char o, ExprPtr l, ExprPtr r) : op(o), lhs(std::move(l)), rhs(std::move(r)) {}
    int eval() const override {
        int a = lhs->eval(), b = rhs->eval();
        switch (op) {
            case '+': return a + b;
            case '-': return a - b;
            case '*': return a * b;
            default:  return a / b;
        }
    }
    std::string str() const override { return "(" + lhs->str() + " " + op + " " + rhs->str() + ")"; }
};

int main() {
    std::istringstream postfix("12 4 + 3 1 - * 8 /");
    std::stack<ExprPtr> st;
    for (std::string tok; postfix >> tok;) {
        if (tok.find_first_of("+-*/") == std::string::npos) {
            st.push(std::make_shared<Number>(std::stoi(tok)));
        } else {
            auto r = st.top(); st.pop();
            auto l = st.top(); st.pop();
            st.push(std::make_shared<BinOp>(tok[0], l, r));
        }
    }
    std::cout << st.top()->str() << " = " << st.top()->eval() << "\n";
}

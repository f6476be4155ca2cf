#include <iostream>
#include <memory>
struct Expr {
    virtual ~Expr() = default;
    virtual double eval() const = 0;
};
using Ptr = std::unique_ptr<Expr>;
struct Num : Expr {
    double value;
    Num(double v) : value(v) {}
    double eval() const override { return value; }
};
struct Op : Expr {
    char op;
    Ptr l, r;
    Op(char c, Ptr a, Ptr b) : op(c), l(std::move(a)), r(std::move(b)) {}
    double eval() const override {
        switch (op) {
        case '+': return l->eval() + r->eval();
        case '*': return l->eval() * r->eval();
        default: return l->eval() - r->eval();
        }
    }
};
int main() {
    Ptr sum = std::make_unique<Op>('+', std::make_unique<Num>(1.5), std::make_unique<Num>(2));
    Op product('*', std::move(sum), std::make_unique<Num>(3));
    std::cout << product.eval() << '\n';
}

#include <iostream>
struct Matrix {
    unsigned long long m[2][2];
    Matrix operator*(const Matrix& o) const {
        Matrix r = {};
        for (int i = 0; i < 2; ++i)
            for (int j = 0; j < 2; ++j)
                for (int k = 0; k < 2; ++k)
                    r.m[i][j] += m[i][k] * o.m[k][j];
        return r;
    }
};

Matrix power(const Matrix& a, unsigned n) {
    if (n == 1) return a;
    Matrix half = power(a, n / 2);
    if (n % 2 == 0) return half * half;
    return half * half * a;
}

int main() {
    const Matrix q = {{{1, 1}, {1, 0}}};
    std::cout << "F(10) = " << power(q, 10).m[0][1] << '\n';
    std::cout << "F(50) = " << power(q, 50).m[0][1] << '\n';
}

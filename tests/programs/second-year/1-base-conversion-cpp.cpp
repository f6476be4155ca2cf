#include <iostream>
#include <string>
using namespace std;

const string DIGITS = "0123456789ABCDEF";

string toBase(int n, int base)
{
    if (n < 0)
        return "-" + toBase(-n, base);
    if (n < base)
        return string(1, DIGITS[n]);
    return toBase(n / base, base) + DIGITS.at(n % base);
}

int fromBinary(const char* s, int soFar)
{
    if (*s == '\0')
        return soFar;
    return fromBinary(s + 1, soFar * 2 + (*s - '0'));
}

int main()
{
    int values[] = { 0, 13, 255, -42, 2024 };
    for (int v : values)
    {
        cout << v << ": bin " << toBase(v, 2) << ", oct " << toBase(v, 8)
             << ", hex " << toBase(v, 16) << endl;
    }
    cout << "101101 is " << fromBinary("101101", 0) << endl;
    return 0;
}

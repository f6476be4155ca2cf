#include <iostream>
using namespace std;
int gcdOf(int, int);
void binary(int);
int main()
{
    int choice, a, b;
    do {
        cout << "1.GCD 2.Binary 0.Exit\n";
        cin >> choice;
        switch (choice) {
        case 1: cin >> a >> b; cout << gcdOf(a, b) << endl; break;
        case 2: cin >> a; binary(a); cout << endl; break;
        default: cout << "Bye\n";
        }
    } while (choice != 0);
    return 0;
}
int gcdOf(int a, int b)
{
    return b == 0 ? a : gcdOf(b, a % b);
}
void binary(int n)
{
    if (n > 1) binary(n / 2);
    cout << n % 2;
}

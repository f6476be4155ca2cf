// Shows how the call stack grows and shrinks
#include <iostream>
#include <string>
using namespace std;

unsigned long long factorial(int n)
{
    static int depth = 0;
    string pad(depth * 2, ' ');
    cout << pad << "factorial(" << n << ") called" << endl;

    unsigned long long answer;
    depth++;
    if (n <= 1)
        answer = 1;
    else
        answer = n * factorial(n - 1);
    depth--;

    cout << pad << "returning " << answer << endl;
    return answer;
}

int main()
{
    int number;
    cout << "Enter a non-negative integer: ";
    cin >> number;
    while (number < 0)
    {
        cout << "Invalid, try again: ";
        cin >> number;
    }
    cout << endl;
    unsigned long long f = factorial(number);
    cout << number << "! = " << f << endl;
    return 0;
}

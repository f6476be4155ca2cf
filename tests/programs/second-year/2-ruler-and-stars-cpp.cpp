// Assignment 4: drawing with recursion
#include <iostream>
using namespace std;

void repeat(char symbol, int times)
{
    if (times <= 0)
        return;
    cout.put(symbol);
    repeat(symbol, times - 1);
}

void ruler(int length)
{
    if (length > 0)
    {
        ruler(length - 1);
        repeat('-', length);
        cout << '\n';
        ruler(length - 1);
    }
}

void hourglass(int width, int indent)
{
    if (width < 1)
        return;
    repeat(' ', indent); repeat('*', width); cout << '\n';
    hourglass(width - 2, indent + 1);
    repeat(' ', indent); repeat('*', width); cout << '\n';
}

int main()
{
    cout << "Part A\n";
    ruler(4);
    cout << "Part B\n";
    hourglass(7, 0);
    return 0;
}

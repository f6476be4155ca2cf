#include <iostream>
using namespace std;

const int NOT_FOUND = -1;

// Precondition: a[first..last] is sorted in increasing order.
// Postcondition: returns the index of key, or NOT_FOUND.
int search(const int a[], int first, int last, int key)
{
    if (first > last)
        return NOT_FOUND;

    int mid = (first + last) / 2;
    if (key == a[mid])
        return mid;
    else if (key < a[mid])
        return search(a, first, mid - 1, key);
    else
        return search(a, mid + 1, last, key);
}

int main()
{
    const int SIZE = 12;
    int a[SIZE] = {2, 5, 8, 12, 16, 23, 38, 45, 56, 72, 91, 99};
    int key;
    char again;
    do
    {
        cout << "Number to find: ";
        cin >> key;
        int where = search(a, 0, SIZE - 1, key);
        if (where == NOT_FOUND)
            cout << key << " is not in the array.\n";
        else
            cout << key << " is at index " << where << ".\n";
        cin >> again;
    } while (again == 'y' || again == 'Y');
    return 0;
}

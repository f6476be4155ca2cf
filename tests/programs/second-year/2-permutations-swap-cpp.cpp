#include <iostream>

using namespace std;

template <class Type>
inline void Swap(Type &a, Type &b)
{
    Type temp = a; a = b; b = temp;
}

// Generate all permutations of list[k..m]
template <class Type>
void Perm(Type list[], int k, int m)
{
    if (k == m) {
        for (int i = 0; i <= m; i++)
            cout << list[i];
        cout << endl;
    }
    else
        for (int i = k; i <= m; i++) {
            Swap(list[k], list[i]);
            Perm(list, k + 1, m);
            Swap(list[k], list[i]);
        }
}

int main()
{
    int numbers[] = {1, 2, 3, 4};
    char letters[] = "xyz";
    Perm(numbers, 0, 3);
    Perm(letters, 0, 2);
    return 0;
}

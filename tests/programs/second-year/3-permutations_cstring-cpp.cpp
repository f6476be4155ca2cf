#include <cstring>
#include <iostream>
using std::cout;
void exchange(char& a, char& b)
{
    char t = a;
    a = b;
    b = t;
}
void perm(char* s, int k, int n)
{
    if (k == n - 1)
        cout << s << '\n';
    else
        for (int i = k; i < n; i++) {
            exchange(s[k], s[i]);
            perm(s, k + 1, n);
            exchange(s[k], s[i]);
        }
}
int main()
{
    char word[] = "ABC";
    perm(word, 0, std::strlen(word));
    return 0;
}

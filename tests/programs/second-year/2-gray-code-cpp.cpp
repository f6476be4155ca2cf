#include <bitset>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// Reflect-and-prefix construction
vector<string> gray(int n)
{
    if (n == 1)
        return {"0", "1"};

    vector<string> prev = gray(n - 1);
    vector<string> codes;
    for (auto it = prev.begin(); it != prev.end(); ++it)
        codes.push_back("0" + *it);
    for (auto it = prev.rbegin(); it != prev.rend(); ++it)
        codes.push_back("1" + *it);
    return codes;
}

int main()
{
    const int BITS = 4;
    vector<string> codes = gray(BITS);
    for (unsigned i = 0; i < codes.size(); i++)
    {
        bitset<BITS> check(i ^ (i >> 1));
        cout << i << '\t' << codes[i] << '\t' << (check.to_string() == codes[i] ? "ok" : "bad") << endl;
    }
    return 0;
}

#include <iostream>
#include <string>
using namespace std;

// Given preorder and inorder, work out the postorder.
string postorder(string pre, string in)
{
    if (pre.empty())
        return "";
    char root = pre[0];
    size_t k = in.find(root);
    string left = postorder(pre.substr(1, k), in.substr(0, k));
    string right = postorder(pre.substr(k + 1), in.substr(k + 1));
    return left + right + root;
}

int main()
{
    string pre, in;
    int test = 1;
    while (cin >> pre >> in) {
        cout << "Case " << test++ << ": " << postorder(pre, in) << endl;
    }
    return 0;
}

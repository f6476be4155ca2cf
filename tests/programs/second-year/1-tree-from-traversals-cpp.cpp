#include <iostream>
#include <queue>
#include <unordered_map>
#include <vector>
using namespace std;

struct TreeNode {
    int val;
    TreeNode *left;
    TreeNode *right;
    TreeNode(int x) : val(x), left(NULL), right(NULL) {}
};

class Solution {
    unordered_map<int, int> pos;
    int preIdx = 0;

    TreeNode* helper(vector<int>& pre, int lo, int hi) {
        if (lo > hi) return NULL;
        TreeNode* root = new TreeNode(pre[preIdx++]);
        root->left = helper(pre, lo, pos[root->val] - 1);
        root->right = helper(pre, pos[root->val] + 1, hi);
        return root;
    }
public:
    TreeNode* buildTree(vector<int>& pre, vector<int>& in) {
        for (int i = 0; i < (int)in.size(); i++) pos[in[i]] = i;
        return helper(pre, 0, in.size() - 1);
    }
};

int main() {
    vector<int> pre = {1, 2, 4, 5, 7, 3, 6}, in = {4, 2, 7, 5, 1, 3, 6};
    queue<TreeNode*> q;
    q.push(Solution().buildTree(pre, in));
    while (!q.empty()) {
        for (int k = q.size(); k > 0; k--) {
            TreeNode* cur = q.front();
            q.pop();
            cout << cur->val << " ";
            if (cur->left) q.push(cur->left);
            if (cur->right) q.push(cur->right);
        }
        cout << endl;
    }
}

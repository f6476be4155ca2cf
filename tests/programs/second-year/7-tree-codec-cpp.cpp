#include <algorithm>
#include <climits>
#include <iostream>
#include <optional>
#include <queue>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

struct TreeNode {
    int val;
    TreeNode *left;
    TreeNode *right;
    TreeNode() : TreeNode(0) {}
    TreeNode(int x, TreeNode *l = nullptr, TreeNode *r = nullptr) : val(x), left(l), right(r) {}
};

static const auto speedup = []() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    return 0;
}();

class Codec {
public:
    // Encodes a tree to a single string.
    string serialize(TreeNode* root) {
        if (!root) return "#";
        return to_string(root->val) + ',' + serialize(root->left) + ',' + serialize(root->right);
    }

    TreeNode* deserialize(string data) {
        istringstream in(move(data));
        return read(in);
    }

private:
    TreeNode* read(istringstream& in) {
        string tok;
        if (!getline(in, tok, ',') || tok == "#") return nullptr;
        return new TreeNode{stoi(tok), read(in), read(in)};
    }
};

class Solution {
    // {best path going down, best path anywhere}
    pair<int, int> walk(TreeNode* node) {
        if (!node) return {0, INT_MIN};
        auto [ld, lb] = walk(node->left);
        auto [rd, rb] = walk(node->right);
        return {max(0, node->val + max(ld, rd)), max({lb, rb, ld + rd + node->val})};
    }
public:
    int maxPathSum(TreeNode* root) { return walk(root).second; }

    bool isValidBST(TreeNode* root, optional<int> lo = {}, optional<int> hi = nullopt) {
        if (root == nullptr) return true;
        if ((lo && root->val <= *lo) || (hi && root->val >= hi.value())) return false;
        return isValidBST(root->left, lo, root->val) && isValidBST(root->right, root->val, hi);
    }
};

TreeNode* fromLevels(const vector<optional<int>>& v, size_t i = 0) {
    if (i >= size(v) || !v[i]) return nullptr;
    return new TreeNode(*v[i], fromLevels(v, 2 * i + 1), fromLevels(v, 2 * i + 2));
}

int main() {
    constexpr auto null = nullopt;
    vector<vector<optional<int>>> cases = {
        {8, 3, 12, -1, 6, null, 14},
        {-4, 11, 2, null, null, 9, -7},
    };
    for (auto&& c : cases) {
        Codec codec;
        auto text = codec.serialize(fromLevels(c));
        auto* root = codec.deserialize(text);
        cout << text << "\n  max path " << Solution().maxPathSum(root)
             << ", bst " << boolalpha << Solution{}.isValidBST(root) << endl;
    }
}

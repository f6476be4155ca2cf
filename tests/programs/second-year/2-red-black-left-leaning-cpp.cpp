// Left-leaning red-black tree: insertion only
#include <iostream>
#include <string>

template <class Key, class Value>
class RedBlackMap {
    enum Color { RED, BLACK };
    struct Node {
        Key key;
        Value val;
        Color color;
        Node *left, *right;
        Node(const Key& k, const Value& v) : key(k), val(v), color(RED), left(0), right(0) {}
        ~Node() { delete left; delete right; }
    };
    typedef Node* link;
    link root;

    static bool red(link h) { return h != 0 && h->color == RED; }
    static link rotL(link h) {
        link x = h->right;
        h->right = x->left; x->left = h;
        x->color = h->color; h->color = RED;
        return x;
    }
    static link rotR(link h) {
        link x = h->left;
        h->left = x->right; x->right = h;
        x->color = h->color; h->color = RED;
        return x;
    }
    link put(link h, const Key& k, const Value& v) {
        if (h == 0) return new Node(k, v);
        if (k < h->key) h->left = put(h->left, k, v);
        else if (h->key < k) h->right = put(h->right, k, v);
        else h->val = v;

        if (red(h->right) && !red(h->left)) h = rotL(h);
        if (red(h->left) && red(h->left->left)) h = rotR(h);
        if (red(h->left) && red(h->right)) {
            h->color = RED;
            h->left->color = h->right->color = BLACK;
        }
        return h;
    }
    void show(link h, int d) const {
        if (h == 0) return;
        std::cout << std::string(d, '-') << h->key << '=' << h->val << (red(h) ? " R" : " B") << '\n';
        show(h->left, d + 1);
        show(h->right, d + 1);
    }

public:
    RedBlackMap() : root(0) {}
    ~RedBlackMap() { delete root; }
    void put(const Key& k, const Value& v) { root = put(root, k, v); root->color = BLACK; }
    void show() const { show(root, 0); }
};

int main() {
    RedBlackMap<char, int> st;
    std::string keys = "BALANCEDTREE";
    for (std::string::size_type i = 0; i < keys.size(); ++i) st.put(keys[i], int(i));
    st.show();
    return 0;
}

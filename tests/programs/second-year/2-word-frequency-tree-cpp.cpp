#include <algorithm>
#include <cctype>
#include <iomanip>
#include <iostream>
#include <memory>
#include <string>

struct WordNode {
    std::string word;
    int count{1};
    std::unique_ptr<WordNode> left, right;
    explicit WordNode(std::string w) : word{std::move(w)} {}
};

void record(std::unique_ptr<WordNode>& node, const std::string& word) {
    if (!node) {
        node = std::make_unique<WordNode>(word);
        return;
    }
    const int cmp = word.compare(node->word);
    if (cmp == 0) ++node->count;
    else if (cmp < 0) record(node->left, word);
    else record(node->right, word);
}

template <typename Visitor>
void in_order(const WordNode* node, Visitor&& visit) {
    if (node == nullptr) return;
    in_order(node->left.get(), visit);
    visit(*node);
    in_order(node->right.get(), visit);
}

int main() {
    std::unique_ptr<WordNode> root;
    std::string w;
    while (std::cin >> w) {
        std::transform(w.begin(), w.end(), w.begin(), [](unsigned char c) { return std::tolower(c); });
        record(root, w);
    }
    int distinct = 0;
    in_order(root.get(), [&distinct](const WordNode& n) {
        std::cout << std::left << std::setw(10) << n.word << n.count << '\n';
        ++distinct;
    });
    std::cout << distinct << " distinct words\n";
}

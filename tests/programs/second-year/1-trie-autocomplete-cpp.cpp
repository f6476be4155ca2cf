#include <array>
#include <iostream>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

class Trie {
  struct Node {
    std::array<std::unique_ptr<Node>, 26> next;
    bool is_word = false;
  };
  Node root_;

  static void Collect(const Node& node, std::string& prefix, std::vector<std::string>* out) {
    if (node.is_word) out->push_back(prefix);
    for (int i = 0; i < 26; ++i) {
      if (!node.next[i]) continue;
      prefix.push_back('a' + i);
      Collect(*node.next[i], prefix, out);
      prefix.pop_back();
    }
  }

 public:
  void Insert(std::string_view word) {
    Node* cur = &root_;
    for (char c : word) {
      auto& slot = cur->next[c - 'a'];
      if (!slot) slot = std::make_unique<Node>();
      cur = slot.get();
    }
    cur->is_word = true;
  }

  std::vector<std::string> Complete(std::string prefix) const {
    const Node* cur = &root_;
    for (char c : prefix) {
      cur = cur->next[c - 'a'].get();
      if (cur == nullptr) return {};
    }
    std::vector<std::string> words;
    Collect(*cur, prefix, &words);
    return words;
  }
};

int main() {
  Trie trie;
  for (auto w : {"car", "cart", "cat", "do", "dog"}) trie.Insert(w);
  for (auto p : {"ca", "dog", "x"}) {
    std::cout << p << " ->";
    for (const auto& w : trie.Complete(p)) std::cout << ' ' << w;
    std::cout << '\n';
  }
}

#include <functional>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <vector>
namespace shapes {
struct Shape { virtual double area() const = 0; virtual ~Shape() { std::cout << "~Shape "; } };
struct Square : Shape { double side; explicit Square(double s) : side(s) {} double area() const override { return side * side; } ~Square() { std::cout << "~Square "; } };
}
struct Loud {
  int id;
  Loud(int i) : id(i) { std::cout << "+" << id << ' '; }
  Loud(const Loud& o) : id(o.id * 10) { std::cout << "copy" << id << ' '; }
  Loud& operator=(const Loud& o) { std::cout << "=" << o.id << ' '; return *this; }
  ~Loud() { std::cout << "-" << id << ' '; }
};
Loud made(Loud given) { Loud own(given.id + 1); return own; }
template <typename T> class Tree {
  struct Node { T key; std::unique_ptr<Node> left, right; Node(T k) : key(k) {} };
  std::unique_ptr<Node> root;
  void add(std::unique_ptr<Node>& at, const T& key);
 public:
  void add(const T& key) { add(root, key); }
  template <typename F> void each(F f) const {
    std::function<void(const Node*)> walk = [&](const Node* at) { if (at) { walk(at->left.get()); f(at->key); walk(at->right.get()); } };
    walk(root.get());
  }
};
template <typename U> void Tree<U>::add(std::unique_ptr<Node>& at, const U& key) {
  if (!at) at = std::make_unique<Node>(key); else add(key < at->key ? at->left : at->right, key);
}
template <int N> struct Fact { static const int value = N * Fact<N - 1>::value; };
template <> struct Fact<0> { static const int value = 1; };
struct Empty : std::runtime_error { Empty() : std::runtime_error("empty") {} };
struct Row { int* cells; Row() : cells(new int[2]()) {} ~Row() { delete[] cells; } int& operator[](int i) { return cells[i]; } };
enum class Colour { Red, Black };
std::ostream& operator<<(std::ostream& out, Colour c) { return out << (c == Colour::Red ? "red" : "black"); }
int main() {
  { Loud a(1); Loud b = made(a); b = a; Loud(7); }
  std::vector<std::unique_ptr<shapes::Shape>> all;
  all.push_back(std::make_unique<shapes::Square>(3));
  std::cout << all[0]->area() << (dynamic_cast<shapes::Square*>(all[0].get()) != nullptr);
  all.clear();
  auto one = std::make_shared<Loud>(5); std::weak_ptr<Loud> weak = one;
  { auto two = one; std::cout << one.use_count() << weak.lock()->id; }
  one.reset(); std::cout << weak.expired() << '\n';
  Tree<std::string> tree; for (auto word : {"m", "c", "x"}) tree.add(word);
  tree.each([](const auto& key) { std::cout << key; });
  auto fib = [](auto&& self, int n) -> int { return n < 2 ? n : self(self, n - 1) + self(self, n - 2); };
  Row row; row[1] = fib(fib, 10); int** table = new int*[2]; delete[] table;
  std::cout << row[1] << Fact<5>::value << Colour::Black << 1;
  try { Loud gone(9); throw Empty(); } catch (const std::exception& e) { std::cout << e.what() << '\n'; }
}

#include <iostream>
#include <string>
#include <vector>
struct Entry {
    std::string name;
    int bytes;
    std::vector<Entry> children;
    int total() const {
        int sum = bytes;
        for (const Entry& e : children) sum += e.total();
        return sum;
    }
};
void show(const Entry& e, int depth = 0) {
    std::cout << std::string(depth * 2, ' ') << e.name << " (" << e.total() << ")\n";
    for (const Entry& c : e.children) show(c, depth + 1);
}
int main() {
    Entry src{"src", 0, {}}, root{"project", 0, {}};
    src.children.push_back({"main.cpp", 120, {}});
    src.children.push_back({"list.h", 80, {}});
    root.children.push_back(src);
    root.children.push_back({"notes.txt", 15, {}});
    show(root);
}

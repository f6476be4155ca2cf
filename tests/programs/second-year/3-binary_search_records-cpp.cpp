#include <array>
#include <iostream>
#include <optional>
#include <string_view>
struct Item {
    int id;
    std::string_view name;
};
using Table = std::array<Item, 5>;

std::optional<Item> search(const Table& t, int id, int lo, int hi) {
    if (lo > hi) return std::nullopt;
    const int mid = lo + (hi - lo) / 2;
    if (t[mid].id == id) return t[mid];
    return id < t[mid].id ? search(t, id, lo, mid - 1) : search(t, id, mid + 1, hi);
}

int main() {
    const Table stock{{{2, "bolt"}, {5, "nut"}, {8, "gear"}, {13, "cog"}, {21, "pin"}}};
    for (int id : {13, 4, 2}) {
        if (auto item = search(stock, id, 0, 4))
            std::cout << id << ": " << item->name << '\n';
        else
            std::cout << id << ": not found\n";
    }
}

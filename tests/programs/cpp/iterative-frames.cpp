#include <iostream>
#include <stack>

struct Task {
    int n;
    char from, via, to;
    Task(int n, char f, char v, char t) : n(n), from(f), via(v), to(t) {}
};

int main() {
    std::stack<Task> tasks;
    tasks.push(Task(4, 'a', 'b', 'c'));
    while (!tasks.empty()) {
        Task t = tasks.top();
        tasks.pop();
        if (t.n == 1) {
            std::cout << t.from << " -> " << t.to << "\n";
        } else {
            tasks.emplace(t.n - 1, t.via, t.from, t.to);
            tasks.emplace(1, t.from, t.via, t.to);
            tasks.emplace(t.n - 1, t.from, t.to, t.via);
        }
    }
}

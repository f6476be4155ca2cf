#include <iostream>
#include <stdexcept>
template <typename T, int CAP>
class Queue {
    T data[CAP]{};
    int front = 0, n = 0;
public:
    bool empty() const { return n == 0; }
    void enqueue(T x) {
        if (n == CAP) throw std::overflow_error("queue full");
        data[(front + n++) % CAP] = x;
    }
    T dequeue() {
        if (empty()) throw std::underflow_error("queue empty");
        T x = data[front];
        front = (front + 1) % CAP;
        --n;
        return x;
    }
    void reverse() {
        if (empty()) return;
        T x = dequeue();
        reverse();
        enqueue(x);
    }
};
int main() {
    Queue<int, 5> q;
    for (int i = 1; i <= 4; i++) q.enqueue(i * 10);
    q.reverse();
    try {
        while (true) std::cout << q.dequeue() << ' ';
    } catch (const std::exception& e) {
        std::cout << e.what() << '\n';
    }
}

#include <iostream>
#include <queue>
using namespace std;

// position (from 0) of the survivor
int josephus(int n, int k) {
	return n == 1 ? 0 : (josephus(n - 1, k) + k) % n;
}

// check the formula by playing the game with a queue
int simulate(queue<int>& circle, int k) {
	if (circle.size() == 1)
		return circle.front();
	for (int i = 1; i < k; i++) {
		circle.push(circle.front());
		circle.pop();
	}
	cout << circle.front() << " is out" << endl;
	circle.pop();
	return simulate(circle, k);
}

int main(int argc, char* argv[]) {
	int n = 9, k = 4;
	queue<int> circle;
	for (int i = 1; i <= n; i++)
		circle.push(i);
	int winner = simulate(circle, k);
	cout << "Simulation: " << winner << endl;
	cout << "Formula: " << josephus(n, k) + 1 << endl;
	return 0;
}

function hanoi(n, a, b, c) {
	if (n == 1) {
		process.stdout.write("[" + a + "]--->[" + c + "] ");
		return;
	}
	hanoi(n - 1, a, c, b);
	hanoi(1, a, b, c);
	hanoi(n - 1, b, a, c);
}

hanoi(3, "C", "B", "A");

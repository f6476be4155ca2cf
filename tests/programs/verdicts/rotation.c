#include <stdio.h>
void rot(int n, char a, char b, char c) { if (n == 0) return; printf("%c passes to %c\n", a, b); rot(n-1, b, c, a); }
int main() { rot(7, 'A', 'B', 'C'); return 0; }

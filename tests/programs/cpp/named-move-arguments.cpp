#include <cstdio>
#include <cstdlib>

void move(int n, char from = 'A', char to = 'B', char via = 'C') {
  if (n == 1) {
    std::printf("%c--->%c\n", from, to);
  } else {
    move(n - 1, from, via, to);
    move(1, from, to, via);
    move(n - 1, via, to, from);
  }
}

int main(int argc, char** argv) {
  int disks = argc > 1 ? std::atoi(argv[1]) : 3;
  move(disks);
  return 0;
}

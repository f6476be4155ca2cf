#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
enum Colour { RED, BLACK, GREY };
struct Node {
  unsigned isEnd : 1, count : 3;
  int balance : 2;
  bool isLeaf : 1;
  enum Colour colour : 2;
  unsigned wide : 30;
  char letter;
};
struct Small { char letter; unsigned char low : 4, high : 4; unsigned flag : 1; };
int main(void) {
  struct Node *node = calloc(1, sizeof *node);
  struct Small small = {'a', 17, 2, 3};
  node->isEnd = 3, node->count = 7, node->balance = 2, node->isLeaf = 4, node->colour = GREY;
  node->count++, node->wide = -1;
  printf("%d %u %d %d %d %d\n", node->isEnd, node->count, node->balance, node->isLeaf, node->colour, node->wide);
  printf("%d %d %d %d\n", node->isEnd - 2 < 0, small.low, small.high, small.flag);
  printf("%zu %zu\n", sizeof(struct Node), sizeof small);
}

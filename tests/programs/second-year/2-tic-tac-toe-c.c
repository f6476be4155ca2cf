// minimax from a half-played position
#include <stdio.h>

typedef struct { char cell[10]; } Board;

const int lines[8][3] = {{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}};

_Bool won(const Board *b, char who) {
    for (int i = 0; i < 8; i++)
        if (b->cell[lines[i][0]] == who && b->cell[lines[i][1]] == who && b->cell[lines[i][2]] == who)
            return 1;
    return 0;
}

int negamax(Board b, char me, int *move) {
    char you = me == 'X' ? 'O' : 'X';
    if (won(&b, you)) return -1;
    int best = -2;
    for (int i = 0; i < 9; i++) {
        if (b.cell[i] != '-') continue;
        Board next = b;
        next.cell[i] = me;
        int score = -negamax(next, you, NULL);
        if (score > best) {
            best = score;
            if (move) *move = i;
        }
    }
    return best == -2 ? 0 : best;
}

int main(void) {
    Board b = {"XO--X---O"};
    int move = -1;
    int score = negamax(b, 'X', &move);
    printf("%.3s\n%.3s\n%.3s\n", b.cell, b.cell + 3, b.cell + 6);
    printf("X should play square %d (value %+d)\n", move, score);
    return 0;
}

/**
 * @file
 * @brief Sudoku solver using recursive backtracking.
 * Input: the side N, then N*N values, with 0 for an unknown cell.
 */
#include <assert.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/** @addtogroup sudoku
 * @{ */
struct board
{
    uint8_t *cell; /**< row-major matrix */
    uint8_t side;  /**< number of rows */
    uint8_t box;   /**< square root of side */
};

/** Bit v of the result is set when v cannot go in the cell */
uint16_t taken(const struct board *b, int row, int col)
{
    uint16_t mask = 0;
    int r0 = row - row % b->box, c0 = col - col % b->box;
    for (int k = 0; k < b->side; k++)
    {
        mask |= 1u << b->cell[row * b->side + k];
        mask |= 1u << b->cell[k * b->side + col];
        mask |= 1u << b->cell[(r0 + k / b->box) * b->side + c0 + k % b->box];
    }
    return mask;
}

/** @returns `true` if the cells from pos on could be filled */
bool solve(struct board *b, int pos)
{
    while (pos < b->side * b->side && b->cell[pos]) pos++;
    if (pos == b->side * b->side)
        return true;

    div_t at = div(pos, b->side);
    uint16_t mask = taken(b, at.quot, at.rem);
    for (uint8_t v = 1; v <= b->side; v++)
    {
        if (mask & (1u << v))
            continue;
        b->cell[pos] = v;
        if (solve(b, pos + 1))
            return true;
    }
    b->cell[pos] = 0;
    return false;
}
/** @} */

int main()
{
    struct board b;
    scanf("%hhu", &b.side);
    for (b.box = 1; b.box * b.box < b.side;) b.box++;
    b.cell = (uint8_t *)malloc(b.side * b.side * sizeof(uint8_t));
    for (int i = 0; i < b.side * b.side; i++) scanf("%hhu", b.cell + i);

    bool ok = solve(&b, 0);
    assert(ok);
    for (int i = 0; i < b.side * b.side; i++)
        printf("%hhu%c", b.cell[i], (i + 1) % b.side ? ' ' : '\n');
    free(b.cell);
    return 0;
}

#include <stdio.h>
#include <string.h>

#define ORDER 4
#define HEIGHT (1 << ORDER)
#define WIDTH (2 * HEIGHT - 1)

static char canvas[HEIGHT][WIDTH];

/* apex at (row, col) */
static void triangle(int row, int col, int size)
{
    if (size == 1) {
        canvas[row][col] = '^';
        return;
    }
    size /= 2;
    triangle(row, col, size);
    triangle(row + size, col - size, size);
    triangle(row + size, col + size, size);
}

int main(void)
{
    int r;
    memset(canvas, ' ', sizeof(canvas));
    triangle(0, HEIGHT - 1, HEIGHT);
    for (r = 0; r < HEIGHT; r++) {
        fwrite(canvas[r], 1, HEIGHT + r, stdout);
        putc('\n', stdout);
    }
    return 0;
}

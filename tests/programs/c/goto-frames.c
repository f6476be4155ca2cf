#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#if defined(_WIN32) || defined(_WIN64)
#define ARROW "=>"
#elif __linux__
#define ARROW "->"
#else
#define ARROW "?"
#endif

typedef struct frame {
    int n, place;
    char from, via, to;
    struct frame *below;
} Frame;

Frame *call(Frame *below, int n, char from, char via, char to) {
    Frame *frame = malloc(sizeof *frame);
    *frame = (Frame){n, 0, from, via, to, below};
    return frame;
}

/* The recursion of Hanoi, done as a compiler would. */
int main(void) {
    clock_t start = clock();
    Frame *top = call(NULL, 3, 'A', 'B', 'C'), *done;
    setlocale(LC_ALL, "Portuguese");
enter:
    if (top->n == 0) goto leave;
    top->place = 1;
    top = call(top, top->n - 1, top->from, top->to, top->via);
    goto enter;
middle:
    fprintf(stdout, "%c" ARROW "%d" ARROW "%c\n", top->from, top->n, top->to);
    top->place = 2;
    top = call(top, top->n - 1, top->via, top->from, top->to);
    goto enter;
leave:
    done = top;
    top = top->below;
    free(done);
    if (top) {
        if (top->place == 1) goto middle;
        goto leave;
    }
    if ((double)(clock() - start) / CLOCKS_PER_SEC < 60) puts("That was quick.");
    return 0;
}

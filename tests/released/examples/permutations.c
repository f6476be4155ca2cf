#include <stdio.h>

char done[4];
int used[3];

void permute(int length) {
    if (length == 3) puts(done);
    for (int i = 0; i < 3; i++) {
        if (used[i]) continue;
        done[length] = "abc"[i];
        used[i] = 1;
        permute(length + 1);
        used[i] = 0;
    }
}

int main(void) {
    permute(0);
    return 0;
}

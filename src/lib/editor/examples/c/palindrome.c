#include <stdbool.h>
#include <stdio.h>

char text[] = "RACECAR";

// Tells if letters lo to hi are a palindrome.
bool is_palindrome(int lo, int hi) {
    if (lo >= hi) return true;
    if (text[lo] != text[hi]) return false;
    return is_palindrome(lo + 1, hi - 1);
}

int main(void) {
    bool answer = is_palindrome(0, 6);
    puts(answer ? "true" : "false");
    return 0;
}

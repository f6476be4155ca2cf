#include <iostream>
using namespace std;

// Prints every way to fill bag from i on.
void pack(char bag[], int i) {
    if (i == 3) {
        cout << bag << endl;
        return;
    }
    pack(bag, i + 1);  // Leave it out.
    bag[i] = "abc"[i];  // Choose.
    pack(bag, i + 1);  // Explore.
    bag[i] = '-';  // Undo.
}

int main() {
    char bag[] = "---";
    pack(bag, 0);
}

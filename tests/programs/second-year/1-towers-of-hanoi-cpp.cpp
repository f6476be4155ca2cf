// Lab 3: Towers of Hanoi
#include <iostream>
using namespace std;

void moveDisks(int, char, char, char);

int moveCount = 0;

int main()
{
    int numDisks;

    cout << "Enter the number of disks: ";
    cin >> numDisks;
    cout << endl;

    moveDisks(numDisks, 'A', 'C', 'B');
    cout << "Total moves: " << moveCount << endl;
    return 0;
}

void moveDisks(int count, char source, char destination, char spare)
{
    if (count > 0)
    {
        moveDisks(count - 1, source, spare, destination);
        cout << "Move disk " << count << " from " << source
             << " to " << destination << "." << endl;
        moveCount++;
        moveDisks(count - 1, spare, destination, source);
    }
}

#include <iostream>
using namespace std;

void hanoi(char origem, char destino, char auxiliar, int n, int &total) {
    if (n == 1) {
        cout << "Mova o disco 1 de " << origem << " para " << destino << endl;
        total++;
        return;
    }
    hanoi(origem, auxiliar, destino, n - 1, total);
    cout << "Mova o disco " << n << " de " << origem << " para " << destino << endl;
    total++;
    hanoi(auxiliar, destino, origem, n - 1, total);
}

int main() {
    int n, total = 0;
    cout << "Digite o número de discos: ";
    cin >> n;
    cin.ignore();
    hanoi('A', 'C', 'B', n, total);
    cout << "Foram " << total << " movimentos.\nPressione Enter para sair.";
    cin.get();
    return 0;
}

#include <stdio.h>

int hanoi(char origen, char auxiliar, char destino, int n)
{
    if (n == 1) {
        printf("Mover el disco %d de %c a %c\n", n, origen, destino);
    } else {
        hanoi(origen, destino, auxiliar, n - 1);
        printf("Mover el disco %d de %c a %c\n", n, origen, destino);
        hanoi(auxiliar, origen, destino, n - 1);
    }
}

int main()
{
    int discos;
    do {
        printf("Número de discos: ");
        scanf("%i", &discos);
    } while (discos < 1);
    hanoi('A', 'B', 'C', discos);
    return 0;
}

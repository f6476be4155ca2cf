import java.util.Scanner;

// Practica 6: determinante por cofactores
public class Determinante {

    public static int[][] menor(int[][] m, int columna) {
        int n = m.length;
        int[][] resultado = new int[n - 1][n - 1];
        for (int i = 1; i < n; i++) {
            System.arraycopy(m[i], 0, resultado[i - 1], 0, columna);
            System.arraycopy(m[i], columna + 1, resultado[i - 1], columna, n - columna - 1);
        }
        return resultado;
    }

    public static int determinante(int[][] m) {
        int suma = 0;
        if (m.length == 1) {
            suma = m[0][0]; // caso base
        } else {
            for (int j = 0; j < m.length; j++) {
                suma += (int) Math.pow(-1, j) * m[0][j] * determinante(menor(m, j));
            }
        }
        return suma;
    }

    public static void main(String[] args) {
        Scanner teclado = new Scanner(System.in);
        System.out.println("Orden de la matriz:");
        int n = teclado.nextInt();
        int[][] matriz = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                matriz[i][j] = teclado.nextInt();
        System.out.println("El determinante es " + determinante(matriz));
    }
}

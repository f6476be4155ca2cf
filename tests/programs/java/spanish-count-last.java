import java.util.Scanner;

public class TorresDeHanoi {
    public static void main(String[] args) {
        try (Scanner teclado = new Scanner(System.in)) {
            System.out.print("Número de discos: ");
            int n = Integer.parseInt(teclado.nextLine().trim());
            if (n < 1) {
                throw new IllegalArgumentException("Debe haber al menos un disco");
            }
            mover("A", "B", "C", n);
        } catch (NumberFormatException e) {
            System.err.println("Entrada no válida");
        }
    }

    static void mover(String origen, String auxiliar, String destino, int n) {
        if (n > 0) {
            mover(origen, destino, auxiliar, n - 1);
            System.out.printf("Mover disco %d de %s a %s%n", n, origen, destino);
            mover(auxiliar, origen, destino, n - 1);
        }
    }
}

def hanoi(origen, destino, auxiliar, discos):
    if discos > 0:
        hanoi(origen, auxiliar, destino, discos - 1)
        print("Mover disco " + str(discos) + " de " + origen + " a " + destino)
        hanoi(auxiliar, destino, origen, discos - 1)

while True:
    try:
        n = int(input("¿Cuántos discos? "))
        break
    except ValueError:
        print("Eso no es un número.")

hanoi("A", "C", "B", n)

// Uebungsblatt 8, Aufgabe 2: Teilsummenproblem mit Backtracking
public class Rucksack {

	private int[] gewichte;
	private boolean[] gewaehlt;
	private int anzahlLoesungen;

	public Rucksack(int... gewichte) {
		super();
		this.gewichte = gewichte;
		this.gewaehlt = new boolean[gewichte.length];
	}

	private void ausgeben() {
		String zeile = "Loesung " + this.anzahlLoesungen + ":";
		for (int i = 0; i < gewichte.length; i++) {
			if (gewaehlt[i]) {
				zeile += " " + gewichte[i];
			}
		}
		System.out.println(zeile);
	}

	public void packe(final int index, final int rest) {
		if (rest == 0) {
			this.anzahlLoesungen++;
			this.ausgeben();
		} else if (rest > 0 && index < gewichte.length) {
			gewaehlt[index] = true;
			this.packe(index + 1, rest - gewichte[index]);
			gewaehlt[index] = false;
			this.packe(index + 1, rest);
		}
	}

	public static void main(String[] args) {
		Rucksack r = new Rucksack(11, 8, 7, 6, 5, 2, 1);
		r.packe(0, 20);
		System.out.println("Insgesamt: " + r.anzahlLoesungen);
	}
}

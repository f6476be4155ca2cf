/*
 * To change this license header, choose License Headers in Project Properties.
 */
import java.text.DecimalFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Scanner;

class Lab8 {
	static int comparisons = 0;

	public static void main(String[] args) {
		Scanner keyboard = new Scanner(System.in);
		ArrayList list = new ArrayList();
		System.out.println("Enter title;price (blank line to stop)");
		while (keyboard.hasNextLine()) {
			String line = keyboard.nextLine();
			if (line.length() == 0) break;
			int semi = line.indexOf(';');
			list.add(new Book(line.substring(0, semi), Double.parseDouble(line.substring(semi + 1))));
		}
		Book[] books = (Book[]) list.toArray(new Book[list.size()]);
		mergeSort(books);
		for (int i = 0; i < books.length; i++)
			System.out.println((i + 1) + ".\t" + books[i]);
		System.out.println("comparisons = " + comparisons + ", n log n = "
				+ Math.round(books.length * Math.log(books.length) / Math.log(2) * 100) / 100.0);
	}

	public static void mergeSort(Comparable[] a) {
		if (a.length <= 1) return; //base case!!
		Comparable[] left = Arrays.copyOfRange(a, 0, a.length / 2);
		Comparable[] right = new Comparable[a.length - left.length];
		System.arraycopy(a, left.length, right, 0, right.length);
		mergeSort(left);
		mergeSort(right);
		int i = 0, j = 0, k = 0;
		while (i < left.length && j < right.length) {
			comparisons++;
			a[k++] = left[i].compareTo(right[j]) <= 0 ? left[i++] : right[j++];
		}
		while (i < left.length) a[k++] = left[i++];
		while (j < right.length) a[k++] = right[j++];
	}
}

class Book implements Comparable {
	private static DecimalFormat money = new DecimalFormat("$#,##0.00");
	private String title;
	private double price;

	public Book(String t, double p) { title = t; price = p; }
	public double getPrice() { return this.price; }

	public int compareTo(Object o) {
		if (!(o instanceof Book)) return -1;
		return (int) Math.signum(price - ((Book) o).getPrice());
	}

	public String toString() { return title + " - " + money.format(price); }
}

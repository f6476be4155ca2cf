package edu.cs2.hw7;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;

class Patient {
	private final String name;
	private final int priority;

	Patient(String name, int priority) { this.name = name; this.priority = priority; }
	public String getName() { return name; }
	public int getPriority() { return priority; }

	@Override
	public String toString() {
		return String.format("%-7s(%02d)", name, priority);
	}
}

public class Heap<E> {
	private ArrayList<E> list = new ArrayList<>();
	private Comparator<? super E> c;

	public Heap(Comparator<? super E> c) { this.c = c; }

	public void add(E e) {
		list.add(e);
		upheap(list.size() - 1);
	}

	private void upheap(int i) {
		int p = (i - 1) / 2;
		if (i > 0 && c.compare(list.get(i), list.get(p)) > 0) {
			Collections.swap(list, i, p);
			upheap(p);
		}
	}

	private void downheap(int i) {
		int big = i;
		for (int k = 2 * i + 1; k <= 2 * i + 2 && k < list.size(); k++)
			if (c.compare(list.get(k), list.get(big)) > 0) big = k;
		if (big != i) {
			Collections.swap(list, i, big);
			downheap(big);
		}
	}

	public E remove() {
		if (list.isEmpty()) return null;
		E top = list.set(0, list.get(list.size() - 1));
		list.remove(list.size() - 1);
		downheap(0);
		return top;
	}

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Heap<Patient> h = new Heap<>(Comparator.comparingInt(Patient::getPriority).thenComparing(Patient::getName));
		String[] names = { "John", "Jim", "Tim", "Cindy", "Priya", "Ali" };
		int[] pr = { 2, 1, 5, 7, 5, 10 };
		for (int i = 0; i < names.length; i++) h.add(new Patient(names[i], pr[i]));
		System.out.println(h.list);
		Patient p;
		while ((p = h.remove()) != null) System.out.println("Next: " + p);
	}
}

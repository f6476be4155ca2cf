import java.util.Stack;

// Sort a stack without using any loop or other data structure
public class SortStack {
	static void sortedInsert(Stack<Integer> s, int x) {
		if (s.isEmpty() || x > s.peek()) {
			s.push(x);
			return;
		}
		int temp = s.pop();
		sortedInsert(s, x);
		s.push(temp);
	}

	static void sortStack(Stack<Integer> s) {
		if (!s.isEmpty()) {
			int x = s.pop();
			sortStack(s);
			sortedInsert(s, x);
		}
	}

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Stack<Integer> s = new Stack<>();
		s.push(30);
		s.push(-5);
		s.push(18);
		s.push(14);
		s.push(-3);
		System.out.println("Before: " + s);
		sortStack(s);
		System.out.println("After:  " + s);
	}
}

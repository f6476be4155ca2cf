import java.util.*;

class Driver {
    public static void main(String[] args) {
        List<Integer> a = new ArrayList<>(Arrays.asList(3, 2, 1));
        List<Integer> b = new ArrayList<>(), c = new ArrayList<>();
        new Solution().hanota(a, b, c);
        System.out.println(c);
    }
}

class Solution {
    public void hanota(List<Integer> A, List<Integer> B, List<Integer> C) {
        move(A.size(), A, B, C);
    }

    private void move(int n, List<Integer> A, List<Integer> B, List<Integer> C) {
        if (n == 1) {
            C.add(A.remove(A.size() - 1));
            return;
        }
        move(n - 1, A, C, B);
        C.add(A.remove(A.size() - 1));
        move(n - 1, B, A, C);
    }
}

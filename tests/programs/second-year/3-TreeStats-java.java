interface IntTree {
    int height();
    int sum();
    IntTree mirror();
}

class Empty implements IntTree {
    public int height() { return -1; }
    public int sum() { return 0; }
    public IntTree mirror() { return this; }
    public String toString() { return "."; }
}

class Branch implements IntTree {
    private final int value;
    private final IntTree left, right;

    Branch(IntTree l, int v, IntTree r) { left = l; value = v; right = r; }
    public int height() { return 1 + Math.max(left.height(), right.height()); }
    public int sum() { return left.sum() + value + right.sum(); }
    public IntTree mirror() { return new Branch(right.mirror(), value, left.mirror()); }
    public String toString() { return "(" + left + " " + value + " " + right + ")"; }
}

public class TreeStats {
    public static void main(String[] args) {
        IntTree e = new Empty();
        IntTree t = new Branch(new Branch(new Branch(e, 1, e), 2, e), 4, new Branch(e, 7, e));
        System.out.println(t + " height " + t.height() + " sum " + t.sum());
        System.out.println(t.mirror());
    }
}

public class MaxSubarray {
    private static class Range {
        int low, high, sum;

        Range(int low, int high, int sum) {
            this.low = low;
            this.high = high;
            this.sum = sum;
        }
    }

    private static Range crossing(int[] a, int low, int mid, int high) {
        Range r = new Range(mid, mid + 1, 0);
        int leftSum = Integer.MIN_VALUE, rightSum = Integer.MIN_VALUE;
        for (int i = mid, sum = 0; i >= low; i--) {
            if ((sum += a[i]) > leftSum) { leftSum = sum; r.low = i; }
        }
        for (int j = mid + 1, sum = 0; j <= high; j++) {
            if ((sum += a[j]) > rightSum) { rightSum = sum; r.high = j; }
        }
        r.sum = leftSum + rightSum;
        return r;
    }

    // T(n) = 2T(n/2) + O(n)
    private static Range findMax(int[] a, int low, int high) {
        if (low == high) return new Range(low, high, a[low]);
        int mid = (low + high) / 2;
        Range left = findMax(a, low, mid), right = findMax(a, mid + 1, high);
        Range cross = crossing(a, low, mid, high);
        if (left.sum >= right.sum && left.sum >= cross.sum) return left;
        else if (right.sum >= cross.sum) return right;
        else return cross;
    }

    public static void main(String[] args) {
        int[] changes = {13, -3, -25, 20, -3, -16, -23, 18, 20, -7, 12, -5, -22, 15};
        Range best = findMax(changes, 0, changes.length - 1);
        System.out.println("Days " + best.low + ".." + best.high + ", profit " + best.sum);
    }
}

package recursion.demo;

import java.util.Scanner;

/** 汉诺塔 */
public class Hanoi {
    private static int count = 0;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("请输入盘子的数量：");
        int num = sc.nextInt();
        new Hanoi().hanoi(num, 'A', 'B', 'C');
        System.out.println("共移动了" + count + "次");
        sc.close();
    }

    public void hanoi(int num, char a, char b, char c) {
        if (num == 1) {
            move(1, a, c);
        } else {
            hanoi(num - 1, a, c, b);
            move(num, a, c);
            hanoi(num - 1, b, a, c);
        }
    }

    private void move(int num, char a, char c) {
        count++;
        System.out.println("第" + num + "个盘从 " + a + "->" + c);
    }
}

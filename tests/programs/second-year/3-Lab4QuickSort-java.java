import java.util.Scanner;

public class Lab4QuickSort
{
    public static void main(String args[])
    {
        Scanner sc = new Scanner(System.in);
        System.out.println("How many numbers?");
        int n = sc.nextInt();
        int arr[] = new int[n];
        for (int i = 0; i < n; i++)
            arr[i] = sc.nextInt();
        quick(arr, 0, n - 1);
        for (int i = 0; i < n; i++)
            System.out.print(arr[i] + " ");
        System.out.println();
        sc.close();
    }

    static void quick(int arr[], int low, int high)
    {
        if (low >= high) return;
        int p = low;
        for (int j = low; j <= high; j++)
        {
            if (arr[j] <= arr[high])
            {
                int temp = arr[p];
                arr[p++] = arr[j];
                arr[j] = temp;
            }
        }
        quick(arr, low, p - 2);
        quick(arr, p, high);
    }
}

import java.util.LinkedList;
import java.util.Queue;

public class Josephus {
	//recursive formula, positions start from 1
	static int josephus(int n,int k)
	{
		if(n==1)
			return 1;
		else
			return (josephus(n-1,k)+k-1)%n+1;
	}

	//check using a queue
	static int simulate(Queue<Integer> q,int k)
	{
		if(q.size()==1) return q.peek();
		for(int i=1;i<k;i++) q.add(q.remove());
		System.out.print(q.remove()+" ");
		return simulate(q,k);
	}

	public static void main(String[] args) {
		int n=14,k=3;
		Queue<Integer> q=new LinkedList<>();
		for(int i=1;i<=n;i++) q.add(i);
		System.out.print("Order out: ");
		int last=simulate(q,k);
		System.out.println("\nSurvivor (queue) = "+last);
		System.out.println("Survivor (formula) = "+josephus(n,k));
	}
}

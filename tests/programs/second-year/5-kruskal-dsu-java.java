import java.util.*;
import java.lang.*;
import java.io.*;

/* Name of the class has to be "Main" only if the class is public. */
class Codechef
{
    static int par[], sz[];
    static int find(int x){ return par[x]==x ? x : (par[x]=find(par[x])); }
    static boolean union(int a,int b){
        a=find(a); b=find(b);
        if(a==b) return false;
        if(sz[a]<sz[b]) return union(b,a);
        par[b]=a; sz[a]+=sz[b];
        return true;
    }
	public static void main (String[] args) throws java.lang.Exception
	{
		// your code goes here
		FastReader sc=new FastReader();
		PrintWriter out=new PrintWriter(new BufferedOutputStream(System.out));
		int t=sc.nextInt();
		while(t-->0){
		    int n=sc.nextInt(),m=sc.nextInt();
		    par=new int[n+1]; sz=new int[n+1];
		    for(int i=0;i<=n;i++){par[i]=i;sz[i]=1;}
		    int[][] e=new int[m][];
		    for(int i=0;i<m;i++) e[i]=new int[]{sc.nextInt(),sc.nextInt(),sc.nextInt()};
		    Arrays.sort(e,(x,y)->x[2]-y[2]);
		    long ans=0L;
		    for(int[] x:e) if(union(x[0],x[1])){ans+=x[2];n--;}
		    out.println(n==1?ans:"IMPOSSIBLE");
		}
		out.flush();
	}
    static class FastReader {
        BufferedReader br=new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st;
        String next(){
            while(st==null||!st.hasMoreElements()){
                try{ st=new StringTokenizer(br.readLine()); }
                catch(IOException e){ e.printStackTrace(); }
            }
            return st.nextToken();
        }
        int nextInt(){ return Integer.parseInt(next()); }
    }
}

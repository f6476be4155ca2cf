// Experiment 9 : Sum of subsets using backtracking
#include<iostream>
using namespace std;
class subset
{
    int w[10],x[10],n,d,count;
    public:
    void getdata();
    void sumofsub(int,int,int);
};
void subset::getdata()
{
    int sum=0;
    count=0;
    cout<<"Enter n, the elements in increasing order and d\n";
    cin>>n;
    for(int i=0;i<n;i++)
    {
        cin>>w[i];
        x[i]=0;
        sum=sum+w[i];
    }
    cin>>d;
    sumofsub(0,0,sum);
    if(count==0) cout<<"No solution\n";
}
void subset::sumofsub(int s,int k,int r)
{
    if(s==d)
    {
        cout<<"Subset "<<++count<<" : { ";
        for(int i=0;i<k;i++)
            if(x[i]==1) cout<<w[i]<<" ";
        cout<<"}\n";
        return;
    }
    if(k==n||s+r<d||s+w[k]>d) return;
    x[k]=1;
    sumofsub(s+w[k],k+1,r-w[k]);
    x[k]=0;
    sumofsub(s,k+1,r-w[k]);
}
int main()
{
    subset ob;
    ob.getdata();
    return 0;
}

// n queens, x[k] = column of the queen in row k
#include<iostream>
#include<cstdlib>
using namespace std;
int x[20],sol=0;
bool place(int k,int i)
{
    for(int j=1;j<k;j++)
    {
        if(x[j]==i || abs(x[j]-i)==abs(j-k))
            return false;
    }
    return true;
}
void nqueen(int k,int n)
{
    for(int i=1;i<=n;i++)
    {
        if(place(k,i))
        {
            x[k]=i;
            if(k==n)
            {
                cout<<"Solution "<<++sol<<":";
                for(int j=1;j<=n;j++)
                    cout<<"\t"<<x[j];
                cout<<endl;
            }
            else
                nqueen(k+1,n);
        }
    }
}
int main()
{
    int n;
    cout<<"Enter no. of queens:"<<endl;
    cin>>n;
    nqueen(1,n);
    cout<<"Total="<<sol<<endl;
}

/* MAXIMUM AND MINIMUM USING DIVIDE AND CONQUER */
#include<stdio.h>
int a[50],comparisons;
void maxmin(int i,int j,int *max,int *min)
{
    int mid,max1,min1;
    if(i==j)
        *max=*min=a[i];
    else if(i==j-1)
    {
        comparisons++;
        if(a[i]<a[j]) { *max=a[j]; *min=a[i]; }
        else { *max=a[i]; *min=a[j]; }
    }
    else
    {
        mid=(i+j)/2;
        maxmin(i,mid,max,min);
        maxmin(mid+1,j,&max1,&min1);
        comparisons+=2;
        if(*max<max1) *max=max1;
        if(*min>min1) *min=min1;
    }
}
int main()
{
    int i,n,max,min;
    printf("Enter the total number of numbers : ");
    scanf("%d",&n);
    for(i=1;i<=n;i++)
        scanf("%d",&a[i]);
    maxmin(1,n,&max,&min);
    printf("\nMinimum : %d\nMaximum : %d\nComparisons : %d\n",min,max,comparisons);
    return 0;
}

#include<stdio.h>
int a[20][20],visited[20],n;
void dfs(int v)
{
int i;
visited[v]=1;
printf(" %d",v);
for(i=1;i<=n;i++)
if(a[v][i] && !visited[i])
dfs(i);
}
int main()
{
int i,j,c=0;
printf("Enter number of vertices:");
scanf("%d",&n);
printf("\nEnter the adjacency matrix:");
for(i=1;i<=n;i++)
for(j=1;j<=n;j++)
scanf("%d",&a[i][j]);
for(i=1;i<=n;i++)
if(visited[i]==0)
{
printf("\nComponent %d:",++c);
dfs(i);
}
if(c==1)
printf("\nGraph is connected\n");
else
printf("\nGraph is not connected\n");
return 0;
}

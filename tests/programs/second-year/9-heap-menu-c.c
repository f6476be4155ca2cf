/* DS LAB EXPT NO 9
   AIM: menu driven program for max heap and heap sort */
#include<stdio.h>
//#include<conio.h>
#define MAX 20
int a[MAX+1],n;
void heapify(int,int);
void display();
int main()
{
int ch,i,t;
//clrscr();
while(1)
{
printf("\n***MENU***\n1.CREATE\t2.DELETE MAX\t3.SORT\t4.EXIT\nENTER UR CHOICE:");
fflush(stdout);
scanf("%d",&ch);
switch(ch)
{
case 1:printf("enter no of elements:");
       scanf("%d",&n);
       for(i=1;i<=n;i++)
       scanf("%d",&a[i]);
       for(i=n/2;i>=1;i--)
       heapify(i,n);
       display();
       break;
case 2:if(n==0)
       { printf("HEAP UNDERFLOW"); break; }
       printf("deleted element is %d\n",a[1]);
       a[1]=a[n--];
       heapify(1,n);
       display();
       break;
case 3:for(i=n;i>1;i--)
       {
       t=a[1],a[1]=a[i],a[i]=t;
       heapify(1,i-1);
       }
       display();
       break;
case 4:exit(0);
default:printf("\aWRONG CHOICE");
}
}
//getch();
}
void heapify(int i,int n)
{
int l=2*i,big=i;
if(l<=n&&a[l]>a[big]) big=l;
if(l+1<=n&&a[l+1]>a[big]) big=l+1;
if(big!=i)
{
a[i]=a[i]+a[big];
a[big]=a[i]-a[big];
a[i]=a[i]-a[big];
heapify(big,n);
}
}
void display()
{
auto int i;
for(i=1;i<=n;i++)
printf("%d\t",a[i]);
}

#include<stdio.h>
#include<conio.h>
void tower(int,char,char,char);
void main()
{
int n;
clrscr();
printf("Enter the no. of disks:");
scanf("%d",&n);
tower(n,'S','A','D');
getch();
}
void tower(int n,char beg,char aux,char end)
{
if(n>0)
{
tower(n-1,beg,end,aux);
printf("Move disk %d from %c to %c\n",n,beg,end);
tower(n-1,aux,beg,end);
}
}

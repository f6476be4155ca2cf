#include<iostream.h>
#include<conio.h>
void toh(int,char,char,char);
void main()
{
	clrscr();
	int n;
	cout<<"Enter number of disks:";
	cin>>n;
	toh(n,'L','C','R');
	getch();
}
void toh(int n,char s,char a,char d)
{
	if(n>0)
	{
		toh(n-1,s,d,a);
		cout<<"Move from "<<s<<" to "<<d<<"\n";
		toh(n-1,a,s,d);
	}
}

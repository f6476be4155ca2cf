#include<stdio.h>
#include<stdlib.h>

typedef struct tree{
	int val;
	struct tree *l,*r;
}tree;

tree* create()
{
	int x;
	scanf("%d",&x);	//-1 for no node
	if(x==-1)
		return 0;
	tree *p=(tree*)malloc(sizeof(tree));
	p->val=x;
	p->l=create();
	p->r=create();
	return p;
}

int height(tree *t)
{
	if(t==0) return 0;
	return height(t->l)>height(t->r) ? height(t->l)+1 : height(t->r)+1;
}

void printlevel(tree *t,int lv)
{
	if(t==0) return;
	if(lv==1) printf("%d ",t->val);
	else{
		printlevel(t->l,lv-1);
		printlevel(t->r,lv-1);
	}
}

int main()
{
	tree *root=create();
	for(int i=1;i<=height(root);i++){
		printf("Level %d : ",i);
		printlevel(root,i);
		printf("\n");
	}
	return 0;
}

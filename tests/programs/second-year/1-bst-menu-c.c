#include<stdio.h>
#include<stdlib.h>
struct node
{
	int info;
	struct node *lchild,*rchild;
};
struct node *root=NULL;
struct node *insert(struct node *p,int k)
{
	if(p==NULL)
	{
		p=(struct node *)malloc(sizeof(struct node));
		p->info=k;
		p->lchild=p->rchild=NULL;
	}
	else if(k<p->info)
		p->lchild=insert(p->lchild,k);
	else if(k>p->info)
		p->rchild=insert(p->rchild,k);
	else
		printf("Duplicate key\n");
	return(p);
}
struct node *del(struct node *p,int k)
{
	struct node *t;
	if(p==NULL)
	{
		printf("%d not found\n",k);
		return NULL;
	}
	if(k<p->info) p->lchild=del(p->lchild,k);
	else if(k>p->info) p->rchild=del(p->rchild,k);
	else if(p->lchild && p->rchild)
	{
		for(t=p->rchild;t->lchild;t=t->lchild);
		p->info=t->info;
		p->rchild=del(p->rchild,t->info);
	}
	else
	{
		t=p;
		p=p->lchild?p->lchild:p->rchild;
		free(t);
	}
	return p;
}
void inorder(struct node *p)
{
	if(p!=NULL)
	{
		inorder(p->lchild);
		printf("%d\t",p->info);
		inorder(p->rchild);
	}
}
int main()
{
	int ch,k;
	printf("1.Insert 2.Delete 3.Display 4.Quit\n");
	while(1)
	{
		scanf("%d",&ch);
		switch(ch)
		{
			case 1: scanf("%d",&k); root=insert(root,k); break;
			case 2: scanf("%d",&k); root=del(root,k); break;
			case 3: inorder(root); printf("\n"); break;
			case 4: exit(0);
			default: printf("Wrong choice\n");
		}
	}
}

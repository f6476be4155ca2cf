#include<iostream>
#include<stdlib.h>
using namespace std;
struct node
{
	int data;
	struct node *left,*right;
};
node* insert(node *root,int x)
{
	if(root==NULL)
	{
		root=new node;
		root->data=x;
		root->left=root->right=NULL;
	}
	else if(x<root->data)
		root->left=insert(root->left,x);
	else if(x>root->data)
		root->right=insert(root->right,x);
	return root;
}
node* findmin(node *root)
{
	while(root->left!=NULL) root=root->left;
	return root;
}
node* del(node *root,int x)
{
	if(root==NULL) return NULL;
	if(x<root->data) root->left=del(root->left,x);
	else if(x>root->data) root->right=del(root->right,x);
	else if(root->left && root->right)
	{
		root->data=findmin(root->right)->data;
		root->right=del(root->right,root->data);
	}
	else
	{
		node *temp=root;
		root=root->left?root->left:root->right;
		delete temp;
	}
	return root;
}
void inorder(node *root)
{
	if(root!=NULL)
	{
		inorder(root->left);
		cout<<root->data<<" ";
		inorder(root->right);
	}
}
int main()
{
	node *root=NULL;
	int ch,x;
	cout<<"1.Insert 2.Delete 3.Display 4.Exit\n";
	while(1)
	{
		cin>>ch;
		switch(ch)
		{
			case 1: cin>>x; root=insert(root,x); break;
			case 2: cin>>x; root=del(root,x); break;
			case 3: inorder(root); cout<<"\n"; break;
			case 4: exit(0);
			default: cout<<"Wrong choice!!\n";
		}
	}
}

//given preorder and inorder, output postorder and depth
#include<stdio.h>
#include<stdlib.h>
#include<string.h>
typedef struct BiTNode{
    char data;
    struct BiTNode *lchild,*rchild;
}BiTNode,*BiTree;

BiTree Build(char *pre,char *in,int n){
    if(n<=0) return NULL;
    BiTree T=(BiTree)malloc(sizeof(BiTNode));
    int k=strchr(in,pre[0])-in;
    T->data=pre[0];
    T->lchild=Build(pre+1,in,k);
    T->rchild=Build(pre+k+1,in+k+1,n-k-1);
    return T;
}
void PostOrder(BiTree T){
    if(T){
        PostOrder(T->lchild);
        PostOrder(T->rchild);
        printf("%c",T->data);
    }
}
int Depth(BiTree T){
    int m,n;
    if(!T) return 0;
    m=Depth(T->lchild);
    n=Depth(T->rchild);
    if(m>n) return m+1;
    else return n+1;
}
int main(){
    char a[30],b[30];
    scanf("%s%s",a,b);
    BiTree T=Build(a,b,strlen(a));
    PostOrder(T);
    printf("\ndepth=%d\n",Depth(T));
    return 0;
}

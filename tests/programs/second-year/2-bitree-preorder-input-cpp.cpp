#include <cstdio>
#include <cstdlib>
#define OK 1
typedef int Status;
typedef char TElemType;
typedef struct BiTNode{
    TElemType data;
    struct BiTNode *lchild,*rchild;
}BiTNode,*BiTree;

Status CreateBiTree(BiTree &T){
    char ch=getchar();
    if(ch=='#') T=NULL;
    else{
        if(!(T=(BiTNode*)malloc(sizeof(BiTNode)))) exit(-1);
        T->data=ch;
        CreateBiTree(T->lchild);
        CreateBiTree(T->rchild);
    }
    return OK;
}
void InOrder(BiTree T){
    if(T){ InOrder(T->lchild); putchar(T->data); InOrder(T->rchild); }
}
void PostOrder(BiTree T){
    if(T){ PostOrder(T->lchild); PostOrder(T->rchild); putchar(T->data); }
}
int Depth(BiTree T){
    if(!T) return 0;
    int m=Depth(T->lchild),n=Depth(T->rchild);
    return m>n?m+1:n+1;
}
int Leaves(BiTree T){
    if(!T) return 0;
    if(!T->lchild&&!T->rchild) return 1;
    return Leaves(T->lchild)+Leaves(T->rchild);
}
int main(){
    BiTree T;
    CreateBiTree(T);
    InOrder(T); printf("\n");
    PostOrder(T); printf("\n");
    printf("depth=%d leaves=%d\n",Depth(T),Leaves(T));
    return 0;
}

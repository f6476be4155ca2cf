/* Assignment 6
   Q. Construct an expression tree from a postfix expression, show the
   prefix and infix forms and evaluate it. */
#include<stdio.h>
#include<stdlib.h>
#include<ctype.h>
#define SIZE 30

typedef struct node
{
    char data;
    struct node *left,*right;
}node;

node *stack[SIZE];
int top=-1;
int value[26],known[26];

void push(node *t){ stack[++top]=t; }
node *pop()
{
    if(top==-1){ printf("Invalid expression\n"); exit(1); }
    return stack[top--];
}
void prefix(node *t)
{
    if(t==NULL) return;
    printf("%c",t->data); prefix(t->left); prefix(t->right);
}
void infix(node *t)
{
    if(t->left) { printf("("); infix(t->left); }
    printf("%c",t->data);
    if(t->right) { infix(t->right); printf(")"); }
}
float eval(node *t)
{
    float a,b;
    if(isdigit(t->data)) return t->data-48;
    if(isalpha(t->data))
    {
        int k=toupper(t->data)-65;
        if(!known[k]++)
        {
            printf("\nEnter value of %c : ",t->data);
            scanf("%d",&value[k]);
        }
        return value[k];
    }
    a=eval(t->left);
    b=eval(t->right);
    switch(t->data)
    {
        case '+': return a+b; break;
        case '-': return a-b; break;
        case '*': return a*b; break;
        case '/': return a/b; break;
    }
}
int main()
{
    char post[SIZE];
    int i;
    node *t;
    printf("Enter postfix expression : ");
    scanf("%s",post);
    for(i=0;post[i]!='\0';i++)
    {
        t=(node*)malloc(sizeof(node));
        t->data=post[i];
        if(isalnum(post[i]))
            t->left=t->right=0;
        else
        {
            t->right=pop();
            t->left=pop();
        }
        push(t);
    }
    t=pop();
    printf("\nPrefix : ");prefix(t);
    printf("\nInfix : ");infix(t);
    printf("\nResult = %0.2f",eval(t));
    return 0;
}

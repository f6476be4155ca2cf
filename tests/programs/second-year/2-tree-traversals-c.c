// Binary tree traversals
#include <stdio.h>
#include <stdlib.h>

struct node {
  int item;
  struct node* left;
  struct node* right;
};

struct node* createNode(int value) {
  struct node* newNode = malloc(sizeof(struct node));
  newNode->item = value;
  newNode->left = NULL;
  newNode->right = NULL;
  return newNode;
}

void preorder(struct node* root) {
  if (root == NULL) return;
  printf("%d ", root->item);
  preorder(root->left);
  preorder(root->right);
}

void inorder(struct node* root) {
  if (root == NULL) return;
  inorder(root->left);
  printf("%d ", root->item);
  inorder(root->right);
}

void postorder(struct node* root) {
  if (root == NULL) return;
  postorder(root->left);
  postorder(root->right);
  printf("%d ", root->item);
}

int main() {
  struct node* root = createNode(1);
  root->left = createNode(12);
  root->right = createNode(9);
  root->left->left = createNode(5);
  root->left->right = createNode(6);
  root->right->right = createNode(4);

  printf("Preorder: ");
  preorder(root);
  printf("\nInorder: ");
  inorder(root);
  printf("\nPostorder: ");
  postorder(root);
  printf("\n");
}

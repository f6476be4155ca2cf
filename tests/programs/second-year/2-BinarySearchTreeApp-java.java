// demonstrates insertion and deletion in a binary search tree
class Node
   {
   public int iData;
   public Node leftChild;
   public Node rightChild;
   }  // end class Node
////////////////////////////////////////////////////////////////
class Tree
   {
   Node root;
// -------------------------------------------------------------
   public Node insert(Node cur, int key)
      {
      if(cur == null)
         {
         cur = new Node();
         cur.iData = key;
         }
      else if(key < cur.iData)
         cur.leftChild = insert(cur.leftChild, key);
      else
         cur.rightChild = insert(cur.rightChild, key);
      return cur;
      }
// -------------------------------------------------------------
   public Node delete(Node cur, int key)
      {
      if(cur == null) return null;
      if(key < cur.iData)
         cur.leftChild = delete(cur.leftChild, key);
      else if(key > cur.iData)
         cur.rightChild = delete(cur.rightChild, key);
      else if(cur.leftChild == null)
         return cur.rightChild;
      else if(cur.rightChild == null)
         return cur.leftChild;
      else                        // two children
         {
         Node succ = cur.rightChild;
         while(succ.leftChild != null)
            succ = succ.leftChild;
         cur.iData = succ.iData;
         cur.rightChild = delete(cur.rightChild, succ.iData);
         }
      return cur;
      }
// -------------------------------------------------------------
   public void inOrder(Node cur)
      {
      if(cur != null)
         {
         inOrder(cur.leftChild);
         System.out.print(cur.iData + " ");
         inOrder(cur.rightChild);
         }
      }
   }  // end class Tree
////////////////////////////////////////////////////////////////
class BinarySearchTreeApp
   {
   public static void main(String[] args)
      {
      Tree theTree = new Tree();
      int[] keys = {50, 25, 75, 12, 37, 43, 30, 87, 93};
      for(int j=0; j<keys.length; j++)
         theTree.root = theTree.insert(theTree.root, keys[j]);
      for(int j=0; j<4; j++)
         {
         theTree.inOrder(theTree.root);
         System.out.println("| deleting " + keys[j]);
         theTree.root = theTree.delete(theTree.root, keys[j]);
         }
      }
   }

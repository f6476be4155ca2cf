/*
 * Recursive binary search.
 * pre:  the array is sorted in ascending order
 * post: returns the index of target, or -1
 */
public class BinarySearchTest
{
   public static final int NOT_FOUND = -1;

   public static int search( int [ ] a, int target, int low, int high )
   {
      if( low > high )
         return NOT_FOUND;

      int mid = ( low + high ) >>> 1;

      if( a[ mid ] < target )
         return search( a, target, mid + 1, high );
      else if( a[ mid ] > target )
         return search( a, target, low, mid - 1 );
      else
         return mid;
   }

   public static void main( String [ ] args )
   {
      int [ ] a = new int[ 20 ];
      for( int i = 0; i < a.length; i++ )
         a[ i ] = i * 3;
      for( int t = 0; t < 64; t += 7 )
         System.out.println( "Search for " + t + ": " + search( a, t, 0, a.length - 1 ) );
   }
}

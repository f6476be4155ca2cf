/***************************************************
 * Program: Pascal's triangle
 * Purpose: prints binomial coefficients recursively
 ***************************************************/
#include <iostream>
#include <iomanip>

using std::cout;
using std::endl;
using std::setw;

unsigned long choose( unsigned n, unsigned k ); // function prototype

int main()
{
   const unsigned ROWS = 7;

   for ( unsigned n = 0; n < ROWS; n++ )
   {
      cout << setw( 2 * ( ROWS - n ) ) << "";
      for ( unsigned k = 0; k <= n; k++ )
         cout << setw( 4 ) << choose( n, k );
      cout << endl;
   } // end for

   return 0;
} // end main

unsigned long choose( unsigned n, unsigned k )
{
   if ( k == 0 || k == n ) // base case
      return 1;
   else // recursion step
      return choose( n - 1, k - 1 ) + choose( n - 1, k );
} // end function choose

/* Exercise 5.3: string functions written recursively */
#include <stdio.h>
#include <string.h>

void backwards( void );
int vowels( const char *s );

int main( void )
{
   char line[ 80 ];

   printf( "First line reversed: " );
   backwards();
   if ( fgets( line, 80, stdin ) != NULL ) {
      printf( "\nSecond line has %d vowels\n", vowels( line ) );
   } /* end if */
   return 0;
} /* end main */

void backwards( void )
{
   int c;

   if ( ( c = getchar() ) != '\n' && c != EOF ) {
      backwards();
      putchar( c );
   } /* end if */
} /* end function backwards */

int vowels( const char *s )
{
   if ( s[ 0 ] == '\0' ) {
      return 0;
   } /* end if */
   return ( strchr( "aeiouAEIOU", s[ 0 ] ) != NULL ) + vowels( &s[ 1 ] );
} /* end function vowels */

#include <stdio.h>
#include <stdlib.h>

typedef int ElementType;
typedef struct AvlNode *AvlTree, *Position;
struct AvlNode { ElementType Element; AvlTree Left, Right; int Height; };

#define Max( A, B ) ( ( A ) > ( B ) ? ( A ) : ( B ) )

static int Height( Position P ) { return P == NULL ? -1 : P->Height; }

static void Fix( Position P )
{
    P->Height = Max( Height( P->Left ), Height( P->Right ) ) + 1;
}

static Position RotateRight( Position K2 )
{
    Position K1 = K2->Left;
    K2->Left = K1->Right;
    K1->Right = K2;
    Fix( K2 ); Fix( K1 );
    return K1;
}

static Position RotateLeft( Position K1 )
{
    Position K2 = K1->Right;
    K1->Right = K2->Left;
    K2->Left = K1;
    Fix( K1 ); Fix( K2 );
    return K2;
}

AvlTree Insert( ElementType X, AvlTree T )
{
    if( T == NULL )
    {
        T = calloc( 1, sizeof( struct AvlNode ) );
        if( T == NULL ) { fprintf( stderr, "Out of space\n" ); exit( 1 ); }
        T->Element = X;
    }
    else if( X < T->Element )
    {
        T->Left = Insert( X, T->Left );
        if( Height( T->Left ) - Height( T->Right ) == 2 )
        {
            if( X > T->Left->Element )
                T->Left = RotateLeft( T->Left );
            T = RotateRight( T );
        }
    }
    else if( X > T->Element )
    {
        T->Right = Insert( X, T->Right );
        if( Height( T->Right ) - Height( T->Left ) == 2 )
        {
            if( X < T->Right->Element )
                T->Right = RotateRight( T->Right );
            T = RotateLeft( T );
        }
    }
    Fix( T );
    return T;
}

void PrintTree( AvlTree T, int Depth )
{
    if( T == NULL ) return;
    PrintTree( T->Right, Depth + 1 );
    printf( "%*s%d\n", 4 * Depth, "", T->Element );
    PrintTree( T->Left, Depth + 1 );
}

int main( void )
{
    AvlTree T = NULL;
    int i, j = 0;
    for( i = 0; i < 13; i++, j = ( j + 5 ) % 13 )
        T = Insert( j, T );
    PrintTree( T, 0 );
    return 0;
}

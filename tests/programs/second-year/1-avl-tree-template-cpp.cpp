#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

template <typename Comparable>
class AvlTree
{
  public:
    AvlTree( ) : root{ nullptr } { }
    ~AvlTree( ) { makeEmpty( root ); }
    void insert( const Comparable & x ) { insert( x, root ); }
    void print( ostream & out = cout ) const { print( root, 0, out ); }

  private:
    struct AvlNode
    {
        Comparable element;
        AvlNode *left, *right;
        int height;
    };
    AvlNode *root;

    int height( AvlNode *t ) const { return t == nullptr ? -1 : t->height; }
    void update( AvlNode *t ) { t->height = max( height( t->left ), height( t->right ) ) + 1; }

    void rotateRight( AvlNode * & t )
    {
        AvlNode *c = t->left;
        t->left = c->right;
        c->right = t;
        update( t );
        update( c );
        t = c;
    }

    void rotateLeft( AvlNode * & t )
    {
        AvlNode *c = t->right;
        t->right = c->left;
        c->left = t;
        update( t );
        update( c );
        t = c;
    }

    void insert( const Comparable & x, AvlNode * & t )
    {
        if( t == nullptr )
            t = new AvlNode{ x, nullptr, nullptr, 0 };
        else if( x < t->element )
            insert( x, t->left );
        else if( t->element < x )
            insert( x, t->right );

        int diff = height( t->left ) - height( t->right );
        if( diff > 1 )
        {
            if( height( t->left->left ) < height( t->left->right ) )
                rotateLeft( t->left );
            rotateRight( t );
        }
        else if( diff < -1 )
        {
            if( height( t->right->right ) < height( t->right->left ) )
                rotateRight( t->right );
            rotateLeft( t );
        }
        update( t );
    }

    void print( AvlNode *t, int depth, ostream & out ) const
    {
        if( t == nullptr ) return;
        print( t->right, depth + 1, out );
        out << string( 4 * depth, ' ' ) << t->element << endl;
        print( t->left, depth + 1, out );
    }

    void makeEmpty( AvlNode * & t )
    {
        if( t != nullptr )
        {
            makeEmpty( t->left );
            makeEmpty( t->right );
            delete t;
        }
        t = nullptr;
    }
};

int main( )
{
    AvlTree<int> t;
    for( int i = 7; i != 0; i = ( i + 7 ) % 12 )
        t.insert( i );
    t.print( );
    return 0;
}

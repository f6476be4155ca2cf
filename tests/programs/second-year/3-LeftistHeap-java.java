public class LeftistHeap
{
    private int element, npl;
    private LeftistHeap left, right;

    LeftistHeap( int x ) { element = x; }

    static LeftistHeap merge( LeftistHeap h1, LeftistHeap h2 )
    {
        if( h1 == null ) return h2;
        if( h2 == null ) return h1;
        if( h2.element < h1.element ) return merge( h2, h1 );
        h1.right = merge( h1.right, h2 );
        if( h1.left == null || h1.left.npl < h1.right.npl )
        {
            LeftistHeap tmp = h1.left;
            h1.left = h1.right;
            h1.right = tmp;
        }
        h1.npl = h1.right == null ? 0 : h1.right.npl + 1;
        return h1;
    }

    public static void main( String [ ] args )
    {
        LeftistHeap h = null;
        for( int i = 5; i != 0; i = ( i + 5 ) % 8 )
            h = merge( h, new LeftistHeap( i ) );
        for( ; h != null; h = merge( h.left, h.right ) )
            System.out.println( "deleteMin: " + h.element );
    }
}

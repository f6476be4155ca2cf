public class BlobCounter
{
    private static int[][] image = {
        {1, 1, 0, 0, 0, 1},
        {0, 1, 0, 0, 1, 1},
        {0, 0, 0, 0, 0, 0},
        {1, 0, 1, 1, 0, 0},
        {1, 0, 0, 1, 1, 0}
    };

    /**
     * Erases the blob that contains (row, col).
     * @return the number of cells in that blob
     */
    public static int erase(int row, int col)
    {
        try
        {
            if (image[row][col] == 0)
                return 0;
        }
        catch (ArrayIndexOutOfBoundsException e)
        {
            return 0; // fell off the edge
        }
        image[row][col] = 0;
        return 1 + erase(row - 1, col) + erase(row + 1, col)
                 + erase(row, col - 1) + erase(row, col + 1);
    }

    public static void main(String[] args)
    {
        int blobs = 0;
        for (int r = 0; r < image.length; r++)
            for (int c = 0; c < image[0].length; c++)
                if (image[r][c] == 1)
                    System.out.println("Blob " + ++blobs + " at (" + r + "," + c + ") has size " + erase(r, c));
        System.out.println(blobs + " blobs in all");
    }
}

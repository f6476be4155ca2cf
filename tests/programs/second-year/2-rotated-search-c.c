#include <stdio.h>

#define DEBUG 1

int search(const int *nums, int low, int high, int target)
{
#if DEBUG
    printf("  looking in [%d, %d]\n", low, high);
#endif
    if (low > high)
        return -1;

    int mid = low + (high - low) / 2;
    if (nums[mid] == target)
        return mid;

    if (nums[low] <= nums[mid]) { // left half is in order
        if (nums[low] <= target && target < nums[mid])
            return search(nums, low, mid - 1, target);
        return search(nums, mid + 1, high, target);
    }
    if (nums[mid] < target && target <= nums[high])
        return search(nums, mid + 1, high, target);
    return search(nums, low, mid - 1, target);
}

int main(void)
{
    int nums[] = {31, 40, 52, 67, 2, 5, 9, 14, 20, 28};
    printf("67 is at %d\n", search(nums, 0, 9, 67));
    printf("20 is at %d\n", search(nums, 0, 9, 20));
    printf("33 is at %d\n", search(nums, 0, 9, 33));
    return 0;
}

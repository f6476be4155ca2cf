def kth(nums, k):
    pivot = nums[len(nums) // 2]
    lows = [x for x in nums if x < pivot]
    highs = [x for x in nums if x > pivot]
    if k < len(lows):
        return kth(lows, k)
    if k > len(lows):
        return kth(highs, k - len(lows) - 1)
    return pivot

print(kth([9, 1, 8, 2, 7, 3, 6, 4, 5], 3))

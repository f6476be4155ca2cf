class Solution:
    def permute(self, nums):
        result = []

        def backtrack(first):
            if first == len(nums):
                result.append(nums[:])
                return
            for i in range(first, len(nums)):
                nums[first], nums[i] = nums[i], nums[first]
                backtrack(first + 1)
                nums[first], nums[i] = nums[i], nums[first]

        backtrack(0)
        return result

print(Solution().permute([1, 2, 3]))

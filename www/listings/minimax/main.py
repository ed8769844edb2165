def f(nums, i, j):
    if j - i < 2:
        return max(nums[i], nums[j])  # @base
    left = nums[i] + min(f(nums, i + 2, j),  # @call
                         f(nums, i + 1, j - 1))  # @call
    right = nums[j] + min(f(nums, i + 1, j - 1),  # @call
                          f(nums, i, j - 2))  # @call
    return max(left, right)  # @choose

def lead(nums):  # @start
    first = f(nums, 0, len(nums) - 1)
    return first - (sum(nums) - first)  # @answer

class Solution:
    def predictTheWinner(self, nums):
        return lead(nums) >= 0

def f(nums, i, j):
    if i == j:
        return nums[i]  # @base
    left = nums[i] - f(nums, i + 1, j)  # @call
    right = nums[j] - f(nums, i, j - 1)  # @call
    return max(left, right)  # @choose

def lead(nums):  # @start
    return f(nums, 0, len(nums) - 1)  # @answer

class Solution:
    def predictTheWinner(self, nums):
        return lead(nums) >= 0

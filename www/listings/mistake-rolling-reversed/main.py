def lead(nums):
    n = len(nums)
    dp = [0] * n  # @start
    for i in range(n):
        dp[i] = nums[i]  # @base
    for i in range(n - 2, -1, -1):
        for j in range(n - 1, i, -1):  # wrong way
            left = nums[i] - dp[j]  # @choose
            right = nums[j] - dp[j - 1]  # @choose
            dp[j] = max(left, right)  # @choose
    return dp[n - 1]  # @answer

class Solution:
    def predictTheWinner(self, nums):
        return lead(nums) >= 0

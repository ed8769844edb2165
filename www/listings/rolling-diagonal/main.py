def lead(nums):
    n = len(nums)
    dp = [0] * n  # @start
    for i in range(n):
        dp[i] = nums[i]  # @base
    for length in range(2, n + 1):
        for i in range(n - length + 1):
            j = i + length - 1
            left = nums[i] - dp[i + 1]  # @choose
            right = nums[j] - dp[i]  # @choose
            dp[i] = max(left, right)  # @choose
    return dp[0]  # @answer

class Solution:
    def predictTheWinner(self, nums):
        return lead(nums) >= 0

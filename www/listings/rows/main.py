def lead(nums):
    n = len(nums)
    dp = [[0] * n for _ in range(n)]  # @start
    for i in range(n):
        dp[i][i] = nums[i]  # @base
    for i in range(n - 2, -1, -1):
        for j in range(i + 1, n):
            left = nums[i] - dp[i + 1][j]  # @choose
            right = nums[j] - dp[i][j - 1]  # @choose
            dp[i][j] = max(left, right)  # @choose
    return dp[0][n - 1]  # @answer

class Solution:
    def predictTheWinner(self, nums):
        return lead(nums) >= 0

class Solution {
  static long lead(int[] nums) {
    int n = nums.length;
    long[] dp = new long[n]; // @start
    for (int i = 0; i < n; i++) dp[i] = nums[i]; // @base
    for (int length = 2; length <= n; length++) {
      for (int i = 0; i + length <= n; i++) {
        int j = i + length - 1;
        long left = nums[i] - dp[i + 1]; // @choose
        long right = nums[j] - dp[i]; // @choose
        dp[i] = Math.max(left, right); // @choose
      }
    }
    return dp[0]; // @answer
  }

  public boolean predictTheWinner(int[] nums) {
    return lead(nums) >= 0;
  }
}

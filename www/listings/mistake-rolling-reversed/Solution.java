class Solution {
  static long lead(int[] nums) {
    int n = nums.length;
    long[] dp = new long[n]; // @start
    for (int i = 0; i < n; i++) dp[i] = nums[i]; // @base
    for (int i = n - 2; i >= 0; i--) {
      // wrong way: slot j - 1 is still old
      for (int j = n - 1; j > i; j--) {
        long left = nums[i] - dp[j]; // @choose
        long right = nums[j] - dp[j - 1]; // @choose
        dp[j] = Math.max(left, right); // @choose
      }
    }
    return dp[n - 1]; // @answer
  }

  public boolean predictTheWinner(int[] nums) {
    return lead(nums) >= 0;
  }
}

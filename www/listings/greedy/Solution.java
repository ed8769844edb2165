class Solution {
  static long lead(int[] nums) {
    int n = nums.length;
    int i = 0; // @start
    int j = n - 1; // @start
    long margin = 0; // @start
    for (int sign = 1; i <= j; sign = -sign) {
      if (nums[i] >= nums[j]) margin += sign * nums[i++]; // @take
      else margin += sign * nums[j--]; // @take
    }
    return margin; // @answer
  }

  public boolean predictTheWinner(int[] nums) {
    return lead(nums) >= 0;
  }
}

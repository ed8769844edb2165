class Solution {
  static long lead(int[] nums) {
    int n = nums.length;
    long[] stack = new long[n]; // @start
    int top = -1; // @start
    for (int k = 0; k < n; k++) {
      long num = nums[k]; // @push
      stack[++top] = num; // @push
      while (top >= 2) {
        long x = stack[top - 2];
        long m = stack[top - 1];
        long y = stack[top];
        if (m < x || m < y) break;
        top -= 2; // @fold
        stack[top] = x - m + y; // @fold
      }
    }
    long margin = 0;
    for (int i = 0, sign = 1; i <= top; sign = -sign) {
      if (stack[i] >= stack[top]) margin += sign * stack[i++]; // @take
      else margin += sign * stack[top--]; // @take
    }
    return margin; // @answer
  }

  public boolean predictTheWinner(int[] nums) {
    return lead(nums) >= 0;
  }
}

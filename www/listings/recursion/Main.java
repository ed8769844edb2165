public class Main {
  static long f(long[] nums, int i, int j) {
    if (i == j) return nums[i]; // @base
    long left = nums[i] - f(nums, i + 1, j); // @call
    long right = nums[j] - f(nums, i, j - 1); // @call
    return Math.max(left, right); // @choose
  }

  static long lead(long[] nums) {
    long margin = f(nums, 0, nums.length - 1); // @start
    return margin; // @answer
  }

  public static void main(String[] args) {
    System.out.println(lead(new long[] {1, 5, 233, 7}));
  }
}

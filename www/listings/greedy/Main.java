public class Main {
  static long lead(long[] nums) {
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

  public static void main(String[] args) {
    System.out.println(lead(new long[] {1, 5, 233, 7}));
  }
}

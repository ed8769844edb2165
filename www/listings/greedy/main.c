#include <inttypes.h>
#include <stdio.h>

int64_t lead(const int64_t *nums, int n) {
  int i = 0; // @start
  int j = n - 1; // @start
  int64_t margin = 0; // @start
  for (int sign = 1; i <= j; sign = -sign) {
    if (nums[i] >= nums[j]) margin += sign * nums[i++]; // @take
    else margin += sign * nums[j--]; // @take
  }
  return margin; // @answer
}

int main(void) {
  int64_t nums[] = {1, 5, 233, 7};
  printf("%" PRId64 "\n", lead(nums, sizeof nums / sizeof *nums));
}

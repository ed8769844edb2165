#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

int64_t max(int64_t a, int64_t b) { return a > b ? a : b; }

int64_t lead(const int64_t *nums, int n) {
  int64_t *dp = calloc(n, sizeof(int64_t)); // @start
  for (int i = 0; i < n; i++) dp[i] = nums[i]; // @base
  for (int length = 2; length <= n; length++) {
    for (int i = 0; i + length <= n; i++) {
      int j = i + length - 1;
      int64_t left = nums[i] - dp[i + 1]; // @choose
      int64_t right = nums[j] - dp[i]; // @choose
      dp[i] = max(left, right); // @choose
    }
  }
  int64_t margin = dp[0]; // @answer
  free(dp);
  return margin;
}

int main(void) {
  int64_t nums[] = {1, 5, 233, 7};
  printf("%" PRId64 "\n", lead(nums, sizeof nums / sizeof *nums));
}

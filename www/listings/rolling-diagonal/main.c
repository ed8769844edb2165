#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

int64_t max(int64_t a, int64_t b) { return a > b ? a : b; }

int64_t lead(const int *nums, int n) {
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

bool predictTheWinner(int *nums, int numsSize) {
  return lead(nums, numsSize) >= 0;
}

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

int64_t max(int64_t a, int64_t b) { return a > b ? a : b; }

int64_t lead(const int *nums, int n) {
  int64_t (*dp)[n] = calloc(n, sizeof *dp); // @start
  for (int i = 0; i < n; i++) dp[i][i] = nums[i]; // @base
  for (int length = 2; length <= n; length++) {
    for (int i = 0; i + length <= n; i++) {
      int j = i + length - 1;
      int64_t left = nums[i] - dp[i + 1][j]; // @choose
      int64_t right = nums[j] - dp[i][j - 1]; // @choose
      dp[i][j] = max(left, right); // @choose
    }
  }
  int64_t margin = dp[0][n - 1]; // @answer
  free(dp);
  return margin;
}

bool predictTheWinner(int *nums, int numsSize) {
  return lead(nums, numsSize) >= 0;
}

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

int64_t max(int64_t a, int64_t b) { return a > b ? a : b; }

int64_t lead(const int *nums, int n) {
  int64_t *dp = calloc(n, sizeof(int64_t)); // @start
  for (int i = 0; i < n; i++) dp[i] = nums[i]; // @base
  for (int i = n - 2; i >= 0; i--) {
    // wrong way: slot j - 1 is still old
    for (int j = n - 1; j > i; j--) {
      int64_t left = nums[i] - dp[j]; // @choose
      int64_t right = nums[j] - dp[j - 1]; // @choose
      dp[j] = max(left, right); // @choose
    }
  }
  int64_t margin = dp[n - 1]; // @answer
  free(dp);
  return margin;
}

bool predictTheWinner(int *nums, int numsSize) {
  return lead(nums, numsSize) >= 0;
}

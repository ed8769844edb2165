#include <stdbool.h>
#include <stdint.h>

int64_t lead(const int *nums, int n) {
  int i = 0; // @start
  int j = n - 1; // @start
  int64_t margin = 0; // @start
  for (int sign = 1; i <= j; sign = -sign) {
    if (nums[i] >= nums[j]) margin += sign * nums[i++]; // @take
    else margin += sign * nums[j--]; // @take
  }
  return margin; // @answer
}

bool predictTheWinner(int *nums, int numsSize) {
  return lead(nums, numsSize) >= 0;
}

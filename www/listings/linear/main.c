#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

int64_t lead(const int *nums, int n) {
  int64_t *stack = calloc(n, sizeof(int64_t)); // @start
  int top = -1; // @start
  for (int k = 0; k < n; k++) {
    int64_t num = nums[k]; // @push
    stack[++top] = num; // @push
    while (top >= 2) {
      int64_t x = stack[top - 2];
      int64_t m = stack[top - 1];
      int64_t y = stack[top];
      if (m < x || m < y) break;
      top -= 2; // @fold
      stack[top] = x - m + y; // @fold
    }
  }
  int64_t margin = 0;
  for (int i = 0, sign = 1; i <= top; sign = -sign) {
    if (stack[i] >= stack[top]) margin += sign * stack[i++]; // @take
    else margin += sign * stack[top--]; // @take
  }
  free(stack);
  return margin; // @answer
}

bool predictTheWinner(int *nums, int numsSize) {
  return lead(nums, numsSize) >= 0;
}

#include <vector>
using namespace std;

long long lead(vector<int>& nums) {
  int n = nums.size();
  vector<long long> stack(n); // @start
  int top = -1; // @start
  for (int k = 0; k < n; k++) {
    long long num = nums[k]; // @push
    stack[++top] = num; // @push
    while (top >= 2) {
      long long x = stack[top - 2];
      long long m = stack[top - 1];
      long long y = stack[top];
      if (m < x || m < y) break;
      top -= 2; // @fold
      stack[top] = x - m + y; // @fold
    }
  }
  long long margin = 0;
  for (int i = 0, sign = 1; i <= top; sign = -sign) {
    if (stack[i] >= stack[top]) margin += sign * stack[i++]; // @take
    else margin += sign * stack[top--]; // @take
  }
  return margin; // @answer
}

class Solution {
public:
  bool predictTheWinner(vector<int>& nums) {
    return lead(nums) >= 0;
  }
};

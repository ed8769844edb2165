#include <algorithm>
#include <vector>
using namespace std;

long long lead(vector<int>& nums) {
  int n = nums.size();
  vector<long long> dp(n); // @start
  for (int i = 0; i < n; i++) dp[i] = nums[i]; // @base
  for (int i = n - 2; i >= 0; i--) {
    for (int j = i + 1; j < n; j++) {
      long long left = nums[i] - dp[j]; // @choose
      long long right = nums[j] - dp[j - 1]; // @choose
      dp[j] = max(left, right); // @choose
    }
  }
  return dp[n - 1]; // @answer
}

class Solution {
public:
  bool predictTheWinner(vector<int>& nums) {
    return lead(nums) >= 0;
  }
};

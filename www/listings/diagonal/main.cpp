#include <algorithm>
#include <vector>
using namespace std;

long long lead(vector<int>& nums) {
  int n = nums.size();
  vector<vector<long long>> dp(n, vector<long long>(n)); // @start
  for (int i = 0; i < n; i++) dp[i][i] = nums[i]; // @base
  for (int length = 2; length <= n; length++) {
    for (int i = 0; i + length <= n; i++) {
      int j = i + length - 1;
      long long left = nums[i] - dp[i + 1][j]; // @choose
      long long right = nums[j] - dp[i][j - 1]; // @choose
      dp[i][j] = max(left, right); // @choose
    }
  }
  return dp[0][n - 1]; // @answer
}

class Solution {
public:
  bool predictTheWinner(vector<int>& nums) {
    return lead(nums) >= 0;
  }
};

#include <vector>
using namespace std;

long long lead(vector<int>& nums) {
  int n = nums.size();
  int i = 0; // @start
  int j = n - 1; // @start
  long long margin = 0; // @start
  for (int sign = 1; i <= j; sign = -sign) {
    if (nums[i] >= nums[j]) margin += sign * nums[i++]; // @take
    else margin += sign * nums[j--]; // @take
  }
  return margin; // @answer
}

class Solution {
public:
  bool predictTheWinner(vector<int>& nums) {
    return lead(nums) >= 0;
  }
};

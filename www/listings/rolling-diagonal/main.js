function lead(nums) {
  const n = nums.length;
  const dp = new Array(n).fill(0); // @start
  for (let i = 0; i < n; i++) dp[i] = nums[i]; // @base
  for (let length = 2; length <= n; length++) {
    for (let i = 0; i + length <= n; i++) {
      const j = i + length - 1;
      const left = nums[i] - dp[i + 1]; // @choose
      const right = nums[j] - dp[i]; // @choose
      dp[i] = Math.max(left, right); // @choose
    }
  }
  return dp[0]; // @answer
}

function predictTheWinner(nums) {
  return lead(nums) >= 0;
}

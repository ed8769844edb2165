function lead(nums) {
  const n = nums.length;
  const dp = new Array(n).fill(0); // @start
  for (let i = 0; i < n; i++) dp[i] = nums[i]; // @base
  for (let i = n - 2; i >= 0; i--) {
    for (let j = i + 1; j < n; j++) {
      const left = nums[i] - dp[j]; // @choose
      const right = nums[j] - dp[j - 1]; // @choose
      dp[j] = Math.max(left, right); // @choose
    }
  }
  return dp[n - 1]; // @answer
}

function predictTheWinner(nums) {
  return lead(nums) >= 0;
}

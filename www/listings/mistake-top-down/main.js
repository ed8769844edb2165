function lead(nums) {
  const n = nums.length;
  const dp = nums.map(() => new Array(n).fill(0)); // @start
  for (let i = 0; i < n; i++) dp[i][i] = nums[i]; // @base
  // wrong way: row i + 1 is not ready
  for (let i = 0; i < n - 1; i++) {
    for (let j = i + 1; j < n; j++) {
      const left = nums[i] - dp[i + 1][j]; // @choose
      const right = nums[j] - dp[i][j - 1]; // @choose
      dp[i][j] = Math.max(left, right); // @choose
    }
  }
  return dp[0][n - 1]; // @answer
}

function predictTheWinner(nums) {
  return lead(nums) >= 0;
}

function lead(nums) {
  const n = nums.length;
  let i = 0; // @start
  let j = n - 1; // @start
  let margin = 0; // @start
  for (let sign = 1; i <= j; sign = -sign) {
    if (nums[i] >= nums[j])
      margin += sign * nums[i++]; // @take
    else margin += sign * nums[j--]; // @take
  }
  return margin; // @answer
}

function predictTheWinner(nums) {
  return lead(nums) >= 0;
}

function lead(nums) {
  const n = nums.length;
  const stack = new Array(n).fill(0); // @start
  let top = -1; // @start
  for (let k = 0; k < n; k++) {
    const num = nums[k]; // @push
    stack[++top] = num; // @push
    while (top >= 2) {
      const x = stack[top - 2];
      const m = stack[top - 1];
      const y = stack[top];
      if (m < x || m < y) break;
      top -= 2; // @fold
      stack[top] = x - m + y; // @fold
    }
  }
  let margin = 0;
  for (let i = 0, sign = 1; i <= top; sign = -sign) {
    if (stack[i] >= stack[top])
      margin += sign * stack[i++]; // @take
    else margin += sign * stack[top--]; // @take
  }
  return margin; // @answer
}

function predictTheWinner(nums) {
  return lead(nums) >= 0;
}

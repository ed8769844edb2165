import type * as en from "../en/methods.js";

export const stages: typeof en.stages = {
  greedy: "贪心",
  recursion: "递归",
  memo: "记忆化",
  table: "填表",
  array: "滚动数组",
  linear: "线性",
};

export const methods: typeof en.methods = {
  greedy: "总拿较大的一端",
  recursion: "最大净得分",
  minimax: "最大总分",
  "mistake-both-max": "双方都取最大",
  memo: "记下每个答案",
  diagonal: "按对角线",
  rows: "按行",
  "mistake-top-down": "从第 0 行开始",
  rolling: "保存一行",
  "rolling-diagonal": "保存一条对角线",
  "mistake-rolling-reversed": "从右往左",
  linear: "合并峰值",
};

export const ideas: typeof en.ideas = {
  greedy: "双方每次都拿两端中较大的数。看起来很自然，但这样最优吗？",
  recursion: "两端都试一遍。一步棋的价值，等于拿到的数减去对手在剩余区间上的净得分。",
  minimax: "两端都试一遍。接着由对手决定留给你哪个区间，他会留下总分较小的那个。",
  "mistake-both-max": "错误写法：不论轮到谁，这段代码都选对先手最有利的走法。",
  memo: "还是同一个递归，但每个答案都存进表里，同一个区间不再算第二遍。",
  diagonal: "dp[i][j] 表示只剩下标 i 到 j 时，当前玩家能保证的净得分。先算短区间。",
  rows: "每个格子只依赖正下方和左边的格子，所以可以自下而上、每行从左到右地填。",
  "mistake-top-down": "错误写法：这段代码从第 0 行开始填，而下面的行还没有算。",
  rolling: "每一行只用到下面一行，所以一个数组就够了：从左到右覆盖。",
  "rolling-diagonal": "每条对角线只用到上一条，所以一个数组就够了：从左到右覆盖。",
  "mistake-rolling-reversed": "错误写法：这段代码从右往左覆盖数组。",
  linear: "Tomasz Idziaszek 的方法不用表：把每个峰合并成一个数，再对剩下的数贪心。",
};

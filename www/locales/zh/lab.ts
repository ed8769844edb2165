import type * as en from "../en/lab.js";
import { dp, many, num } from "../format.js";

export const lab: typeof en.lab = {
  start: "从示例开始",
  groups: { right: "正确的写法", broken: "有错的写法：你能改对吗？" },
  presets: {
    standard: "标准转移方程",
    sum: "区间和 − 最小值",
    twoMoves: "一次看两步",
    plus: "改错 1",
    crossed: "改错 2",
    greedy: "改错 3",
    topDown: "改错 4",
    clamped: "改错 5",
  },
  base: "边界条件",
  recurrence: "转移方程",
  order: "填表顺序",
  orders: {
    diagonal: "按对角线",
    rows: "按行，自下而上",
    "rows-top-down": "按行，自上而下",
    columns: "按列，从左到右",
    "columns-reversed": "按列，从右到左",
  },
  meaning: "格子的含义",
  meanings: { lead: "格子 = 净得分", total: "格子 = 总分", none: "不检查" },
  language:
    "可以用 i、j、n、nums[…]、dp[…][…]、sum(l, r)、+ − *、比较、? :、max、min 和 abs。完整的代码请放到“你的代码”里。",
  agrees: "✓ 在试过的所有数组上都与最优策略一致。",
  searched: ({ longestExhaustive, small, random, longestRandom, large }) =>
    `试过的是长度不超过 ${longestExhaustive}、取值 −${small} 到 ${small} 的全部数组，以及 ${many(random)} 个长度不超过 ${longestRandom}、取值在 ±${many(large)} 以内的随机数组。这只是检验，不是证明。`,
  differs: (row) => `✕ 在 ${row} 上与最优策略不一致。`,
  badRead: (row) => `✕ 在 ${row} 上读到了还不存在的值。`,
  onlyNegative: "它只在含负数的数组上出错。",
  workingOrders: (orders) =>
    orders.length ? `这些顺序可行：${orders.join("；")}。` : "换填表顺序也解决不了。",
  show: "看这一步",
  unchecked: "已关闭检查。",
  failure({ cell, fault }) {
    switch (fault.kind) {
      case "differs":
        return `${dp(cell)} 算出 ${num(fault.value)}，应该是 ${num(fault.right)}。`;
      case "unfilled":
        return `${dp(cell)} 读取了还没有填的 ${dp(fault)}。`;
      case "outside-table":
        return `${dp(cell)} 读取了表外的 ${dp(fault)}。`;
      case "outside-row":
        return `${dp(cell)} 读取了越界的 nums[${fault.index}]。`;
      case "overflow":
        return `${dp(cell)} 溢出了：数值太大，无法保持精确。`;
    }
  },
  idea: "先用你的边界条件填单个数，再按你选的顺序，用你的转移方程填其余的格子。",
  stopped: "到这里就算不下去了。",
  result: (cell, value) => `表已填满，答案是 ${cell} = ${value}。`,
};

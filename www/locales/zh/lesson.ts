import type * as en from "../en/lesson.js";
import { dp, exactly, list, num, term } from "../format.js";

export const lesson: typeof en.lesson = {
  chapters: ({ play, greedy, lead, recursion, repeats, memo, table, order, array, linear }) => ({
    play: {
      title: "先玩一局",
      text: "两人轮流取数，每次只能拿最左边或最右边的一个，总分高的获胜，平局算先手赢。先玩一两局试试，你的对手从不失误。",
      question: "先手第一步拿哪个才能赢？",
      options: [`拿 ${play.point.left.coin}`, `拿 ${play.point.right.coin}`],
      explanation: `这样能以 ${play.perfect.firstScore} 比 ${play.perfect.secondScore} 获胜。若拿 ${play.point.left.coin}，就把 ${play.row[1]} 让给了对手。留下什么，和拿到什么同样重要。`,
    },
    greedy: {
      title: "贪心行不通",
      text: "最简单的想法是每次都拿较大的一端：算得快，也不用往后看。让双方都这样拿。",
      question: `双方都贪心时，${list(greedy.row)} 谁赢？`,
      options: ["先手", "后手"],
      explanation: `先手只得 ${greedy.point[0]} 分，后手得 ${greedy.point[1]} 分；可先手换一种开局，本来可以 ${greedy.perfect.firstScore} 比 ${greedy.perfect.secondScore} 获胜。必须往后看。`,
    },
    lead: {
      title: "只记净得分",
      text: "不必记两个人的分数，只记净得分：当前玩家最终比对手多得几分。你拿完以后就轮到对手，所以对手的净得分要从你这里减掉。",
      question: `面对 ${list(lead.row.slice(1))} 的人净得 ${lead.point.left.rest} 分。在 ${list(lead.row)} 中你先拿 ${lead.point.left.coin}，你最终的净得分是多少？`,
      explanation: `拿到的数减去对手的净得分：${lead.point.left.coin} − ${term(lead.point.left.rest)}。两端各算一次，取较大的。先手和后手用的是同一条规则。`,
    },
    recursion: {
      title: "递归",
      text: "把区间 i 到 j 上的净得分记作 f(i, j)。它是 nums[i] − f(i+1, j) 与 nums[j] − f(i, j−1) 中较大的一个，先算前者。只剩一个数时，净得分就是这个数。",
      question: "调用一层层往下走，最先返回的值是多少？",
      explanation: `一直拿左端，最后剩下的就是最右边的数。答案再一层层传回去，共 ${recursion.point} 次调用，得到净得分 ${num(recursion.perfect.margin)}。`,
    },
    repeats: {
      title: "重复计算",
      text: `先左后右和先右后左，剩下的区间完全相同，递归却算了两遍。这个数组只有 ${exactly(repeats.point.ranges)} 个区间，却调用了 ${exactly(repeats.point.calls)} 次。`,
      question: `数组有 ${repeats.point.longer} 个数时，要调用多少次？`,
      options: repeats.point.longerWork.map(exactly),
      explanation: `每多一个数，递归树就大一倍。而不同的区间只有 ${exactly(repeats.point.longerWork[0])} 个，几乎每次调用都是重复的。`,
    },
    memo: {
      title: "记忆化",
      text: "把每个答案存到表的第 i 行第 j 列。计算一个区间之前先查表，查到了就直接返回。",
      question: `下一次调用是 ${list(memo.coins)}，答案已在表里。这省下了几次调用？`,
      explanation: `左右两端各一次。越靠近树根，省得越多：${memo.point.longer} 个数只需 ${exactly(memo.point.longerWork[1])} 次调用，而不是 ${exactly(memo.point.longerWork[2])} 次。`,
    },
    table: {
      title: "直接填表",
      text: "有了表，就不必递归了。拿左端，剩下的是正下方的格子；拿右端，剩下的是左边的格子。按区间从短到长填，这两格总是现成的。",
      question: `${dp(table.range)}，也就是 ${list(table.coins)} 上的净得分，是多少？`,
      explanation: `它是 ${table.point.left.coin} − ${term(table.point.left.rest)} 与 ${table.point.right.coin} − ${term(table.point.right.rest)} 中较大的一个。继续填到右上角：那一格对应整个数组，胜负就看它。`,
    },
    order: {
      title: "顺序很重要",
      text: "从最上面一行往下填表似乎很自然，在这里却是错的，而且程序不会报任何错。",
      question: `接下来算 ${dp(order.range)}。它要用的两格中，哪一格还没算？`,
      options: order.frame.reads.map(dp),
      explanation: `程序读了一个空格子，最后得到 ${num(order.point)}，而正确答案是 ${num(order.perfect.margin)}。只要每一格都排在它依赖的格子之后，什么顺序都可以。`,
    },
    array: {
      title: "滚动数组",
      text: "自下而上逐行填表时，每一行只用到下面一行。所以只需一个数组，每列占一个位置，从左到右覆盖。",
      question: `接下来算 ${dp(array.range)}。它会覆盖哪个位置（下标）？`,
      explanation: `这个位置原来存的 ${dp(array.point.lost)} 以后再也用不到了，而它左边的位置已经是新的一行。空间从 ${array.point.tableMemory} 个数降到 ${array.point.arrayMemory} 个。`,
    },
    linear: {
      title: "还能更快",
      text: "Tomasz Idziaszek 发现这个游戏连表都不需要。如果一个数不小于左右两个数，这三个数就会被连着拿走：你、对手、你。于是它们相当于一个数。用一个栈就能找出所有这样的峰。",
      question: `对先动手的人来说，${list(linear.point)} 相当于哪一个数？`,
      explanation:
        "所有的峰都合并以后，贪心就是对的，时间是线性的。这个技巧只适用于本题，而区间、净得分和填表的思路能解很多题。",
    },
  }),
  chapter: "章节",
  predict: "猜一猜：",
  guess: "你的答案",
  check: "检查",
  right: "✓ 猜对了。",
  wrong: (guess) => `✕ 你猜的是 ${guess}。`,
  answer: (answer) => `答案：${answer}。`,
  back: "后退",
  next: "继续",
  reveal: "揭晓",
  practise: "去练习",
  code: "代码",
  present: "演示模式",
  exit: "退出演示",
  tryRow: "换个数组试试",
  trying: "在下面输入任意数组。按“继续”或“后退”即可回到刚才的位置。",
};

import type * as en from "../en/page.js";
import { many, num } from "../format.js";
import { lab } from "./lab.js";
import { lesson } from "./lesson.js";
import { methods, stages } from "./methods.js";

export const page: typeof en.page = {
  site: {
    title: "预测赢家",
    sections: "栏目",
    tabs: { watch: "探索", lesson: "课程", play: "对弈", practice: "练习", lab: "实验室" },
    close: "关闭",
    otherLanguage: "English",
    cutOff: () => "链接不完整，数组缺了一部分。请索取完整的链接。",
    colon: "：",
    notInLink: (limit) => `地址里没有保存这个数组：链接最多容纳 ${many(limit)} 个数。`,
    linkTooLong: (limit) => `链接里的数超过了 ${many(limit)} 个的上限。请改为粘贴数组或打开文件。`,
  },
  stages,
  methods,
  tools: {
    method: "方法",
    kind: "练习",
    examples: "示例",
    exampleNames: {
      greedy: "贪心会输",
      loses: "先手必败",
      peak: "一个数定胜负",
      close: "看似能赢，其实不能",
      tie: "平局",
      negative: "含负数",
    },
    random: (length) => `随机 ${many(length)} 个数`,
    open: "文件…",
  },
  compare: {
    work: "工作量",
    title: "对比",

    onThisRow: (length) => `当前数组（${many(length)} 个数）`,
    memoryMeans: "内存按存放数字的位置加上调用栈的层数计。",
    plot: "工作量随数组长度 n 的变化（对数坐标）",
  },
  lab,
  lesson,
  challenges: {
    title: "挑战",
    names: { trap: "战胜贪心", break: "找出反例", parity: "奇偶策略" },
    trap: "这一局先手能赢，但每次都拿较大的一端就会输。找出赢法吧。",
    break: "输入一个数组，使先手本来能赢，却因为总拿较大的一端而输掉。",
    verdict: ({ verdict, greedy, perfect }) =>
      ({
        "throws-it-away": `找到了！贪心的净得分是 ${num(greedy.margin)}，最优策略是 ${num(perfect.margin)}。`,
        wins: `这个不行：贪心照样能赢，净得分 ${num(greedy.margin)}。`,
        hopeless: "这个不行：先手怎么拿都会输。",
      })[verdict],
    parity: ({ evenSum, oddSum, lead, perfect }) =>
      lead === undefined
        ? `长度为奇数时，两端的下标都是偶数，先手没得选，这个策略就失效了。最优策略的净得分是 ${num(perfect.margin)}。`
        : `偶数下标之和是 ${num(evenSum)}，奇数下标之和是 ${num(oddSum)}。先手可以把其中任意一组全部拿到，所以不会输，试试看。这样净得 ${lead} 分${lead < perfect.margin ? `，而最优策略能净得 ${perfect.margin} 分` : "，在这里恰好也是最优的"}。`,
    parityLimits: ["未必最优", "奇数长度时失效"],
  },
  sheets: {
    title: "练习纸",
    source: "数组",
    sources: { set: "每张用不同的数组", row: "同一个数组" },
    fields: { sheets: "张数", length: "数组长度", seed: "随机种子" },
    part: "打印内容",
    parts: { both: "题目和答案", sheets: "只印题目", key: "只印答案" },
    print: "打印",
    tooLong: (limit) => `练习纸最多放得下 ${limit} 个数。`,
    sheet: (number) => `第 ${number} 张`,
    name: "姓名",
    recipe: (seed, length) => `随机种子 ${seed}，数组长度 ${length}`,
    task: "平局算先手获胜。请填表：dp[i][j] 表示只剩下标 i 到 j 时，当前玩家能保证的净得分。",
    questions: [
      "双方都走最优时，先手的净得分是多少？",
      "谁获胜？双方各得多少分？",
      "先手第一步应该拿哪一端？（一样好时拿左端。）",
      "你是按什么顺序填表的？为什么不能从最上面一行开始？",
    ],
    key: "参考答案",
    orderAnswer:
      "第 4 题（各张相同）：每一格都排在它正下方和左边的格子之后即可，例如按对角线，或自下而上按行。最上面一行依赖它下面的一行。",
  },
  share: {
    title: "分享",
    show: "显示",
    panels: {
      coins: "数组",
      table: "表",
      array: "滚动数组",
      tree: "递归树",
      stack: "栈",
      caption: "说明",
      controls: "按钮",
      code: "代码",
    },
    plays: "自动循环播放",
    link: "链接",
    linkFromHere: "这个地址只在本机有效。要给别人看，请把页面放到网站上，或直接发送 HTML 文件。",
    script: "脚本代码",
    scriptFromDisk: "请把 embed.js 和你的文章放在同一个文件夹里。",
    scriptFromHere: "发布时请把 embed.js 放到你的网站上，并相应修改 src。",
    scriptHosted: "本页面旁边需要有 embed.js。",
    downloadScript: "下载 embed.js",
    iframe: "iframe 代码",
    iframeFromHere: "发布时请把本页面的文件放到你的网站上，并让 src 指向它。",
    standalone: "无需服务器的单个文件",
    noScripts: "不允许脚本时",
    thisStep: "当前这一步",
    steps: "步数",
    from: "起始步",
    to: "结束步",
    cancel: "取消",
    gifLimit: (steps, width, last) =>
      `GIF 宽 ${width} 像素，最多 ${steps} 步，步数在 0 到 ${many(last)} 之间。`,
    table: "填完的表",
    noTable: "这个方法不填表。",
    tableTitles: {
      minimax: "递归到达的各区间上，当前玩家的最高总分",
      "mistake-both-max": "错误写法：双方都让先手的净得分最大。表中未必是真正的净得分。",
      "mistake-top-down": "错误写法：从最上面一行开始填。表中未必是真正的净得分。",
      "mistake-rolling-reversed": "错误写法：从右向左覆盖数组。表中未必是真正的净得分。",
      formula: "来自实验室里输入的转移方程。表中未必是真正的净得分。",
    },
    tableLimit: (limit) => `最多支持 ${limit} 个数。`,
  },
};

import type * as en from "../en/page.js";
import { many } from "../format.js";

export const page: typeof en.page = {
  site: {
    title: "预测赢家",
    sections: "栏目",
    tabs: { watch: "探索" },
    otherLanguage: "English",
    cutOff: (count, found) =>
      `链接不完整：应有 ${count} 个数，实际只有 ${many(found)} 个。请索取完整的链接。`,
    notInLink: (limit) => `地址里没有保存这个数组：链接最多容纳 ${many(limit)} 个数。`,
    linkTooLong: (limit) => `链接里的数超过了 ${many(limit)} 个的上限。请改为粘贴数组或打开文件。`,
  },
};

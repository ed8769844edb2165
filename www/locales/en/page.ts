import { many } from "../format.js";

export const page = {
  site: {
    title: "Predict the Winner",
    sections: "Sections",
    tabs: { watch: "Explore" },
    otherLanguage: "中文",
    cutOff: (count: string, found: number) =>
      `This link is cut off: it should have ${count} numbers, and has ${many(found)}. Ask for the whole link.`,
    notInLink: (limit: number) =>
      `The address does not hold this row: a link takes at most ${many(limit)} numbers.`,
    linkTooLong: (limit: number) =>
      `This link has more than ${many(limit)} numbers, which is the limit for a link. Paste the row or open it as a file.`,
  },
};

import { runner } from "./gcc.js";

export const tools = ["gcc"];

const HEADERS = ["assert", "limits", "math", "stdbool", "stdint", "stdio", "stdlib", "string"];

export const run = runner({
  language: "c",
  standard: "gnu11",
  header: `
    ${HEADERS.map((name) => `#include <${name}.h>`).join("\n")}
    char judge_text[1001];
    int judge_row[1000], judge_count;
    void judge_read(void) {
      scanf("%d", &judge_count);
      for (int i = 0; i < judge_count; i++) {
        scanf("%1000s", judge_text);
        judge_row[i] = atoi(judge_text);
      }
    }
    void judge_truth(bool answer) { printf("\\n%s\\n", answer ? "true" : "false"); }
    void judge_number(long long answer) { printf("\\n%lld\\n", answer); }
    #define judge_print(answer) _Generic(answer, bool: judge_truth, default: judge_number)(answer)`,
  call: ({ judge, check }) =>
    `${check.entry}(${judge === "palindrome" ? "judge_text" : "judge_row, judge_count"})`,
});

import { runner } from "./gcc.js";

export const tools = ["g++"];

export const run = runner({
  language: "c++",
  standard: "c++20",
  header: `
    #include <bits/stdc++.h>
    std::string judge_text;
    std::vector<int> judge_row;
    void judge_read() {
      std::getline(std::cin, judge_text);
      std::getline(std::cin, judge_text);
      std::istringstream words(judge_text);
      for (int num; words >> num;) judge_row.push_back(num);
    }
    void judge_print(auto answer) { std::cout << "\\n" << std::boolalpha << answer << "\\n"; }`,
  opening: "using namespace std;",
  call: ({ source, judge, check }) =>
    `${/\b(class|struct) Solution\b/.test(source) ? "Solution()." : ""}${check.entry}(${judge === "palindrome" ? "judge_text" : "judge_row"})`,
});

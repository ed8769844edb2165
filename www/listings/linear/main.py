from collections import deque

def lead(nums):
    stack = deque()  # @start
    for num in nums:
        stack.append(num)  # @push
        while len(stack) >= 3 and stack[-3] <= stack[-2] >= stack[-1]:
            y, m, x = stack.pop(), stack.pop(), stack.pop()  # @fold
            stack.append(x - m + y)  # @fold
    margin, sign = 0, 1
    while stack:
        end = stack.popleft() if stack[0] >= stack[-1] else stack.pop()  # @take
        margin += sign * end  # @take
        sign = -sign
    return margin  # @answer

class Solution:
    def predictTheWinner(self, nums):
        return lead(nums) >= 0

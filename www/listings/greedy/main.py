def lead(nums):
    i, j = 0, len(nums) - 1  # @start
    margin, sign = 0, 1  # @start
    while i <= j:
        if nums[i] >= nums[j]:  # @take
            margin += sign * nums[i]  # @take
            i += 1  # @take
        else:  # @take
            margin += sign * nums[j]  # @take
            j -= 1  # @take
        sign = -sign
    return margin  # @answer

class Solution:
    def predictTheWinner(self, nums):
        return lead(nums) >= 0

//! The textbook algorithms, sharing nothing with the crate.

/// Both scores under perfect play, from every possible game.
pub fn brute_force(nums: &[i64]) -> (i64, i64) {
    let [first, .., last] = nums else { return (nums.iter().sum(), 0) };
    let (a, b) = (brute_force(&nums[1..]), brute_force(&nums[..nums.len() - 1]));
    (first + a.1, a.0).max((last + b.1, b.0))
}

pub fn table(nums: &[i64]) -> Vec<Vec<i64>> {
    let n = nums.len();
    let mut dp = vec![vec![0; n]; n];
    for i in (0..n).rev() {
        dp[i][i] = nums[i];
        for j in i + 1..n {
            dp[i][j] = (nums[i] - dp[i + 1][j]).max(nums[j] - dp[i][j - 1]);
        }
    }
    dp
}

/// The index of each coin taken in the perfect game.
pub fn perfect_game(nums: &[i64]) -> Vec<usize> {
    let (dp, mut i, mut j) = (table(nums), 0, nums.len() - 1);
    let mut taken = vec![];
    while i < j {
        if nums[i] - dp[i + 1][j] == dp[i][j] {
            taken.push(i);
            i += 1;
        } else {
            taken.push(j);
            j -= 1;
        }
    }
    taken.push(i);
    taken
}

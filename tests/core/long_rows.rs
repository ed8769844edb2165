//! Long rows against the plain table. Lengths straddle the checkpoints (every 32 diagonals) and
//! the tiles (992 cells) in which the table is filled.

use crate::{plain, row, run};
use predict_the_winner::{Grid, Method, Side, solve};

fn shapes(n: usize) -> [Vec<i64>; 5] {
    let (mut rng, n) = (fastrand::Rng::with_seed(n as u64), n as i64);
    [
        (0..n).map(|_| rng.i64(-1_000_000_000_000..=1_000_000_000_000)).collect(),
        (0..n).map(|_| 7).collect(),
        (0..n).collect(),
        (0..n).map(|k| (k - n / 2).abs()).collect(),
        (0..n).map(|k| if k % 2 == 0 { k } else { -k }).collect(),
    ]
}

#[test]
fn windows_frames_and_games_equal_the_plain_table() {
    for nums in [32, 33, 34, 64, 65, 66, 1024, 1025, 1100].into_iter().flat_map(shapes) {
        let (n, dp) = (nums.len(), plain::table(&nums));
        assert_eq!(solve(&row(&nums)).margin, dp[0][n - 1]);
        for method in
            [Method::Diagonal, Method::Rows, Method::Rolling, Method::RollingDiagonal, Method::Memo]
        {
            let run = run(&nums, method);
            let last = run.step_count() - 1;
            for (top, left) in
                [(0, 28), (0, n - 8), (n / 3, n / 3 + 62), (n - 8, n - 8), (988, 1020)]
            {
                let cells = run.cells(last, top..top + 8, left..left + 8);
                assert_eq!(cells.is_empty(), left >= n);
                for cell in cells {
                    assert_eq!(cell.value, Some(dp[cell.i][cell.j]));
                    let frame = run.frame(cell.step).unwrap();
                    let write = frame.write.unwrap();
                    assert_eq!((write.i, write.j, Some(write.value)), (cell.i, cell.j, cell.value));
                    assert_eq!(frame.reads.len(), if cell.i < cell.j { 2 } else { 0 });
                    assert!(frame.reads.iter().all(|read| read.value == dp[read.i][read.j]));
                }
            }
        }
        let run = run(&nums, Method::Diagonal);
        let moves = run.moves(run.step_count() - 1).iter();
        let taken: Vec<_> = moves
            .map(|made| if made.side == Side::Left { made.range.i } else { made.range.j })
            .collect();
        assert_eq!(taken, plain::perfect_game(&nums));
    }
}

#[test]
fn heat_samples_equal_the_plain_table() {
    for nums in [41, 64, 65, 300].into_iter().flat_map(shapes) {
        let (n, dp, run) = (nums.len(), plain::table(&nums), run(&nums, Method::Rows));
        for (rows, columns) in [
            (0..n, 0..n),
            (3..9, 33..n),
            (n / 2..n + 9, 0..n),
            (30..40, 0..20),
            (0..1, n - 1..n),
            (0..n, n..n + 70),
        ] {
            for spacing in [1, 2, 3, 16, 32, 64] {
                let grid = Grid::covering(rows.clone(), columns.clone(), spacing);
                let mut sampled = vec![None; grid.rows * grid.columns];
                run.heat(grid, |place, lead| sampled[place] = Some(lead as i64));
                for (place, lead) in sampled.into_iter().enumerate() {
                    let i = grid.top + place / grid.columns * grid.stride;
                    let j = grid.left + place % grid.columns * grid.stride;
                    let expected = (i <= j && j < n).then(|| {
                        if (n - (j - i + 1)).is_multiple_of(2) { dp[i][j] } else { -dp[i][j] }
                    });
                    assert_eq!(lead, expected, "{grid:?} at {i}, {j}");
                }
            }
        }
    }
}

#[test]
fn the_longest_trace_agrees_with_the_linear_method() {
    let nums: Vec<i64> = shapes(10_000)[0].iter().map(|num| num / 2).collect();
    let run = run(&nums, Method::Rolling);
    assert_eq!(run.step_count(), 50_015_002);
    for step in (10_001..50_005_000).step_by(1_234_567) {
        let write = run.frame(step).unwrap().write.unwrap();
        assert_eq!(write.value, solve(&row(&nums[write.i..=write.j])).margin);
    }
}

#[test]
fn the_front_has_behind_it_just_the_cells_that_the_frames_wrote() {
    use Method::*;
    let nums = &shapes(45)[0];
    for method in [Diagonal, Rows, Rolling, RollingDiagonal, Memo] {
        let run = run(nums, method);
        let mut fronts: Vec<usize> = (0..nums.len()).collect();
        for frame in run.frames() {
            if let Some(write) = frame.write {
                assert_eq!(write.j, fronts[write.i], "a row is filled from the left");
                fronts[write.i] += 1;
            }
            let said: Vec<usize> = (0..nums.len()).map(|i| run.front(frame.step, i)).collect();
            assert_eq!(said, fronts, "{method:?} at step {}", frame.step);
        }
    }
}

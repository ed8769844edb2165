use crate::{plain, row, rows, seeded};
use predict_the_winner::{Ask, Attempt, Cause, Exercise, Feedback, Method, Mistake, Range};
use proptest::prelude::*;

/// What each mistake gives on a cell, worked out from the plain table.
fn mistakes(nums: &[i64], dp: &[Vec<i64>], i: usize, j: usize) -> Vec<(Cause, i64)> {
    let (a, b, below, beside) = (nums[i], nums[j], dp[i + 1][j], dp[i][j - 1]);
    let mut all = vec![
        (Cause::Added, (a + below).max(b + beside)),
        (Cause::SmallerOption, (a - below).min(b - beside)),
        (Cause::LargerCoin, a.max(b)),
        (Cause::WrongCell, (a - beside).max(b - below)),
        (Cause::Total, plain::brute_force(&nums[i..=j]).0),
        (Cause::FlippedSign, -dp[i][j]),
    ];
    if a != b {
        all.push((Cause::LargerCoin, if a > b { a - below } else { b - beside }));
    }
    if j > i + 1 {
        all.push((Cause::Overwritten, (a - below).max(b - dp[i + 1][j - 1])));
    }
    all
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn each_diagnosis_fires_on_its_mistake_and_never_on_a_right_answer(nums in rows(7)) {
        let (n, dp) = (nums.len(), plain::table(&nums));
        let mut exercise = Exercise::new(&row(&nums), Method::Rolling).unwrap();
        for (i, j) in (0..n).rev().flat_map(|i| (i + 1..n).map(move |j| (i, j))) {
            exercise.answer(i as i64);
            prop_assert_eq!(exercise.progress().feedback, Some(Feedback::WrongSlot));
            exercise.answer(j as i64);
            for (cause, answer) in mistakes(&nums, &dp, i, j).into_iter().filter(|mistake| mistake.1 != dp[i][j]) {
                exercise.answer(answer);
                prop_assert!(exercise.progress().causes.contains(&cause), "{:?}", cause);
                prop_assert!(exercise.progress().choice.is_none(), "the answer is not given away");
            }
            exercise.answer(dp[i][j]);
            prop_assert_eq!((exercise.progress().feedback, exercise.progress().causes.len()), (Some(Feedback::Right), 0));
        }
        prop_assert_eq!((exercise.progress().ask, exercise.progress().unaided), (Ask::Done, 0));
    }

    #[test]
    fn any_ready_cell_is_accepted_and_no_other(nums in rows(6), seed: u64) {
        let (n, dp, mut rng) = (nums.len(), plain::table(&nums), fastrand::Rng::with_seed(seed));
        let mut exercise = Exercise::new(&row(&nums), Method::Diagonal).unwrap();
        let mut filled: Vec<_> = (0..n).map(|i| (i, i)).collect();
        while exercise.progress().ask != Ask::Done {
            let shown = exercise.cells(0..n, 0..n);
            prop_assert_eq!(shown.len(), n * (n + 1) / 2);
            prop_assert!(shown.iter().all(|cell| cell.value == filled.contains(&(cell.i, cell.j)).then(|| dp[cell.i][cell.j])));
            let (i, j) = (rng.usize(..n), rng.usize(..n));
            let ready = i < j && !filled.contains(&(i, j)) && filled.contains(&(i + 1, j)) && filled.contains(&(i, j - 1));
            exercise.pick(Range::new(i, j));
            prop_assert_eq!(exercise.progress().ask == Ask::Inputs, ready);
            if ready {
                // Every press is doubled, as by a quick hand.
                for (i, j) in [(i, j), (i, j - 1), (i, j - 1), (i + 1, j), (i + 1, j)] {
                    exercise.pick(Range::new(i, j));
                }
                exercise.answer(dp[i][j]);
                exercise.answer(dp[i][j]);
                filled.push((i, j));
            }
        }
        prop_assert_eq!(filled.len(), n * (n + 1) / 2);
        let is_early = |mistake: &Mistake| matches!(mistake, Mistake::NotReady { .. });
        prop_assert!(exercise.progress().mistakes.iter().all(is_early));
    }
}

#[test]
fn an_unexplained_answer_gets_a_hint_and_hints_come_in_stages() {
    let mut exercise = Exercise::new(&row(&[1, 5, 2]), Method::Rolling).unwrap();
    exercise.answer(2);
    exercise.answer(1000);
    let progress = exercise.progress();
    assert_eq!((progress.causes.len(), progress.hint, progress.choice), (0, 1, None));
    exercise.hint();
    assert_eq!(exercise.progress().reads.len(), 2);
}

#[test]
fn a_log_replays_the_work_with_its_mistakes() {
    let new = || Exercise::new(&row(&[1, 5, 2]), Method::Diagonal).unwrap();
    let pick = |i, j| Attempt::Pick(Range::new(i, j));
    let mut exercise = new();
    let mut log = String::new();
    let picks = [pick(0, 2), pick(0, 2), pick(0, 1), pick(0, 1), pick(0, 0), pick(1, 1)];
    for attempt in picks.into_iter().chain([Attempt::Answer(6), Attempt::Hint, Attempt::Answer(4)])
    {
        exercise.attempt_and_log(attempt, &mut log);
    }
    assert_eq!(log, "0.2,0.1,0.0,1.1,6,h,4");
    let mut replayed = new();
    replayed.replay(&log).unwrap();
    assert_eq!(replayed.progress(), exercise.progress());
    let added =
        Mistake::WrongValue { cell: Range::new(0, 1), answer: 6, causes: vec![Cause::Added] };
    assert_eq!(replayed.progress().mistakes, [Mistake::NotReady { cell: Range::new(0, 2) }, added]);
    for log in ["x", "0.1,,4", "1.2.3", "9007199254740992"] {
        assert!(new().replay(log).is_err(), "{log}");
    }
}

//! Every frame of the loop methods, against the loops run with a recorder.

use crate::{plain, row, rows, run, seeded};
use predict_the_winner::{Age, Event, Flaw, Method, Method::*, Range, Side, solve};
use proptest::prelude::*;

/// A cell and its value, as a place in memory holds them.
type Held = (usize, usize, i64);

struct Step {
    write: Held,
    address: usize,
    replaced: Option<Held>,
    reads: Vec<Held>,
    misread: bool,
    memory: Vec<Option<Held>>,
}

fn record(nums: &[i64], method: Method) -> Vec<Step> {
    let n = nums.len();
    let address = |i: usize, j: usize| match method {
        Rolling | MistakeRollingReversed => j,
        RollingDiagonal => i,
        _ => i * n + j,
    };
    let (mut memory, mut steps) = (vec![None::<Held>; n * n], vec![]);
    let mut store = |i: usize, j: usize| {
        let wanted = if i == j { vec![] } else { vec![(i + 1, j), (i, j - 1)] };
        let reads: Vec<Held> =
            wanted.iter().map(|&(i, j)| memory[address(i, j)].unwrap_or((i, j, 0))).collect();
        let misread = wanted
            .iter()
            .any(|&(i, j)| memory[address(i, j)].is_none_or(|held| (held.0, held.1) != (i, j)));
        let value = if i == j { nums[i] } else { (nums[i] - reads[0].2).max(nums[j] - reads[1].2) };
        let replaced = memory[address(i, j)].replace((i, j, value));
        steps.push(Step {
            write: (i, j, value),
            address: address(i, j),
            replaced,
            reads,
            misread,
            memory: memory.clone(),
        });
    };
    (0..n).for_each(|i| store(i, i));
    match method {
        Diagonal | RollingDiagonal => (1..n).for_each(|d| (0..n - d).for_each(|i| store(i, i + d))),
        Rows | Rolling => (0..n).rev().for_each(|i| (i + 1..n).for_each(|j| store(i, j))),
        MistakeTopDown => (0..n).for_each(|i| (i + 1..n).for_each(|j| store(i, j))),
        _ => (0..n).rev().for_each(|i| (i + 1..n).rev().for_each(|j| store(i, j))),
    }
    steps
}

fn check_fill(nums: &[i64], method: Method) {
    let (n, run, steps, truth) =
        (nums.len(), run(nums, method), record(nums, method), plain::table(nums));
    let rolls = matches!(method, Rolling | RollingDiagonal | MistakeRollingReversed);
    assert!(run.cells(0, 0..n, 0..n).iter().all(|cell| cell.value.is_none()));
    for (expected, step) in steps.iter().zip(1..) {
        let frame = run.frame(step).unwrap();
        let write = frame.write.unwrap();
        assert_eq!((write.i, write.j, write.value), expected.write);
        assert_eq!(
            frame.reads.iter().map(|read| (read.i, read.j, read.value)).collect::<Vec<_>>(),
            expected.reads
        );
        assert_eq!(write.slot, rolls.then_some(expected.address));
        assert_eq!(write.replaced.map(|cell| (cell.i, cell.j, cell.value)), expected.replaced);
        assert_eq!(
            matches!(frame.flaw, Some(Flaw::Unfilled { .. } | Flaw::Stale { .. })),
            expected.misread
        );
        assert_eq!(frame.cost.cells, step);

        let cells = run.cells(step, 0..n, 0..n);
        let shown: Vec<Held> =
            cells.iter().filter_map(|cell| Some((cell.i, cell.j, cell.value?))).collect();
        let mut written: Vec<Held> = steps[..step as usize].iter().map(|step| step.write).collect();
        written.sort();
        assert_eq!(shown, written);
        assert!(cells.iter().all(
            |cell| cell.wrong == cell.value.is_some_and(|value| value != truth[cell.i][cell.j])
        ));

        if rolls {
            let slots = run.slots(step, 0..n);
            let held: Vec<_> = slots
                .iter()
                .map(|slot| slot.cell.map(|cell| (cell.i, cell.j, cell.value)))
                .collect();
            assert_eq!(held, expected.memory[..n]);
            assert_eq!(slots[expected.address].age, Age::New);
            assert_eq!(
                cells.iter().filter(|cell| cell.age.is_some()).count(),
                held.iter().flatten().count()
            );
        }
        if let (Some(old), false) = (expected.replaced, method.about().mistake) {
            let readers: Vec<_> = steps.iter().filter(|step| step.reads.contains(&old)).collect();
            assert_eq!(
                readers.last().unwrap().write,
                expected.write,
                "a destroyed value is never read again"
            );
            let other =
                (readers.len() == 2).then(|| Range::new(readers[0].write.0, readers[0].write.1));
            assert_eq!(write.other_reader, other);
        }
    }
    assert_eq!(
        run.first_flaw(),
        steps.iter().position(|step| step.misread).map(|index| index as u64 + 1)
    );
    let returned =
        steps.iter().find(|step| (step.write.0, step.write.1) == (0, n - 1)).unwrap().write.2;
    assert_eq!(run.frames().last().unwrap().result.unwrap().margin, returned);
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn every_fill_step_equals_the_loops(nums in rows(9)) {
        for method in [Diagonal, Rows, Rolling, RollingDiagonal, MistakeTopDown, MistakeRollingReversed] {
            check_fill(&nums, method);
        }
    }

    #[test]
    fn the_fill_is_followed_by_the_perfect_game(nums in rows(10)) {
        let (n, game) = (nums.len(), plain::perfect_game(&nums));
        for method in [Diagonal, Rows, Rolling, RollingDiagonal] {
            let run = run(&nums, method);
            let filled = (n * (n + 1) / 2) as u64;
            prop_assert_eq!(run.step_count(), filled + n as u64 + 2);
            let mut scores = [0, 0];
            for (turn, &index) in game.iter().enumerate() {
                let step = filled + 1 + turn as u64;
                let Event::Move { made } = run.frame(step).unwrap().event else { panic!("not a move") };
                scores[turn % 2] += nums[index];
                prop_assert_eq!(if made.side == Side::Left { made.range.i } else { made.range.j }, index);
                prop_assert_eq!((made.scores, made.loss), (scores, 0));
                let turns: Vec<_> = run.coins(step, Range::new(0, n - 1), n).iter().map(|coin| coin.turn).collect();
                let expected: Vec<_> = (0..n).map(|k| game[..=turn].iter().position(|&taken| taken == k).map(|t| t + 1)).collect();
                prop_assert_eq!(turns, expected);
            }
            let result = run.frames().last().unwrap().result.unwrap();
            prop_assert_eq!([result.first_score, result.second_score], scores.map(Some));
        }
    }

    #[test]
    fn solve_equals_brute_force(nums in rows(13)) {
        let (outcome, (first, second)) = (solve(&row(&nums)), plain::brute_force(&nums));
        prop_assert_eq!((outcome.first_score, outcome.second_score), (first, second));
        prop_assert_eq!((outcome.margin, outcome.first_wins), (first - second, first >= second));
    }
}

#[test]
fn slots_tell_the_old_row_from_the_new() {
    let ages = |method, step| {
        run(&[1, 5, 233, 7], method)
            .slots(step, 0..4)
            .iter()
            .map(|slot| slot.age)
            .collect::<Vec<_>>()
    };
    assert_eq!(ages(Rolling, 6), [Age::Idle, Age::New, Age::New, Age::Old]);
    assert_eq!(ages(RollingDiagonal, 8), [Age::New, Age::Old, Age::Old, Age::Idle]);
}

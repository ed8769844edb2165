//! The two short traces, against their loops run with a recorder.

use crate::{plain, rows, run, seeded};
use predict_the_winner::{Event, Method, Player, Side};
use proptest::prelude::*;
use std::collections::VecDeque;

fn take_larger(row: &mut VecDeque<i64>) -> Option<(Side, i64)> {
    if row.front()? >= row.back()? {
        Some((Side::Left, row.pop_front()?))
    } else {
        Some((Side::Right, row.pop_back()?))
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn every_linear_step_equals_the_loop(nums in rows(16)) {
        let (mut stack, mut expected) = (vec![], vec![]);
        for &value in &nums {
            stack.push(value);
            expected.push((Event::Push { value }, stack.clone()));
            while let [.., x, m, y] = stack[..] && m >= x && m >= y {
                stack.truncate(stack.len() - 3);
                stack.push(x - m + y);
                expected.push((Event::Fold { peak: [x, m, y], value: x - m + y }, stack.clone()));
            }
        }
        let (mut rest, mut lead, mut player) = (VecDeque::from(stack), 0, Player::First);
        while let Some((side, value)) = take_larger(&mut rest) {
            lead += if player == Player::First { value } else { -value };
            expected.push((Event::Take { player, side, value, lead }, rest.clone().into()));
            player = if player == Player::First { Player::Second } else { Player::First };
        }
        let run = run(&nums, Method::Linear);
        prop_assert_eq!(run.step_count(), expected.len() as u64 + 2);
        for ((event, left), step) in expected.into_iter().zip(1..) {
            prop_assert_eq!(run.frame(step).unwrap().event, event);
            let items = run.stack(step, 99).items;
            prop_assert_eq!(items.iter().filter(|item| item.owner.is_none()).map(|item| item.value).collect::<Vec<_>>(), left);
            for item in items {
                let signed = (item.range.i..=item.range.j).zip([1, -1].iter().cycle()).map(|(k, sign)| sign * nums[k]);
                prop_assert_eq!(signed.sum::<i64>(), item.value);
            }
        }
        prop_assert_eq!(run.frames().last().unwrap().result.unwrap().margin, plain::table(&nums)[0][nums.len() - 1]);
    }

    #[test]
    fn every_greedy_step_equals_the_loop(nums in rows(12)) {
        let (run, dp) = (run(&nums, Method::Greedy), plain::table(&nums));
        let (mut rest, mut i, mut scores, mut first_flaw) = (VecDeque::from(nums.clone()), 0, [0, 0], None);
        for step in 1..=nums.len() as u64 {
            let best = dp[i][i + rest.len() - 1];
            let (side, coin) = take_larger(&mut rest).unwrap();
            i += usize::from(side == Side::Left);
            let loss = best - coin + if rest.is_empty() { 0 } else { dp[i][i + rest.len() - 1] };
            scores[(step as usize - 1) % 2] += coin;
            first_flaw = first_flaw.or((loss > 0).then_some(step));
            let frame = run.frame(step).unwrap();
            let Event::Move { made } = frame.event else { panic!("not a move") };
            prop_assert_eq!((made.side, made.coin, made.loss, made.scores), (side, coin, loss, scores));
            prop_assert_eq!(frame.flaw.is_some(), loss > 0);
        }
        prop_assert_eq!(run.first_flaw(), first_flaw);
        prop_assert_eq!(run.frames().last().unwrap().result.unwrap().margin, scores[0] - scores[1]);
    }
}

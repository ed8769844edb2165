//! Rows whose answers were worked out apart from this code.

use crate::{row, run};
use predict_the_winner::{Event, Frame, Method, Method::*, Player, solve};

/// The row, perfect scores, greedy scores, and the leads that the three mistakes return.
type Worked = (&'static [i64], [i64; 2], [i64; 2], [i64; 3]);

const WORKED: [Worked; 5] = [
    (&[5, 3], [5, 3], [5, 3], [2, 2, 2]),
    (&[1, 5, 2], [3, 5], [3, 5], [6, 1, -2]),
    (&[1, 5, 233, 7], [234, 12], [12, 234], [234, 1, 222]),
    (&[5, 200, 1, 3, 6], [12, 203], [207, 8], [207, 5, -192]),
    (&[0, 0, 7, 6, 5, 6, 1], [12, 13], [13, 12], [15, 0, 1]),
];

fn last(nums: &[i64], method: Method) -> Frame {
    run(nums, method).frames().last().unwrap()
}

#[test]
fn perfect_play() {
    for (nums, [first, second], ..) in WORKED {
        let outcome = solve(&row(nums));
        assert_eq!(
            (outcome.first_score, outcome.second_score, outcome.margin),
            (first, second, first - second)
        );
        for method in Method::ALL.into_iter().filter(|method| method.about().sound) {
            let result = last(nums, method).result.unwrap();
            assert_eq!(
                (result.first_score, result.second_score),
                (Some(first), Some(second)),
                "{method:?}"
            );
        }
    }
}

#[test]
fn greedy_play() {
    for (nums, _, scores, _) in WORKED {
        let result = last(nums, Greedy).result.unwrap();
        assert_eq!([result.first_score, result.second_score], scores.map(Some));
    }
}

#[test]
fn the_first_slip_is_put_down_to_the_right_player() {
    for (nums, player, loss) in
        [(&[1, 5, 233, 7][..], Player::First, 444), (&[5, 200, 1, 3, 6], Player::Second, 390)]
    {
        let run = run(nums, Greedy);
        let Event::Move { made } = run.frame(run.first_flaw().unwrap()).unwrap().event else {
            panic!()
        };
        assert_eq!((made.player, made.loss), (player, loss));
    }
}

#[test]
fn mistakes_and_their_luck() {
    for (nums, [first, second], _, leads) in WORKED {
        for (method, lead) in
            [MistakeBothMax, MistakeTopDown, MistakeRollingReversed].into_iter().zip(leads)
        {
            let frame = last(nums, method);
            assert_eq!(frame.result.unwrap().margin, lead);
            let Event::Finish { counterexample, .. } = frame.event else { panic!() };
            assert_eq!(counterexample.is_some(), lead == first - second);
            if let Some(nums) = counterexample {
                assert_eq!(nums.len(), 3, "on two coins each mistake is still right");
                assert_ne!(last(&nums, method).result.unwrap().margin, solve(&row(&nums)).margin);
            }
        }
    }
}

#[test]
fn the_table_of_1_5_2() {
    let values: Vec<_> =
        run(&[1, 5, 2], Rows).cells(6, 0..3, 0..3).iter().flat_map(|cell| cell.value).collect();
    assert_eq!(values, [1, 4, -2, 5, 3, 2]);
}

#[test]
fn a_tie_counts_for_the_first_player() {
    assert!(solve(&row(&[2, 2])).first_wins);
}

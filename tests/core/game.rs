use crate::{plain, row, rows, seeded};
use predict_the_winner::{
    Game, GreedVerdict, Player, Side, Strategy, class_set, greed_trap, parity,
    parity_counterexamples, solve, try_greed,
};
use proptest::prelude::*;

/// `perfect` plays perfectly, and the other player follows the bits of `whim`.
fn play(game: &Game, n: usize, perfect: usize, whim: u32) -> Vec<Side> {
    let mut sides = vec![];
    for turn in 0..n {
        let best = game.reply(&sides, Strategy::Perfect).unwrap();
        sides.push(if turn % 2 == perfect {
            best
        } else {
            Side::BOTH[(whim >> turn & 1) as usize]
        });
    }
    sides
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_perfect_opponent_gets_the_tables_value_or_better(nums in rows(14), whim: u32) {
        let (n, game) = (nums.len(), Game::new(&row(&nums)).unwrap());
        let value = plain::table(&nums)[0][n - 1];
        for (perfect, sign) in [(0, 1), (1, -1)] {
            let end = game.position(&play(&game, n, perfect, whim));
            let ([first, second], margin) = (end.moves[n - 1].scores, end.outcome.unwrap().margin);
            prop_assert_eq!(margin, first - second);
            prop_assert!(sign * margin >= sign * value);
            prop_assert_eq!(sign * (margin - value), end.moves.iter().map(|made| made.loss).sum::<i64>());
            prop_assert_eq!(end.decisive.is_some(), (margin >= 0) != (value >= 0));
            prop_assert!(end.decisive.is_none_or(|made| made.player as usize != perfect && made.loss > 0));
        }
    }

    #[test]
    fn the_best_of_every_attempt_is_the_tables_value(nums in rows(9)) {
        let (game, value) = (Game::new(&row(&nums)).unwrap(), solve(&row(&nums)).margin);
        let best = |player| game.every_attempt(player).iter().map(|attempt| *attempt.last().unwrap()).max();
        prop_assert_eq!((best(Player::First), best(Player::Second)), (Some(value), Some(-value)));
    }

    #[test]
    fn odd_or_even_never_loses_and_never_beats_perfect_play(nums in rows(12)) {
        let facts = parity(&row(&nums));
        prop_assert_eq!(facts.lead.is_some(), nums.len() % 2 == 0);
        prop_assert!(facts.lead.is_none_or(|lead| (0..=facts.perfect.margin).contains(&lead)));
    }

    #[test]
    fn a_trap_can_be_won_but_not_by_greed(seed: u32) {
        let trap = greed_trap(seed);
        let (first, second) = plain::brute_force(&trap);
        prop_assert!(first > second && try_greed(&trap).unwrap().greedy.margin < 0);
    }
}

#[test]
fn no_attempt_wins_the_row_that_looks_winnable() {
    let attempts = Game::new(&row(&[0, 0, 7, 6, 5, 6, 1])).unwrap().every_attempt(Player::First);
    assert_eq!(attempts.len(), 8);
    assert!(attempts.iter().all(|attempt| attempt.len() == 5 && attempt[4] < 0));
}

#[test]
fn greed_is_blamed_only_when_the_game_could_be_won() {
    let verdicts = [&[1, 5, 233, 7][..], &[5, 3], &[1, 5, 2]]
        .map(|nums| try_greed(&row(nums)).unwrap().verdict);
    assert_eq!(verdicts, [GreedVerdict::ThrowsItAway, GreedVerdict::Wins, GreedVerdict::Hopeless]);
}

#[test]
fn odd_or_even_has_its_limits() {
    let [short, lost] = parity_counterexamples().map(|row| parity(&row.unwrap()));
    assert!(short.lead.unwrap() < short.perfect.margin);
    assert!(lost.lead.is_none() && !lost.perfect.first_wins);
}

#[test]
fn a_class_gets_different_rows() {
    let rows = class_set(7, 60, 3);
    assert_eq!(rows.len(), 60);
    assert!(rows.iter().enumerate().all(|(k, row)| !rows[..k].contains(row)));
}

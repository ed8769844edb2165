use crate::{plain, row, rows, seeded};
use predict_the_winner::{
    Game, GreedVerdict, Match, Opponent, Player, Row, Side, Strategy, Turn, class_set, greed_trap,
    parity, parity_counterexamples, solve, try_greed,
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

/// The best lead of a first player who tries every way of always taking a larger end.
fn best_greed(game: &Game, nums: &[i64], sides: Vec<Side>) -> i64 {
    let position = game.position(&sides);
    let Some(range) = position.range else { return position.outcome.unwrap().margin };
    let larger = nums[range.i].max(nums[range.j]);
    let open = [(Side::Left, range.i), (Side::Right, range.j)].into_iter().filter(|&(side, at)| {
        match position.player {
            Player::First => nums[at] == larger,
            Player::Second => game.reply(&sides, Strategy::Perfect) == Some(side),
        }
    });
    open.map(|(side, _)| best_greed(game, nums, [&sides[..], &[side]].concat())).max().unwrap()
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
        let best = |player| game.every_attempt(player).iter().map(|attempt| attempt.lead).max();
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
        prop_assert!(first > second && best_greed(&Game::new(&trap).unwrap(), &trap, vec![]) < 0);
    }

    #[test]
    fn greed_is_judged_by_its_best_way_of_breaking_ties(nums in rows(10)) {
        let best = best_greed(&Game::new(&row(&nums)).unwrap(), &nums, vec![]);
        prop_assert_eq!(try_greed(&row(&nums)).unwrap().greedy.margin, best);
    }
}

#[test]
fn no_attempt_wins_the_row_that_looks_winnable() {
    let attempts = Game::new(&row(&[0, 0, 7, 6, 5, 6, 1])).unwrap().every_attempt(Player::First);
    assert_eq!(attempts.len(), 8);
    assert!(attempts.iter().all(|attempt| attempt.moves.len() == 4 && attempt.lead < 0));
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

#[test]
fn greed_wins_a_row_by_taking_the_right_coin_on_a_tie() {
    assert_eq!(try_greed(&row(&[11, 5, 13, 6, 5, 9])).unwrap().verdict, GreedVerdict::Wins);
}

#[test]
fn a_long_game_lists_the_move_that_lost_it() {
    let nums: Vec<i64> = [1, 1000].into_iter().chain([0; 298]).collect();
    let end = Game::new(&row(&nums)).unwrap().position(&[Side::Left; 300]);
    assert_eq!((end.moves[0].range.length(), Some(end.moves[0])), (300, end.decisive));
}

/// The rows of a seed are a stored format. These were recorded from version 1.
#[test]
fn seeds_keep_their_rows() {
    let sets = [0, 1, 3, 486, 999_999, u32::MAX].map(|seed| class_set(seed, 60, 10));
    assert_eq!(*sets[2][0], [19, 20, 16, 15, 7, 12, 5, 4, 13, 12]);
    let digest = |rows: Vec<Row>| {
        rows.iter().flat_map(|row| row.iter()).fold(0, |sum, num| (sum * 31 + num) % 1_000_000_007)
    };
    assert_eq!(sets.map(digest), [817355233, 56452655, 395811026, 693554552, 171994545, 736331164]);
}

#[test]
fn the_computer_replies_and_undo_takes_back_both_moves() {
    use Side::{Left, Right};
    let game = Game::new(&row(&[1, 5, 233, 7])).unwrap();
    let played = |opponent, you, moves: &str| Match { opponent, you, moves: moves.into() };
    for (opponent, you, moves, sides) in [
        (Opponent::Perfect, Player::First, "R", &[Right, Right][..]),
        (Opponent::Perfect, Player::Second, "", &[Left]),
        (Opponent::Greedy, Player::Second, "L", &[Right, Left, Right]),
        (Opponent::Person, Player::Second, "R", &[Right]),
    ] {
        assert_eq!(game.sides(&played(opponent, you, moves)).unwrap(), sides);
    }
    let after = |moves, turn| game.after(&played(Opponent::Perfect, Player::First, moves), turn);
    assert_eq!(after("R", Turn::Left).unwrap(), "RL");
    assert_eq!(after("RL", Turn::Left).unwrap(), "RL");
    assert_eq!(after("RLLLL", Turn::Undo).unwrap(), "R");
    assert_eq!(after("", Turn::Undo).unwrap(), "");
    assert!(after("RX", Turn::Undo).is_err());
}

//! The chapters that play the game.

use super::{Chapter, Source, Topic, run::Run};
use crate::{Choice, Event, Method, Move, Side, rules::solve::wins, solve};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Leads {
    pub choice: Choice,
    /// The move that is asked about: the worse one, since a perfect game has shown the other.
    pub asked: Side,
    /// What that move leaves, the perfect game on it, and that game's scores.
    pub rest_coins: Vec<i64>,
    pub rest: Vec<Move>,
    pub scores: [i64; 2],
}

/// Needs a row on which one first move wins and the other loses.
pub(super) fn play(Source { nums, .. }: Source) -> Option<Chapter<Choice>> {
    let mut run = Run::new(nums, Method::Diagonal)?;
    let key = run.find(|frame| matches!(frame.event, Event::Move { .. }))?;
    let choice = key.choice.filter(|choice| wins(choice.left.value) != wins(choice.right.value))?;
    // The steps before the game fill the table.
    run.from = key.step;
    let slides = run.walk_to_end(key.step, key.step, nums.len());
    run.chapter(slides, key.range?, i64::from(choice.kept == Side::Right), choice)
}

/// Needs a row on which greed changes the winner.
pub(super) fn greedy(Source { nums, .. }: Source) -> Option<Chapter<[i64; 2]>> {
    let run = Run::new(nums, Method::Greedy)?;
    let perfect = solve(&run.row);
    let result = run.last()?.result.filter(|result| result.first_wins != perfect.first_wins)?;
    let scores = [result.first_score?, result.second_score?];
    let slides = run.walk_to_end(0, 1, nums.len());
    run.chapter(slides, run.row.whole(), i64::from(!result.first_wins), scores)
}

/// Needs two first moves that differ, and a gap to show after the worse. On a shared row, the
/// greedy game must not have shown how that move ends.
pub(super) fn lead(source: Source) -> Option<Chapter<Leads>> {
    let nums = source.nums;
    let mut run = Run::new(nums, Method::Diagonal)?;
    let whole = run.row.whole();
    let key = run.frame_of(whole)?;
    let choice = key.choice?;
    let asked = Side::BOTH.into_iter().find(|&side| choice.loss(side) > 0)?;
    let answer = choice.branch(asked).value;
    if source.is_shared
        && greedy(source).is_some_and(|game| game.point[0] - game.point[1] == answer)
    {
        return None;
    }
    let left = whole.without(asked);
    let rest_coins = nums[left.i..=left.j].to_vec();
    let rest = run.trace.game_behind(left);
    let scores = rest.last().map(|last| last.scores).filter(|[mover, other]| mover != other)?;
    let topics = [Topic::Scores, Topic::Gap, Topic::Question, Topic::Answer, Topic::OtherEnd];
    run.from = key.step - 1;
    run.to = key.step - 1;
    let mut slides = topics.map(|topic| run.slide(topic, run.to)).to_vec();
    run.from = key.step;
    run.to = key.step;
    slides.push(run.slide(Topic::BothEnds, key.step));
    let leads = Leads { choice, asked, rest_coins, rest, scores };
    run.chapter(slides, whole, answer, leads)
}

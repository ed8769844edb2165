//! What one step is. Frames hold facts and no prose, and their size does not grow with the row.

use crate::{
    Choice, Cost, Count, Move, Order, Outcome, Player, Range, Side, rules::solve::wins,
    rules::table::Table,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    pub step: u64,
    pub event: Event,
    pub line: Line,
    pub part: Part,
    /// The coins that this step is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<Range>,
    /// The cells that this step used: first the one for taking left, then for taking right.
    pub reads: Vec<Read>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub write: Option<Write>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choice: Option<Choice>,
    /// Present on every step at which the method does something wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flaw: Option<Flaw>,
    /// On the last step: the answer as this method computed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Answer>,
    pub cost: Cost,
    /// The listing's variables, by name.
    pub variables: Vec<(&'static str, i64)>,
}

#[derive(Clone, Default, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Event {
    /// Before any work.
    #[default]
    Start,
    /// A single coin's cell is stored.
    Base,
    /// A cell is worked out from others.
    Fill,
    /// A coin is taken.
    Move {
        made: Move,
    },
    /// A call begins that will make further calls.
    Call {
        player: Player,
        again: bool,
    },
    /// A call returns: from a base case, or after its own calls.
    Return {
        player: Player,
        again: bool,
        value: i64,
    },
    /// A call finds its answer stored, and so spares `saved` calls below it.
    Hit {
        value: i64,
        saved: Count,
    },
    Push {
        value: i64,
    },
    /// A peak on top of the stack becomes one number.
    Fold {
        peak: [i64; 3],
        value: i64,
    },
    /// A number is taken from the folded row. `lead` is the first player's, so far.
    Take {
        player: Player,
        side: Side,
        value: i64,
        lead: i64,
    },
    Finish {
        perfect: Outcome,
        /// When an unsound method is right by luck: the shortest row on which it is not.
        #[serde(skip_serializing_if = "Option::is_none")]
        counterexample: Option<Vec<i64>>,
    },
}

/// A label that each listing maps to its own lines.
#[derive(Clone, Copy, Default, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Line {
    #[default]
    Start,
    Base,
    /// Both moves are compared.
    Choose,
    Call,
    Hit,
    Push,
    Fold,
    Take,
    Answer,
}

/// The stretch of the run that a step belongs to.
#[derive(Clone, Copy, Default, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Part {
    #[default]
    Start,
    Base,
    Diagonal {
        length: usize,
    },
    Row {
        i: usize,
    },
    Column {
        j: usize,
    },
    Calls {
        depth: usize,
    },
    Folding,
    /// `turn` counts from 1.
    Game {
        turn: usize,
    },
    Result,
}

impl Part {
    /// The diagonal, row or column with which `order` fills a cell.
    pub(crate) fn of(order: Order, cell: Range) -> Self {
        match order {
            Order::Diagonal => Part::Diagonal { length: cell.length() },
            Order::Rows | Order::RowsTopDown | Order::RowsRightToLeft => Part::Row { i: cell.i },
            Order::Columns | Order::ColumnsReversed => Part::Column { j: cell.j },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Cell {
    pub i: usize,
    pub j: usize,
    pub value: i64,
}

impl Cell {
    pub(crate) fn new(Range { i, j }: Range, value: i64) -> Self {
        Self { i, j, value }
    }

    pub fn range(self) -> Range {
        Range::new(self.i, self.j)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Read {
    pub i: usize,
    pub j: usize,
    pub value: i64,
    /// The move that leaves this range.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<Side>,
    /// Where a rolling array keeps the cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slot: Option<usize>,
}

impl Read {
    pub(crate) fn new(Range { i, j }: Range, value: i64, side: Option<Side>) -> Self {
        Self { i, j, value, side, slot: None }
    }

    pub fn range(self) -> Range {
        Range::new(self.i, self.j)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Write {
    pub i: usize,
    pub j: usize,
    pub value: i64,
    /// Where a rolling array keeps the cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slot: Option<usize>,
    /// What that slot held until now.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replaced: Option<Cell>,
    /// The only other cell that reads the replaced one, if the table has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other_reader: Option<Range>,
}

impl Write {
    pub(crate) fn new(Range { i, j }: Range, value: i64) -> Self {
        Self { i, j, value, slot: None, replaced: None, other_reader: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Flaw {
    /// A move that is worse than the other one.
    GivesAway { made: Move, turn: usize },
    /// The second player picks the move that is better for the first.
    OpponentHelps { kept: i64, better: i64 },
    /// The cell was read before it was filled.
    Unfilled { cell: Range },
    /// The slot should hold `wanted`, but still holds `held`.
    Stale { slot: usize, wanted: Range, held: Range },
}

/// Like an [`Outcome`], but wrong code may return a lead that no pair of scores can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    pub first_wins: bool,
    pub margin: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_score: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second_score: Option<i64>,
}

impl Answer {
    pub(crate) fn lead_only(margin: i64) -> Self {
        Self { first_wins: wins(margin), margin, first_score: None, second_score: None }
    }

    pub(crate) fn solved(table: &Table) -> Self {
        Self::scored(table.row().total(), table.lead(table.row().whole()))
    }

    pub(crate) fn scored(total: i64, margin: i64) -> Self {
        let Outcome { first_score, second_score, .. } = Outcome::new(total, margin);
        Self {
            first_score: Some(first_score),
            second_score: Some(second_score),
            ..Self::lead_only(margin)
        }
    }
}

impl Frame {
    /// A step about `range`, with the variables that name it.
    pub(crate) fn on(range: Range, event: Event, line: Line, part: Part) -> Self {
        let variables = vec![("i", range.i as i64), ("j", range.j as i64)];
        Self { event, line, part, range: Some(range), variables, ..Self::default() }
    }

    /// Adds a choice, with the variables that hold its two values.
    pub(crate) fn choose(&mut self, choice: Choice) {
        self.variables.extend([("left", choice.left.value), ("right", choice.right.value)]);
        self.choice = Some(choice);
    }
}

/// The two cells behind a choice on `range`.
pub(crate) fn reads_of(range: Range, choice: &Choice) -> Vec<Read> {
    let read = |side| Read::new(range.without(side), choice.branch(side).rest, Some(side));
    vec![read(Side::Left), read(Side::Right)]
}

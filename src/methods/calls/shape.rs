//! The shape of a call tree. A subtree's size follows from its range, so any step is found by one
//! descent from the root, and no call is ever stored.

use crate::{Count, Range, Side, Totals, frames::first_where, rules::order::triangle};

#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub n: usize,
    /// The moves that a call makes before it calls again.
    pub moves_ahead: usize,
    /// Whether a repeated call returns at once.
    pub remembers: bool,
}

/// Steps, by kind. A call that makes further calls takes two: it opens, and later it chooses.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub opens: u64,
    pub choices: u64,
    pub bases: u64,
    pub hits: u64,
}

impl Tally {
    pub fn calls(self) -> u64 {
        self.opens + self.bases + self.hits
    }

    pub fn steps(self) -> u64 {
        self.calls() + self.choices
    }

    fn plus(self, other: Self) -> Self {
        Self {
            opens: self.opens + other.opens,
            choices: self.choices + other.choices,
            bases: self.bases + other.bases,
            hits: self.hits + other.hits,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Call {
    pub range: Range,
    /// Whether an earlier call had the same range.
    pub again: bool,
    /// The steps before this call.
    pub before: Tally,
    /// The steps of this call and of all below it.
    pub size: Tally,
}

impl Call {
    pub fn start(&self) -> u64 {
        self.before.steps() + 1
    }

    pub fn end(&self) -> u64 {
        self.before.steps() + self.size.steps()
    }

    pub fn runs_at(&self, step: u64) -> bool {
        self.start() <= step && step <= self.end()
    }

    /// The steps up to `step`, which is this call's start or its end.
    pub fn tally_at(&self, step: u64) -> Tally {
        let opened = Tally { opens: 1, ..Tally::default() };
        self.before.plus(if step == self.end() { self.size } else { opened })
    }
}

impl Shape {
    pub const fn plain(n: usize, moves_ahead: usize) -> Self {
        Self { n, moves_ahead, remembers: false }
    }

    pub fn totals(self) -> Totals {
        let levels = self.n.div_ceil(self.moves_ahead);
        match self.remembers {
            true => Totals {
                work: self.root().size.calls().into(),
                memory: (self.n as u64).pow(2) + levels as u64,
            },
            false => {
                Totals { work: Count::tree(self.arity() as u64, levels, 0), memory: levels as u64 }
            }
        }
    }

    fn arity(self) -> usize {
        1 << self.moves_ahead
    }

    /// How many calls are on the stack while `range` is solved.
    pub fn depth(self, range: Range) -> usize {
        (self.n - range.length()) / self.moves_ahead + 1
    }

    fn size(self, range: Range, again: bool) -> Tally {
        let length = range.length();
        let (opens, bases) = match self.remembers {
            true if again => (0, 0),
            // A call that reaches the row's right end stores its whole triangle...
            true if range.j == self.n - 1 => (triangle(length - 1), length as u64),
            // ...and any other finds the rows below it done, so it stores only its own.
            true => (length as u64 - 1, 1),
            false => {
                let bases = 1u64 << ((length - 1) / self.moves_ahead * self.moves_ahead);
                ((bases - 1) / (self.arity() as u64 - 1), bases)
            }
        };
        let hits = 1 + opens * self.arity() as u64 - opens - bases;
        Tally { opens, choices: opens, bases, hits }
    }

    pub fn root(self) -> Call {
        let range = Range::new(0, self.n - 1);
        Call { range, again: false, before: Tally::default(), size: self.size(range, false) }
    }

    /// The calls that `call` makes, in order, each with the move that it starts with.
    pub fn callees(self, call: Call) -> impl Iterator<Item = (Side, Call)> {
        let mut before = call.before;
        before.opens += 1;
        let count = if call.size.opens == 0 { 0 } else { self.arity() };
        (0..count).map(move |branch| {
            let side = |ahead: usize| Side::BOTH[branch >> (self.moves_ahead - 1 - ahead) & 1];
            let (mut range, mut again) = (call.range, call.again);
            for ahead in 0..self.moves_ahead {
                // Left is tried first, so a range is first reached by all its left moves and
                // then all its right ones.
                again |= side(ahead) == Side::Left && range.j < self.n - 1;
                range = range.without(side(ahead));
            }
            let callee = Call { range, again, before, size: self.size(range, again) };
            before = before.plus(callee.size);
            (side(0), callee)
        })
    }

    /// The calls on the stack at `step`, downwards, with at least the last `callers` of the callers.
    pub fn stack(self, step: u64, callers: usize) -> impl Iterator<Item = Call> {
        let mut top = self.root();
        // A memo's stack can be thousands deep, so its end is found by bisection.
        if self.remembers {
            let row = self.row_at(step);
            let call = |depth: u64| self.on_the_way_to(row, depth as usize);
            let depth = first_where(1..self.n as u64, &|depth| !call(depth).runs_at(step)) - 1;
            top = call(depth.saturating_sub(callers as u64));
        }
        std::iter::successors(Some(top), move |&call| {
            self.callees(call).map(|(_, callee)| callee).find(|callee| callee.runs_at(step))
        })
    }

    pub fn current(self, step: u64) -> Call {
        self.stack(step, 0).last().unwrap_or(self.root())
    }

    /// How often the whole run solves `range`: once for each order of the moves that leave it.
    pub fn times(self, range: Range) -> u64 {
        let (lefts, rights) = (range.i as u64, (self.n - 1 - range.j) as u64);
        if self.remembers { 1 } else { (1..=lefts).fold(1, |ways, k| ways * (rights + k) / k) }
    }

    /// With a memo: the first call that works on row `i`, once the rows below it are done.
    pub fn row_start(self, i: usize) -> u64 {
        let below = |i| self.size(Range::new(i, self.n - 1), false).steps();
        if i + 1 == self.n { self.n as u64 } else { i as u64 + 2 + below(i + 1) }
    }

    /// With a memo: the row that is being worked on, or that the first dive is heading for.
    pub fn row_at(self, step: u64) -> usize {
        first_where(0..self.n as u64 - 1, &|i| self.row_start(i as usize) <= step) as usize
    }

    /// With a memo: a caller of the first call on coin `i` alone. The way there is `i` left moves,
    /// and then right ones, each after a hit on the row below.
    fn on_the_way_to(self, i: usize, depth: usize) -> Call {
        let range = Range::new(depth.min(i), self.n - 1 - depth.saturating_sub(i));
        let mut before = Tally { opens: depth as u64, ..Tally::default() };
        if depth > i {
            before = before.plus(self.size(Range::new(i + 1, self.n - 1), false));
            before.hits += (depth - i - 1) as u64;
        }
        Call { range, again: false, before, size: self.size(range, false) }
    }

    /// With a memo: the step that stores `cell`. A row takes two steps a cell on the way down to
    /// its single coin, then one a cell on the way back.
    pub fn stored_at(self, Range { i, j }: Range) -> u64 {
        self.row_start(i) + (2 * (self.n - i).saturating_sub(2) + j - i) as u64
    }
}

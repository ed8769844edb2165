//! What the names in a formula stand for. In a solution, `left` is as often a score as an index,
//! so a name counts as an index only where the line itself shows that it is one.

use super::{Expected, Field};

pub(super) const ROWS: [&str; 6] = ["nums", "arr", "a", "piles", "stones", "values"];
pub(super) const TABLES: [&str; 3] = ["dp", "f", "memo"];
const OTHERS: [&str; 8] = ["n", "len", "max", "min", "abs", "llabs", "sum", "Math"];

/// The names for the two ends of a range. The first pair is the lab's own.
const PAIRS: [[&str; 2]; 3] = [["i", "j"], ["l", "r"], ["left", "right"]];

pub(super) fn is_known(name: &str) -> bool {
    [&ROWS[..], &TABLES, &OTHERS, PAIRS.as_flattened()].iter().any(|names| names.contains(&name))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Index {
    pair: usize,
    pub is_second: bool,
}

impl Index {
    pub fn named(name: &str) -> Option<Self> {
        let place = PAIRS.as_flattened().iter().position(|&known| known == name)?;
        Some(Self { pair: place / 2, is_second: place % 2 == 1 })
    }
}

/// The left side of an assignment: the table, and the indices of the cell that is written.
#[derive(Clone, Copy)]
pub(super) struct Target<'a> {
    pub table: &'a str,
    pub indices: [Index; 2],
}

impl Target<'_> {
    /// Only a base case may write `dp[i][i]`.
    pub fn suits(self, field: Field) -> bool {
        let [first, second] = self.indices;
        first.pair == second.pair && (first != second || field == Field::Base)
    }
}

/// A name on the right side.
pub(super) struct Mention<'a> {
    pub name: &'a str,
    /// How much of the text was left where it began.
    pub remaining: usize,
    pub in_subscript: bool,
}

/// The first mention whose meaning is in doubt, and what should have stood there.
pub(super) fn first_doubt(
    target: Option<Target>,
    mentions: &[Mention],
) -> Option<(usize, Expected)> {
    let subscripts = mentions.iter().filter(|mention| mention.in_subscript);
    let subscripts: Vec<Index> = subscripts.flat_map(|it| Index::named(it.name)).collect();
    let pair = target.map(|target| target.indices[0]).or(subscripts.first().copied());
    let pair = pair.map_or(0, |index| index.pair);
    let is_index = |index: Index| {
        let written = target.is_some_and(|target| target.indices.contains(&index));
        index.pair == pair && (pair == 0 || written || subscripts.contains(&index))
    };
    let first_of = |names: &[&str]| mentions.iter().map(|it| it.name).find(|it| names.contains(it));
    let table = target.map(|target| target.table).or(first_of(&TABLES));
    let row = first_of(&ROWS);

    mentions.iter().find_map(|&Mention { name, remaining, .. }| match Index::named(name) {
        Some(index) => (!is_index(index)).then_some((remaining, Expected::Index)),
        None => (![table, row].contains(&Some(name))).then_some((remaining, Expected::SameArray)),
    })
}

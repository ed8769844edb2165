//! What a run leaves behind: its steps, its calls, and where each of its numbers came from.

use crate::code::{
    machine::{
        heap::{Heap, Kind},
        value::{Id, Origin, Place, Value},
    },
    program::form::Operation,
};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

/// An index, a part of a key, or a member's name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Label {
    Index(i64),
    Name(Box<str>),
}

pub(crate) type Path = SmallVec<[Label; 3]>;

/// A cell, as the code reached it: an outermost container, and the way down from there.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    pub root: Id,
    pub path: Path,
    /// Whether it lies in a map, where only the cells that have been stored exist.
    pub is_keyed: bool,
}

/// How a number came about. Its operands carry their own origins.
pub(crate) enum Term {
    Plain,
    Coin(usize),
    Read { spot: usize, clock: u32, held: Value },
    Stored { spot: usize, clock: u32, value: Value },
    Operation(Operation, Value, Value),
    Function(&'static str, Value),
    Best { options: Vec<Value>, kept: usize, is_largest: bool },
    Returned(usize),
}

#[derive(Default)]
pub(crate) struct Step {
    pub line: u32,
    /// The history's clock, once it is done.
    pub clock: u32,
    /// The running scope, and those of its slots that hold a number.
    pub variables: (u32, Vec<(u32, Value)>),
    pub reads: Vec<Origin>,
    pub writes: SmallVec<[Origin; 1]>,
    /// For many cells that are set to one value: the first of them, and how many.
    pub prepares: Option<(usize, Value, usize)>,
    /// The variable that it sets, in a run that has neither tables nor calls.
    pub assigns: Option<Box<str>>,
    pub opens: Option<usize>,
    pub returns: Option<usize>,
    /// What it stores or returns.
    pub value: Option<Value>,
}

/// A call of a function that calls itself.
pub(crate) struct Call {
    pub function: u32,
    pub args: Vec<Value>,
    pub caller: Option<usize>,
    /// The calls that it makes follow it in the list, up to this one.
    pub until: usize,
    pub value: Option<Value>,
    /// The last read or write of its own, if that had the value which it returns.
    pub cell: Option<Origin>,
}

/// What has happened in a call since its last step.
#[derive(Default)]
pub(super) struct Pending {
    pub call: Option<usize>,
    pub reads: Vec<Origin>,
    pub comparisons: Vec<[Value; 2]>,
}

/// A whole number that did not fit its type.
pub(crate) struct Wrap {
    pub clock: u32,
    pub line: u32,
    pub exact: i128,
    pub stored: i64,
    pub bits: u32,
}

#[derive(Default)]
pub(crate) struct Recorder {
    pub steps: Vec<Step>,
    pub calls: Vec<Call>,
    /// The first is the origin of numbers that have none.
    pub terms: Vec<Term>,
    pub spots: IndexSet<Spot, FxBuildHasher>,
    /// Each time that a container was given a name.
    pub names: FxHashMap<Id, Vec<(u32, Box<str>)>>,
    pub wrap: Option<Wrap>,
    /// The latest cell to be sought outside its array, and when.
    pub missed: Option<(usize, u32)>,
    /// The step that the run would end on, were it to end now.
    pub last: Step,
    /// How the latest function to return ended, unless that is a step already.
    pub(super) result: Option<Step>,
    pub(super) is_recursive: Vec<bool>,
    pub(super) follows_variables: bool,
    /// What a program will read: the count, and then the row.
    pub(super) input: Vec<i64>,
    pub(super) inputs_read: usize,
    pub(super) just_read: Origin,
    /// Where each row was last reached from.
    pub(super) parents: FxHashMap<Id, Place>,
    pub(super) stack: Vec<Pending>,
    /// How many steps in a row have stored the same constant on the same line.
    pub(super) repeats: usize,
}

const MOST_STEPS: usize = 250_000;
const MOST_TERMS: usize = 3_000_000;
/// The most indices that lead to a cell. A list can hold itself.
const DEEPEST: usize = 5;

impl Recorder {
    pub fn new(nums: &[i64], is_recursive: Vec<bool>, follows_variables: bool) -> Self {
        let input = [&[nums.len() as i64], nums].concat();
        Self {
            is_recursive,
            follows_variables,
            input,
            terms: vec![Term::Plain],
            stack: vec![Pending::default()],
            ..Self::default()
        }
    }

    pub fn is_full(&self) -> bool {
        self.steps.len() >= MOST_STEPS || self.terms.len() >= MOST_TERMS
    }

    pub(super) fn add(&mut self, term: Term) -> Origin {
        if self.is_full() {
            return 0;
        }
        self.terms.push(term);
        self.terms.len() as Origin - 1
    }

    pub fn term(&self, origin: Origin) -> &Term {
        &self.terms[origin as usize]
    }

    pub(super) fn pending(&mut self) -> &mut Pending {
        self.stack.last_mut().expect("the program itself is always running")
    }

    /// The places in a list that have been read since this was last asked, each once.
    #[cfg(feature = "lab")]
    pub fn take_reads_of(&mut self, list: Id) -> IndexSet<usize, FxBuildHasher> {
        let reads = std::mem::take(&mut self.pending().reads);
        let places = reads.into_iter().filter_map(|read| {
            let Term::Read { spot, .. } = self.term(read) else { return None };
            let Spot { root, path, .. } = &self.spots[*spot];
            let [Label::Index(index)] = path[..] else { return None };
            (*root == list).then_some(index as usize)
        });
        places.collect()
    }

    /// The cell at a place, unless the place is a variable.
    pub(super) fn spot(
        &mut self,
        heap: &Heap,
        place: Place,
        member: impl Fn(Place) -> Option<Label>,
    ) -> Option<usize> {
        let mut spot = Spot { root: place.object, path: Path::new(), is_keyed: false };
        let mut next = Some(place);
        for _ in 0..DEEPEST {
            let Some(place) = next else { break };
            let object = &heap[place.object];
            next = self.parents.get(&place.object).copied();
            let labels = match object.kind {
                Kind::Instance(_) if next.is_some() => Path::from_iter(member(place)),
                kind if kind.scope().is_some() || kind == Kind::Set => return None,
                kind if kind.has_keys() => {
                    labels_of(heap, object.key_at(place.index as usize)?, DEEPEST)
                }
                _ => Path::from_iter([Label::Index(place.index.into())]),
            };
            spot.path.insert_many(0, labels);
            spot.root = place.object;
            spot.is_keyed |= object.kind.has_keys();
        }
        Some(self.spots.insert_full(spot).0)
    }

    /// If the value won comparisons since the last step, it is the best of those it was compared with.
    pub(super) fn among_rivals(&mut self, value: Value) -> Value {
        let mut options = vec![value];
        for pair in std::mem::take(&mut self.pending().comparisons).iter().rev() {
            let is_known =
                pair.map(|side| options.iter().any(|option| option.origin() == side.origin()));
            if is_known[0] != is_known[1] {
                options.push(pair[usize::from(is_known[0])]);
            }
        }
        if options.len() == 1 {
            return value;
        }
        options.sort_by_key(|option| option.origin());
        let kept = options.iter().position(|option| option.origin() == value.origin()).unwrap_or(0);
        let is_largest = options.iter().all(|option| option.as_float() <= value.as_float());
        value.with_origin(self.add(Term::Best { options, kept, is_largest }))
    }
}

/// A key's parts. `(0, 2)` and `"0,2"` are both two indices.
fn labels_of(heap: &Heap, key: Value, levels: usize) -> Path {
    let Value::Object(id) = key else {
        return Path::from_iter([key
            .to_int()
            .map_or_else(|_| Label::Name("?".into()), Label::Index)]);
    };
    let items = heap[id].items.iter().copied();
    if heap[id].kind != Kind::Text {
        let parts = items.filter(|_| levels > 0).flat_map(|item| labels_of(heap, item, levels - 1));
        let path: Path = parts.collect();
        // Every cell has at least one index.
        return if path.is_empty() { Path::from_iter([Label::Name("()".into())]) } else { path };
    }
    let text: String =
        items.filter_map(|letter| char::from_u32(letter.to_int().ok()? as u32)).collect();
    let parts = text.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
    let indices: Option<Path> = parts.map(|part| part.parse().ok().map(Label::Index)).collect();
    indices
        .filter(|path| !path.is_empty())
        .unwrap_or_else(|| Path::from_iter([Label::Name(format!("“{text}”").into())]))
}

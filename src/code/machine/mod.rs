//! The one interpreter. Where the languages differ, it asks which one it is running.

mod arithmetic;
mod caches;
mod calls;
mod classes;
mod compare;
pub(crate) mod console;
mod containers;
mod control;
pub(crate) mod convert;
mod endless;
mod evaluate;
pub mod fault;
mod fills;
mod frames;
mod handlers;
pub(crate) mod heap;
mod items;
pub(crate) mod liberties;
mod loans;
mod maps;
mod members;
mod overloads;
mod places;
mod routines;
mod rows;
mod sorting;
mod sprint;
mod start;
pub(crate) mod text;
mod types;
mod usual;
pub(crate) mod value;
mod views;
mod walks;

use super::{
    program::{
        Program,
        form::{SourceLanguage, Width},
    },
    record::recorder::Recorder,
};
use console::Console;
use fault::{Crash, Stop, Trouble};
use heap::Heap;
use liberties::Liberties;
use rustc_hash::FxHashMap;
use value::{Flow, Id, Value};

/// Values that a run may make room for, at 16 bytes each.
const MOST_VALUES: usize = 6_000_000;

/// So many instructions of the short way take as long as a plain turn of a loop.
const EFFORT_PER_WORK: u64 = 32;
/// An instruction of the long way, or a node of the tree, as so many of the short way.
const LONG_WAY: u64 = 8;

#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub calls: u64,
    /// How many of those are under way, and the most that ever were.
    depth: u32,
    pub deepest: u32,
}

pub(crate) struct Machine<'p> {
    pub program: &'p Program,
    pub language: SourceLanguage,
    pub heap: Heap,
    pub console: Console,
    pub recorder: Option<Box<Recorder>>,
    /// The running scope's variables, and its line.
    pub frame: Id,
    pub line: u32,
    /// The turns of loops, the calls and the items handled so far, and how many there may be.
    pub work: u64,
    pub patience: u64,
    /// The instructions followed so far. They count too, or a long loop body would take minutes.
    effort: u64,
    pub fault: Option<Crash>,
    pub liberties: Liberties,
    /// By each function's scope.
    pub usage: Vec<Usage>,
    /// While a file is loaded for its function: that function, which the file's own tests call.
    pub barred: Option<u32>,
    /// Whether the judge has imported the usual modules, as LeetCode does.
    pub has_prelude: bool,
    /// The first statement outside a barred function that was unsupported, and so was left out.
    pub skipped: Option<Crash>,
    /// Named arguments that the library has not taken yet.
    pub keywords: Vec<(&'p str, Value)>,
    /// A cached function's results, and the properties of a JavaScript array or function.
    side_tables: FxHashMap<(u32, Id), Id>,
    recent: FxHashMap<Id, caches::Recent>,
    /// The width of each of JavaScript's typed arrays of whole numbers.
    pub typed_arrays: FxHashMap<Id, Width>,
    deepest_gaps: FxHashMap<u32, Vec<f64>>,
    loans: loans::Loans,
    /// The containers that `std::move` has been given, and that nothing has taken yet.
    offered: Vec<Id>,
    spare_frames: Vec<Id>,
    spoiled: Vec<Crash>,
    /// The loops over lists and ranges that are under way.
    walks: Vec<walks::Walk>,
    /// The value on its way to a label, or back from a call.
    carried: Value,
    /// That label. 0 is a function's body.
    leaving: u32,
    /// How deep evaluation is, which takes the real stack, and how deep it may go.
    nesting: u32,
    pub most_nesting: u32,
    /// The limit that a Python program has set on its calls. It is only noted, with its line.
    pub depth_asked_for: Option<(i64, u32)>,
    boxes: u16,
}

impl<'p> Machine<'p> {
    pub fn new(program: &'p Program, input: String, patience: u64) -> Self {
        Self {
            program,
            language: program.language,
            heap: Heap::default(),
            console: Console::new(input),
            recorder: None,
            frame: 0,
            line: 1,
            work: 0,
            patience,
            effort: 0,
            fault: None,
            liberties: Liberties::default(),
            usage: vec![Usage::default(); program.scopes.len()],
            barred: None,
            has_prelude: false,
            skipped: None,
            keywords: Vec::new(),
            side_tables: FxHashMap::default(),
            recent: FxHashMap::default(),
            typed_arrays: FxHashMap::default(),
            deepest_gaps: FxHashMap::default(),
            loans: loans::Loans::default(),
            offered: Vec::new(),
            spare_frames: Vec::new(),
            spoiled: Vec::new(),
            walks: Vec::new(),
            carried: Value::Undefined,
            leaving: 0,
            nesting: 0,
            most_nesting: 0,
            depth_asked_for: None,
            boxes: 0,
        }
    }

    #[cold]
    pub fn crash(&mut self, trouble: Trouble) -> Stop {
        self.fault = Some(Crash { trouble, line: self.line });
        if self.recorder.is_some() {
            self.note_end(false);
        }
        Stop::Fault
    }

    #[cold]
    pub fn throw(&mut self, name: &str) -> Stop {
        self.crash(Trouble::Thrown { name: name.into() })
    }

    #[cold]
    pub fn undefined(&mut self, what: &str) -> Stop {
        self.crash(Trouble::Undefined { what: what.into() })
    }

    #[cold]
    pub fn unsupported(&mut self, construct: &str) -> Stop {
        self.crash(Trouble::Unsupported { construct: construct.into() })
    }

    /// For types that a compiler would refuse. Such code has no meaning, and so gets no verdict.
    #[cold]
    pub fn mistyped(&mut self) -> Stop {
        self.unsupported(fault::TYPE_ERROR)
    }

    /// Gives a name to what was not implemented for its values.
    #[cold]
    pub fn named(&mut self, stop: Stop, construct: &str) -> Stop {
        if stop == Stop::Unfit { self.unsupported(construct) } else { stop }
    }

    /// What counts against the run's patience.
    #[inline(always)]
    pub fn spent(&self) -> u64 {
        self.work.max(self.effort / EFFORT_PER_WORK)
    }

    pub fn renew_patience(&mut self) {
        (self.work, self.effort) = (0, 0);
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Flow<()> {
        self.work += work as u64;
        if self.spent() > self.patience || self.heap.size > MOST_VALUES {
            return Err(self.crash(Trouble::TooMuchWork));
        }
        Ok(())
    }

    /// The same, before making room for so many values.
    pub fn reserve(&mut self, values: usize) -> Flow<()> {
        if values > MOST_VALUES {
            return Err(self.crash(Trouble::TooMuchWork));
        }
        self.spend(values / 8)
    }

    pub fn is(&self, language: SourceLanguage) -> bool {
        self.language == language
    }

    /// A length, a place or a parsed number, in the language's usual type.
    #[inline]
    pub fn number(&self, n: i64) -> Value {
        match self.language {
            SourceLanguage::Python => Value::int(n, Width::Unbounded),
            SourceLanguage::Javascript => Value::float(n as f64),
            _ => Value::int(n, Width::I32),
        }
    }

    /// What a function gives when it gives nothing.
    pub fn nothing(&self) -> Value {
        if self.is(SourceLanguage::Python) { Value::Null } else { Value::Undefined }
    }
}

//! A run of a solution, kept so that any of its steps can be drawn at once.

mod arithmetic;
pub mod frame;
mod meaning;
mod notes;
pub mod reason;
pub(crate) mod recorder;
mod tables;
pub mod tree;
pub mod window;

use super::{
    judge::{
        Solution,
        trial::{Ending, PATIENCE, Returned, TREE_COST},
    },
    machine::heap::{Heap, History},
    program::form::SourceLanguage,
};
use reason::Reason;
use recorder::Recorder;
use tables::Table;

pub struct Recording {
    pub nums: Vec<i64>,
    pub ending: Ending,
    pub expected: Returned,
    /// Whether the row is within the judge's limits.
    pub is_posed: bool,
    /// Whether the run went on past the last step that there was room for.
    pub is_cut: bool,
    /// The first step that is wrong, where the run shows one.
    pub reason: Option<Reason>,
    language: SourceLanguage,
    /// Each scope's name, and those of its variables.
    scopes: Vec<(String, Vec<String>)>,
    heap: Heap,
    recorder: Recorder,
    tables: Vec<Table>,
    /// The steps at which each call begins and returns, and whether its arguments are a repeat.
    spans: Vec<tree::Span>,
}

impl Solution {
    pub fn record(&self, nums: &[i64]) -> Recording {
        let mut recording = self.record_plainly(nums, PATIENCE);
        recording.reason = recording.is_wrong().then(|| self.explain(&recording)).flatten();
        recording
    }

    pub fn record_briefly(&self, nums: &[i64]) -> Recording {
        self.record_plainly(nums, PATIENCE / 30)
    }

    /// A run with no table and no recursion, as a greedy one is, has its variables for steps.
    fn record_plainly(&self, nums: &[i64], patience: u64) -> Recording {
        // Only a first run can tell which functions call themselves.
        let mut machine = self.machine(nums, patience);
        let ending = self.play(&mut machine, nums);
        let is_recursive: Vec<_> = machine.usage.iter().map(|usage| usage.deepest > 1).collect();
        drop(machine);
        let record = |follows_variables| {
            let recorder = Recorder::new(nums, is_recursive.clone(), follows_variables);
            self.record_with(recorder, nums, ending.clone())
        };
        let recording = record(false);
        let is_bare = recording.tables.is_empty() && recording.call_count() == 0;
        if is_bare { record(true) } else { recording }
    }

    fn record_with(&self, recorder: Recorder, nums: &[i64], ending: Ending) -> Recording {
        // A run that never ends shows its pattern soon enough.
        let mut machine = self.machine(
            nums,
            if ending.never_ended() { PATIENCE / 100 } else { TREE_COST * PATIENCE },
        );
        machine.heap.history = Some(History::default());
        machine.recorder = Some(Box::new(recorder));
        let recorded = self.play(&mut machine, nums);
        if recorded.crash.is_none() {
            machine.note_end(self.is_program());
        }
        let mut recorder = *machine.recorder.take().unwrap_or_default();
        let mut last = std::mem::take(&mut recorder.last);
        let has_returned = recorded.crash.is_none() && !self.is_program();
        if let Some(result) = recorder.result.take().filter(|_| has_returned) {
            (last.variables, last.value) = (result.variables, result.value);
        }
        last.line = ending.crash.as_ref().map_or(last.line, |crash| crash.line);
        recorder.steps.push(last);
        let names = |scope: &super::program::Scope| {
            (scope.name.clone(), scope.slots.iter().map(|slot| slot.name.clone()).collect())
        };
        let mut recording = Recording {
            nums: nums.into(),
            expected: self.judge.answer(nums),
            is_posed: self.judge.poses(nums),
            is_cut: recorded.never_ended(),
            ending: if recorded.never_ended() { ending } else { recorded },
            reason: None,
            language: self.program.language,
            scopes: self.program.scopes.iter().map(names).collect(),
            heap: machine.heap,
            recorder,
            tables: Vec::new(),
            spans: Vec::new(),
        };
        recording.find_tables();
        recording.recorder.steps.insert(0, recording.opening(self));
        recording.find_spans();
        recording
    }
}

impl Recording {
    /// Step 0 is just before the first step, when its table has been made.
    fn opening(&self, solution: &Solution) -> recorder::Step {
        let first = &self.recorder.steps[0];
        let function = solution.entry().and_then(|entry| entry.function);
        let line = function.map_or(1, |function| solution.program.function(function).line);
        let changes = u32::from(!first.writes.is_empty() || first.prepares.is_some());
        recorder::Step { line, clock: first.clock.saturating_sub(changes), ..Default::default() }
    }

    pub fn is_wrong(&self) -> bool {
        self.ending.is_wrong(self.expected)
    }

    /// Step 0 is before any work, and the last has the answer or the crash.
    pub fn step_count(&self) -> usize {
        self.recorder.steps.len()
    }

    pub fn call_count(&self) -> usize {
        self.recorder.calls.len()
    }
}

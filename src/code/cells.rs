//! Runs functions that each work out one cell of a table, for a caller that keeps the loops.

use super::{
    Form, Op, Program, SourceLanguage,
    machine::{
        Machine,
        heap::{Kind, Object},
        value::{Id, Place, Value},
    },
    program::{
        Role,
        form::{FunctionForm, ParameterForm, Passing},
    },
    record::recorder::Recorder,
};
use crate::Range;

/// What each function is given. The last two are tables of `n × n`, row after row: the sums of
/// the ranges, and the cells, which are null until they are filled.
const PARAMETERS: [&str; 6] = ["i", "j", "n", "nums", "sums", "dp"];

/// Their meaning is Python's.
pub(crate) struct CellFunctions {
    program: Program,
    functions: Vec<u32>,
}

/// A table that is being filled.
pub(crate) struct Filling<'a> {
    functions: &'a [u32],
    machine: Machine<'a>,
    globals: Id,
    n: usize,
    lists: [Id; 3],
}

/// What a function has given: a number, or else a tuple of them. After a product that is too
/// large for the machine, that tuple is empty.
pub(crate) type Given = Result<i64, Vec<i64>>;

impl CellFunctions {
    pub fn new(bodies: impl IntoIterator<Item = Form>) -> Self {
        let parameters = PARAMETERS.map(|name| ParameterForm {
            name: name.into(),
            passing: Passing::Value,
            like: None,
            default: None,
        });
        let define = |body| {
            let body = Form::new(Op::Leave("return".into()), [body]);
            let parameters = parameters.to_vec();
            let function = FunctionForm {
                name: "".into(),
                parameters,
                returns: None,
                body,
                habit: None,
                capacity: None,
            };
            Form::new(Op::Function(Box::new(function)), [])
        };
        let forms: Vec<_> = bodies.into_iter().map(define).collect();
        let program = Program::new(SourceLanguage::Python, &forms);
        let scopes =
            (0..).zip(&program.scopes).filter(|(_, scope)| matches!(scope.role, Role::Function(_)));
        Self { functions: scopes.map(|(index, _)| index).collect(), program }
    }

    /// Only a table that `is_recorded` can say how a cell was worked out.
    pub fn filling(&self, nums: &[i64], is_recorded: bool) -> Filling<'_> {
        let mut machine = Machine::new(&self.program, String::new(), u64::MAX);
        machine.most_nesting = u32::MAX;
        let is_recursive = vec![false; self.program.scopes.len()];
        machine.recorder = is_recorded.then(|| Box::new(Recorder::new(nums, is_recursive, false)));
        let n = nums.len();
        let sum = |at: usize| nums.iter().take(at % n + 1).skip(at / n).sum();
        let lists = [
            nums.iter().map(|&num| machine.number(num)).collect(),
            (0..n * n).map(|at| machine.number(sum(at))).collect(),
            vec![Value::Null; n * n],
        ];
        let lists = lists.map(|items| machine.heap.add(Object::new(Kind::List, items)));
        let globals = machine.open_scope(Kind::Frame(0), Value::Null);
        Filling { functions: &self.functions, machine, globals, n, lists }
    }
}

impl Filling<'_> {
    fn call(&mut self, function: usize, cell: Range) -> Option<Value> {
        let [i, j, n] = [cell.i, cell.j, self.n].map(|index| self.machine.number(index as i64));
        let [nums, sums, dp] = self.lists.map(Value::Object);
        let args = [i, j, n, nums, sums, dp];
        self.machine.enter(self.functions[function], self.globals, &args).ok()
    }

    fn store(&mut self, cell: Range, value: Option<Value>) -> Given {
        let value = value.ok_or(Vec::new())?;
        if let Value::Object(tuple) = value {
            return Err(self.machine.heap[tuple]
                .items
                .iter()
                .flat_map(|item| item.to_int())
                .collect());
        }
        let place = Place::new(self.lists[2], (cell.i * self.n + cell.j) as i64);
        self.machine.heap.set(place, value);
        value.to_int().map_err(|_| Vec::new())
    }

    /// Calls a function, by its place in the list, and stores the number that it gives.
    pub fn fill(&mut self, function: usize, cell: Range) -> Given {
        let value = self.call(function, cell);
        self.store(cell, value)
    }

    /// The same, with the cells that it has read and its arithmetic.
    pub fn fill_openly(&mut self, function: usize, cell: Range) -> (Given, Vec<Range>, String) {
        let value = self.call(function, cell);
        let recorder = self.machine.recorder.as_mut().expect("the table is recorded");
        let places = recorder.take_reads_of(self.lists[2]).into_iter();
        let reads = places.map(|at| Range::new(at / self.n, at % self.n)).collect();
        let arithmetic = value.map(|value| recorder.whole_arithmetic(value)).unwrap_or_default();
        (self.store(cell, value), reads, arithmetic)
    }
}

//! Code laid out flat, which runs faster than its tree. Whatever is rare stays a tree inside it,
//! and a run that is recorded uses the tree alone.

use super::{Code, Member, Shortcut, Variable, form::Operation, parts::Way};
use crate::code::machine::value::Value;
use std::ops::Range;

/// A slot of the running scope; or, counting down from the largest number, a constant.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Operand(pub u32);

impl Operand {
    pub fn constant(index: usize) -> Self {
        Self(!(index as u32))
    }
}

/// The slot that gets a result.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub slot: u32,
    /// Whether it is a variable that has its type already.
    pub is_assigned: bool,
}

#[derive(Clone)]
pub(crate) struct Instruction {
    pub action: Action,
    pub stride: Stride,
    pub operands: [Operand; 2],
    pub target: Target,
    pub line: u32,
}

/// What an instruction does with its operands, which are given in square brackets.
#[derive(Clone)]
pub(crate) enum Action {
    /// `[value]`
    Copy,
    /// A variable of a scope further out.
    Load(Variable),
    /// `[left, right]`
    Operate(Operation),
    /// `[variable, operand]`, and whether it is written as `++` or `--` after the variable.
    Update(Operation, bool),
    /// `[type, value]`
    Convert,
    /// `[container, key]`
    Item,
    SetItem(Operand),
    Jump(usize),
    /// `[test]`: jumps if that is as said.
    Branch(bool, usize),
    /// `[left, right]`: the same, for a comparison.
    Compare(Operation, bool, usize),
    /// Starts a loop's count of turns in the target, keeps what the run has spent in the slot
    /// after that, and jumps to the loop's test.
    Enter(usize),
    /// Counts one more turn, of so many instructions.
    Turn(usize),
    /// Starts a loop over these values, and jumps to its end.
    Begin(Box<Code>, usize),
    /// Puts the loop's next item in the target and jumps back, if there is one.
    Next(usize),
    /// Its first two values are its operands too. A `Receive` follows it.
    Call(Box<Invocation>),
    Evaluate(Box<Code>),
    /// `[value]`: puts it where a label or a caller will look for it.
    Carry,
    /// Takes what a call has given.
    Receive,
    Leave(u32),
    Finish,
}

/// An action as the short way takes it, with all that can be decided beforehand.
#[derive(Clone, Copy)]
pub(crate) enum Stride {
    None,
    Copy,
    Load(Variable),
    Add,
    Subtract,
    Multiply,
    Remainder,
    Convert,
    Item,
    SetItem(Operand),
    Jump(usize),
    Branch(bool, usize),
    /// With the orders on which it jumps.
    Compare(u8, usize),
    BranchOnNull(bool, usize),
    Enter(usize),
    Turn(usize),
    Next(usize),
    Max,
    Min,
    Negate,
    Length,
    Push,
    Pop,
    Carry,
    Receive,
}

impl Shortcut {
    /// With so many values. The largest of one goes through it, and that may be a generator.
    pub fn stride(self, values: usize) -> Stride {
        match (self, values) {
            (Self::Max, 2) => Stride::Max,
            (Self::Min, 2) => Stride::Min,
            (Self::Negate, 1) => Stride::Negate,
            (Self::Length, 1) => Stride::Length,
            (Self::Push, 2) => Stride::Push,
            (Self::Pop, 1) => Stride::Pop,
            _ => Stride::None,
        }
    }
}

impl Action {
    pub fn stride(&self) -> Stride {
        match *self {
            Self::Copy => Stride::Copy,
            Self::Load(variable) => Stride::Load(variable),
            Self::Operate(operation) | Self::Update(operation, _) => match operation {
                Operation::Add => Stride::Add,
                Operation::Subtract => Stride::Subtract,
                Operation::Multiply => Stride::Multiply,
                Operation::Remainder => Stride::Remainder,
                _ => Stride::None,
            },
            Self::Convert => Stride::Convert,
            Self::Item => Stride::Item,
            Self::SetItem(value) => Stride::SetItem(value),
            Self::Jump(to) => Stride::Jump(to),
            Self::Branch(wanted, to) => Stride::Branch(wanted, to),
            Self::Compare(operation, wanted, to) => match operation.orders() {
                Some(orders) => Stride::Compare(if wanted { orders } else { !orders }, to),
                None => Stride::BranchOnNull((operation == Operation::Same) == wanted, to),
            },
            Self::Enter(to) => Stride::Enter(to),
            Self::Next(to) => Stride::Next(to),
            Self::Carry => Stride::Carry,
            Self::Receive => Stride::Receive,
            Self::Turn(length) => Stride::Turn(length),
            Self::Call(ref call) => {
                let is_method = matches!(call.callee, Called::Method(..));
                call.shortcut.stride(call.args.len() + usize::from(is_method))
            }
            Self::Begin(..) | Self::Evaluate(_) | Self::Leave(_) | Self::Finish => Stride::None,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Invocation {
    pub callee: Called,
    pub args: Box<[Operand]>,
    pub shortcut: Shortcut,
    pub nesting: u32,
}

#[derive(Clone)]
pub(crate) enum Called {
    Value(Operand),
    Method(Operand, Member),
    /// A name, which is looked up once the arguments are ready.
    Named(Code),
}

/// What it takes to tell whether a loop is endless.
#[derive(Clone)]
pub(crate) struct FlatLoop {
    pub instructions: Range<usize>,
    /// Its count of turns, and its test if that may be of a count. A loop over a list or a range has none.
    pub header: Option<(Target, Option<(Code, Way)>)>,
    pub line: u32,
}

#[derive(Clone, Default)]
pub(crate) struct Routine {
    pub instructions: Vec<Instruction>,
    pub constants: Vec<Value>,
    /// The slots from this one on hold values on their way, and are no variables.
    pub first_temporary: u32,
    /// An inner loop comes before the one around it.
    pub loops: Vec<FlatLoop>,
}

impl Routine {
    #[inline(always)]
    pub fn read<'a>(&'a self, slots: &'a [Value], Operand(place): Operand) -> Option<&'a Value> {
        slots.get(place as usize).or_else(|| self.constants.get(!place as usize))
    }
}

/// The same code both ways.
pub(crate) struct Body {
    pub tree: Code,
    pub flat: Routine,
}

impl Body {
    /// It is laid out flat once the whole program is linked.
    pub fn new(tree: Code) -> Self {
        Self { tree, flat: Routine::default() }
    }
}

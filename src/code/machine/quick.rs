//! The short way through what a table fill mostly does: sums and comparisons of small whole
//! numbers, read from variables and lists. It changes nothing until it is sure, and whatever is
//! out of the ordinary it leaves to the long way, which is the one that knows the languages.

use super::{
    Machine,
    heap::Kind,
    value::{Flow, Place, Value},
};
use crate::code::program::{
    Call, Code, Does, Shortcut,
    form::{Operation, SourceLanguage, Width},
};

/// A value in one register: a number or an object's index, above three bits that say which.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Small(i64);

/// What a piece of code is, if it can be had at a glance.
#[derive(Clone, Copy)]
pub(crate) enum Leaf {
    None,
    Local(u32),
    Constant(Small),
}

impl Leaf {
    pub fn of(does: &Does) -> Self {
        match does {
            Does::Variable(variable) if variable.hops == 0 => Self::Local(variable.slot),
            Does::Constant(value) => Self::Constant(Small::of(value)),
            _ => Self::None,
        }
    }
}

const I32: i64 = 0;
const I64: i64 = 1;
const UNBOUNDED: i64 = 2;
/// A JavaScript number that is whole.
const FLOAT: i64 = 3;
const BOOL: i64 = 4;
const OBJECT: i64 = 5;
const NULL: i64 = 6;
/// What the short way cannot give.
const OTHER: Small = Small(7);

impl Small {
    #[inline(always)]
    fn new(n: i64, tag: i64) -> Self {
        let fits = n == i64::from(n as i32) || (tag != I32 && n.unsigned_abs() < 1 << 53);
        if fits { Small(n << 3 | tag) } else { OTHER }
    }

    #[inline(always)]
    fn of(value: &Value) -> Self {
        match *value {
            Value::Int { n, width: Width::Unbounded, .. } => Self::new(n, UNBOUNDED),
            Value::Object(id) => Small(i64::from(id) << 3 | OBJECT),
            _ => Self::of_rarer(value),
        }
    }

    #[inline(never)]
    fn of_rarer(value: &Value) -> Self {
        match *value {
            Value::Int { n, width: Width::I32, boxed: 0, .. } => Self::new(n, I32),
            Value::Int { n, width: Width::I64, boxed: 0, .. } => Self::new(n, I64),
            Value::Int { n, width: Width::Bool, boxed: 0, .. } => Small(n << 3 | BOOL),
            Value::Float(number, _) if (f64::from(number as i32)).to_bits() == number.to_bits() => {
                Self::new((number as i32).into(), FLOAT)
            }
            Value::Null => Small(NULL),
            _ => OTHER,
        }
    }

    fn truth(holds: bool) -> Self {
        Small(i64::from(holds) << 3 | BOOL)
    }

    fn n(self) -> i64 {
        self.0 >> 3
    }

    fn tag(self) -> i64 {
        self.0 & 7
    }

    #[inline(always)]
    pub fn value(self) -> Value {
        match self.tag() {
            UNBOUNDED => Value::int(self.n(), Width::Unbounded),
            I32 => Value::int(self.n(), Width::I32),
            I64 => Value::int(self.n(), Width::I64),
            FLOAT => Value::float(self.n() as f64),
            BOOL => Value::int(self.n(), Width::Bool),
            OBJECT => Value::Object(self.n() as u32),
            _ => Value::Null,
        }
    }

    /// Making the value where it goes spares a copy, which would stall on the stores just made.
    #[inline(always)]
    pub fn write(self, place: &mut Value) {
        match self.tag() {
            UNBOUNDED => *place = Value::int(self.n(), Width::Unbounded),
            OBJECT => *place = Value::Object(self.n() as u32),
            _ => *place = self.value(),
        }
    }

    #[inline(always)]
    fn combined(self, operation: Operation, other: Self) -> Self {
        let (x, y, tag) = (self.n(), other.n(), self.tag().max(other.tag()));
        if tag > FLOAT || (tag == FLOAT && self.tag() != other.tag()) {
            let asks_for_none =
                tag == NULL && other.tag() == NULL && (self.tag() == UNBOUNDED || self == other);
            return match operation {
                Operation::Same if asks_for_none => Self::truth(self == other),
                Operation::NotSame if asks_for_none => Self::truth(self != other),
                _ => OTHER,
            };
        }
        if let Operation::Add | Operation::Subtract = operation {
            return Self::new(if operation == Operation::Add { x + y } else { x - y }, tag);
        }
        match operation {
            Operation::Less => Self::truth(x < y),
            Operation::AtMost => Self::truth(x <= y),
            Operation::Greater => Self::truth(x > y),
            Operation::AtLeast => Self::truth(x >= y),
            Operation::Equal => Self::truth(x == y),
            Operation::Unequal => Self::truth(x != y),
            Operation::Same if tag == FLOAT => Self::truth(x == y),
            Operation::Multiply => Self::product(x, y, tag),
            _ => OTHER,
        }
    }

    /// A JavaScript zero has a sign, which is left to the long way.
    fn product(x: i64, y: i64, tag: i64) -> Self {
        let fits = (x.unsigned_abs() | y.unsigned_abs()) < 1 << 31;
        if fits && tag <= FLOAT && (tag != FLOAT || x * y != 0) {
            Self::new(x * y, tag)
        } else {
            OTHER
        }
    }
}

impl<'p> Machine<'p> {
    /// A recording has to see every read, so it always goes the long way.
    #[inline(always)]
    pub(super) fn quickly(&self, code: &Code) -> Option<Small> {
        (code.is_simple && self.recorder.is_none())
            .then(|| self.small(code))
            .filter(|&small| small != OTHER)
    }

    #[inline(always)]
    pub(super) fn operate_quickly(
        &self,
        operation: Operation,
        a: &Value,
        b: &Value,
    ) -> Option<Small> {
        Some(Small::of(a).combined(operation, Small::of(b)))
            .filter(|&small| small != OTHER && self.recorder.is_none())
    }

    #[inline(always)]
    fn small(&self, code: &Code) -> Small {
        self.leaf(code).unwrap_or_else(|| self.compound(code))
    }

    #[inline(always)]
    fn leaf(&self, code: &Code) -> Option<Small> {
        match code.leaf {
            Leaf::Local(slot) => {
                Some(self.heap[self.frame].items.get(slot as usize).map_or(OTHER, Small::of))
            }
            Leaf::Constant(small) => Some(small),
            Leaf::None => None,
        }
    }

    /// `i + 1` and `nums[i]` are most of all operands, and are worth having no call.
    #[inline(always)]
    fn operand(&self, code: &Code) -> Small {
        match (self.leaf(code), &code.does) {
            (Some(small), _) => small,
            (_, Does::Binary(operation, parts)) => {
                self.small(&parts[0]).combined(*operation, self.small(&parts[1]))
            }
            (_, Does::Index(parts)) => self
                .small_item(self.small(&parts[0]), self.small(&parts[1]))
                .map_or(OTHER, |(_, item)| Small::of(item)),
            _ => self.compound(code),
        }
    }

    #[inline(always)]
    fn small_item(&self, container: Small, key: Small) -> Option<(Place, &Value)> {
        let is_index =
            key.tag() < FLOAT || (key.tag() == FLOAT && self.is(SourceLanguage::Javascript));
        let list = self
            .heap
            .objects
            .get(container.n() as usize)
            .filter(|_| container.tag() == OBJECT && is_index)?;
        let is_from_end = key.n() < 0 && self.is(SourceLanguage::Python);
        let index = if is_from_end { key.n() + list.len() as i64 } else { key.n() };
        let item = list.items.get(usize::try_from(index).ok()?)?;
        let place = Place { object: container.n() as u32, index: index as i32 };
        matches!(list.kind, Kind::List | Kind::Array | Kind::Deque).then_some((place, item))
    }

    fn compound(&self, code: &Code) -> Small {
        match &code.does {
            Does::Binary(operation, parts) => {
                self.operand(&parts[0]).combined(*operation, self.operand(&parts[1]))
            }
            Does::Index(parts) => self
                .small_item(self.operand(&parts[0]), self.operand(&parts[1]))
                .map_or(OTHER, |(_, item)| Small::of(item)),
            Does::Variable(variable) => {
                let place = self.variable(*variable);
                self.heap[place.object].items.get(place.index as usize).map_or(OTHER, Small::of)
            }
            Does::Call(call) => {
                let [a, b] = &call.args[..] else { return self.of_one(call) };
                let (a, b) = (self.small(a), self.small(b));
                let keeps_first = (a.n() >= b.n()) == (call.shortcut == Shortcut::Max);
                if a.tag() != b.tag() || a.tag() > FLOAT || call.shortcut == Shortcut::Length {
                    OTHER
                } else if keeps_first {
                    a
                } else {
                    b
                }
            }
            Does::Convert(parts) => match (self.small(&parts[0]).tag(), self.small(&parts[1])) {
                (tag @ (I32 | I64), value) if value.tag() <= I64 => Small::new(value.n(), tag),
                _ => OTHER,
            },
            _ => OTHER,
        }
    }

    fn of_one(&self, call: &Call) -> Small {
        let [only] = &call.args[..] else { return OTHER };
        let only = self.small(only);
        match call.shortcut {
            Shortcut::Negate => Small::product(-1, only.n(), only.tag()),
            Shortcut::Length if only.tag() == OBJECT => {
                let list = &self.heap[only.n() as u32];
                let is_list = matches!(list.kind, Kind::List | Kind::Deque);
                if is_list { Small::new(list.len() as i64, UNBOUNDED) } else { OTHER }
            }
            _ => OTHER,
        }
    }

    #[inline(always)]
    fn small_place(&self, code: &Code) -> Option<(Place, &Value)> {
        match &code.does {
            Does::Variable(variable) => {
                let place = self.variable(*variable);
                Some((place, self.heap[place.object].items.get(place.index as usize)?))
            }
            Does::Index(parts) if code.is_simple => {
                self.small_item(self.small(&parts[0]), self.small(&parts[1]))
            }
            _ => None,
        }
    }

    /// `left = coin − f(…)`, which is most of any recursion: only the call goes the long way.
    #[inline(always)]
    fn assign_around_call(&mut self, parts: &'p [Code; 2], line: u32) -> Flow<()> {
        let [target, value] = parts;
        if let Does::Binary(operation, sides) = &value.does
            && let (Does::Call(call), Leaf::Local(_)) = (&sides[1].does, target.leaf)
            && let Some(left) = self.quickly(&sides[0])
        {
            self.carry_call(call, sides[1].line)?;
            let sum = left.combined(*operation, Small::of(&self.carried));
            if sum != OTHER && self.store_small(target, sum) {
                return Ok(());
            }
            self.line = value.line;
            let sum = self.operate(*operation, left.value(), self.carried)?;
            return self.place(target).and_then(|place| self.store(place, sum)).map(drop);
        }
        self.assign(parts, line).map(drop)
    }

    /// Stores a small value where no conversion is called for, and says whether it did.
    #[inline(always)]
    fn store_small(&mut self, target: &Code, value: Small) -> bool {
        let Some((place, old)) = self.small_place(target) else { return false };
        let fits = match self.language {
            SourceLanguage::Python => true,
            SourceLanguage::Javascript => {
                self.typed_arrays.is_empty() && self.heap[place.object].kind != Kind::Array
            }
            _ => value.tag() <= I64 && Small::of(old).tag() == value.tag(),
        };
        if fits {
            value.write(&mut self.heap.unlogged(place.object).items[place.index as usize]);
        }
        fits
    }

    /// Runs code whose value nobody wants.
    #[inline(always)]
    pub(super) fn run(&mut self, code: &'p Code) -> Flow<()> {
        let is_done = match &code.does {
            Does::Assign(parts) => {
                self.quickly(&parts[1]).is_some_and(|value| self.store_small(&parts[0], value))
            }
            Does::Constant(_) => true,
            _ => false,
        };
        if is_done { Ok(()) } else { self.run_compound(code) }
    }

    fn run_compound(&mut self, code: &'p Code) -> Flow<()> {
        match &code.does {
            Does::Steps(steps) => return steps.iter().try_for_each(|step| self.run(step)),
            Does::If(parts) => {
                return if self.test(&parts[0])? {
                    self.run(&parts[1])
                } else {
                    self.run(&parts[2])
                };
            }
            Does::Update { operation, parts, .. } => {
                let operands = self.quickly(&parts[0]).zip(self.quickly(&parts[1]));
                let value =
                    operands.map_or(OTHER, |(old, operand)| old.combined(*operation, operand));
                if value != OTHER && self.store_small(&parts[0], value) {
                    return Ok(());
                }
            }
            Does::Assign(parts) => return self.assign_around_call(parts, code.line),
            Does::Leave(label, value) => return Err(self.leave(*label, value, code.line)),
            _ => {}
        }
        self.dispatch(code).map(drop)
    }

    #[inline(always)]
    pub(super) fn test(&mut self, code: &'p Code) -> Flow<bool> {
        match self.quickly(code) {
            Some(small) if small.tag() <= BOOL => Ok(small.n() != 0),
            _ => self.dispatch(code).and_then(|value| self.is_true(value)),
        }
    }
}

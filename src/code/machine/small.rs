//! The values of the short way, and their arithmetic.

use super::value::Value;
use crate::code::program::{
    Does,
    form::{Operation, Width},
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

pub(super) const I32: i64 = 0;
pub(super) const I64: i64 = 1;
pub(super) const UNBOUNDED: i64 = 2;
/// A JavaScript number that is whole.
pub(super) const FLOAT: i64 = 3;
pub(super) const BOOL: i64 = 4;
pub(super) const OBJECT: i64 = 5;
pub(super) const NULL: i64 = 6;
/// What the short way cannot give.
pub(super) const OTHER: Small = Small(7);

impl Small {
    #[inline(always)]
    pub fn new(n: i64, tag: i64) -> Self {
        let spare_bits = if tag == I32 { 32 } else { 11 };
        if n << spare_bits >> spare_bits == n { Small(n << 3 | tag) } else { OTHER }
    }

    #[inline(always)]
    pub fn of(value: &Value) -> Self {
        Self::of_usual(value).unwrap_or_else(|| Self::of_rarer(value))
    }

    #[inline(always)]
    pub fn of_usual(value: &Value) -> Option<Self> {
        match *value {
            Value::Int { n, width: Width::Unbounded, .. } => Some(Self::new(n, UNBOUNDED)),
            Value::Object(id) => Some(Small(i64::from(id) << 3 | OBJECT)),
            _ => None,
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

    pub fn truth(holds: bool) -> Self {
        Small(i64::from(holds) << 3 | BOOL)
    }

    pub fn n(self) -> i64 {
        self.0 >> 3
    }

    pub fn tag(self) -> i64 {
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
    pub fn combined(self, operation: Operation, other: Self) -> Self {
        if self.tag() == UNBOUNDED && other.tag() == UNBOUNDED {
            Self::of_numbers(self.n(), operation, other.n(), UNBOUNDED)
        } else {
            self.combined_more_rarely(operation, other)
        }
    }

    #[inline(never)]
    fn combined_more_rarely(self, operation: Operation, other: Self) -> Self {
        let tag = self.tag().max(other.tag());
        if tag < FLOAT || (tag == FLOAT && self.tag() == other.tag()) {
            return Self::of_numbers(self.n(), operation, other.n(), tag);
        }
        let asks_for_none = other.tag() == NULL && (self.tag() == UNBOUNDED || self == other);
        match operation {
            Operation::Same if asks_for_none => Self::truth(self == other),
            Operation::NotSame if asks_for_none => Self::truth(self != other),
            _ => OTHER,
        }
    }

    #[inline(always)]
    fn of_numbers(x: i64, operation: Operation, y: i64, tag: i64) -> Self {
        if operation == Operation::Add {
            return Self::new(x + y, tag);
        }
        if operation == Operation::Subtract {
            return Self::new(x - y, tag);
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

    #[inline(always)]
    pub fn negated(self) -> Self {
        Self::product(-1, self.n(), self.tag())
    }

    /// A JavaScript zero has a sign, which is left to the long way.
    #[inline(always)]
    fn product(x: i64, y: i64, tag: i64) -> Self {
        let fits = (x.unsigned_abs() | y.unsigned_abs()) < 1 << 31;
        if fits && tag <= FLOAT && (tag != FLOAT || x * y != 0) {
            Self::new(x * y, tag)
        } else {
            OTHER
        }
    }
}

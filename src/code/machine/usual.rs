//! The values of the short way, and the arithmetic on which all five languages agree. Each
//! function gives nothing for the rest.

use super::value::{Id, Place, Value};
use crate::code::program::form::{Operation, Width};

/// It travels in registers. A `Value` is copied as bytes, which stalls on the stores that made it.
#[derive(Clone, Copy)]
pub(super) struct Usual {
    bits: i64,
    sort: Sort,
}

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Int(Width),
    Object,
    Float,
    Pointer,
    Null,
    Undefined,
}

impl Usual {
    pub fn int(n: i64, width: Width) -> Self {
        Self { bits: n, sort: Sort::Int(width) }
    }

    fn float(number: f64) -> Self {
        Self { bits: number.to_bits() as i64, sort: Sort::Float }
    }

    #[inline(always)]
    pub fn of(value: &Value) -> Option<Self> {
        match *value {
            Value::Int { n, width, boxed: 0, .. } => Some(Self::int(n, width)),
            Value::Object(id) => Some(Self { bits: id.into(), sort: Sort::Object }),
            _ => Self::of_rarer(value),
        }
    }

    /// Apart, or the choice among all sorts would be one more indirect jump.
    #[inline(never)]
    fn of_rarer(value: &Value) -> Option<Self> {
        match *value {
            Value::Float(number, _) => Some(Self::float(number)),
            Value::Pointer(Place { object, index }) => {
                Some(Self { bits: i64::from(index) << 32 | i64::from(object), sort: Sort::Pointer })
            }
            Value::Null => Some(Self { bits: 0, sort: Sort::Null }),
            Value::Undefined => Some(Self { bits: 0, sort: Sort::Undefined }),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn write(self, place: &mut Value) {
        match self.sort {
            Sort::Int(width) => *place = Value::int(self.bits, width),
            Sort::Object => *place = Value::Object(self.bits as Id),
            _ => self.write_rarer(place),
        }
    }

    #[inline(never)]
    fn write_rarer(self, place: &mut Value) {
        *place = match self.sort {
            Sort::Float => Value::float(f64::from_bits(self.bits as u64)),
            Sort::Pointer => Value::Pointer(Place::new(self.bits as Id, self.bits >> 32)),
            Sort::Null => Value::Null,
            _ => Value::Undefined,
        };
    }

    pub fn value(self) -> Value {
        let mut value = Value::Null;
        self.write(&mut value);
        value
    }

    /// Whether it can be stored over a value just as it is.
    #[inline(always)]
    pub fn replaces(self, old: &Value, is_typed: bool) -> bool {
        match (self.sort, old) {
            (Sort::Int(width), Value::Int { width: own, boxed: 0, .. }) if width == *own => true,
            _ => !is_typed && !matches!(old, Value::Alias(_) | Value::Spoiled(_)),
        }
    }
}

/// Two plain whole numbers of signed types, and the type in which they are combined.
#[inline(always)]
fn wholes(a: &Value, b: &Value) -> Option<(i64, i64, Width)> {
    let (
        &Value::Int { n: x, width, boxed: 0, .. },
        &Value::Int { n: y, width: other, boxed: 0, .. },
    ) = (a, b)
    else {
        return None;
    };
    match (width, other) {
        (Width::Unbounded, Width::Unbounded) => Some((x, y, Width::Unbounded)),
        (Width::I32 | Width::I64, Width::I32 | Width::I64) => Some((x, y, width.max(other))),
        _ => None,
    }
}

#[inline(always)]
fn fitted(n: i64, width: Width) -> Option<Usual> {
    (width != Width::I32 || i32::try_from(n).is_ok()).then_some(Usual::int(n, width))
}

#[inline(always)]
pub(super) fn whole(number: f64) -> Option<i64> {
    Some(i64::from(number as i32)).filter(|&n| n as f64 == number)
}

#[inline(always)]
pub(super) fn operate(operation: Operation, a: &Value, b: &Value) -> Option<Usual> {
    if let Some((x, y, width)) = wholes(a, b) {
        // A checked product is a call in WebAssembly.
        let is_short = (x.unsigned_abs() | y.unsigned_abs()) < 1 << 31;
        let exact = match operation {
            Operation::Add => x.checked_add(y),
            Operation::Subtract => x.checked_sub(y),
            Operation::Remainder => (x >= 0 && y > 0).then(|| x % y),
            _ => (operation == Operation::Multiply && is_short).then(|| x * y),
        };
        return fitted(exact?, width);
    }
    let (Value::Float(x, _), Value::Float(y, _)) = (a, b) else { return None };
    match operation {
        Operation::Add => Some(Usual::float(x + y)),
        Operation::Subtract => Some(Usual::float(x - y)),
        _ => None,
    }
}

/// `orders` has a bit for each of less, equal and greater on which it holds.
#[inline(always)]
pub(super) fn holds(orders: u8, a: &Value, b: &Value) -> Option<bool> {
    let (is_less, is_greater) = match (wholes(a, b), a, b) {
        (Some((x, y, _)), ..) => (x < y, x > y),
        (_, Value::Float(x, _), Value::Float(y, _)) if !(x + y).is_nan() => (x < y, x > y),
        _ => return None,
    };
    Some(orders >> (1 + u8::from(is_less) - u8::from(is_greater)) & 1 == 1)
}

/// The larger or the smaller of two numbers of one type.
#[inline(always)]
pub(super) fn extreme(a: &Value, b: &Value, is_largest: bool) -> Option<Usual> {
    match (a, b) {
        // The languages differ on NaN, and on zeros of two signs.
        (Value::Float(x, _), Value::Float(y, _))
            if (x - y).abs() > 0.0 || x.to_bits() == y.to_bits() =>
        {
            Some(Usual::float(if (x > y) == is_largest { *x } else { *y }))
        }
        (Value::Int { width, .. }, Value::Int { width: other, .. }) if width == other => {
            wholes(a, b).map(|(x, y, width)| {
                Usual::int(if is_largest { x.max(y) } else { x.min(y) }, width)
            })
        }
        _ => None,
    }
}

#[inline(always)]
pub(super) fn negated(value: &Value) -> Option<Usual> {
    let (n, _, width) = wholes(value, value)?;
    fitted(n.checked_neg()?, width)
}

#[inline(always)]
pub(super) fn convert(like: &Value, value: &Value) -> Option<Usual> {
    let (&Value::Int { width, .. }, (_, n, wider)) = (like, wholes(like, value)?) else {
        return None;
    };
    (width == wider).then_some(Usual::int(n, width))
}

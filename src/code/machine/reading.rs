//! The short way through what a table fill mostly does: sums and comparisons of small whole
//! numbers, read from variables and lists. It changes nothing, and whatever is out of the ordinary
//! it leaves to the long way, which is the one that knows the languages.

use super::{
    Machine,
    heap::Kind,
    small::{BOOL, FLOAT, I32, I64, Leaf, OBJECT, OTHER, Small, UNBOUNDED},
    value::{Place, Value},
};
use crate::code::program::{
    Call, Code, Does, Shortcut,
    form::{Operation, SourceLanguage},
};

/// The running scope's variables. They are handed down, so that they stay in registers.
type Locals<'a> = &'a [Value];

impl Machine<'_> {
    /// A recording has to see every read, so it always goes the long way.
    #[inline(always)]
    pub(super) fn quickly(&self, code: &Code) -> Option<Small> {
        if !code.is_simple || self.recorder.is_some() {
            return None;
        }
        Some(self.small(code, &self.heap[self.frame].items)).filter(|&small| small != OTHER)
    }

    #[inline(always)]
    pub(super) fn combine_quickly(&self, operation: Operation, [a, b]: &[Code; 2]) -> Small {
        if !a.is_simple || !b.is_simple || self.recorder.is_some() {
            return OTHER;
        }
        let locals = &self.heap[self.frame].items;
        self.small(a, locals).combined(operation, self.small(b, locals))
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
    fn small(&self, code: &Code, locals: Locals) -> Small {
        self.leaf(code, locals).unwrap_or_else(|| self.compound(code, locals))
    }

    #[inline(always)]
    fn leaf(&self, code: &Code, locals: Locals) -> Option<Small> {
        match code.leaf {
            Leaf::Local(slot) => Some(self.held(locals.get(slot as usize))),
            Leaf::Constant(small) => Some(small),
            Leaf::None => None,
        }
    }

    /// What a variable holds, or what it is another name for.
    #[inline(always)]
    fn held(&self, variable: Option<&Value>) -> Small {
        variable.map_or(OTHER, |value| {
            Small::of_usual(value).unwrap_or_else(|| self.held_more_rarely(value))
        })
    }

    #[inline(never)]
    fn held_more_rarely(&self, value: &Value) -> Small {
        match *value {
            Value::Alias(place) => self.at(place).map_or(OTHER, Small::of),
            _ => Small::of(value),
        }
    }

    #[inline(always)]
    fn at(&self, place: Place) -> Option<&Value> {
        self.heap[place.object].items.get(place.index as usize)
    }

    /// `i + 1` and `nums[i]` are most of all operands, and are worth having no call.
    #[inline(always)]
    fn operand(&self, code: &Code, locals: Locals) -> Small {
        match (self.leaf(code, locals), &code.does) {
            (Some(small), _) => small,
            (_, Does::Binary(operation, parts)) => {
                self.small(&parts[0], locals).combined(*operation, self.small(&parts[1], locals))
            }
            (_, Does::Index(parts)) => self
                .small_item(self.small(&parts[0], locals), self.small(&parts[1], locals))
                .map_or(OTHER, |(_, item)| Small::of(item)),
            _ => self.compound(code, locals),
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
        let item = list.peek(usize::try_from(index).ok()?)?;
        let place = Place { object: container.n() as u32, index: index as i32 };
        matches!(list.kind, Kind::List | Kind::Array | Kind::Deque).then_some((place, item))
    }

    fn compound(&self, code: &Code, locals: Locals) -> Small {
        match &code.does {
            Does::Binary(operation, parts) => self
                .operand(&parts[0], locals)
                .combined(*operation, self.operand(&parts[1], locals)),
            Does::Index(parts) => self
                .small_item(self.operand(&parts[0], locals), self.operand(&parts[1], locals))
                .map_or(OTHER, |(_, item)| Small::of(item)),
            Does::Variable(variable) => self.held(self.at(self.variable(*variable))),
            Does::Call(call) => self.shortcut(call, locals),
            Does::And(parts) | Does::Or(parts) => {
                let first = self.small(&parts[0], locals);
                let goes_on = first == Small::truth(matches!(code.does, Does::And(_)));
                let last = if goes_on { self.small(&parts[1], locals) } else { first };
                if last.tag() == BOOL { last } else { OTHER }
            }
            Does::Convert(parts) => {
                match (self.small(&parts[0], locals).tag(), self.small(&parts[1], locals)) {
                    (tag @ (I32 | I64), value) if value.tag() <= I64 => Small::new(value.n(), tag),
                    _ => OTHER,
                }
            }
            _ => OTHER,
        }
    }

    #[inline(always)]
    fn shortcut(&self, call: &Call, locals: Locals) -> Small {
        match (call.shortcut, &call.args[..]) {
            (Shortcut::Max | Shortcut::Min, [a, b]) => {
                let (a, b) = (self.small(a, locals), self.small(b, locals));
                let kept = if (a.n() >= b.n()) == (call.shortcut == Shortcut::Max) { a } else { b };
                if a.tag() == b.tag() && a.tag() <= FLOAT { kept } else { OTHER }
            }
            (Shortcut::Negate, [only]) => self.small(only, locals).negated(),
            (Shortcut::Length, [only]) => self
                .growing(self.small(only, locals))
                .map_or(OTHER, |list| Small::new(self.heap[list].len() as i64, UNBOUNDED)),
            _ => OTHER,
        }
    }

    /// The list or the deque that a value is, if it is one.
    #[inline(always)]
    pub(super) fn growing(&self, value: Small) -> Option<u32> {
        Some(value.n() as u32).filter(|&list| {
            value.tag() == OBJECT && matches!(self.heap[list].kind, Kind::List | Kind::Deque)
        })
    }

    #[inline(always)]
    pub(super) fn small_place(&self, code: &Code) -> Option<Place> {
        match &code.does {
            Does::Variable(variable) => Some(self.variable(*variable)),
            Does::Index(parts) if code.is_simple => {
                let locals = &self.heap[self.frame].items;
                let item =
                    self.small_item(self.small(&parts[0], locals), self.small(&parts[1], locals));
                item.map(|(place, _)| place)
            }
            _ => None,
        }
    }
}

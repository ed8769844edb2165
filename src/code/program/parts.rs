//! What a piece of code is made of.

use super::{Code, Does, Program, Role, Variable, form::Operation};

impl Code {
    /// Not the bodies of the functions and classes that it makes.
    fn parts(&self) -> Vec<&Code> {
        match &self.does {
            Does::Member(part, _)
            | Does::Address(part)
            | Does::TypeOf(part)
            | Does::Declare(_, part)
            | Does::DeclareShared(_, part)
            | Does::Alias(_, part)
            | Does::Not(part)
            | Does::Spread(part)
            | Does::Keyword(_, part)
            | Does::Label(_, part)
            | Does::Leave(_, part) => vec![part],
            Does::Index(parts)
            | Does::Assign(parts)
            | Does::Update { parts, .. }
            | Does::Binary(_, parts)
            | Does::And(parts)
            | Does::Or(parts)
            | Does::Convert(parts)
            | Does::Each(_, parts)
            | Does::Try(_, parts)
            | Does::Finally(parts) => parts.iter().collect(),
            Does::If(parts) | Does::Choose(parts) | Does::Loop(parts) | Does::Fill(parts) => {
                parts.iter().collect()
            }
            Does::Steps(parts) => parts.iter().collect(),
            Does::Call(call) => [&call.callee].into_iter().chain(&call.args).collect(),
            _ => Vec::new(),
        }
    }

    /// Itself, and all that is in it.
    pub fn all(&self) -> impl Iterator<Item = &Code> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || waiting.pop().inspect(|code| waiting.extend(code.parts())))
    }

    pub fn variable(&self) -> Option<Variable> {
        if let Does::Variable(variable) = self.does { Some(variable) } else { None }
    }

    /// Whether it assigns anything, or calls anything but a function of the library or a `size`.
    pub fn may_change(&self) -> bool {
        self.all().any(|code| match &code.does {
            Does::Assign(_) | Does::Update { .. } => true,
            Does::Call(call) => match &call.callee.does {
                Does::Member(_, member) => &*member.name != "size",
                callee => !matches!(callee, Does::Constant(_) | Does::Unsupported(_)),
            },
            _ => false,
        })
    }

    /// Whether a reference can be bound to it.
    pub fn has_place(&self) -> bool {
        match &self.does {
            Does::Assign(parts) | Does::Update { parts, gives_old: false, .. } => {
                parts[0].variable().is_some()
            }
            does => matches!(
                does,
                Does::Variable(_) | Does::Index(_) | Does::Member(..) | Does::Choose(_)
            ),
        }
    }
}

impl Program {
    /// Every piece of its code.
    pub(crate) fn codes(&self) -> impl Iterator<Item = &Code> {
        let bodies = self.scopes.iter().flat_map(|scope| match &scope.role {
            Role::Program(steps) => steps.iter().map(|step| &step.tree).collect(),
            Role::Function(function) => vec![&function.body.tree],
            Role::Class(members, _) | Role::Instance(members) => vec![members],
            _ => Vec::new(),
        });
        bodies.flat_map(Code::all)
    }

    /// The slots that any code assigns outside its own scope, in whichever scope they are.
    pub(crate) fn assigned_from_within(&self) -> Vec<usize> {
        let targets = self.codes().filter_map(|code| match &code.does {
            Does::Assign(parts) | Does::Update { parts, .. } => parts[0].variable(),
            _ => None,
        });
        targets.filter(|target| target.hops > 0).map(|target| target.slot as usize).collect()
    }
}

/// The two sides of a loop's test, where the first may be a count on its way to the second.
/// `while (t--)` has no second, and counts down to 0.
pub(crate) fn counted_sides(test: &Code) -> (&Code, Option<&Code>) {
    fn counter(side: &Code) -> &Code {
        if let Does::Update { parts, .. } = &side.does { &parts[0] } else { side }
    }
    match &test.does {
        Does::Binary(operation, sides) if operation.compares() => {
            (counter(&sides[0]), Some(&sides[1]))
        }
        _ => (counter(test), None),
    }
}

/// Whether a loop may be counting up or down to a bound, and which.
pub(crate) fn counting_way(parts @ [test, ..]: &[Code; 3]) -> Option<Way> {
    let counter = counted_sides(test).0.variable();
    let lowers = |code: &Code| match &code.does {
        Does::Update { operation: Operation::Subtract, parts, .. } => {
            parts[0].variable() == counter
        }
        _ => false,
    };
    let is_lowered = parts.iter().flat_map(Code::all).any(lowers);
    match test.does {
        Does::Binary(Operation::Less | Operation::AtMost, _) => Some(Way::Up),
        Does::Binary(Operation::Unequal | Operation::NotSame, _) if !is_lowered => Some(Way::Up),
        _ => is_lowered.then_some(Way::Down),
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Way {
    Up,
    Down,
}

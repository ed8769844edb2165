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

    /// The slots that any function assigns outside its own scope, in whichever scope they are.
    pub(crate) fn assigned_from_within(&self) -> Vec<usize> {
        let bodies = self.scopes.iter().filter_map(|scope| match &scope.role {
            Role::Function(function) => Some(&function.body.tree),
            _ => None,
        });
        let targets = bodies.flat_map(Code::all).filter_map(|code| match &code.does {
            Does::Assign(parts) | Does::Update { parts, .. } => parts[0].variable(),
            _ => None,
        });
        targets.filter(|target| target.hops > 0).map(|target| target.slot as usize).collect()
    }
}

/// A loop's test, if that may be of a count on its way to a bound.
pub(crate) fn counting_test([test, body, step]: &[Code; 3]) -> Option<&Code> {
    let Does::Binary(comparison, sides) = &test.does else { return None };
    let lowers = |code: &Code| matches!(&code.does, Does::Update { operation: Operation::Subtract, parts, .. } if parts[0].variable() == sides[0].variable());
    let counts = match comparison {
        Operation::Less | Operation::AtMost => true,
        Operation::Greater | Operation::AtLeast => step.all().chain(body.all()).any(lowers),
        _ => false,
    };
    counts.then_some(test)
}

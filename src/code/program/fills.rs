//! Recognises `for (; j < n; j++) dp[i][j] = -1;`, whose turns need not be taken one by one.

use super::{Code, Does, Variable, form::Operation};
use crate::code::machine::value::Value;

pub(crate) struct FillLoop<'p> {
    pub counter: &'p Code,
    pub bound: &'p Code,
    pub includes_bound: bool,
    /// Each row, and the value that goes into it.
    pub stores: Vec<(&'p Code, &'p Code)>,
}

impl<'p> FillLoop<'p> {
    pub fn of([test, body, step]: &'p [Code; 3]) -> Option<Self> {
        let Does::Binary(comparison @ (Operation::Less | Operation::AtMost), sides) = &test.does
        else {
            return None;
        };
        let Does::Update { operation: Operation::Add, parts, .. } = &step.does else { return None };
        let [counter, bound] = &**sides;
        let own = counter.variable()?;
        let counts = parts[0].variable() == Some(own)
            && matches!(parts[1].does, Does::Constant(Value::Int { n: 1, .. }));
        let steps =
            if let Does::Steps(steps) = &body.does { steps } else { std::slice::from_ref(body) };
        let stores = steps.iter().map(|step| store(step, own)).collect::<Option<_>>()?;
        let includes_bound = *comparison == Operation::AtMost;
        (counts && is_steady(bound, own)).then_some(Self { counter, bound, includes_bound, stores })
    }
}

/// The row and the value, if a step is `row[counter] = value`.
fn store(step: &Code, counter: Variable) -> Option<(&Code, &Code)> {
    let Does::Assign(parts) = &step.does else { return None };
    let [Code { does: Does::Index(cell), .. }, value] = &**parts else { return None };
    (cell[1].variable() == Some(counter) && is_row(&cell[0], counter) && is_steady(value, counter))
        .then_some((&cell[0], value))
}

/// A list that is the same one in every turn.
fn is_row(code: &Code, counter: Variable) -> bool {
    match &code.does {
        Does::Index(parts) => is_row(&parts[0], counter) && is_steady(&parts[1], counter),
        _ => code.variable().is_some(),
    }
}

/// A value that is the same in every turn: it reads neither the counter nor any cell.
fn is_steady(code: &Code, counter: Variable) -> bool {
    let are_steady = |parts: &[Code]| parts.iter().all(|part| is_steady(part, counter));
    match &code.does {
        Does::Constant(_) => true,
        Does::Variable(own) => *own != counter,
        Does::Binary(_, parts) | Does::Convert(parts) => are_steady(&parts[..]),
        Does::Member(row, member) => &*member.name == "length" && is_row(row, counter),
        Does::Call(call) => {
            matches!(call.callee.does, Does::Constant(Value::Native(native)) if native.name() == "$negate")
                && are_steady(&call.args)
        }
        _ => false,
    }
}

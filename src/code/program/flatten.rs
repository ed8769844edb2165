//! From a tree to a routine.

use super::{
    Call, Code, Does, Program, Role, Scope, Variable,
    form::SourceLanguage,
    parts::counting_way,
    routine::{
        Action, Body, Called, FlatLoop, Instruction, Invocation, Operand, Routine, Stride, Target,
    },
};
use crate::code::machine::value::Value;

impl Program {
    /// Lays out each body, and gives its scope room for values on their way.
    pub(super) fn flatten(&mut self) {
        let language = self.language;
        let has_factories = self
            .scopes
            .iter()
            .flat_map(|scope| &scope.mentions)
            .any(|name| name.ends_with("defaultdict"));
        for Scope { role, slots, temporaries, .. } in &mut self.scopes {
            let bodies = match role {
                Role::Program(bodies) => &mut bodies[..],
                Role::Function(function) => std::slice::from_mut(&mut function.body),
                _ => continue,
            };
            let first = slots.len() as u32;
            let routine = Routine { first_temporary: first, ..Routine::default() };
            let mut flattener =
                Flattener { language, has_factories, routine, free: first, most: first };
            for Body { tree, flat } in bodies {
                *flat = flattener.routine(tree, false);
            }
            *temporaries = (flattener.most - first) as usize;
        }
    }
}

struct Flattener {
    language: SourceLanguage,
    /// Whether to read an item may call a function, as it does in a `defaultdict`.
    has_factories: bool,
    routine: Routine,
    /// The first slot that is not in use, and the most that ever were.
    free: u32,
    most: u32,
}

fn local(code: &Code) -> Option<u32> {
    if let Does::Variable(Variable { hops: 0, slot }) = code.does { Some(slot) } else { None }
}

const NONE: Operand = Operand(0);
const NOWHERE: Target = Target { slot: 0, is_assigned: false };
/// The place of a jump until it is known.
const LATER: usize = 0;

impl Flattener {
    /// Whether it leaves every variable as it is.
    fn only_reads(&self, code: &Code) -> bool {
        match &code.does {
            Does::Constant(_) | Does::Variable(_) | Does::This(_) => true,
            Does::Member(object, _) => self.only_reads(object),
            Does::Index(_) if self.has_factories => false,
            Does::Index(parts) | Does::Binary(_, parts) | Does::Convert(parts) => {
                parts.iter().all(|part| self.only_reads(part))
            }
            Does::Call(call) => {
                let stride = call.shortcut.stride(call.args.len());
                matches!(stride, Stride::Max | Stride::Min | Stride::Negate | Stride::Length)
                    && call.args.iter().all(|part| self.only_reads(part))
            }
            _ => false,
        }
    }

    fn routine(&mut self, code: &Code, gives_value: bool) -> Routine {
        let blank = Routine { first_temporary: self.routine.first_temporary, ..Routine::default() };
        let (outer, free) = (std::mem::replace(&mut self.routine, blank), self.free);
        if gives_value {
            let value = self.operand(code);
            self.add(Action::Carry, [value, NONE], NOWHERE, code.line);
        } else {
            self.statement(code);
        }
        self.add(Action::Finish, [NONE; 2], NOWHERE, code.line);
        self.free = free;
        std::mem::replace(&mut self.routine, outer)
    }

    fn add(&mut self, action: Action, operands: [Operand; 2], target: Target, line: u32) -> usize {
        let stride = action.stride();
        self.routine.instructions.push(Instruction { action, stride, operands, target, line });
        self.routine.instructions.len() - 1
    }

    fn aim(&mut self, jumps: Vec<usize>, at: usize) {
        for jump in jumps {
            let Instruction { action, stride, .. } = &mut self.routine.instructions[jump];
            if let Action::Jump(to)
            | Action::Enter(to)
            | Action::Begin(_, to)
            | Action::Branch(_, to)
            | Action::Compare(_, _, to) = action
            {
                *to = at;
            }
            *stride = action.stride();
        }
    }

    fn land(&mut self, jumps: Vec<usize>) {
        self.aim(jumps, self.routine.instructions.len());
    }

    fn temporary(&mut self) -> Target {
        self.free += 1;
        self.most = self.most.max(self.free);
        Target { slot: self.free - 1, is_assigned: false }
    }

    fn constant(&mut self, value: Value) -> Operand {
        self.routine.constants.push(value);
        Operand::constant(self.routine.constants.len() - 1)
    }

    fn kept(&mut self, code: &Code) -> Operand {
        let target = self.temporary();
        self.value(code, target);
        Operand(target.slot)
    }

    fn operand(&mut self, code: &Code) -> Operand {
        match (&code.does, local(code)) {
            (Does::Constant(value), _) => self.constant(*value),
            (_, Some(slot)) => Operand(slot),
            _ => self.kept(code),
        }
    }

    /// In this order. A variable is read at once if what follows might change it.
    fn operands(&mut self, codes: &[&Code]) -> Vec<Operand> {
        let last_change = codes.iter().rposition(|code| !self.only_reads(code)).unwrap_or(0);
        let each = codes.iter().enumerate().map(|(index, code)| {
            let may_change = index < last_change && local(code).is_some();
            if may_change { self.kept(code) } else { self.operand(code) }
        });
        each.collect()
    }

    fn pair(&mut self, [a, b]: &[Code; 2]) -> [Operand; 2] {
        let both = self.operands(&[a, b]);
        [both[0], both[1]]
    }

    /// The jumps that are taken if the test is as `wanted`.
    fn branch(&mut self, test: &Code, wanted: bool) -> Vec<usize> {
        let free = self.free;
        let jumps = match &test.does {
            Does::Not(inner) => self.branch(inner, !wanted),
            Does::And(parts) | Does::Or(parts) => {
                let decisive = matches!(test.does, Does::Or(_));
                let mut early = self.branch(&parts[0], decisive);
                let mut jumps = self.branch(&parts[1], wanted);
                if decisive == wanted {
                    jumps.append(&mut early)
                } else {
                    self.land(early)
                }
                jumps
            }
            Does::Steps(steps) if !steps.is_empty() => {
                let last = self.all_but_last(steps);
                self.branch(last, wanted)
            }
            Does::Binary(operation, parts) if operation.compares() => {
                let sides = self.pair(parts);
                vec![self.add(
                    Action::Compare(*operation, wanted, LATER),
                    sides,
                    NOWHERE,
                    test.line,
                )]
            }
            _ => {
                let value = self.operand(test);
                vec![self.add(Action::Branch(wanted, LATER), [value, NONE], NOWHERE, test.line)]
            }
        };
        self.free = free;
        jumps
    }

    fn all_but_last<'a>(&mut self, steps: &'a [Code]) -> &'a Code {
        let (others, last) = steps.split_at(steps.len() - 1);
        others.iter().for_each(|step| self.statement(step));
        &last[0]
    }

    fn either(&mut self, [test, then, otherwise]: &[Code; 3], target: Option<Target>) {
        let lay_out = |own: &mut Self, code| match target {
            Some(target) => own.value(code, target),
            None => own.statement(code),
        };
        let mut onward = self.branch(test, false);
        lay_out(self, then);
        if target.is_some() || !matches!(otherwise.does, Does::Constant(_)) {
            let past = self.add(Action::Jump(LATER), [NONE; 2], NOWHERE, test.line);
            self.land(std::mem::replace(&mut onward, vec![past]));
            lay_out(self, otherwise);
        }
        self.land(onward);
    }

    /// The test comes last, which spares each turn a jump.
    fn repeat(&mut self, parts @ [test, body, step]: &[Code; 3], line: u32) {
        // The slot after the count of turns keeps what had been spent when the loop began.
        let [counter, _] = [self.temporary(), self.temporary()];
        let entry = self.add(Action::Enter(LATER), [NONE; 2], counter, line);
        let top = self.add(Action::Turn(0), [NONE; 2], counter, line);
        self.statement(body);
        self.statement(step);
        self.land(vec![entry]);
        let again = self.branch(test, true);
        self.aim(again, top);
        let instructions = top..self.routine.instructions.len();
        let turn = &mut self.routine.instructions[top];
        turn.action = Action::Turn(instructions.len());
        turn.stride = turn.action.stride();
        let header = Some((counter, counting_way(parts).map(|way| (test.clone(), way))));
        self.routine.loops.push(FlatLoop { instructions, header, line });
    }

    fn walk(&mut self, slot: u32, [values, body]: &[Code; 2], line: u32) {
        let entry =
            self.add(Action::Begin(Box::new(values.clone()), LATER), [NONE; 2], NOWHERE, line);
        self.statement(body);
        self.land(vec![entry]);
        let last =
            self.add(Action::Next(entry + 1), [NONE; 2], Target { slot, is_assigned: false }, line);
        self.routine.loops.push(FlatLoop { instructions: entry + 1..last + 1, header: None, line });
    }

    fn set_item(&mut self, [container, key]: &[Code; 2], value: &Code, line: u32) {
        let (place, value) =
            if matches!(self.language, SourceLanguage::Java | SourceLanguage::Javascript) {
                let all = self.operands(&[container, key, value]);
                ([all[0], all[1]], all[2])
            } else {
                let all = self.operands(&[value, container, key]);
                ([all[1], all[2]], all[0])
            };
        self.add(Action::SetItem(value), place, NOWHERE, line);
    }

    fn statement(&mut self, code: &Code) {
        let (free, line) = (self.free, code.line);
        let assigned = |slot| Target { slot, is_assigned: true };
        match &code.does {
            Does::Constant(_) => {}
            Does::Steps(steps) => steps.iter().for_each(|step| self.statement(step)),
            Does::If(parts) => self.either(parts, None),
            Does::Loop(parts) => self.repeat(parts, line),
            Does::Each(slot, parts) => self.walk(*slot, parts, line),
            Does::Declare(slot, value) => {
                self.value(value, Target { slot: *slot, is_assigned: false });
            }
            Does::Assign(parts) => match (local(&parts[0]), &parts[0].does) {
                (Some(slot), _) => self.value(&parts[1], assigned(slot)),
                (_, Does::Index(place)) => self.set_item(place, &parts[1], line),
                _ => drop(self.kept(code)),
            },
            Does::Update { operation, gives_old, parts }
                if local(&parts[0]).is_some() && self.only_reads(&parts[1]) =>
            {
                let sides = self.pair(parts);
                self.add(Action::Update(*operation, *gives_old), sides, assigned(sides[0].0), line);
            }
            Does::Label(label, body) => {
                let tree = Does::Label(*label, Box::new(self.nested(body, false)));
                let unwanted = self.temporary();
                self.evaluate(tree, unwanted, line);
            }
            _ => drop(self.kept(code)),
        }
        self.free = free;
    }

    fn value(&mut self, code: &Code, target: Target) {
        let (free, line) = (self.free, code.line);
        let flat = match &code.does {
            Does::Variable(variable) if variable.hops > 0 => {
                Some((Action::Load(*variable), [NONE; 2]))
            }
            Does::Constant(_) | Does::Variable(_) => {
                Some((Action::Copy, [self.operand(code), NONE]))
            }
            Does::Binary(operation, parts) => Some((Action::Operate(*operation), self.pair(parts))),
            Does::Index(parts) => Some((Action::Item, self.pair(parts))),
            Does::Convert(parts) => {
                let both = self.operands(&[&parts[1], &parts[0]]);
                Some((Action::Convert, [both[1], both[0]]))
            }
            Does::Call(call) if self.takes_values(call) => {
                let (action, operands) = self.call(call);
                self.add(action, operands, target, line);
                Some((Action::Receive, [NONE; 2]))
            }
            Does::Leave(label, value) => {
                let value = self.operand(value);
                self.add(Action::Carry, [value, NONE], NOWHERE, line);
                Some((Action::Leave(*label), [NONE; 2]))
            }
            Does::If(parts) => {
                self.either(parts, Some(target));
                None
            }
            Does::Steps(steps) if !steps.is_empty() => {
                let last = self.all_but_last(steps);
                self.value(last, target);
                None
            }
            Does::Loop(_) | Does::Each(..) => {
                self.statement(code);
                Some((Action::Copy, [self.constant(Value::Undefined), NONE]))
            }
            does => {
                let tree = self.with_flat_bodies(does);
                self.evaluate(tree, target, line);
                None
            }
        };
        if let Some((action, operands)) = flat {
            self.add(action, operands, target, line);
        }
        self.free = free;
    }

    fn evaluate(&mut self, does: Does, target: Target, line: u32) {
        self.add(Action::Evaluate(Box::new(Code { line, does })), [NONE; 2], target, line);
    }

    fn nested(&mut self, code: &Code, gives_value: bool) -> Code {
        Code { line: code.line, does: Does::Routine(Box::new(self.routine(code, gives_value))) }
    }

    fn with_flat_bodies(&mut self, does: &Does) -> Does {
        match does {
            Does::Label(label, body) => Does::Label(*label, Box::new(self.nested(body, true))),
            Does::Try(names, parts) => {
                Does::Try(names.clone(), Box::new([self.nested(&parts[0], true), parts[1].clone()]))
            }
            Does::Finally(parts) => {
                Does::Finally(Box::new([self.nested(&parts[0], true), parts[1].clone()]))
            }
            _ => does.clone(),
        }
    }

    /// A function of the program's own in C++ may want an argument's place.
    fn takes_values(&self, call: &Call) -> bool {
        let may_refer = self.language == SourceLanguage::Cpp
            && !call.args.is_empty()
            && !matches!(call.callee.does, Does::Constant(_));
        call.is_plain && !may_refer
    }

    fn call(&mut self, call: &Call) -> (Action, [Operand; 2]) {
        let first = match &call.callee.does {
            Does::Constant(_) | Does::Overloads { .. } => None,
            Does::Variable(_) if call.args.iter().all(|arg| self.only_reads(arg)) => None,
            Does::Member(owner, _) => Some(&**owner),
            _ => Some(&call.callee),
        };
        let values = self.operands(&first.into_iter().chain(&call.args).collect::<Vec<_>>());
        let callee = match &call.callee.does {
            _ if first.is_none() => Called::Named(call.callee.clone()),
            Does::Member(_, member) => Called::Method(values[0], member.clone()),
            _ => Called::Value(values[0]),
        };
        let args = values[usize::from(first.is_some())..].into();
        let Call { shortcut, nesting, .. } = *call;
        let invocation = Box::new(Invocation { callee, args, shortcut, nesting });
        let operands = [0, 1].map(|index| values.get(index).copied().unwrap_or(NONE));
        (Action::Call(invocation), operands)
    }
}

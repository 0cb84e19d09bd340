//! Calls a file's functions.

use std::cell::RefCell;

use starlark::environment::Module;
use starlark::eval::Evaluator;
use starlark::values::{Heap, OwnedFrozenValue, Value};

use super::answers::Returned;
use super::position::Position;
use super::program::{Function, Program};
use super::stack::with_deep_stack;
use super::syntax::Reading;
use super::{failure, limits, parameters, printing};
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::rules::{Arguments, Notation, Scope};
use crate::sources::scripted::{RuleFunction, ScriptValue, note_on_start};

/// Setting one up costs several calls' time, so one serves for many positions.
pub struct Interpreter<'v, 'a> {
    program: &'a Program,
    heap: Heap<'v>,
    pub evaluator: RefCell<Evaluator<'v, 'a, 'a>>,
    /// The position that was last asked about, as several questions come in a row.
    latest: RefCell<(Position, Value<'v>)>,
}

pub fn with_interpreter<R>(
    program: &Program,
    run: impl FnOnce(&Interpreter<'_, '_>) -> Result<R>,
) -> Result<R> {
    with_deep_stack(|| {
        Module::with_temp_heap(|module| {
            let heap = module.heap();
            heap.add_reference(program.module.frozen_heap());
            limits::with_evaluator(&module, |evaluator| {
                let latest = RefCell::new((Position::default(), Value::new_none()));
                run(&Interpreter { program, heap, evaluator: RefCell::new(evaluator), latest })
            })
        })
    })
}

impl<'v, 'a> Interpreter<'v, 'a> {
    pub fn start(&self, arguments: &Arguments) -> Result<Position> {
        let Program { file, start, declarations, .. } = self.program;
        if let Some(name) = file.required.iter().find(|name| arguments.get(name).is_none()) {
            return Err(Error::input(sentence!("starlark.parameter-no-value", name))
                .at(file.head_of("start"))
                .advise(sentence!("starlark.give-one-after", name))
                .advise(sentence!("starlark.give-default-file", name)));
        }
        // A second try gets new lists, as the first may have changed them.
        let run = |evaluator: &mut Evaluator<'v, '_, '_>, function| {
            let named: Vec<(&str, Value<'v>)> = parameters::given(arguments, Scope::Start)
                .map(|argument| (&*argument.name, declarations.value_of(argument, self.heap)))
                .collect();
            limits::call(evaluator, function, &[], &named)
        };
        let value = self.run(start, run, || note_on_start(arguments))?;
        let position = if value.is_none() && !file.returns(start.name) {
            Err(Error::input(sentence!("starlark.start-returned-nothing"))
                .advise(sentence!("starlark.end-return-first")))
        } else {
            Position::from_value(value)
        };
        position.map_err(|error| error.at(file.answer_of(start.name).noting(&note_on_start(arguments))))
    }

    /// As [`Script::call`](crate::sources::scripted::Script::call).
    #[inline]
    pub fn call<T>(
        &self,
        called: RuleFunction,
        position: &Position,
        notation: Notation,
        read: impl FnOnce(&dyn ScriptValue<Position>) -> Result<T>,
    ) -> Result<T> {
        let function = self.program.function(called)?;
        let value = match &mut *self.latest.borrow_mut() {
            (latest, value) if latest == position => *value,
            latest => {
                *latest = (position.clone(), position.to_value(self.heap));
                latest.1
            }
        };
        let note = || called.note(&notation.spell(position));
        let answer =
            self.run(function, |evaluator, function| limits::call(evaluator, function, &[value], &[]), note)?;
        read(&Returned(answer, self.heap))
            .map_err(|error| error.at(self.program.file.answer_of(function.name).noting(&note())))
    }

    /// Has `run` call the function: in the lenient reading, if the strict one is not enough.
    #[inline]
    fn run(
        &self,
        function: &Function,
        run: impl Fn(&mut Evaluator<'v, 'a, 'a>, Value<'v>) -> starlark::Result<Value<'v>>,
        note: impl FnOnce() -> String,
    ) -> Result<Value<'v>> {
        let run = |function: &OwnedFrozenValue| {
            // The heap and the program keep both readings alive, so a function needs no reference of its own.
            let function = (function.value().unpack_frozen())
                .map_or_else(|| self.heap.access_owned_frozen_value(function), |frozen| frozen.to_value());
            run(&mut self.evaluator.borrow_mut(), function)
        };
        let (value, reading) = match function.lenient.get() {
            Some(lenient) => (lenient, Reading::Lenient),
            None => (&function.value, self.program.reading),
        };
        let lines_before = printing::lines();
        let (error, reading) = match run(value) {
            Ok(answer) => return Ok(answer),
            Err(error) if reading == Reading::Strict && failure::may_be_python(&error) => {
                let printed = printing::lines() - lines_before;
                let lenient = self.program.lenient(function)?;
                match printing::leaving_out(printed, || run(&lenient)) {
                    Ok(answer) => {
                        function.lenient.get_or_init(|| lenient);
                        return Ok(answer);
                    }
                    Err(error) => (error, Reading::Lenient),
                }
            }
            Err(error) => (error, reading),
        };
        Err(failure::explain(&error, &self.program.file, reading, Some((function.name, &note()))))
    }
}

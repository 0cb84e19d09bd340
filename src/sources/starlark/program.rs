//! A file whose top level has run, for one choice of the rules' parameters.

use std::cell::OnceCell;
use std::rc::Rc;

use starlark::environment::{FrozenModule, Module};
use starlark::values::OwnedFrozenValue;

use super::parameters::Declarations;
use super::syntax::{ParsedFile, Reading};
use super::values::{describe, raise};
use super::{failure, library, limits, printing};
use crate::base::error::{Error, Result};
use crate::base::monitor;
use crate::base::sentence::{Sentence, sentence};
use crate::rules::Arguments;
use crate::sources::scripted::RuleFunction;

pub struct Program {
    pub file: Rc<ParsedFile>,
    pub declarations: Declarations,
    /// What running the top level cost, as a number of moves.
    pub work: usize,
    pub start: Function,
    /// For each [`RuleFunction`]. A file may have a helper called `evaluate`, so a fault in that one
    /// counts only once an estimate is asked for.
    functions: [Result<Option<Function>>; RuleFunction::NAMES.len()],
    pub module: FrozenModule,
    pub reading: Reading,
    /// The top level in the lenient reading, once a function has needed it.
    lenient: OnceCell<Result<FrozenModule>>,
}

struct TopLevel {
    module: FrozenModule,
    work: usize,
    declarations: Declarations,
}

pub struct Function {
    pub name: &'static str,
    pub value: OwnedFrozenValue,
    /// Set once it has run in the lenient reading after failing in the strict one.
    pub lenient: OnceCell<OwnedFrozenValue>,
}

impl Program {
    pub fn load(file: Rc<ParsedFile>, arguments: &Arguments) -> Result<Self> {
        let lines_before = printing::lines();
        let strict = run_top_level(&file, arguments, Reading::Strict);
        if !strict.as_ref().is_err_and(failure::may_be_python) {
            return Self::new(strict, file, Reading::Strict);
        }
        let printed = printing::lines() - lines_before;
        let lenient = printing::leaving_out(printed, || run_top_level(&file, arguments, Reading::Lenient));
        Self::new(lenient, file, Reading::Lenient)
    }

    #[inline]
    pub fn has(&self, function: RuleFunction) -> bool {
        !matches!(self.functions[function as usize], Ok(None))
    }

    #[inline]
    pub fn function(&self, function: RuleFunction) -> Result<&Function> {
        let found = self.functions[function as usize].as_ref().map_err(Error::clone)?;
        found.as_ref().ok_or_else(|| missing(RuleFunction::NAMES[function as usize], &self.file))
    }

    /// The function as the lenient reading has it.
    pub fn lenient(&self, function: &Function) -> Result<OwnedFrozenValue> {
        let module = self.lenient.get_or_init(|| {
            let ran = printing::silently(|| {
                run_top_level(&self.file, &self.declarations.arguments, Reading::Lenient)
            });
            ran.map(|top| top.module)
                .map_err(|error| failure::explain(&error, &self.file, Reading::Lenient, None))
        });
        module
            .as_ref()
            .map_err(Error::clone)?
            .get(function.name)
            .map_err(|_| missing(function.name, &self.file))
    }

    fn new(ran: starlark::Result<TopLevel>, file: Rc<ParsedFile>, reading: Reading) -> Result<Self> {
        let TopLevel { module, work, declarations } =
            ran.map_err(|error| failure::explain(&error, &file, reading, None))?;

        let optional = |name| Function::find(name, &module, &file);
        let required =
            |name, hint: Sentence| optional(name)?.ok_or_else(|| missing(name, &file).advise(hint));
        let start = required("start", sentence!("starlark.add-def-start"))?;
        required("moves", sentence!("starlark.add-def-moves"))?;
        let functions = RuleFunction::NAMES.map(optional);
        for function in &functions[..RuleFunction::Evaluate as usize] {
            function.as_ref().map_err(Error::clone)?;
        }
        Ok(Self { declarations, work, start, functions, module, reading, lenient: OnceCell::new(), file })
    }
}

fn run_top_level(file: &ParsedFile, arguments: &Arguments, reading: Reading) -> starlark::Result<TopLevel> {
    Module::with_temp_heap(|module| {
        let (work, declarations) = limits::with_evaluator(&module, |mut evaluator| {
            let run =
                || monitor::calling(|| evaluator.eval_module(file.tree(reading), library::globals(reading)));
            let (ran, declarations) = Declarations::gather(arguments, &file.required, run).map_err(raise)?;
            ran.map(|_| (limits::work(&evaluator), declarations))
        })?;
        Ok(TopLevel { module: module.freeze()?, work, declarations })
    })
}

impl Function {
    fn find(name: &'static str, module: &FrozenModule, file: &ParsedFile) -> Result<Option<Self>> {
        let Ok(value) = module.get(name) else { return check_spelling(name, file).map(|()| None) };
        let function = value.value();
        if function.get_type() != "function" {
            // A variable may well be called `result` or `label`, unless it hides a function.
            if !["start", "moves"].contains(&name) && !file.functions().any(|defined| defined == name) {
                return Ok(None);
            }
            return Err(Error::input(sentence!(
                "starlark.must-function",
                name,
                function = describe(function)
            ))
            .at(file.head_of(name))
            .advise(sentence!("starlark.define-def-give", name)));
        }
        if name != "start" && function.parameters_spec().is_some_and(|spec| !spec.can_fill_with_args(1, &[]))
        {
            return Err(Error::input(sentence!("starlark.must-take-one", name))
                .at(file.head_of(name))
                .advise(sentence!("starlark.write-def-take", name)));
        }
        Ok(Some(Self { name, value, lenient: OnceCell::new() }))
    }
}

/// A `results` that nothing calls was meant to be `result`, and ignoring it could swap the winner.
fn check_spelling(name: &str, file: &ParsedFile) -> Result<()> {
    let words = || file.source.text.split(|character: char| !character.is_alphanumeric() && character != '_');
    let is_typo = |defined: &&str| {
        strsim::damerau_levenshtein(name, &defined.to_lowercase()) <= 1
            && words().filter(|word| word == defined).count() == 1
    };
    if file.functions().any(|defined| is_typo(&defined)) {
        Err(missing(name, file).advise(sentence!("starlark.rename-remove-nothing")))
    } else {
        Ok(())
    }
}

fn missing(name: &str, file: &ParsedFile) -> Error {
    let error = Error::input(sentence!("starlark.rule-file-no", name));
    let is_alike =
        |other: &&str| other.contains(name) || strsim::jaro_winkler(name, &other.to_lowercase()) > 0.85;
    match file.functions().find(is_alike) {
        Some(alike) => error.at(file.head_of(alike)).advise(sentence!("starlark.meant", alike, name)),
        None => error.at(file.head_of(name)),
    }
}

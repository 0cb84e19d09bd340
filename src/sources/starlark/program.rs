//! A file whose top level has run, for one choice of the rules' parameters.

use std::sync::{Arc, OnceLock};

use starlark::environment::{FrozenModule, Module};
use starlark::values::OwnedFrozenValue;

use super::failure;
use super::parameters::{Declarations, Declared};
use super::syntax::{ParsedFile, Reading};
use super::values::describe;
use super::{library, limits, printing};
use crate::base::error::{Error, Result};
use crate::rules::parameter::Arguments;

pub struct Program {
    pub file: Arc<ParsedFile>,
    pub declared: Vec<Declared>,
    /// What running the top level cost, as a number of moves.
    pub work: usize,
    pub start: Function,
    pub moves: Function,
    pub result: Option<Function>,
    pub turn: Option<Function>,
    pub label: Option<Function>,
    pub picture: Option<Function>,
    pub canonical: Option<Function>,
    /// A file may have a helper of this name, so a fault counts only once an estimate is asked for.
    pub evaluate: Result<Option<Function>>,
    pub module: FrozenModule,
    pub reading: Reading,
    arguments: Arguments,
    /// The top level in the lenient reading, once a function has needed it.
    lenient: OnceLock<Result<FrozenModule>>,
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
    pub lenient: OnceLock<OwnedFrozenValue>,
}

impl Program {
    pub fn load(file: Arc<ParsedFile>, arguments: &Arguments) -> Result<Self> {
        let lines_before = printing::lines();
        let strict = run_top_level(&file, arguments, Reading::Strict);
        if !strict.as_ref().is_err_and(failure::may_be_python) {
            return Self::new(strict, file, arguments, Reading::Strict);
        }
        let printed = printing::lines() - lines_before;
        let lenient = printing::leaving_out(printed, || run_top_level(&file, arguments, Reading::Lenient));
        Self::new(lenient, file, arguments, Reading::Lenient)
    }

    /// The function as the lenient reading has it.
    pub fn lenient(&self, function: &Function) -> Result<OwnedFrozenValue> {
        let module = self.lenient.get_or_init(|| {
            let ran = printing::silently(|| run_top_level(&self.file, &self.arguments, Reading::Lenient));
            ran.map(|top| top.module)
                .map_err(|error| failure::explain(&error, &self.file, Reading::Lenient, None))
        });
        module
            .as_ref()
            .map_err(Error::clone)?
            .get(function.name)
            .map_err(|_| missing(function.name, &self.file))
    }

    fn new(
        ran: starlark::Result<TopLevel>,
        file: Arc<ParsedFile>,
        arguments: &Arguments,
        reading: Reading,
    ) -> Result<Self> {
        let TopLevel { module, work, declarations } =
            ran.map_err(|error| failure::explain(&error, &file, reading, None))?;

        let optional = |name| Function::find(name, &module, &file);
        let required = |name, hint: &str| optional(name)?.ok_or_else(|| missing(name, &file).hint(hint));
        let start = required("start", "add `def start(n = 10):` and let it return the first position")?;
        let moves = required("moves", "add `def moves(p):` and let it return the list of next positions")?;
        Ok(Self {
            declared: declarations.finish(&file.required).map_err(|error| error.at(file.head_of("start")))?,
            work,
            start,
            moves,
            result: optional("result")?,
            turn: optional("turn")?,
            label: optional("label")?,
            picture: optional("picture")?,
            canonical: optional("canonical")?,
            evaluate: optional("evaluate"),
            module,
            reading,
            arguments: arguments.clone(),
            lenient: OnceLock::new(),
            file,
        })
    }
}

fn run_top_level(file: &ParsedFile, arguments: &Arguments, reading: Reading) -> starlark::Result<TopLevel> {
    Module::with_temp_heap(|module| {
        let mut evaluator = limits::evaluator(&module);
        let (ran, declarations) = Declarations::gather(arguments, || {
            evaluator.eval_module(file.tree(reading), library::globals(reading))
        });
        ran?;
        let work = limits::work(&evaluator);
        drop(evaluator);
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
            return Err(Error::input(format!(
                "`{name}` must be a function, but it is {}",
                describe(function)
            ))
            .at(file.head_of(name))
            .hint(format!("define it with `def {name}(…):`, and give the variable another name")));
        }
        if name != "start" && function.parameters_spec().is_some_and(|spec| !spec.can_fill_with_args(1, &[]))
        {
            return Err(Error::input(format!("`{name}` must take one parameter, the position"))
                .at(file.head_of(name))
                .hint(format!("write `def {name}(p):`, and take a tuple apart inside it with `a, b = p`")));
        }
        Ok(Some(Self { name, value, lenient: OnceLock::new() }))
    }
}

/// A `results` that nothing calls was meant to be `result`, and ignoring it could swap the winner.
fn check_spelling(name: &str, file: &ParsedFile) -> Result<()> {
    let words = || file.source.text.split(|character: char| !character.is_alphanumeric() && character != '_');
    let is_slip = |defined: &&str| {
        strsim::damerau_levenshtein(name, &defined.to_lowercase()) <= 1
            && words().filter(|word| word == defined).count() == 1
    };
    if file.functions().any(|defined| is_slip(&defined)) {
        Err(missing(name, file).hint("rename it, or remove it, as nothing calls it"))
    } else {
        Ok(())
    }
}

fn missing(name: &str, file: &ParsedFile) -> Error {
    let error = Error::input(format!("the rule file has no function `{name}`"));
    let is_alike =
        |other: &&str| other.contains(name) || strsim::jaro_winkler(name, &other.to_lowercase()) > 0.85;
    match file.functions().find(is_alike) {
        Some(alike) => error.at(file.head_of(alike)).hint(format!("is `{alike}` meant to be `{name}`?")),
        None => error.at(file.head_of(name)),
    }
}

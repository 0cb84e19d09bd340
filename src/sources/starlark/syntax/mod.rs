//! From a file's text to a syntax tree that is safe to run.

mod habits;
mod mistakes;
mod tidy;
mod tokens;
mod weave;

use std::ops::Range;

use starlark::codemap::Span;
use starlark::syntax::ast::{AstLiteral, AstStmt, Expr, Parameter, Stmt};
use starlark::syntax::{AstModule, Dialect, DialectTypes};

pub use self::habits::NO_FORMAT;
use self::tokens::range;
pub use self::weave::Reading;
use self::weave::Weave;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::base::source::{Place, Source};

const DIALECT: Dialect = Dialect {
    enable_load: false,
    enable_f_strings: true,
    enable_top_level_stmt: true,
    enable_keyword_only_arguments: true,
    enable_types: DialectTypes::ParseOnly,
    ..Dialect::Standard
};

pub struct ParsedFile {
    pub source: Source,
    pub comment: String,
    /// The parameters of `start` that have no default.
    pub required: Vec<String>,
    definitions: Vec<Definition>,
    /// For each reading.
    woven: [WovenTree; 2],
}

struct WovenTree {
    weave: Weave,
    tree: AstModule,
}

impl WovenTree {
    fn new(source: &Source, plain: &AstModule, reading: Reading) -> Result<Self> {
        let weave = Weave::plan(&source.text, plain.statement(), reading);
        let mut tree =
            AstModule::parse(&source.path, weave.apply(&source.text), &DIALECT).map_err(|error| {
                let at = error.span().map_or(0, |place| weave.origin(range(place.span).start));
                Error::input(sentence!("starlark.way-writing-not"))
                    .at(source.mark(at..at))
                    .advise(sentence!("starlark.write-more-plainly"))
            })?;
        tree.replace_binary_operators(&weave.operators);
        Ok(Self { weave, tree })
    }
}

/// Where a function of the top level stands in the file.
struct Definition {
    name: String,
    head: Range<usize>,
    returns: Vec<Range<usize>>,
}

impl ParsedFile {
    pub fn parse(path: &str, text: &str) -> Result<Self> {
        let (source, tree) = parse_with_any_tabs(path, text)?;
        if let Some(first) = habits::type_tests(&tokens::code(&source.text)).first() {
            return Err(first.report(&habits::find(&source.text), &source));
        }
        // Only the strict reading must work: a file that needs no other is not refused for the lenient one.
        let read = |reading| WovenTree::new(&source, &tree, reading);
        let woven = [read(Reading::Strict)?, read(Reading::Lenient).or_else(|_| read(Reading::Strict))?];
        let comment = Some(tidy::opening_comment(&source.text)).filter(|comment| !comment.is_empty());
        let comment = comment.or_else(|| docstring(tree.statement())).unwrap_or_default();
        let mut file = Self { source, comment, required: Vec::new(), definitions: Vec::new(), woven };
        file.note_definitions(tree.statement());
        Ok(file)
    }

    pub fn tree(&self, reading: Reading) -> AstModule {
        self.woven[reading as usize].tree.clone()
    }

    /// Explains an error that a habit from Python may have caused, and lists the file's other habits.
    pub fn with_habits(&self, error: Error, marked: &Range<usize>) -> Error {
        let findings = habits::find(&self.source.text);
        match findings.iter().find(|finding| finding.span.start == marked.start) {
            Some(cause) => cause.report(&findings, &self.source),
            None => habits::add_findings(error, None, findings.iter(), &self.source),
        }
    }

    /// The part of the file that a part of the tree stands for. For a check, that is the line after it.
    pub fn origin(&self, span: Span, reading: Reading) -> Range<usize> {
        let [start, end] =
            [range(span).start, range(span).end].map(|at| self.woven[reading as usize].weave.origin(at));
        if start == end {
            start..start + self.source.text[start..].find('\n').unwrap_or(0)
        } else {
            start..end
        }
    }

    pub fn functions(&self) -> impl Iterator<Item = &str> {
        self.definitions.iter().map(|definition| definition.name.as_str())
    }

    pub fn returns(&self, function: &str) -> bool {
        self.definition(function).is_none_or(|definition| !definition.returns.is_empty())
    }

    /// The function's first line as the place of an error, or else the file.
    pub fn head_of(&self, function: &str) -> Place {
        self.definition(function)
            .map_or_else(|| self.source.whole(), |found| self.source.mark(found.head.clone()))
    }

    /// The same, but its `return` if it has only one.
    pub fn answer_of(&self, function: &str) -> Place {
        match self.definition(function).map(|definition| &definition.returns[..]) {
            Some([only]) => self.source.mark(only.clone()),
            _ => self.head_of(function),
        }
    }

    fn definition(&self, function: &str) -> Option<&Definition> {
        self.definitions.iter().rfind(|definition| definition.name == function)
    }

    fn note_definitions(&mut self, statement: &AstStmt) {
        let Stmt::Def(def) = &statement.node else {
            return statement.visit_stmt(|inner| self.note_definitions(inner));
        };
        if def.name.ident == "start" {
            let without_default = def.params.iter().filter_map(|parameter| match &parameter.node {
                Parameter::Normal(name, _, None) => Some(name.ident.clone()),
                _ => None,
            });
            self.required = without_default.collect();
        }
        let mut returns = Vec::new();
        find_returns(&def.body, &mut returns);
        // A function that can run off its end has one more way out.
        if !returns.is_empty() && !ends_in_return(&def.body) {
            returns.push(range(def.name.span));
        }
        self.definitions.push(Definition {
            name: def.name.ident.clone(),
            head: range(def.name.span),
            returns,
        });
    }
}

/// The string that opens the file, as Python has it in place of a comment.
fn docstring(block: &AstStmt) -> Option<String> {
    match &block.node {
        Stmt::Statements(statements) => docstring(statements.first()?),
        Stmt::Expression(first) if let Expr::Literal(AstLiteral::String(text)) = &first.node => {
            Some(text.trim().lines().map(str::trim).collect::<Vec<&str>>().join("\n"))
        }
        _ => None,
    }
}

fn find_returns(statement: &AstStmt, found: &mut Vec<Range<usize>>) {
    match statement.node {
        Stmt::Return(_) => found.push(range(statement.span)),
        Stmt::Def(_) => {}
        _ => statement.visit_stmt(|inner| find_returns(inner, found)),
    }
}

fn ends_in_return(block: &AstStmt) -> bool {
    match &block.node {
        Stmt::Statements(statements) => statements.last().is_some_and(ends_in_return),
        last => matches!(last, Stmt::Return(_)),
    }
}

/// Editors show a tab as four spaces or as eight. Where that changes the meaning, nothing is guessed.
fn parse_with_any_tabs(path: &str, text: &str) -> Result<(Source, AstModule)> {
    let parse = |tab_width: usize| {
        let source = tidy::source(path, text, tab_width);
        mistakes::check_nesting(&source)?;
        match AstModule::parse(path, source.text.clone(), &DIALECT) {
            Ok(tree) => Ok((source, tree)),
            Err(error) => Err(mistakes::explain(&error, &source)),
        }
    };
    let Some(tabbed) = text.lines().position(|line| line.trim_start_matches(' ').starts_with('\t')) else {
        return parse(4);
    };
    match (parse(4), parse(8)) {
        (Ok((source, narrow)), Ok((_, wide)))
            if narrow.statement().to_string() != wide.statement().to_string() =>
        {
            let start = source.text.split_inclusive('\n').take(tabbed).map(str::len).sum();
            Err(Error::input(sentence!("starlark.file-indented-both"))
                .at(source.mark(start..start + 4))
                .advise(sentence!("starlark.replace-tab-spaces")))
        }
        (Err(_), Ok(wide)) => Ok(wide),
        (narrow, _) => narrow,
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    const SAMPLE: &str = r#"# Правила
def start(n: int = (2 + 1) * (1), more = [k for k in range(3)], *, last = (1, 2)):
    return (n, f"{n * 2} {[k + 1 for k in range(n)]}")

def moves(p: tuple) -> list:
    """Если"""
    found = {k: [j + 1 for (j) in (range(k)) if j > 0 if j in range(9)] for k in range(3) # for
        for _ in list(range(1))}
    for i in range(2): found[i] *= (2) + (1); pass
    for i in found:
        # if
        if i: return moves(i) + \
            []
        elif p:
            i *= 2, 3
            found[len(p)] <<= (i)
            m: list[int] = (p + p)[i:(1):2].pop(-i)
            m.sort(key = lambda k: -(k) if(m).count(k) else-k)
    return sorted(found, key = lambda k: -k)
"#;
    const PIECES: [&str; 24] = [
        "(", ")", "[", "]", "{", "}", "\n", "\n    ", "\t", " ", "\\\n", "\"", "'''", "#", ",", ":", ";",
        "=", "*", " for ", " if ", "я", "”", "\u{200b}",
    ];

    #[test]
    fn a_damaged_file_is_explained_or_else_takes_its_guards() {
        let (mut rng, mut parsed) = (Rng::with_seed(1), 0);
        for _ in 0..5000 {
            let mut parts: Vec<&str> = tokens::all(SAMPLE).map(|token| token.text).collect();
            for _ in 0..rng.u8(1..3) {
                let (at, length) = (rng.usize(..parts.len()), rng.usize(..6));
                match rng.u8(..4) {
                    0 => drop(parts.remove(at)),
                    1 => parts.insert(at, PIECES[rng.usize(..PIECES.len())]),
                    2 => parts.insert(at, parts[rng.usize(..parts.len())]),
                    _ => {
                        parts.insert((at + length).min(parts.len()), ")");
                        parts.insert(at, "(");
                    }
                }
            }
            let text = parts.concat();
            match ParsedFile::parse("game.star", &text).map_err(|error| error.to_string()) {
                Ok(_) => {
                    let (source, tree) = parse_with_any_tabs("game.star", &text).unwrap();
                    assert!(WovenTree::new(&source, &tree, Reading::Lenient).is_ok(), "{text}");
                    parsed += 1;
                }
                Err(error) => {
                    assert!(error.contains("game.star:") && error.contains("hint: "), "{error}");
                    assert!(!error.contains("this way of writing"), "{text}\n{error}");
                }
            }
        }
        assert!(parsed > 500, "{parsed}");
    }

    #[test]
    fn the_opening_comment_keeps_its_paragraphs() {
        let comment = |text: &str| ParsedFile::parse("game.star", text).unwrap().comment;
        assert_eq!(
            comment("#!/bin/x\n\n# One\u{a0}two\n#\n## Three\n\n# Not this\nx = 1"),
            "One two\n\nThree"
        );
        assert_eq!(comment("'''One\n   two'''\nx = 1"), "One\ntwo");
        assert_eq!(comment("x = 1 # Not this"), "");
    }
}

//! Weaves calls into a file's text: to `limits` where it could run away, and to `operators` and
//! `lenient` where Starlark differs from Python.
//!
//! Starlark's syntax tree cannot be changed from outside, so the text is, and is parsed again.
//! The spans of formulas leave out brackets at their ends; only those of statements, calls,
//! parameters and comprehensions are cut at as they are.

use std::collections::HashMap;
use std::ops::Range;

use starlark::syntax::ast::{
    AssignOp, AstAssignTarget, AstExpr, AstNoPayload, AstStmt, BinOp, Clause, DefP, Expr, Stmt,
};

use super::tokens::{self, CodeToken, range};

/// A file runs in the strict reading, and a function that fails there gets a second try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// Gives Python's answer or none, at the speed of Starlark's own operations.
    Strict,
    /// Also takes much of what Python takes and Starlark refuses, and is slower.
    Lenient,
}

const OPERATORS: [(&str, &str); 14] = [
    ("*", "__times"),
    ("<<", "__shift"),
    ("//", "__floor_divide"),
    ("+", "__plus"),
    ("-", "__minus"),
    ("/", "__divide"),
    ("%", "__remainder"),
    ("&", "__bit_and"),
    ("|", "__bit_or"),
    ("^", "__bit_xor"),
    ("<", "__less"),
    ("<=", "__at_most"),
    (">", "__greater"),
    (">=", "__at_least"),
];

const LENIENT_METHODS: &str = "pop count index copy sort reverse join extend update union intersection \
    difference symmetric_difference issubset issuperset isdisjoint";

pub struct Weave {
    /// Parts of the file, most of them empty, and what stands in their place.
    edits: Vec<(Range<usize>, String)>,
    /// The functions that stand for operators.
    pub operators: HashMap<String, String>,
}

impl Weave {
    pub fn plan(text: &str, tree: &AstStmt, reading: Reading) -> Self {
        let code = tokens::code(text);
        let mut planner = Planner {
            text,
            reading,
            may_have_sets: code.iter().any(|token| token.text == "set"),
            may_have_floats: code.iter().any(|token| makes_float(text, token)),
            code,
            functions: Vec::new(),
            found: Vec::new(),
        };
        planner.note_functions(tree);
        planner.functions.sort_unstable();
        planner.statement(tree, Level::Top);
        planner.found.sort_by_key(|(part, _)| part.start);
        let operators = OPERATORS.into_iter().filter(|(sign, _)| planner.replaces(sign));
        let operators = operators.map(|(sign, function)| (sign.to_owned(), function.to_owned())).collect();
        Self { edits: planner.found, operators }
    }

    pub fn apply(&self, text: &str) -> String {
        let (mut woven, mut done) = (String::new(), 0);
        for (part, piece) in &self.edits {
            woven.extend([&text[done..part.start], piece]);
            done = part.end;
        }
        woven + &text[done..]
    }

    /// Where a byte of the woven text comes from, or the place at which it was inserted.
    pub fn origin(&self, mut offset: usize) -> usize {
        for (part, piece) in &self.edits {
            if offset < part.start + piece.len() {
                return offset.min(part.start);
            }
            offset = offset - piece.len() + part.len();
        }
        offset
    }
}

fn makes_float(text: &str, token: &CodeToken<'_>) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    match token.text {
        "/" | "float" | "sqrt" => true,
        "." => text[token.span().end..].starts_with(is_digit),
        word => word.starts_with(is_digit) && word.contains(['e', 'E']) && !word.starts_with("0x"),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Level {
    Top,
    Function,
}

struct Planner<'a> {
    text: &'a str,
    reading: Reading,
    may_have_sets: bool,
    may_have_floats: bool,
    code: Vec<CodeToken<'a>>,
    /// The names of the file's own functions, sorted.
    functions: Vec<&'a str>,
    found: Vec<(Range<usize>, String)>,
}

impl<'a> Planner<'a> {
    fn note_functions(&mut self, statement: &'a AstStmt) {
        if let Stmt::Def(def) = &statement.node {
            self.functions.push(&def.name.ident);
        }
        statement.visit_stmt(|inner| self.note_functions(inner));
    }

    fn statement(&mut self, statement: &AstStmt, level: Level) {
        match &statement.node {
            Stmt::For(each) => {
                self.looped_over(&each.over);
                self.check_before(&each.body);
            }
            Stmt::Def(def) => return self.definition(def, level),
            Stmt::If(condition, _) | Stmt::IfElse(condition, _) => self.expression(condition),
            Stmt::Statements(_) => {}
            Stmt::AssignModify(target, operator, other) => self.update(statement, target, *operator, other),
            Stmt::Assign(assignment) if let Some(annotation) = &assignment.ty => {
                if let Some(colon) = self.next(":", range(assignment.lhs.span).end) {
                    self.remove(colon.start..range(annotation.span).end);
                }
                self.expression(&assignment.rhs);
            }
            _ => statement.visit_expr(|inner| self.expression(inner)),
        }
        statement.visit_stmt(|inner| self.statement(inner, level));
    }

    fn replaces(&self, sign: &str) -> bool {
        self.reading == Reading::Lenient
            || matches!(sign, "*" | "<<")
            || (sign == "//" && self.may_have_floats)
    }

    /// An assignment such as `target += other`.
    fn update(&mut self, statement: &AstStmt, target: &AstAssignTarget, operator: AssignOp, other: &AstExpr) {
        let (span, spelling) = (range(statement.span), operator.to_string());
        let sign = spelling.trim().trim_end_matches('=');
        let may_change_set = self.may_have_sets && ["|", "&", "^", "-"].contains(&sign) && !is_number(other);
        let end_of_sign =
            self.code[self.index_at(range(target.span).end)..].iter().find(|token| token.text.ends_with('='));
        let Some(end) =
            end_of_sign.map(|token| token.span().end).filter(|_| may_change_set || self.replaces(sign))
        else {
            return statement.visit_expr(|inner| self.expression(inner));
        };
        let place = end - sign.len() - 1..end;
        let target = &self.text[span.start..place.start];
        // The target is read once more, which is harmless unless it calls something.
        let (piece, closing) = match (target.contains('('), sign) {
            (false, _) => (format!("= __update(\"{sign}\", {target}, ("), "))"),
            (true, "<<") => ("*= 1 << (".to_owned(), ")"),
            (true, _) => return statement.visit_expr(|inner| self.expression(inner)),
        };
        self.found.push((place, piece));
        self.expression(other);
        self.insert(span.end, closing);
    }

    fn looped_over(&mut self, items: &AstExpr) {
        if self.reading == Reading::Strict || self.is_range(items) {
            return self.lazy_expression(items);
        }
        let span = self.with_brackets(range(items.span));
        self.open_call(span.start..span.start, "__letters((");
        self.lazy_expression(items);
        self.insert(span.end, "))");
    }

    fn definition(&mut self, def: &DefP<AstNoPayload>, level: Level) {
        // As in Python, annotations have no effect. Starlark would look up the names in them.
        for parameter in &def.params {
            let (Some(name), annotation, default) = parameter.split() else { continue };
            let mut end = range(name.span).end;
            if let Some(annotation) = annotation {
                end = self.remove(end..range(annotation.span).end);
            }
            let Some(default) = default else { continue };
            match self.next("=", end).filter(|_| level == Level::Top && def.name.ident == "start") {
                Some(sign) => {
                    self.insert(sign.span().end, format!("__default(\"{}\", ", name.ident));
                    self.expression(default);
                    self.insert(range(parameter.span).end, ")");
                }
                None => self.expression(default),
            }
        }
        if let Some(annotation) = &def.return_type
            && let Some(arrow) = self.previous("->", range(annotation.span).start)
        {
            self.remove(arrow.start..range(annotation.span).end);
        }
        let mut may_recurse = false;
        def.body.visit_expr(|expression| may_recurse |= self.names_a_function(expression));
        if may_recurse {
            self.check_before(&def.body);
        }
        self.statement(&def.body, Level::Function);
    }

    fn expression(&mut self, expression: &AstExpr) {
        if !self.is_range(expression) {
            return self.lazy_expression(expression);
        }
        self.insert(range(expression.span).start, "__listable(");
        self.lazy_expression(expression);
        self.insert(range(expression.span).end, ")");
    }

    /// A value that is only looped over or searched, so that a range may have any length.
    fn lazy_expression(&mut self, expression: &AstExpr) {
        let span = range(expression.span);
        match &expression.node {
            // `code` has no tokens from inside a string.
            Expr::FString(_) => {}
            Expr::Call(callee, arguments)
                if self.reading == Reading::Lenient
                    && let Expr::Dot(this, name) = &callee.node
                    && LENIENT_METHODS.split(' ').any(|method| method == name.node)
                    && let Some(dot) = self.previous(".", range(name.span).start)
                    && let Some(bracket) = self.code.get(self.index_at(range(name.span).end)).copied()
                    && bracket.text == "(" =>
            {
                let start = self.with_brackets(range(this.span).start..dot.start).start;
                self.open_call(start..start, &format!("__method(\"{}\", ", name.node));
                self.expression(this);
                self.found.push((dot.start..bracket.span().end, ",".to_owned()));
                arguments.args.iter().for_each(|argument| self.expression(argument.expr()));
            }
            Expr::Minus(value)
                if self.reading == Reading::Lenient
                    && !matches!(value.node, Expr::Literal(_))
                    && let Some(sign) = self.previous("-", range(value.span).start) =>
            {
                self.open_call(sign.span(), "__negative(");
                self.expression(value);
                self.insert(self.with_brackets(sign.span().end..range(value.span).end).end, ")");
            }
            Expr::Slice(items, Some(from), Some(to), Some(step))
                if ![from, to, step].iter().all(|bound| matches!(bound.node, Expr::Literal(_)))
                    && let Some(bracket) = self.next("[", range(items.span).end) =>
            {
                let start = self.with_brackets(range(items.span).start..bracket.start).start;
                self.open_call(start..start, "__opaque(");
                self.expression(items);
                self.insert(bracket.start, ")");
                [from, to, step].iter().for_each(|bound| self.expression(bound));
            }
            Expr::Op(left, BinOp::In | BinOp::NotIn, right) => {
                self.expression(left);
                self.lazy_expression(right);
            }
            Expr::ListComprehension(item, first, clauses) => {
                self.expression(item);
                self.clauses(&first.over, clauses, (!is_cheap(item)).then_some(span.end - 1));
            }
            Expr::DictComprehension(entry, first, clauses) => {
                self.expression(&entry.0);
                self.expression(&entry.1);
                self.clauses(&first.over, clauses, Some(span.end - 1));
            }
            _ => expression.visit_expr(|inner| self.expression(inner)),
        }
    }

    /// Puts a check between each `for` of a comprehension and the first costly part after it.
    /// `end` is the closing bracket, if making an item is costly.
    fn clauses(&mut self, first: &AstExpr, clauses: &[Clause], end: Option<usize>) {
        const CHECK: &str = " if __check() ";
        self.looped_over(first);
        let mut is_due = true;
        for clause in clauses {
            let (keyword, start, expression) = match clause {
                Clause::For(each) => ("for", each.var.span, &each.over),
                Clause::If(condition) => ("if", condition.span, condition),
            };
            if is_due
                && !is_cheap(expression)
                && let Some(keyword) = self.previous(keyword, range(start).start)
            {
                self.insert(keyword.start, CHECK);
                is_due = false;
            }
            is_due |= keyword == "for";
            if keyword == "for" { self.looped_over(expression) } else { self.expression(expression) }
        }
        if is_due && let Some(end) = end {
            self.insert(end, CHECK);
        }
    }

    fn check_before(&mut self, mut block: &AstStmt) {
        while let Stmt::Statements(statements) = &block.node
            && let Some(first) = statements.first()
        {
            block = first;
        }
        let start = range(block.span).start;
        match block.node {
            Stmt::If(..) | Stmt::IfElse(..) | Stmt::For(_) | Stmt::Def(_) => {
                let indent = self.text[..start].rsplit('\n').next().unwrap_or_default();
                self.insert(start, format!("__check()\n{indent}"));
            }
            _ => self.insert(start, "__check(); "),
        }
    }

    fn is_range(&self, call: &AstExpr) -> bool {
        let is_named =
            |callee: &AstExpr| matches!(&callee.node, Expr::Identifier(name) if name.ident == "range");
        matches!(&call.node, Expr::Call(callee, _) if is_named(callee)
            && self.text[range(callee.span).end..].trim_start().starts_with('('))
    }

    fn names_a_function(&self, expression: &AstExpr) -> bool {
        let mut found = matches!(&expression.node, Expr::Identifier(name)
            if self.functions.binary_search(&name.ident.as_str()).is_ok());
        expression.visit_expr(|inner| found = found || self.names_a_function(inner));
        found
    }

    /// The span, widened to the partners of the brackets that it holds.
    fn with_brackets(&self, mut span: Range<usize>) -> Range<usize> {
        let (first, end) = (self.index_at(span.start), self.index_at(span.end));
        let (mut open, mut unopened) = (0, 0);
        for token in &self.code[first..end] {
            open += token.nesting();
            if open < 0 {
                (open, unopened) = (0, unopened + 1);
            }
        }
        for token in self.code[..first].iter().rev().filter(|token| token.text == "(").take(unopened) {
            span.start = token.start;
        }
        for token in self.code[end..].iter().filter(|token| token.text == ")").take(open as usize) {
            span.end = token.span().end;
        }
        span
    }

    /// A word right before it, as in `return(x)`, is kept apart.
    fn open_call(&mut self, part: Range<usize>, piece: &str) {
        let gap = if self.text[..part.start].ends_with(char::is_alphanumeric) { " " } else { "" };
        self.found.push((part, format!("{gap}{piece}")));
    }

    /// Returns the end of what was removed.
    fn remove(&mut self, span: Range<usize>) -> usize {
        let span = self.with_brackets(span);
        self.found.push((span.clone(), String::new()));
        span.end
    }

    /// The index of the first token from this byte on.
    fn index_at(&self, at: usize) -> usize {
        self.code.partition_point(|token| token.start < at)
    }

    fn next(&self, text: &str, from: usize) -> Option<CodeToken<'a>> {
        self.code[self.index_at(from)..].iter().copied().find(|token| token.text == text)
    }

    fn previous(&self, text: &str, before: usize) -> Option<CodeToken<'a>> {
        self.code[..self.index_at(before)].iter().copied().rfind(|token| token.text == text)
    }

    fn insert(&mut self, at: usize, piece: impl Into<String>) {
        self.found.push((at..at, piece.into()));
    }
}

/// Whether its form shows that it is no set.
fn is_number(expression: &AstExpr) -> bool {
    match &expression.node {
        Expr::Literal(_) | Expr::Minus(_) | Expr::BitNot(_) => true,
        Expr::Op(left, BinOp::BitOr | BinOp::BitAnd | BinOp::BitXor | BinOp::Subtract, right) => {
            is_number(left) || is_number(right)
        }
        Expr::Op(_, operator, _) => !matches!(operator, BinOp::And | BinOp::Or),
        _ => false,
    }
}

/// Whether it takes so little time and memory that the limit on steps is enough.
fn is_cheap(expression: &AstExpr) -> bool {
    use BinOp::{Add, And, Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual, Or, Subtract};
    match &expression.node {
        Expr::Identifier(_) | Expr::Literal(_) => true,
        Expr::Not(inner) => is_cheap(inner),
        Expr::Index(parts) => match &parts.1.node {
            // A sum that serves as an index is one of small numbers.
            Expr::Op(left, Add | Subtract, right) => [&parts.0, left, right].into_iter().all(is_cheap),
            _ => is_cheap(&parts.0) && is_cheap(&parts.1),
        },
        Expr::Op(left, And | Or, right) => is_cheap(left) && is_cheap(right),
        Expr::Op(left, Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual, right) => {
            is_cheap(left) && matches!(right.node, Expr::Literal(_))
        }
        _ => false,
    }
}

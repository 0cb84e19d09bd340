//! Weaves calls to the functions in `limits` into a file's text, where it could run away.
//!
//! Starlark's syntax tree cannot be changed from outside, so the text is, and is parsed again.
//! The spans of formulas leave out brackets at their ends; only those of statements, calls,
//! parameters and comprehensions are cut at.

use starlark::syntax::ast::{
    AssignOp, AstExpr, AstNoPayload, AstStmt, BinOp, Clause, DefP, Expr, Parameter, Stmt,
};

use super::tokens::{self, CodeToken, range};

/// Pieces of text to insert, each with its place in the file.
pub struct Insertions(Vec<(usize, String)>);

impl Insertions {
    pub fn find(text: &str, tree: &AstStmt) -> Self {
        let mut finder =
            GuardFinder { text, code: tokens::code(text), functions: Vec::new(), found: Vec::new() };
        finder.note_functions(tree);
        finder.functions.sort_unstable();
        finder.statement(tree, true);
        finder.found.sort_by_key(|&(at, _)| at);
        Self(finder.found)
    }

    pub fn apply(&self, text: &str) -> String {
        let (mut woven, mut done) = (String::new(), 0);
        for (at, piece) in &self.0 {
            woven.extend([&text[done..*at], piece]);
            done = *at;
        }
        woven + &text[done..]
    }

    /// Where a byte of the woven text comes from, or the place at which it was inserted.
    pub fn origin(&self, mut offset: usize) -> usize {
        for (at, piece) in &self.0 {
            if offset <= *at {
                break;
            }
            offset = offset.saturating_sub(piece.len()).max(*at);
        }
        offset
    }
}

struct GuardFinder<'a> {
    text: &'a str,
    code: Vec<CodeToken<'a>>,
    /// The names of the file's own functions, sorted.
    functions: Vec<&'a str>,
    found: Vec<(usize, String)>,
}

impl<'a> GuardFinder<'a> {
    fn note_functions(&mut self, statement: &'a AstStmt) {
        if let Stmt::Def(def) = &statement.node {
            self.functions.push(&def.name.ident);
        }
        statement.visit_stmt(|inner| self.note_functions(inner));
    }

    fn statement(&mut self, statement: &AstStmt, is_top_level: bool) {
        match &statement.node {
            Stmt::For(each) => {
                self.expression(&each.over, true);
                self.check_before(&each.body);
            }
            Stmt::Def(def) => return self.definition(def, is_top_level),
            Stmt::If(condition, _) | Stmt::IfElse(condition, _) => self.expression(condition, false),
            Stmt::Statements(_) => {}
            Stmt::AssignModify(target, AssignOp::Multiply, factor) => {
                let span = range(statement.span);
                // The target is read once more, which is harmless unless it calls something.
                if let Some(sign) = self.next("*=", range(target.span).end)
                    && let target = &self.text[span.start..sign.start]
                    && !target.contains('(')
                {
                    self.insert(sign.span().end, format!(" __factor({target}, ("));
                    self.expression(factor, false);
                    self.insert(span.end, "))");
                }
            }
            _ => statement.visit_expr(|inner| self.expression(inner, false)),
        }
        statement.visit_stmt(|inner| self.statement(inner, is_top_level));
    }

    fn definition(&mut self, def: &DefP<AstNoPayload>, is_top_level: bool) {
        for parameter in &def.params {
            let Parameter::Normal(name, _, Some(default)) = &parameter.node else { continue };
            let sign =
                self.next("=", range(name.span).end).filter(|_| is_top_level && def.name.ident == "start");
            self.found.extend(sign.map(|sign| (sign.span().end, format!("__default(\"{}\", ", name.ident))));
            self.expression(default, false);
            self.found.extend(sign.map(|_| (range(parameter.span).end, ")".to_owned())));
        }
        let mut may_recurse = false;
        def.body.visit_expr(|expression| may_recurse |= self.names_a_function(expression));
        if may_recurse {
            self.check_before(&def.body);
        }
        self.statement(&def.body, false);
    }

    /// `stays_lazy` says that the value is only looped over or searched.
    fn expression(&mut self, expression: &AstExpr, stays_lazy: bool) {
        let span = range(expression.span);
        match &expression.node {
            // `code` has no tokens from inside a string.
            Expr::FString(_) => {}
            Expr::Call(..) if !stays_lazy && self.is_range(expression) => {
                self.insert(span.start, "__listable(");
                self.expression(expression, true);
                self.insert(span.end, ")");
            }
            Expr::Op(left, BinOp::In | BinOp::NotIn, right) => {
                self.expression(left, false);
                self.expression(right, true);
            }
            Expr::ListComprehension(item, first, clauses) => {
                self.expression(item, false);
                self.clauses(&first.over, clauses, (!is_cheap(item)).then_some(span.end - 1));
            }
            Expr::DictComprehension(entry, first, clauses) => {
                self.expression(&entry.0, false);
                self.expression(&entry.1, false);
                self.clauses(&first.over, clauses, Some(span.end - 1));
            }
            _ => expression.visit_expr(|inner| self.expression(inner, false)),
        }
    }

    /// Puts a check between each `for` of a comprehension and the first costly part after it.
    /// `end` is the closing bracket, if making an item is costly.
    fn clauses(&mut self, first: &AstExpr, clauses: &[Clause], end: Option<usize>) {
        const CHECK: &str = " if __check() ";
        self.expression(first, true);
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
            self.expression(expression, keyword == "for");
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

    fn next(&self, text: &str, from: usize) -> Option<CodeToken<'a>> {
        let index = self.code.partition_point(|token| token.start < from);
        self.code[index..].iter().copied().find(|token| token.text == text)
    }

    fn previous(&self, text: &str, before: usize) -> Option<CodeToken<'a>> {
        let index = self.code.partition_point(|token| token.start < before);
        self.code[..index].iter().copied().rfind(|token| token.text == text)
    }

    fn insert(&mut self, at: usize, piece: impl Into<String>) {
        self.found.push((at, piece.into()));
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

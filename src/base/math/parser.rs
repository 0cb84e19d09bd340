//! Reads the part of LaTeX's mathematics that figures can set. It defines no macros and reads no files.

use super::{Atom, Formula, signs};

/// The parser and all that sets a formula recurse this deep at most.
const DEEPEST: usize = 8;
const LONGEST: usize = 400;
const WORDS: [&str; 9] = ["max", "min", "log", "ln", "exp", "sin", "cos", "mod", "Pr"];

pub fn parse(typed: &str) -> Option<Formula> {
    let mut parser = Parser { rest: Some(typed).filter(|typed| typed.len() <= LONGEST)? };
    parser.row(0).filter(|formula| parser.rest.is_empty() && !formula.is_empty())
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next()
    }

    fn take(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    /// Up to a closing brace or the end.
    fn row(&mut self, depth: usize) -> Option<Formula> {
        let mut row = Formula::new();
        while let Some(next) = self.peek().filter(|&next| next != '}') {
            if !matches!(next, '_' | '^') {
                row.extend(self.term(depth)?);
                continue;
            }
            self.take();
            let script = self.term(depth + 1)?;
            if !matches!(row.last(), Some(Atom::Scripts { .. })) {
                row.push(Atom::Scripts { below: Vec::new(), above: Vec::new() });
            }
            let Some(Atom::Scripts { below, above }) = row.last_mut() else { return None };
            *Some(if next == '_' { below } else { above }).filter(|place| place.is_empty())? = script;
        }
        Some(row)
    }

    /// One sign, one command with its arguments, or a group in braces.
    fn term(&mut self, depth: usize) -> Option<Formula> {
        self.peek().filter(|_| depth <= DEEPEST)?;
        match self.take()? {
            '{' => self.row(depth + 1).filter(|_| self.take() == Some('}')),
            '\\' => self.command(depth + 1),
            typed => Some(vec![atom(typed)?]),
        }
    }

    fn command(&mut self, depth: usize) -> Option<Formula> {
        let length = self.rest.find(|next: char| !next.is_ascii_alphabetic()).unwrap_or(self.rest.len());
        let (name, rest) = self.rest.split_at(length);
        self.rest = rest;
        Some(vec![match name {
            "" => match self.take()? {
                ' ' | ',' | ';' | ':' => Atom::Text(" ".to_owned()),
                sign @ ('{' | '}' | '%' | '#' | '&') => Atom::Sign(sign),
                _ => return None,
            },
            "frac" | "tfrac" | "dfrac" => Atom::Fraction(self.term(depth)?, self.term(depth)?),
            "sqrt" if self.peek() != Some('[') => Atom::Root(self.term(depth)?),
            "bar" | "overline" => Atom::Bar(self.term(depth)?),
            "hat" | "widehat" => Atom::Hat(self.term(depth)?),
            "text" | "mathrm" | "textrm" => {
                let (text, rest) = self.rest.trim_start().strip_prefix('{')?.split_once('}')?;
                self.rest = rest;
                Atom::Text(Some(text).filter(|text| !text.contains(['\\', '{']))?.to_owned())
            }
            "left" | "right" => return self.term(depth),
            word if WORDS.contains(&word) => Atom::Text(word.to_owned()),
            name => atom(signs::named(name)?)?,
        }])
    }
}

fn atom(typed: char) -> Option<Atom> {
    Some(match typed {
        '-' | '−' => Atom::Sign('−'),
        '*' => Atom::Sign('∗'),
        '\'' => Atom::Sign('′'),
        _ if typed.is_ascii_alphabetic() => Atom::Letter(typed),
        _ if typed.is_ascii_digit() || "+=<>()[]/|.,;:!?".contains(typed) => Atom::Sign(typed),
        // TeX leaves capital Greek upright.
        _ if signs::name(typed).is_some() && typed.is_lowercase() => Atom::Letter(typed),
        _ => Atom::Sign(signs::name(typed).map(|_| typed)?),
    })
}

//! `$…$` in users' text. It is parsed here, and every format is made from what was parsed.

mod parser;
pub mod signs;

use std::ops::Range;

pub type Formula = Vec<Atom>;

#[derive(Clone, Debug, PartialEq)]
pub enum Atom {
    /// It is set in italics.
    Letter(char),
    /// A digit, a bracket or an operator.
    Sign(char),
    /// Upright words.
    Text(String),
    /// They belong to the atom before them. Either may be empty.
    Scripts {
        below: Formula,
        above: Formula,
    },
    Fraction(Formula, Formula),
    Root(Formula),
    Bar(Formula),
    Hat(Formula),
}

/// A stretch of a text.
pub enum Stretch<'a> {
    Words(&'a str),
    Math(Formula),
}

/// What lies between dollars, with them, by Pandoc's rule: no space just inside either, and no digit after.
fn candidates(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut dollars = text.match_indices('$').map(|(at, _)| at).peekable();
    std::iter::from_fn(move || {
        loop {
            let (open, close) = (dollars.next()?, *dollars.peek()?);
            let inside = &text[open + 1..close];
            let is_tight = !inside.is_empty() && inside.trim() == inside && !inside.contains('\n');
            let is_escaped = text[..open].ends_with('\\');
            if is_tight && !is_escaped && !text[close + 1..].starts_with(|next: char| next.is_ascii_digit()) {
                dollars.next();
                return Some(open..close + 1);
            }
        }
    })
}

/// Each formula in the text, with its place.
pub fn formulas(text: &str) -> impl Iterator<Item = (Range<usize>, Formula)> {
    candidates(text)
        .filter_map(|place| Some((place.clone(), parser::parse(&text[place.start + 1..place.end - 1])?)))
}

pub fn has_math(text: &str) -> bool {
    formulas(text).next().is_some()
}

/// The first `$…$` that is beyond what is understood, and so stays text.
pub fn not_understood(text: &str) -> Option<&str> {
    candidates(text).map(|place| &text[place]).find(|typed| !has_math(typed))
}

pub fn stretches(text: &str) -> Vec<Stretch<'_>> {
    let (mut stretches, mut done) = (Vec::new(), 0);
    for (place, formula) in formulas(text) {
        stretches.extend((done < place.start).then(|| Stretch::Words(&text[done..place.start])));
        stretches.push(Stretch::Math(formula));
        done = place.end;
    }
    stretches.extend((done < text.len()).then(|| Stretch::Words(&text[done..])));
    stretches
}

/// The same without a stacked fraction: it has a slash, and brackets keep its meaning.
pub fn flattened(formula: &[Atom]) -> Formula {
    let is_factor = |atom: &Atom| !matches!(atom, Atom::Sign(sign) if !sign.is_ascii_digit());
    let flat = |(index, atom): (usize, &Atom)| match atom {
        Atom::Fraction(above, below) => {
            let line = [as_one_term(flattened(above)), vec![Atom::Sign('/')], as_one_term(flattened(below))]
                .concat();
            // Beside a factor, 1/2 x would read as 1/(2x).
            let mut neighbours = formula[..index].last().into_iter().chain(formula.get(index + 1));
            if neighbours.any(is_factor) { as_one_term(line) } else { line }
        }
        Atom::Scripts { below, above } => {
            vec![Atom::Scripts { below: flattened(below), above: flattened(above) }]
        }
        Atom::Root(inner) => vec![Atom::Root(as_one_term(flattened(inner)))],
        other => vec![other.clone()],
    };
    formula.iter().enumerate().flat_map(flat).collect()
}

/// In brackets, unless it is one number or one letter with its scripts.
pub fn as_one_term(formula: Formula) -> Formula {
    let is_number = formula.iter().all(|atom| matches!(atom, Atom::Sign('0'..='9' | '.')));
    if is_number || formula.iter().filter(|atom| !matches!(atom, Atom::Scripts { .. })).count() == 1 {
        return formula;
    }
    [vec![Atom::Sign('(')], formula, vec![Atom::Sign(')')]].concat()
}

/// Whether the sign at `index` stands between two terms, and so has a space on each side.
pub fn is_between_terms(formula: &[Atom], index: usize) -> bool {
    let follows_term = match index.checked_sub(1).map(|before| &formula[before]) {
        None => false,
        Some(&Atom::Sign(before)) => !signs::is_operator(before) && !"([{,;".contains(before),
        Some(_) => true,
    };
    follows_term && matches!(formula[index], Atom::Sign(sign) if signs::is_operator(sign))
}

#[cfg(test)]
mod tests {
    use super::Atom::{Fraction, Letter, Scripts, Sign};
    use super::*;

    #[test]
    fn dollars_are_math_by_pandocs_rule() {
        for text in ["$5 or $10", "$5-$10", "$ x$", "$x $", "a $ b", "$$", r"\$x$"] {
            assert_eq!(candidates(text).count(), 0, "{text}");
        }
        assert_eq!(Vec::from_iter(candidates("$5 for $x$ or $y$.")), [7..10, 14..17]);
    }

    #[test]
    fn scripts_and_fractions_are_parsed() {
        let parsed = |text| formulas(text).next().map(|(_, formula)| formula);
        let scripts = Scripts { below: vec![Sign('1')], above: vec![Sign('∗')] };
        assert_eq!(parsed("$q_1^*$"), Some(vec![Letter('q'), scripts]));
        let above = vec![Letter('a'), Sign('−'), Letter('δ')];
        assert_eq!(parsed(r"$\frac{a - \delta}2$"), Some(vec![Fraction(above, vec![Sign('2')])]));
    }

    #[test]
    fn anything_else_is_not_understood() {
        let deep = format!("${}x{}$", "{".repeat(100_000), "}".repeat(100_000));
        for text in [r"$\input{a}$", "$x^$", "${x$", "$x}$", "$x_1_2$", "$a&b$", "$a%$", &deep] {
            assert_eq!(not_understood(text), Some(text));
        }
    }
}

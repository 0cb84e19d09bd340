//! Arithmetic in single letters, which a typed tree may have in place of a number.

use super::numbers::plain;
use crate::base::fraction::Fraction;
use crate::base::math::{self, Atom};

/// In bytes.
pub const LONGEST_FORMULA: usize = 200;
const HIGHEST_POWER: i64 = 64;
const MOST_BITS: u64 = 4096;

#[derive(Clone, Debug, PartialEq)]
pub struct Arithmetic {
    pub typed: String,
    /// In postfix order. Math that can only be drawn has none.
    terms: Vec<Term>,
}

#[derive(Clone, Debug, PartialEq)]
enum Term {
    Number(Fraction),
    Letter(char),
    /// `~` negates.
    Operator(char),
}

/// Why arithmetic has no value.
pub enum Obstacle {
    /// One has no value.
    Letter,
    OnlyDrawn,
    /// It divides by zero, or has a power that is not a small whole number.
    Undefined,
}

fn is_letter(sign: char) -> bool {
    sign.is_ascii_alphabetic() || matches!(sign, 'α'..='ω' | 'Α'..='Ω' | 'ϵ' | 'ϕ' | 'ϑ')
}

impl Arithmetic {
    /// `None` unless it has a letter or is math.
    pub fn read(typed: &str) -> Option<Self> {
        if typed.len() > LONGEST_FORMULA || !typed.contains(|sign| sign == '$' || is_letter(sign)) {
            return None;
        }
        let terms = match typed.strip_prefix('$').and_then(|rest| rest.strip_suffix('$')) {
            Some(inside) if !inside.is_empty() && !inside.contains('$') => {
                let sign =
                    |atom: &Atom| if let Atom::Letter(it) | Atom::Sign(it) = *atom { Some(it) } else { None };
                let signs =
                    math::formulas(typed).next().and_then(|(_, atoms)| atoms.iter().map(sign).collect());
                signs.and_then(|signs: String| postfix(&signs)).unwrap_or_default()
            }
            _ if typed.parse::<Fraction>().is_ok() => return None,
            _ => postfix(typed)?,
        };
        Some(Self { typed: typed.to_owned(), terms })
    }

    pub fn of_number(number: Fraction) -> Self {
        let typed = number.decimal(3).unwrap_or_else(|| number.to_string());
        Self { typed, terms: vec![Term::Number(number)] }
    }

    pub fn spelt(self, typed: &str) -> Self {
        Self { typed: typed.to_owned(), ..self }
    }

    pub fn negated(&self) -> Self {
        let typed =
            if self.terms.len() == 1 { format!("-{}", self.typed) } else { format!("-({})", self.typed) };
        let negation = (!self.terms.is_empty()).then_some(Term::Operator('~'));
        Self { typed, terms: self.terms.iter().cloned().chain(negation).collect() }
    }

    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.terms
            .iter()
            .filter_map(|term| if let Term::Letter(letter) = *term { Some(letter) } else { None })
    }

    pub fn value(&self, letters: impl Fn(char) -> Option<Fraction>) -> Result<Fraction, Obstacle> {
        let mut stack: Vec<Fraction> = Vec::new();
        for term in &self.terms {
            let value = match *term {
                Term::Number(ref number) => number.clone(),
                Term::Letter(letter) => letters(letter).ok_or(Obstacle::Letter)?,
                Term::Operator(operator) => apply(operator, &mut stack).ok_or(Obstacle::Undefined)?,
            };
            stack.push(value);
        }
        stack.pop().ok_or(Obstacle::OnlyDrawn)
    }
}

fn apply(operator: char, stack: &mut Vec<Fraction>) -> Option<Fraction> {
    let right = stack.pop()?;
    let result = match operator {
        '~' => -&right,
        '+' => &stack.pop()? + &right,
        '-' => &stack.pop()? + &-&right,
        '*' => &stack.pop()? * &right,
        '/' => stack.pop()?.divided_by(&right)?,
        _ => {
            let (base, power) =
                (stack.pop()?, right.whole().filter(|power| (0..=HIGHEST_POWER).contains(power))?);
            (0..power).fold(Fraction::ONE, |product, _| &product * &base)
        }
    };
    Some(result).filter(|result| result.bits() <= MOST_BITS)
}

/// By Dijkstra's shunting yard. `2d` and `2(a+b)` are products, but two letters in a row are a word.
fn postfix(typed: &str) -> Option<Vec<Term>> {
    let rank = |operator: char| ["(", "+-", "*/", "~", "^"].iter().position(|level| level.contains(operator));
    let text: String =
        typed.chars().map(|sign| if "·×∗⋅".contains(sign) { '*' } else { plain(sign) }).collect();
    let (mut terms, mut waiting, mut rest) = (Vec::new(), Vec::<char>::new(), text.as_str());
    let (mut has_operand, mut last) = (false, ' ');
    while let Some(sign) = rest.chars().next() {
        let is_digit = |sign: char| sign.is_ascii_digit() || sign == '.';
        let mut length = sign.len_utf8();
        let is_product = has_operand && (sign == '(' || is_letter(sign) && !is_letter(last)) && last != ' ';
        match if is_product { '*' } else { sign } {
            ' ' => {}
            '(' if !has_operand => waiting.push('('),
            '-' if !has_operand => waiting.push('~'),
            '+' if !has_operand && terms.is_empty() => {}
            ')' if has_operand => {
                terms.extend(std::iter::from_fn(|| waiting.pop_if(|top| *top != '(')).map(Term::Operator));
                waiting.pop()?;
            }
            operator @ ('+' | '-' | '*' | '/' | '^') if has_operand => {
                let is_due = |top: &mut char| operator != '^' && rank(*top) >= rank(operator);
                terms.extend(std::iter::from_fn(|| waiting.pop_if(is_due)).map(Term::Operator));
                waiting.push(operator);
                (has_operand, length) = (false, if is_product { 0 } else { length });
            }
            _ if has_operand => return None,
            _ if is_letter(sign) => {
                terms.push(Term::Letter(sign));
                has_operand = true;
            }
            _ => {
                length = rest.find(|next| !is_digit(next)).unwrap_or(rest.len());
                terms.push(Term::Number(rest[..length].parse().ok()?));
                has_operand = true;
            }
        }
        (last, rest) = (sign, &rest[length..]);
    }
    let is_whole = has_operand && !waiting.contains(&'(');
    is_whole.then(|| terms.into_iter().chain(waiting.into_iter().rev().map(Term::Operator)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_has_its_usual_precedence() {
        let letters = |letter| Some(Fraction::from(if letter == 'a' { 6 } else { 2 }));
        let cases = [
            ("a-b-1", "3"),
            ("(a+b)/2", "4"),
            ("a/b*3", "9"),
            ("-b^2 + a", "2"),
            ("2δ(1 − a)", "-20"),
            ("0.5·a*-b", "-6"),
            (r"$1/\delta$", "1/2"),
        ];
        for (typed, value) in cases {
            let found = Arithmetic::read(typed).and_then(|it| it.value(letters).ok());
            assert_eq!(found, value.parse().ok(), "{typed}");
        }
    }

    #[test]
    fn words_and_numbers_are_no_arithmetic() {
        for typed in ["win", "1e3", "1+2", "a b", "3 x", "a1", "(a", "a)", "a+", "", "(a, b)", "a%"] {
            assert_eq!(Arithmetic::read(typed), None, "{typed}");
        }
    }
}

//! Users' text as TeX, and the engine and fonts that it needs.

use unicode_width::UnicodeWidthChar;

use crate::base::math::{Atom, Stretch, signs, stretches};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    /// What pdflatex sets with the T1 encoding, or with a symbol from mathematics.
    Latin,
    /// What it sets with T2A.
    Cyrillic,
    Chinese,
    /// Anything else, which takes a Unicode engine.
    Other,
}

pub fn alphabet(character: char) -> Alphabet {
    match character {
        _ if command(character).is_some() || sign(character).is_some() => Alphabet::Latin,
        '\u{126}' | '\u{127}' | '\u{138}' | '\u{13f}' | '\u{140}' | '\u{149}' | '\u{166}' | '\u{167}' => {
            Alphabet::Other
        }
        ..='\u{17e}' | '–' | '—' | '‘' | '’' | '‚' | '“' | '”' | '„' | '€' | '№' => {
            Alphabet::Latin
        }
        '\u{401}'..='\u{40c}'
        | '\u{40e}'..='\u{44f}'
        | '\u{451}'..='\u{45c}'
        | '\u{45e}'
        | '\u{45f}'
        | '\u{490}'
        | '\u{491}' => Alphabet::Cyrillic,
        '\u{1f000}'..='\u{1ffff}' => Alphabet::Other,
        _ if character.width() == Some(2) => Alphabet::Chinese,
        _ => Alphabet::Other,
    }
}

fn command(character: char) -> Option<&'static str> {
    Some(match character {
        '\\' => r"\textbackslash{}",
        '{' => r"\{",
        '}' => r"\}",
        '$' => r"\$",
        '&' => r"\&",
        '#' => r"\#",
        '%' => r"\%",
        '_' => r"\_",
        '^' => r"\textasciicircum{}",
        '~' => r"\textasciitilde{}",
        '<' => r"\textless{}",
        '>' => r"\textgreater{}",
        '|' => r"\textbar{}",
        '"' => r"\textquotedbl{}",
        '`' => r"\textasciigrave{}",
        '\'' => r"\textquotesingle{}",
        '\u{a0}' | '\u{202f}' => "~",
        '…' => r"\dots{}",
        '√' => r"$\surd$",
        '−' => "$-$",
        _ => return None,
    })
}

/// A sign that pdflatex knows only in mathematics, or raised or lowered.
fn sign(character: char) -> Option<String> {
    let look_up = |from: &str, to: &str| to.chars().nth(from.chars().position(|known| known == character)?);
    let raised = || Some(format!(r"\textsuperscript{{{}}}", look_up("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁱᵏⁿ", "0123456789+-ikn")?));
    let lowered = || {
        Some(format!(
            r"\textsubscript{{{}}}",
            look_up("₀₁₂₃₄₅₆₇₈₉₊₋ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜₓ", "0123456789+-aehijklmnoprstx")?
        ))
    };
    let latin_twin = || look_up("ΑΒΕΖΗΙΚΜΝΟΡΤΧο", "ABEZHIKMNOPTXo").map(String::from);
    let named = || signs::name(character).map(|_| format!("${}$", math(&[Atom::Sign(character)])));
    Some(character)
        .filter(|it| !it.is_ascii())
        .and_then(|_| named().or_else(raised).or_else(lowered).or_else(latin_twin))
}

/// A formula, rebuilt from what was parsed, so that none of the user's own commands gets through.
fn math(formula: &[Atom]) -> String {
    let script = |sign: char, script: &[Atom]| {
        if script.is_empty() { String::new() } else { format!("{sign}{{{}}}", math(script)) }
    };
    let atom = |atom: &Atom| match atom {
        Atom::Sign('−') => "-".to_owned(),
        Atom::Sign('∗') => "*".to_owned(),
        Atom::Sign('′') => "{}'".to_owned(),
        Atom::Sign(sign @ ('{' | '}' | '%' | '#' | '&')) => format!(r"\{sign}"),
        Atom::Letter(sign) | Atom::Sign(sign) => {
            signs::name(*sign).map_or(sign.to_string(), |name| format!(r"\{name} "))
        }
        Atom::Text(text) => format!(r"\textsf{{{}}}", words(text)),
        Atom::Scripts { below, above } => script('_', below) + &script('^', above),
        Atom::Fraction(above, below) => format!(r"\frac{{{}}}{{{}}}", math(above), math(below)),
        Atom::Root(inner) => format!(r"\sqrt{{{}}}", math(inner)),
        Atom::Bar(inner) => {
            format!(r"\{}{{{}}}", if inner.len() > 1 { "overline" } else { "bar" }, math(inner))
        }
        Atom::Hat(inner) => format!(r"\hat{{{}}}", math(inner)),
    };
    // Scripts that follow scripts or a prime need something new to stand on.
    let footing = |index: usize| {
        let is_taken = index > 0 && matches!(formula[index - 1], Atom::Scripts { .. } | Atom::Sign('′'));
        if is_taken && matches!(formula[index], Atom::Scripts { .. }) { "{}" } else { "" }
    };
    let text: String =
        formula.iter().enumerate().map(|(index, own)| footing(index).to_owned() + &atom(own)).collect();
    text.trim_end().to_owned()
}

pub fn escape(text: &str) -> String {
    let escaped = |stretch| match stretch {
        Stretch::Words(text) => words(text),
        Stretch::Math(formula) => format!("${}$", math(&formula)),
    };
    stretches(text).into_iter().map(escaped).collect()
}

/// Other alphabets than Latin are wrapped in the commands that switch to their fonts.
fn words(text: &str) -> String {
    // Greek with accents is a language, and no formula.
    let is_greek = |character: char| ('\u{370}'..='\u{3ff}').contains(&character);
    let is_in_greek = text.chars().any(|it| is_greek(it) && alphabet(it) == Alphabet::Other);
    let alphabet = |it: char| if is_in_greek && is_greek(it) { Alphabet::Other } else { alphabet(it) };
    let characters: Vec<char> = text.chars().collect();
    let mut escaped = String::new();
    for run in characters.chunk_by(|&a, &b| alphabet(a) == alphabet(b)) {
        let mut body = String::new();
        for (index, &character) in run.iter().enumerate() {
            // Two hyphens or commas would merge into one sign, and two spaces into one.
            if index > 0 && run[index - 1] == character && "-, ".contains(character) {
                body.push_str("{}");
            }
            let spelt = command(character).map(str::to_owned).or_else(|| sign(character));
            match spelt.filter(|_| alphabet(character) == Alphabet::Latin) {
                Some(command) => body.push_str(&command),
                None => body.push(character),
            }
        }
        escaped.push_str(&match alphabet(run[0]) {
            Alphabet::Cyrillic => format!(r"\gtcyrillic{{{body}}}"),
            Alphabet::Chinese => format!(r"\gtchinese{{{body}}}"),
            Alphabet::Other => {
                format!(r"\gtother{{{}}}{{{body}}}", run.iter().max().map_or(0, |&last| u32::from(last)))
            }
            Alphabet::Latin => body,
        });
    }
    escaped
}

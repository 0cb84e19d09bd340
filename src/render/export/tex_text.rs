//! Users' text as TeX, and the engine and fonts that it needs.

use unicode_width::UnicodeWidthChar;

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
        _ if command(character).is_some() => Alphabet::Latin,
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
        '−' => "$-$",
        '×' => r"$\times$",
        '·' => r"$\cdot$",
        '→' => r"$\rightarrow$",
        '←' => r"$\leftarrow$",
        '↑' => r"$\uparrow$",
        '↓' => r"$\downarrow$",
        '↘' => r"$\searrow$",
        '≤' => r"$\leq$",
        '≥' => r"$\geq$",
        '≠' => r"$\neq$",
        '∞' => r"$\infty$",
        'α' => r"$\alpha$",
        'β' => r"$\beta$",
        'ᵏ' => r"\textsuperscript{k}",
        'ⁿ' => r"\textsuperscript{n}",
        '⁰' => r"\textsuperscript{0}",
        '¹' => r"\textsuperscript{1}",
        '²' => r"\textsuperscript{2}",
        '³' => r"\textsuperscript{3}",
        '⁴' => r"\textsuperscript{4}",
        '⁵' => r"\textsuperscript{5}",
        '⁶' => r"\textsuperscript{6}",
        '⁷' => r"\textsuperscript{7}",
        '⁸' => r"\textsuperscript{8}",
        '⁹' => r"\textsuperscript{9}",
        _ => return None,
    })
}

/// Other alphabets than Latin are wrapped in the commands that switch to their fonts.
pub fn escape(text: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    let mut escaped = String::new();
    for run in characters.chunk_by(|&a, &b| alphabet(a) == alphabet(b)) {
        let mut body = String::new();
        for (index, &character) in run.iter().enumerate() {
            // Two hyphens or commas would merge into one sign, and two spaces into one.
            if index > 0 && run[index - 1] == character && "-, ".contains(character) {
                body.push_str("{}");
            }
            match command(character) {
                Some(command) => body.push_str(command),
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

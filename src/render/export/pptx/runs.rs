//! Text as paragraphs of runs. Math is runs too, so that it can be edited like any other text.

use super::colours::Scheme;
use crate::base::math::{Atom, Stretch, as_one_term, flattened, is_between_terms, stretches};
use crate::render::draw::{Anchor, FontStyle, Paragraph, Span, Text};
use crate::render::export::html::escape;

/// In thousandths of a percent of the text's size.
const SUBSCRIPT: i32 = -25_000;
const SUPERSCRIPT: i32 = 30_000;
const MARGINS: &str = r#"lIns="0" tIns="0" rIns="0" bIns="0""#;

/// What all text and paint in a deck have in common.
pub struct Pen<'a> {
    pub scheme: Scheme,
    pub language: &'a str,
    pub font: &'a str,
}

struct Run {
    text: String,
    is_italic: bool,
    baseline: i32,
}

/// A size as PowerPoint takes it.
pub fn hundredths(size: f64) -> i64 {
    (100.0 * size).round().clamp(100.0, 400_000.0) as i64
}

impl Pen<'_> {
    /// Texts in the middle of a shape, a line for those that share a baseline. They name their font, as a
    /// wider one would not fit when the slide is pasted into another deck.
    pub fn lines(&self, texts: &[&Text], anchor: Anchor) -> String {
        let mut texts = texts.to_vec();
        texts.sort_by(|a, b| a.at.y.total_cmp(&b.at.y));
        let font = format!(r#"<a:latin typeface="{}"/>"#, self.font);
        let alignment = ["l", "ctr", "r"][anchor as usize];
        let lines = texts.chunk_by_mut(|a, b| b.at.y - a.at.y < 0.4 * a.size).map(|line| {
            line.sort_by(|a, b| a.at.x.total_cmp(&b.at.x));
            let runs = line.iter().enumerate().map(|(index, text)| {
                let mut spans = text.spans();
                spans[0].text.insert_str(0, if index > 0 { " " } else { "" });
                self.runs(&spans, text.size, &font)
            });
            format!(r#"<a:p><a:pPr algn="{alignment}"/>{}</a:p>"#, String::from_iter(runs))
        });
        let lines = String::from_iter(lines);
        if lines.is_empty() { lines } else { body(r#"wrap="none" anchor="ctr""#, &lines) }
    }

    /// A paragraph that wraps, in the style of its first line.
    pub fn paragraph(&self, first: &Text, paragraph: &Paragraph) -> String {
        // As a share of the usual 1.2, so that it follows a change of size.
        let leading = (1e5 * paragraph.leading / 1.2).round();
        let lines = paragraph.text.split('\n').map(|line| {
            let span = Span { text: line.to_owned(), style: first.style, colour: first.colour };
            let runs = self.runs(&[span], first.size, "");
            format!(
                r#"<a:p><a:pPr algn="l"><a:lnSpc><a:spcPct val="{leading}"/></a:lnSpc></a:pPr>{runs}</a:p>"#
            )
        });
        body(r#"wrap="square" anchor="t""#, &String::from_iter(lines))
    }

    fn runs(&self, spans: &[Span], size: f64, font: &str) -> String {
        let (language, size) = (self.language, hundredths(size));
        let xml = |span: &Span, Run { text, is_italic, baseline }: Run| {
            let (bold, italic) = (u8::from(span.style.is_bold()), u8::from(is_italic));
            let baseline = if baseline == 0 { String::new() } else { format!(r#" baseline="{baseline}""#) };
            format!(
                r#"<a:r><a:rPr lang="{language}" sz="{size}" b="{bold}" i="{italic}"{baseline}>{}{font}</a:rPr><a:t>{}</a:t></a:r>"#,
                self.scheme.fill(Some(span.colour)),
                escape(&text)
            )
        };
        spans
            .iter()
            .flat_map(|span| runs(&span.text, span.style).into_iter().map(|run| xml(span, run)))
            .collect()
    }
}

fn body(attributes: &str, paragraphs: &str) -> String {
    format!(
        "<p:txBody><a:bodyPr {MARGINS} {attributes}><a:noAutofit/></a:bodyPr><a:lstStyle/>{paragraphs}</p:txBody>"
    )
}

/// The text as a screen reader should have it.
pub fn spoken(text: &str) -> String {
    runs(text, FontStyle::Regular).into_iter().map(|run| run.text).collect()
}

fn runs(text: &str, style: FontStyle) -> Vec<Run> {
    let mut runs = Vec::new();
    for stretch in stretches(text) {
        match stretch {
            Stretch::Words(words) => push(&mut runs, words, style.is_italic(), 0),
            Stretch::Math(formula) => math(&mut runs, &flattened(&formula), 0),
        }
    }
    runs
}

fn push(runs: &mut Vec<Run>, text: &str, is_italic: bool, baseline: i32) {
    match runs.last_mut() {
        Some(last) if (last.is_italic, last.baseline) == (is_italic, baseline) => last.text.push_str(text),
        _ => runs.push(Run { text: text.to_owned(), is_italic, baseline }),
    }
}

/// The formula has been flattened.
fn math(runs: &mut Vec<Run>, formula: &[Atom], baseline: i32) {
    const THIN_SPACE: &str = "\u{2009}";
    let sign = |runs: &mut Vec<Run>, text: &str| push(runs, text, false, baseline);
    for (index, atom) in formula.iter().enumerate() {
        match atom {
            Atom::Letter(letter) => push(runs, &letter.to_string(), true, baseline),
            Atom::Sign(own) if baseline == 0 && is_between_terms(formula, index) => {
                sign(runs, &format!("{THIN_SPACE}{own}{THIN_SPACE}"));
            }
            Atom::Sign(own) => sign(runs, &own.to_string()),
            Atom::Text(text) => sign(runs, text),
            Atom::Scripts { below, above } => {
                math(runs, below, SUBSCRIPT);
                math(runs, above, SUPERSCRIPT);
            }
            Atom::Fraction(..) => math(runs, &flattened(&formula[index..=index]), baseline),
            Atom::Root(inner) => {
                sign(runs, "√");
                math(runs, inner, baseline);
            }
            Atom::Bar(inner) | Atom::Hat(inner) => {
                math(runs, &as_one_term(inner.clone()), baseline);
                let accent = if matches!(atom, Atom::Bar(_)) { '\u{304}' } else { '\u{302}' };
                runs.last_mut().into_iter().for_each(|last| last.text.push(accent));
            }
        }
    }
}

//! Moodle's blanks, such as `{1:NUMERICAL:=3:0}`, and text that its importer does not take for one.

use indexmap::IndexSet;

use super::html::escape;
use crate::base::fraction::Fraction;
use crate::present::exercises::{Expected, Picking};

/// A decimal that is longer than this is taken rounded.
const MOST_PLACES: usize = 6;

/// HTML in which no blank and no link to a file can begin.
pub fn html(text: &str) -> String {
    let lines = text.lines().map(|line| with_entities(&escape(line), &['{', '}', '@']));
    Vec::from_iter(lines).join("<br>")
}

/// The blanks of one answer. `labels` are those of its picks, and `none` is the option of picking none.
pub fn blanks(expected: &Expected, labels: &[String], none: &str) -> String {
    match expected {
        Expected::Picks(picking, picks) => {
            let mut options: Vec<(&str, bool)> =
                labels.iter().zip(picks).map(|(label, pick)| (&**label, pick.is_right)).collect();
            // A blank must have a right option, and its presence must be no hint.
            if *picking == Picking::All {
                options.push((none, picks.iter().all(|pick| !pick.is_right)));
            }
            // An option is HTML, and its entities are decoded once before that.
            let options = options.into_iter().map(|(label, is_right)| {
                format!("{}{}", if is_right { "=" } else { "" }, alternative(&escape(label)))
            });
            let (kind, points) = match picking {
                Picking::All => ("MULTIRESPONSE", 2),
                _ => ("MULTICHOICE", 1),
            };
            format!("{{{points}:{kind}:{}}}", Vec::from_iter(options).join("~"))
        }
        Expected::Number(value) => number(value),
        Expected::Tuple(values) => Vec::from_iter(values.iter().map(number)).join(" "),
        Expected::Set(values) => {
            let mut values = values.clone();
            values.sort_unstable();
            let values = Vec::from_iter(values.iter().map(i64::to_string));
            short_answer([", ", ",", " ", "; ", ";", "，"].map(|between| values.join(between)))
        }
        Expected::Word(_, ways) => short_answer(ways.iter().cloned()),
    }
}

/// A numerical blank does not read `1/3`, so a fraction is a short answer with its usual spellings.
fn number(value: &Fraction) -> String {
    if value.whole().is_some() {
        return format!("{{1:NUMERICAL:={value}:0}}");
    }
    let exact = value.decimal(MOST_PLACES);
    let least = exact.as_ref().and_then(|text| Some(text.split_once('.')?.1.len())).map_or(2, |it| it.min(3));
    let rounded = (least..=MOST_PLACES).map(|places| format!("{:.places$}", value.approximately()));
    let decimals = exact.into_iter().chain(rounded).flat_map(|text| [text.replace('.', ","), text]);
    short_answer([value.to_string()].into_iter().chain(decimals))
}

fn short_answer(ways: impl IntoIterator<Item = String>) -> String {
    // A star would match anything.
    let ways: IndexSet<String> =
        ways.into_iter().map(|way| format!("={}", alternative(&way.replace('*', r"\*")))).collect();
    format!("{{1:SHORTANSWER:{}}}", Vec::from_iter(ways).join("~"))
}

/// The importer decodes entities after it has split a blank, and no backslash escapes `~`, `=` or `%`.
fn alternative(text: &str) -> String {
    with_entities(text, &['&', '<', '>', '{', '}', '#', '~', '=', '%', '\\', '@'])
}

fn with_entities(text: &str, signs: &[char]) -> String {
    let piece =
        |sign: char| if signs.contains(&sign) { format!("&#{};", u32::from(sign)) } else { sign.into() };
    text.chars().map(piece).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_third_is_taken_as_a_fraction_or_rounded() {
        let blank = number(&"1/3".parse().unwrap());
        assert!(blank.starts_with("{1:SHORTANSWER:=1/3~=0,33~=0.33~=0,333~"), "{blank}");
        assert_eq!(number(&(-4).into()), "{1:NUMERICAL:=-4:0}");
    }

    #[test]
    fn signs_of_the_syntax_stay_text() {
        assert_eq!(short_answer(["*}".to_owned()]), "{1:SHORTANSWER:=&#92;*&#125;}");
        assert_eq!(html("{1:MC:=a~b}\n<i>"), "&#123;1:MC:=a~b&#125;<br>&lt;i&gt;");
    }
}

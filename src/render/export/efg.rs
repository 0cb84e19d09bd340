//! A game's whole tree, in Gambit's format for extensive games.

use foldhash::HashMap;

use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::sentence;
use crate::base::text::{printable, shortened};
use crate::present::figure::{GameTree, UnfoldedNode, UnfoldedNodeKind};

/// As much as can be read back.
const MOST_BYTES: usize = 100 << 20;
/// In characters.
const LONGEST_LABEL: usize = 200;

pub fn efg(tree: GameTree<'_>) -> Result<Vec<u8>> {
    let (mut text, mut node_labels) = (prologue(&tree), Labels::default());
    // The file numbers each list of payoffs, and the information sets of each owner.
    let (mut outcomes, mut sets, mut shared_sets) =
        (HashMap::default(), HashMap::default(), HashMap::default());
    for node in tree.nodes {
        let UnfoldedNode { name, kind } = node?;
        let label = node_labels.fresh(&name);
        text += &match kind {
            UnfoldedNodeKind::End(payoffs) => {
                let (payoffs, next) = (
                    payoffs.iter().map(Fraction::to_string).collect::<Vec<String>>().join(", "),
                    outcomes.len() + 1,
                );
                let outcome = *outcomes.entry(payoffs.clone()).or_insert(next);
                format!("t {label} {outcome} \"{outcome}\" {{ {payoffs} }}\n")
            }
            UnfoldedNodeKind::Choice { seat, information_set, moves } => {
                let count: &mut usize = sets.entry(seat).or_default();
                let set = information_set
                    .map_or(*count + 1, |shared| *shared_sets.entry(shared).or_insert(*count + 1));
                *count = set.max(*count);
                let head =
                    seat.map_or_else(|| format!("c {label}"), |seat| format!("p {label} {}", seat + 1));
                let mut labels = Labels::default();
                let listed = moves.iter().flat_map(|(name, chance)| {
                    std::iter::once(labels.fresh(name)).chain(chance.iter().map(Fraction::to_string))
                });
                format!("{head} {set} \"\" {{ {} }} 0\n", listed.collect::<Vec<String>>().join(" "))
            }
        };
        if text.len() > MOST_BYTES {
            return Err(Error::limit(sentence!("efg.games-tree-passes", most_bytes = MOST_BYTES >> 20))
                .advise(sentence!("game-tree.try-smaller-start")));
        }
    }
    Ok(text.into_bytes())
}

fn prologue(tree: &GameTree<'_>) -> String {
    let mut labels = Labels::default();
    // Gambit keeps this name for itself.
    labels.fresh("Chance");
    let names: Vec<String> = tree.players.iter().map(|name| labels.fresh(name)).collect();
    let description: Vec<String> = tree.description.lines().map(printable).collect();
    format!(
        "EFG 2 R {} {{ {} }}\n{}\n\n",
        quoted(&printable(&tree.title)),
        names.join(" "),
        quoted(&description.join("\n"))
    )
}

/// Gambit wants labels that differ, on one line and with single spaces.
#[derive(Default)]
struct Labels(HashMap<String, usize>);

impl Labels {
    /// The text in quotes, with a number after it if it has been used before.
    fn fresh(&mut self, text: &str) -> String {
        let plain =
            printable(&shortened(text, LONGEST_LABEL)).split_whitespace().collect::<Vec<&str>>().join(" ");
        let mut label = plain.clone();
        while !label.is_empty() && self.0.contains_key(&label) {
            let uses = self.0.entry(plain.clone()).and_modify(|uses| *uses += 1).or_insert(1);
            label = format!("{plain} ({uses})");
        }
        let in_quotes = quoted(&label);
        self.0.insert(label, 1);
        in_quotes
    }
}

/// Gambit takes a lone backslash as it is, but any before the closing quote as an escape.
fn quoted(text: &str) -> String {
    let (mut escaped, mut characters) = (String::from('"'), text.chars().peekable());
    while let Some(character) = characters.next() {
        match (character, characters.peek()) {
            ('"', _) => escaped.push_str("\\\""),
            ('\\', Some('\\' | '"')) => escaped.push_str("\\\\"),
            ('\\', None) => escaped.push('∖'),
            _ => escaped.push(character),
        }
    }
    escaped + "\""
}

//! Gives the players of a typed tree their seats, and points out names that may not be meant as players.

use indexmap::IndexMap;

use super::leaves::{Leaves, is_separator};
use super::limits;
use super::roles::{Keyword, resembled, role};
use super::tree::{NodeId, NodeKind, Tree};
use super::typing::{Notes, cited, fault, place, tidy, trimmed};
use crate::base::error::{Error, Result};
use crate::base::sentence::{Sentence, sentence};
use crate::base::source::Source;

/// Players by their names in lower case, each with the name and the text as first typed.
type Names<'a> = IndexMap<String, (String, &'a str), foldhash::fast::FixedState>;

pub struct Players<'a> {
    source: &'a Source,
    declared: Names<'a>,
    /// Who moves at each node, as typed and as a name.
    owners: Vec<(NodeId, &'a str, String)>,
    /// The highest seat that is given as a number.
    numbered: Option<(u32, &'a str)>,
}

impl<'a> Players<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, declared: Names::default(), owners: Vec::new(), numbered: None }
    }

    /// Reads what follows `players:`.
    pub fn declare(&mut self, names: &'a str) -> Result<()> {
        for (name, typed) in listed(names) {
            if self.declared.insert(name.to_lowercase(), (name, typed)).is_some() {
                return Err(fault(
                    self.source,
                    typed,
                    sentence!("players.player-listed-twice", typed = cited(typed)),
                )
                .advise(sentence!("players.give-player-name")));
            }
            limits::PLAYERS.check(self.declared.len())?;
        }
        Ok(())
    }

    pub fn is_declared(&self, name: &str) -> bool {
        !self.declared.is_empty() && self.declared.contains_key(&name.to_lowercase())
    }

    /// The node's kind until [`Self::seat`] is called.
    pub fn add(&mut self, node: NodeId, text: &'a str, name: String) -> NodeKind {
        self.owners.push((node, text, name));
        NodeKind::Player { seat: 0, set: None }
    }

    pub fn add_numbered(&mut self, text: &'a str, seat: u32) -> NodeKind {
        self.numbered = self.numbered.max(Some((seat, text)));
        NodeKind::Player { seat, set: None }
    }

    /// Seats them as declared, or else as they appear with MAX before MIN, and sees that the leaves suit them.
    pub fn seat(mut self, tree: &mut Tree, leaves: &Leaves<'a>, notes: &mut Notes) -> Result<()> {
        let (is_declared, width) = (!self.declared.is_empty(), tree.width());
        self.owners.sort_by_key(|owner| owner.0);
        if !is_declared {
            self.read_roles(tree)?;
        }
        let mut names = self.declared.clone();
        for (_, text, name) in &self.owners {
            if is_declared && !self.is_declared(name) {
                let known = names.values().map(|(name, _)| name);
                return Err(Error::unknown("player", name, known).at(place(self.source, text)));
            }
            names.entry(name.to_lowercase()).or_insert_with(|| (name.clone(), text));
            limits::PLAYERS.check(names.len())?;
        }
        let is_minimax = names.keys().all(|name| name == "max" || name == "min");
        let typed: Vec<&str> = names.values().map(|(name, _)| name.as_str()).collect();
        let is_turned = matches!(typed[..], ["MIN", _] | [_, "MAX"])
            || is_minimax && names.first().is_some_and(|(name, _)| name == "min");
        let is_swapped = is_turned && !is_declared;
        for (node, _, name) in &self.owners {
            let seat = names.get_index_of(&name.to_lowercase()).unwrap_or(0) as u32;
            tree[*node].kind = NodeKind::Player { seat: if is_swapped { 1 - seat } else { seat }, set: None };
        }
        if is_swapped {
            names.reverse();
        }
        if !is_minimax || is_turned && !is_swapped {
            tree.players = names.values().map(|(name, _)| name.clone()).collect();
        }
        if !is_minimax && !is_declared {
            self.check_names(&names, width, notes)?;
        }
        if let Some((_, text)) = self.numbered.filter(|&(seat, _)| seat as usize >= width.unwrap_or(2)) {
            return Err(fault(self.source, text, sentence!("players.leaves-no-payoff", text = cited(text)))
                .advise(sentence!("players.give-payoff-player")));
        }
        leaves.check_chance(tree)?;
        // Where some nodes have no owner, not every player need be named.
        let is_open = tree.nodes.iter().any(|node| node.kind == NodeKind::ByLevel);
        let count = match width {
            Some(width) if is_open || self.numbered.is_some() => width.max(names.len()),
            _ if is_minimax && !is_declared => 2,
            _ => names.len(),
        };
        self.check_width(count, &names, width, leaves.first().unwrap_or(&self.source.text))
    }

    /// Turns `Minimizer`, `Min A` and `MIN(A)` into MIN. Among other names, or with payoffs, Min may be a person.
    fn read_roles(&mut self, tree: &mut Tree) -> Result<()> {
        let seated = |name| role(name).filter(|found| matches!(found.role, Keyword::Max | Keyword::Min));
        let is_plain = |name: &str| name.eq_ignore_ascii_case("max") || name.eq_ignore_ascii_case("min");
        if self.owners.iter().all(|(.., name)| is_plain(name)) {
            return Ok(());
        }
        let has_score = tree.width().is_none();
        let are_all_roles = has_score && self.owners.iter().all(|(.., name)| seated(name).is_some());
        let mut keywords = Vec::new();
        for (at, (node, text, name)) in self.owners.iter().enumerate() {
            let Some(found) = seated(name) else { continue };
            let is_short = is_plain(found.word) && (found.word != name);
            if !are_all_roles && (found.may_be_a_person() || !has_score && !is_short) {
                continue;
            }
            if found.rest.starts_with(|sign: char| !sign.is_alphanumeric()) {
                return Err(fault(
                    self.source,
                    text,
                    sentence!("players.probably-not-meant", name = cited(name)),
                )
                .advise(sentence!("players.put-nodes-name", word = found.word))
                .advise(sentence!("players.players-name-list")));
            }
            if !found.rest.is_empty() {
                tree[*node].name.get_or_insert_with(|| found.rest.into());
            }
            keywords.push((at, if found.role == Keyword::Max { "MAX" } else { "MIN" }));
        }
        keywords.into_iter().for_each(|(at, keyword)| keyword.clone_into(&mut self.owners[at].2));
        Ok(())
    }

    fn check_names(&self, names: &Names<'a>, width: Option<usize>, notes: &mut Notes) -> Result<()> {
        let first_gets = if width.is_some() {
            sentence!("players.first-payoff")
        } else {
            sentence!("players.wants-score-high")
        };
        for (seat, (key, (name, text))) in names.iter().enumerate() {
            let doubt = |cure: Sentence| {
                fault(self.source, text, sentence!("players.read-player-own", name = cited(name)))
                    .advise(cure)
                    .advise(sentence!("players.players-name-list"))
            };
            let refusal = |cure: Sentence| {
                let cause = sentence!("players.probably-not-meant", name = cited(name));
                Err(fault(self.source, text, cause)
                    .advise(cure)
                    .advise(sentence!("players.players-name-list")))
            };
            if key.len() < 8 && strsim::damerau_levenshtein(key, "chance") == 1 {
                return refusal(sentence!("players.did-mean-chance"));
            }
            if let Some(role) = resembled(name).filter(|_| role(name).is_none()) {
                notes.add(doubt(
                    sentence!("players.did-mean", else = if role == Keyword::Max { "MAX" } else { "MIN" }),
                ));
            } else if let Some(found) = role(name).filter(|found| found.may_be_a_person() && width.is_none())
                && (found.role == Keyword::Min) == (seat == 0)
            {
                notes.add(doubt(if seat == 0 {
                    sentence!("players.player-who-wants")
                } else {
                    sentence!("players.player-who-wants-score")
                }));
            }
            // Comparing all with all would take too long for hundreds of players.
            for (other_key, (other, _)) in names.iter().take(seat.min(8)) {
                if stem(key) == stem(other_key) {
                    let cure = sentence!("players.put-nodes-name-double", name = stem(name));
                    if [name, other].iter().any(|name| name.ends_with(['\'', '’']) && stem(name) != *name) {
                        return refusal(cure);
                    }
                    notes.add(doubt(cure));
                } else if (4..40).contains(&key.len().max(other_key.len()))
                    && rank(name).is_none()
                    && key.replace(char::is_numeric, "") != other_key.replace(char::is_numeric, "")
                    && key.chars().count() > 2
                    && strsim::damerau_levenshtein(key, other_key) == 1
                {
                    notes.add(doubt(sentence!("players.did-mean-2", other = cited(other))));
                }
            }
        }
        let ranks: Vec<_> = names.values().map(|(name, _)| rank(name)).collect();
        let is_out_of_order = |pair: &[Option<(&str, u32)>]| matches!(pair, [Some(one), Some(next)] if one.0 == next.0 && one.1 > next.1);
        let late =
            ranks.windows(2).position(is_out_of_order).or(matches!(ranks[..], [Some((_, 2))]).then_some(0));
        if let Some((seat, (name, text))) = late.map(|seat| (seat, &names[seat])) {
            let gets = if seat == 0 {
                first_gets.clone()
            } else {
                sentence!("players.payoff-number", seat = seat + 1)
            };
            notes.add(
                fault(self.source, text, sentence!("players.players-count-order", name, gets))
                    .advise(sentence!("players.another-order-list")),
            );
        }
        Ok(())
    }

    fn check_width(&self, players: usize, names: &Names<'a>, width: Option<usize>, leaf: &str) -> Result<()> {
        let names = cited(&names.values().map(|(name, _)| name.as_str()).collect::<Vec<&str>>().join(", "));
        match width {
            None if players > 2 => {
                Err(fault(self.source, leaf, sentence!("players.one-result-not", players, names))
                    .advise(sentence!("players.give-payoff-check")))
            }
            // The second of two players need not move.
            Some(width) if width != players && (width > 2 || players > 2 || !self.declared.is_empty()) => {
                Err(fault(self.source, leaf, sentence!("players.payoffs-players", width, names))
                    .advise(sentence!("players.check-how-their"))
                    .advise(sentence!("players.decimal-comma-ambiguous")))
            }
            _ => Ok(()),
        }
    }
}

/// The names in a list with commas, each with its text as typed.
pub fn listed(names: &str) -> impl Iterator<Item = (String, &str)> {
    let typed = names.split(" #").next().unwrap_or(names).split(is_separator).map(trimmed);
    typed
        .filter(|name| !name.is_empty())
        .map(|typed| (tidy(typed.trim_matches(['"', '“', '”', '„', '«', '»'])), typed))
}

/// A name without what follows it in brackets or single quotes.
fn stem(name: &str) -> &str {
    let end = [" '", " ‘", "(", "["].iter().filter_map(|opening| name.find(opening)).min();
    name[..end.filter(|&end| end > 0).unwrap_or(name.len())].trim_end()
}

/// The place that a name such as `Player 2`, `P2`, `Firm B` or `II` claims, with what comes before that.
fn rank(name: &str) -> Option<(&str, u32)> {
    let before = name.trim_end_matches(|digit: char| digit.is_ascii_digit());
    if let Ok(number) = name[before.len()..].parse() {
        return Some((before, number));
    }
    let (before, last) = name.rsplit_once(' ').unwrap_or(("", name));
    let series = [
        ["A", "B", "C"],
        ["I", "II", "III"],
        ["One", "Two", "Three"],
        ["one", "two", "three"],
        ["А", "Б", "В"],
    ];
    series
        .iter()
        .find_map(|series| series.iter().position(|known| *known == last))
        .map(|at| (before, at as u32 + 1))
}

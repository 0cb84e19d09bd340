//! A game's whole tree, in Gambit's format for extensive games.

use std::rc::Rc;

use foldhash::HashMap;

use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::option::option;
use crate::base::text::{printable, shortened};
use crate::graph::{GameGraph, Id, Owner, State};
use crate::present::subject::Subject;
use crate::rules::Player;
use crate::solve::Solved;

/// As much as can be read back.
const MOST_NODES: usize = 2_000_000;
const MOST_BYTES: usize = 100 << 20;
/// In characters.
const LONGEST_LABEL: usize = 200;

pub fn efg(subject: &Subject<'_>) -> Result<Vec<u8>> {
    let root = root(subject)?;
    check_size(subject, root)?;
    let mut writer = EfgWriter {
        graph: root.graph(),
        is_typed_tree: subject.facts().is_typed_tree,
        all_moves: subject.analysis.search.all_moves,
        win: worth_of_a_win(root.graph()),
        text: prologue(subject),
        choices: HashMap::default(),
        node_labels: Labels::default(),
        sets: HashMap::default(),
        shared_sets: HashMap::default(),
        outcomes: HashMap::default(),
    };
    let mut waiting = vec![(root.id, root.first_mover())];
    while let Some((id, mover)) = waiting.pop() {
        if writer.graph.is_finished(id) {
            writer.write_leaf(id, mover)?;
        } else {
            let choices = writer.write_choice(id, mover)?;
            waiting.extend(choices.children.iter().rev().map(|&child| (child, mover.other())));
        }
        if writer.text.len() > MOST_BYTES {
            return Err(too_large(&format!("{} MB", MOST_BYTES >> 20)));
        }
    }
    Ok(writer.text.into_bytes())
}

/// The start, or of several the one to which no move leads.
fn root<'a>(subject: &Subject<'a>) -> Result<Solved<'a>> {
    if subject.index.is_some() {
        return Ok(subject.start);
    }
    if subject.analysis.sweep.axes.is_empty() {
        let graph = subject.start.graph();
        let mut is_reached = vec![false; graph.len()];
        graph.ids().flat_map(|id| graph.successors(id)).for_each(|id| is_reached[id as usize] = true);
        let mut sources = subject.analysis.results().filter(|start| !is_reached[start.id as usize]);
        if let (Some(only), None) = (sources.next(), sources.next()) {
            return Ok(only);
        }
    }
    Err(Error::input("an .efg file holds the tree of one start, and here there are several")
        .hint(format!("pick one, as with {}", option(format!("from {}", subject.start.position())))))
}

fn check_size(subject: &Subject<'_>, root: Solved<'_>) -> Result<()> {
    let horizon = subject.analysis.search.horizon;
    if root.solution.height(root.id).is_none_or(|height| horizon.is_some_and(|ahead| height > ahead)) {
        return Err(match horizon {
            Some(_) => {
                Error::input("an .efg file holds a whole game, and the horizon hides a part of this one")
                    .hint(format!("leave out {}", option("horizon")))
            }
            None => Error::input(
                "an .efg file holds a finite tree, and play in this game can go on for ever",
            )
            .hint("count the moves in the position and end the game after some number, or draw its graph"),
        });
    }
    let (mut nodes, mut waiting) = (1, vec![root.id]);
    while let Some(id) = waiting.pop() {
        let before = waiting.len();
        waiting.extend(root.graph().branches(id));
        nodes += waiting.len() - before;
        if nodes > MOST_NODES {
            return Err(too_large(&format!("{} nodes", thousands(MOST_NODES))));
        }
    }
    Ok(())
}

fn too_large(limit: &str) -> Error {
    Error::limit(format!("the game's tree passes the limit of {limit} in an .efg file"))
        .hint(format!("try a smaller start, or a later position with {}", option("from")))
}

/// 1, unless there are scores too: a win is better than any of them.
fn worth_of_a_win(graph: &GameGraph) -> Fraction {
    let sizes = graph.ids().filter_map(|id| graph.score(id)).map(|score| (-score).max(score.clone()));
    &sizes.max().unwrap_or(Fraction::ZERO) + &Fraction::ONE
}

fn prologue(subject: &Subject<'_>) -> String {
    let facts = subject.facts();
    let mut names = facts.players.clone();
    if names.is_empty() {
        let is_minimax = facts.is_typed_tree && !subject.start.graph().has_payoffs();
        names = if is_minimax {
            vec!["MAX".to_owned(), "MIN".to_owned()]
        } else {
            vec![subject.short_name(Player::First), subject.short_name(Player::Second)]
        };
    }
    for (name, given) in names.iter_mut().zip(subject.options.players.iter().flatten()) {
        name.clone_from(given);
    }
    let mut labels = Labels::default();
    // Gambit keeps this name for itself.
    labels.fresh("Chance");
    let names: Vec<String> = names.iter().map(|name| labels.fresh(name)).collect();
    let description: Vec<String> = subject.analysis.identity.description.lines().map(printable).collect();
    format!(
        "EFG 2 R {} {{ {} }}\n{}\n\n",
        quoted(&printable(&subject.title())),
        names.join(" "),
        quoted(&description.join("\n"))
    )
}

/// A position's moves, which are worked out once however often the tree repeats it.
struct Choices {
    children: Vec<Id>,
    /// Their names, and under chance their probabilities, as the file lists them.
    listed: String,
}

struct EfgWriter<'a> {
    graph: &'a GameGraph,
    is_typed_tree: bool,
    all_moves: bool,
    win: Fraction,
    text: String,
    choices: HashMap<Id, Rc<Choices>>,
    node_labels: Labels,
    /// How many information sets each owner has so far.
    sets: HashMap<Owner, usize>,
    /// The file's number for each set of several nodes.
    shared_sets: HashMap<usize, usize>,
    /// The file's number for each list of payoffs.
    outcomes: HashMap<String, usize>,
}

impl EfgWriter<'_> {
    /// `mover` is who would move if the players simply alternated.
    fn write_leaf(&mut self, id: Id, mover: Player) -> Result<()> {
        let is_first = self.graph.turn(id).unwrap_or(mover) == Player::First;
        let payoffs = if let Some(payoffs) = self.graph.payoffs(id) {
            payoffs.iter().map(Fraction::to_string).collect::<Vec<String>>().join(", ")
        } else {
            let score = match (self.graph.state(id), is_first) {
                (State::Won, true) | (State::Lost, false) => self.win.clone(),
                (State::Won, false) | (State::Lost, true) => -&self.win,
                _ => self.graph.score(id).cloned().unwrap_or(Fraction::ZERO),
            };
            format!("{score}, {}", -&score)
        };
        let (label, next) = (self.node_label(id)?, self.outcomes.len() + 1);
        let outcome = *self.outcomes.entry(payoffs.clone()).or_insert(next);
        self.text.push_str(&format!("t {label} {outcome} \"{outcome}\" {{ {payoffs} }}\n"));
        Ok(())
    }

    fn write_choice(&mut self, id: Id, mover: Player) -> Result<Rc<Choices>> {
        let by_turns = Owner::Player(usize::from(mover == Player::Second));
        let owner = if self.graph.has_turns() { self.graph.owner(id) } else { by_turns };
        let count = self.sets.entry(owner).or_default();
        let set = match self.graph.information_set(id) {
            Some(shared) => *self.shared_sets.entry(shared).or_insert(*count + 1),
            None => *count + 1,
        };
        *count = set.max(*count);
        let (label, choices) = (self.node_label(id)?, self.choices(id)?);
        let head = match owner {
            Owner::Player(seat) => format!("p {label} {}", seat + 1),
            Owner::Chance => format!("c {label}"),
        };
        self.text.push_str(&format!("{head} {set} \"\" {{ {} }} 0\n", choices.listed));
        Ok(choices)
    }

    fn choices(&mut self, id: Id) -> Result<Rc<Choices>> {
        if let Some(known) = self.choices.get(&id) {
            return Ok(known.clone());
        }
        let probabilities: HashMap<Id, &Fraction> =
            self.graph.successors(id).zip(self.graph.chances(id).into_iter().flatten()).collect();
        let (mut labels, mut children, mut listed) = (Labels::default(), Vec::new(), Vec::new());
        for edge in self.graph.named_edges(id, |_| true)? {
            let probability = probabilities.get(&edge.to);
            let names = if self.all_moves && probability.is_none() {
                edge.names
            } else {
                vec![edge.names.join(", ")]
            };
            for name in names {
                children.push(edge.to);
                listed.push(labels.fresh(&name));
                listed.extend(probability.map(|probability| probability.to_string()));
            }
        }
        let choices = Rc::new(Choices { children, listed: listed.join(" ") });
        if !self.is_typed_tree {
            self.choices.insert(id, choices.clone());
        }
        Ok(choices)
    }

    fn node_label(&mut self, id: Id) -> Result<String> {
        let own = if self.is_typed_tree { self.graph.label(id)? } else { None };
        Ok(self.node_labels.fresh(&own.unwrap_or_else(|| self.graph.spell(id))))
    }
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

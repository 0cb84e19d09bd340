//! Reads Gambit's extensive games, version 2.

use std::rc::Rc;

use foldhash::HashMap;

use super::limits;
use super::numbers::{distribution, looks_numeric, number, probability, sum};
use super::tree::{Leaf, NodeId, NodeKind, Tree};
use super::typing::{
    after_comments, cited, fault, first_character, is_blank, opening_comment, place, quoted, tidy,
};
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::{Sentence, sentence};
use crate::base::source::Source;

/// The number by which chance owns information sets. Players count from 1.
const CHANCE: u64 = 0;

/// An information set's owner, and its place among all sets.
type OwnedSet = (u64, usize);

pub fn read(source: &Source) -> Result<Tree> {
    let mut reader = EfgReader {
        source,
        rest: &source.text,
        tree: Tree::default(),
        sets: Vec::new(),
        set_numbers: HashMap::default(),
        outcomes: HashMap::default(),
        payoffs_added: 0,
    };
    reader.read_prologue()?;
    reader.read_nodes()?;
    let EfgReader { mut tree, sets, .. } = reader;
    for node in &mut tree.nodes {
        if let NodeKind::Player { set, .. } = &mut node.kind {
            *set = set.filter(|&set| sets[set as usize].is_shared);
        }
    }
    Ok(tree)
}

#[derive(PartialEq)]
struct Actions {
    set_name: String,
    names: Vec<Rc<str>>,
    /// Empty unless they are chance's.
    probabilities: Rc<[Fraction]>,
}

struct InformationSet<'a> {
    actions: Actions,
    declared_at: &'a str,
    is_shared: bool,
}

struct Declared<'a> {
    name: String,
    payoffs: Rc<[Fraction]>,
    at: &'a str,
}

/// A node that still lacks children.
struct Parent<'a> {
    id: NodeId,
    text: &'a str,
    set: usize,
    children: usize,
    /// The sum of the outcomes on the way here, this node's included.
    earned: Option<Rc<[Fraction]>>,
}

struct EfgReader<'a> {
    source: &'a Source,
    rest: &'a str,
    tree: Tree,
    sets: Vec<InformationSet<'a>>,
    /// By the owner's number and the file's number for the set.
    set_numbers: HashMap<(u64, u64), usize>,
    outcomes: HashMap<u64, Declared<'a>>,
    payoffs_added: usize,
}

impl<'a> EfgReader<'a> {
    fn read_prologue(&mut self) -> Result<()> {
        let [kind, version, numbers] = [self.word(), self.word(), self.word()];
        let wrong = if !kind.eq_ignore_ascii_case("EFG") {
            Some((kind, sentence!("efg.not-extensive-game")))
        } else if version != "2" {
            Some((version, sentence!("efg.only-version-format")))
        } else {
            (!["R", "D", "r", "d"].contains(&numbers)).then_some((numbers, sentence!("efg.letter-missing")))
        };
        if let Some((word, cause)) = wrong {
            return Err(fault(self.source, word, cause).advise(sentence!("efg.file-begins-efg")));
        }
        self.tree.title = Some(tidy(&self.string(sentence!("efg.title"))?)).filter(|title| !title.is_empty());
        let list = self.open(sentence!("efg.list-players"))?;
        while !self.closes() {
            let name = tidy(&self.string(sentence!("efg.players-name"))?);
            self.tree.players.push(name);
            limits::PLAYERS.check(self.tree.players.len())?;
        }
        if self.tree.players.is_empty() {
            return Err(
                fault(self.source, list, sentence!("efg.game-no-players")).advise(sentence!("efg.name-them"))
            );
        }
        let comment = self.optional_string()?;
        self.tree.description =
            comment.map_or_else(|| opening_comment(&self.source.text), |text| text.trim().to_owned());
        Ok(())
    }

    fn read_nodes(&mut self) -> Result<()> {
        let nothing: Rc<[Fraction]> = vec![Fraction::ZERO; self.tree.players.len()].into();
        let mut parents: Vec<Parent<'a>> = Vec::new();
        loop {
            self.skip();
            if let ("", Some(parent)) = (self.rest, parents.last()) {
                let (found, wanted) = (parent.children, self.sets[parent.set].actions.names.len());
                let cause = sentence!("efg.file-ends-after", found, wanted);
                return Err(fault(self.source, parent.text, cause).advise(sentence!("efg.add-node-actions")));
            }
            let (text, name, mover) = self.read_node()?;
            let before = parents.last().and_then(|parent| parent.earned.clone());
            let earned = self.read_outcome(text, before)?;
            let kind = match mover {
                None => NodeKind::Leaf(Leaf::Payoffs(earned.clone().unwrap_or_else(|| nothing.clone()))),
                Some((CHANCE, set)) => NodeKind::Chance(self.sets[set].actions.probabilities.clone()),
                Some((player, set)) => NodeKind::Player { seat: player as u32 - 1, set: Some(set as u32) },
            };
            let id = self.tree.add(parents.last().map(|parent| parent.id), kind)?;
            self.tree[id].name = Some(name).filter(|name| !name.is_empty()).map(Into::into);
            if let Some(parent) = parents.last_mut() {
                let names = &self.sets[parent.set].actions.names;
                self.tree[id].arrival = Some(names[parent.children].clone()).filter(|name| !name.is_empty());
                parent.children += 1;
                if parent.children == names.len() {
                    parents.pop();
                }
            }
            parents.extend(mover.map(|(_, set)| Parent { id, text, set, children: 0, earned }));
            if parents.is_empty() {
                return self.finish();
            }
        }
    }

    fn finish(&mut self) -> Result<()> {
        self.skip();
        if self.rest.is_empty() {
            return Ok(());
        }
        Err(fault(self.source, self.rest, sentence!("efg.tree-complete-file"))
            .advise(sentence!("efg.remove-rest-add")))
    }

    /// A node up to its outcome: its letter, its name, and unless it is a leaf its owner and set.
    fn read_node(&mut self) -> Result<(&'a str, String, Option<OwnedSet>)> {
        let letter = self.word();
        if !["c", "p", "t", "C", "P", "T"].contains(&letter) {
            return Err(self
                .expected(letter, sentence!("efg.node"))
                .advise(sentence!("efg.node-begins-chance")));
        }
        let name = tidy(&self.string(sentence!("efg.nodes-name"))?);
        let owner = match letter {
            "t" | "T" => return Ok((letter, name, None)),
            "c" | "C" => CHANCE,
            _ => self.read_player()?,
        };
        Ok((letter, name, Some((owner, self.read_set(owner)?))))
    }

    fn read_player(&mut self) -> Result<u64> {
        let ((text, player), count) = (self.whole(sentence!("efg.players-number"))?, self.tree.players.len());
        if (1..=count as u64).contains(&player) {
            return Ok(player);
        }
        Err(fault(self.source, text, sentence!("efg.no-player", player))
            .advise(sentence!("efg.first-line-names", count)))
    }

    fn read_set(&mut self, owner: u64) -> Result<usize> {
        let (text, number) = self.whole(sentence!("efg.number-information-set"))?;
        let actions = self.optional_string()?.map(|name| self.read_actions(name, owner)).transpose()?;
        if let Some(&index) = self.set_numbers.get(&(owner, number)) {
            if actions.is_some_and(|actions| actions != self.sets[index].actions) {
                return Err(self.mismatch(
                    text,
                    sentence!("efg.information-set"),
                    self.sets[index].declared_at,
                ));
            }
            self.sets[index].is_shared = true;
            return Ok(index);
        }
        let actions = actions.ok_or_else(|| {
            fault(self.source, text, sentence!("efg.information-set-no", number))
                .advise(sentence!("efg.where-first-appears"))
        })?;
        self.set_numbers.insert((owner, number), self.sets.len());
        self.sets.push(InformationSet { actions, declared_at: text, is_shared: false });
        Ok(self.sets.len() - 1)
    }

    fn read_actions(&mut self, set_name: String, owner: u64) -> Result<Actions> {
        let list = self.open(sentence!("efg.list-actions"))?;
        let (mut names, mut branches) = (Vec::new(), Vec::new());
        while !self.closes() {
            names.push(tidy(&self.string(sentence!("efg.actions-name"))?).into());
            limits::NODES.check(names.len())?;
            if owner == CHANCE {
                let word = self.word();
                if !looks_numeric(word) {
                    return Err(self
                        .expected(word, sentence!("efg.actions-probability"))
                        .advise(sentence!("efg.write-heads")));
                }
                branches.push(probability(self.source, word)?);
            }
        }
        if names.is_empty() {
            return Err(fault(self.source, list, sentence!("efg.node-no-actions"))
                .advise(sentence!("efg.name-some-make")));
        }
        let probabilities =
            if owner == CHANCE { distribution(self.source, list, &branches)? } else { Vec::new() };
        Ok(Actions { set_name, names, probabilities: probabilities.into() })
    }

    /// What has been earned `before` this node, together with the node's own outcome.
    fn read_outcome(&mut self, node: &str, before: Option<Rc<[Fraction]>>) -> Result<Option<Rc<[Fraction]>>> {
        let (at, number) = self.whole(sentence!("efg.number-outcome-none"))?;
        if let Some(name) = self.optional_string()? {
            if number == 0 {
                return Err(fault(self.source, at, sentence!("efg.outcome-stands-none"))
                    .advise(sentence!("efg.give-outcome-another")));
            }
            let payoffs = self.read_payoffs()?;
            match self.outcomes.get(&number) {
                Some(first) if first.name != name || first.payoffs != payoffs => {
                    return Err(self.mismatch(at, sentence!("efg.outcome"), first.at));
                }
                Some(_) => {}
                None => drop(self.outcomes.insert(number, Declared { name, payoffs, at })),
            }
        }
        if number == 0 {
            return Ok(before);
        }
        let own = self.outcomes.get(&number).map(|outcome| outcome.payoffs.clone()).ok_or_else(|| {
            fault(self.source, at, sentence!("efg.outcome-no-payoffs", number))
                .advise(sentence!("efg.where-first-appears-give"))
        })?;
        let Some(before) = before else { return Ok(Some(own)) };
        self.payoffs_added += own.len();
        limits::PAYOFFS.check(self.payoffs_added)?;
        let totals = before.iter().zip(own.iter()).map(|(one, other)| sum(self.source, node, one, other));
        totals.collect::<Result<_>>().map(Some)
    }

    fn read_payoffs(&mut self) -> Result<Rc<[Fraction]>> {
        let (list, players) = (self.open(sentence!("efg.list-payoffs"))?, self.tree.players.len());
        let mut words = Vec::new();
        while !self.closes() {
            let word = self.word();
            if !looks_numeric(word) {
                return Err(self
                    .expected(word, sentence!("efg.payoff"))
                    .advise(sentence!("efg.write-payoffs")));
            }
            words.push(word);
            limits::PLAYERS.check(words.len())?;
        }
        // A comma inside a word is a decimal comma if the words alone are as many as the players.
        let has_decimal_commas = words.len() == players && players > 1;
        let split = words.iter().flat_map(|word| word.split(|mark| mark == ',' && !has_decimal_commas));
        let payoffs: Vec<&str> = split.take(2 * players + 1).collect();
        if payoffs.len() != players {
            let cause = sentence!("efg.game-players-outcome", players, count = payoffs.len());
            let error = fault(self.source, list, cause).advise(sentence!("efg.give-one-payoff"));
            let has_commas = payoffs.len() > words.len();
            return Err(if has_commas {
                error.advise(sentence!("efg.decimal-comma-ambiguous"))
            } else {
                error
            });
        }
        payoffs.into_iter().map(|payoff| number(self.source, payoff)).collect()
    }

    fn mismatch(&self, number: &str, what: Sentence, first: &str) -> Error {
        let line = place(self.source, first).line.unwrap_or(1);
        fault(self.source, number, sentence!("efg.differs-description-line", what, number, line))
            .advise(sentence!("efg.repeat-description-exactly"))
    }

    /// Passes over white space, and the commas and semicolons that people put in lists.
    fn skip(&mut self) {
        loop {
            self.rest = after_comments(self.rest);
            let Some(rest) = self.rest.strip_prefix([',', ';']) else { return };
            self.rest = rest;
        }
    }

    /// The next word outside quotes, which is empty before a quote or a brace.
    fn word(&mut self) -> &'a str {
        self.skip();
        let ends = |next: char| is_blank(next) || matches!(next, '"' | '“' | '{' | '}' | ';');
        let (word, rest) = self.rest.split_at(self.rest.find(ends).unwrap_or(self.rest.len()));
        self.rest = rest;
        word.trim_end_matches(',')
    }

    fn whole(&mut self, what: Sentence) -> Result<(&'a str, u64)> {
        let word = self.word();
        let number =
            word.parse().map_err(|_| self.expected(word, what).advise(sentence!("efg.players-node-name")))?;
        Ok((word, number))
    }

    fn optional_string(&mut self) -> Result<Option<String>> {
        self.skip();
        let Some((text, rest)) = quoted(self.source, self.rest)? else { return Ok(None) };
        self.rest = rest;
        Ok(Some(text))
    }

    fn string(&mut self, what: Sentence) -> Result<String> {
        self.optional_string()?.ok_or_else(|| {
            let word = self.word();
            self.expected(word, what).advise(sentence!("efg.name-stands-double"))
        })
    }

    /// Passes the brace that opens a list, and returns it.
    fn open(&mut self, what: Sentence) -> Result<&'a str> {
        self.skip();
        if !self.rest.starts_with('{') {
            let word = self.word();
            return Err(self
                .expected(word, what)
                .advise(sentence!("efg.list-stands-between"))
                .advise(sentence!("efg.players-node-name")));
        }
        let (brace, rest) = self.rest.split_at(1);
        self.rest = rest;
        Ok(brace)
    }

    fn closes(&mut self) -> bool {
        self.skip();
        self.rest.strip_prefix('}').map(|rest| self.rest = rest).is_some()
    }

    /// The error for a `word` that has just been read in the place of `what`.
    fn expected(&self, word: &str, what: Sentence) -> Error {
        let found = if word.is_empty() { first_character(self.rest) } else { word };
        let shown = if found.is_empty() { "the end of the file".to_owned() } else { cited(found) };
        fault(self.source, found, sentence!("efg.expected-found", what, shown))
    }
}

//! How a sentence tells a move: by what the figure shows of it, or as a player would.

use indexmap::IndexMap;

use super::grundy_words::PartMove;
use super::options::Part;
use super::plan::{MoveNames, Telling};
use super::square_names;
use super::subject::Subject;
use crate::base::error::Result;
use crate::graph::Id;
use crate::solve::{Move, Solved};

/// Of more moves than a sentence may name, it names these few.
const EXAMPLES: usize = 3;

/// The key of the phrase that tells a move, and what goes into it.
type Told = (&'static str, String);

/// What a built-in game's move does to its numbers.
struct Action {
    phrase: &'static str,
    amount: String,
    names_pile: bool,
}

impl Subject<'_> {
    /// "by moving to 3,7 or 5,5", with at most `most` moves.
    pub fn best_moves(&self, most: usize) -> Result<String> {
        self.how(self.start, &self.start.best_moves()?, most)
    }

    /// The same for any moves from `from`.
    pub fn how(&self, from: Solved<'_>, moves: &[Move<'_>], most: usize) -> Result<String> {
        let (language, shown) = (self.language, if moves.len() > most { EXAMPLES } else { moves.len() });
        let mut by_phrase: IndexMap<(&str, Option<usize>), Vec<String>> = IndexMap::new();
        for (place, choice) in moves[..shown].iter().enumerate() {
            let (key, words) = self.tell(from, choice)?;
            // "2 from the pile of 3 or 4 from the pile of 5" can be read in two ways.
            let names_pile = self.options.tells_actions
                && self.action(&choice.names[0]).is_some_and(|action| action.names_pile);
            by_phrase.entry((key, names_pile.then_some(place))).or_default().push(words);
        }
        let phrase =
            |((key, _), words)| language.say(key, &[("moves", &language.list::<String>("list.or", words))]);
        let how = language.list("list.or-clause", by_phrase.into_iter().map(phrase));
        Ok(if shown < moves.len() {
            language.say("how.among", &[("how", &how), ("n", &moves.len())])
        } else {
            how
        })
    }

    /// The bare name of the move between two positions.
    pub fn move_name(&self, from: Solved<'_>, to: Solved<'_>) -> Result<Option<String>> {
        let choice = from.moves()?.into_iter().find(|choice| choice.to().id == to.id);
        choice.map(|choice| Ok(self.tell(from, &choice)?.1)).transpose()
    }

    /// "take 3", for a move that does something to a number.
    pub fn order_for(&self, choice: &Move<'_>) -> Option<String> {
        let Action { phrase, amount, .. } = self.action(&choice.names[0])?;
        Some(self.language.say(&format!("screen.{phrase}"), &[("moves", &amount)]))
    }

    fn tell(&self, from: Solved<'_>, choice: &Move<'_>) -> Result<Told> {
        let (graph, name, to) = (from.graph(), &choice.names[0], choice.to());
        let label = graph.label(to.id)?;
        if self.plan.move_names == MoveNames::NamesAndNodes {
            let label = label.filter(|label| !label.is_empty() && self.options.shows(Part::Names, true));
            return Ok(match label {
                _ if !self.facts().is_invented(name) => ("how.playing", self.quoted(name)),
                Some(label) => ("how.moving", label),
                None if self.options.shows(Part::Moves, false) => ("how.playing", name.clone()),
                None => ("how.branch", self.place_of(from, to.id).to_string()),
            });
        }
        if let Some(part) = graph.moved_part(from.id, to.id).filter(|_| !name.contains(" + ")) {
            // A bare step, such as -1, would read as a number, and a change has one spelling in a figure.
            let step =
                PartMove::new(from, to)?.filter(|_| name.starts_with(['-', '−', '+']) || name.contains('→'));
            let named = || self.language.say("sum.move", &[("move", name), ("part", &(part + 1))]);
            return Ok(("how.playing", step.map_or_else(named, |step| step.in_words(self.language))));
        }
        if let Some(action) = self.action(name).filter(|_| self.options.tells_actions) {
            return Ok((action.phrase, action.amount));
        }
        let (is_named, is_board) = (*name != to.position(), label.is_none() && self.has_boards()?);
        Ok(if is_board && let Some(squares) = square_names::of_unnamed_move(from, choice)? {
            ("how.playing", squares)
        } else if is_named && (is_board || self.plan.move_names == MoveNames::Names) {
            ("how.playing", self.quoted(name))
        } else if self.shares_label(to)? {
            ("how.moving", self.spelt_in_words(to))
        } else {
            ("how.moving", self.in_words(to)?)
        })
    }

    /// Of a move that is named `-3`, `+1`, `×2`, or `6→2` in Nim.
    fn action(&self, name: &str) -> Option<Action> {
        let at = name.find(['-', '−', '+', '×', '→']).filter(|_| self.analysis.identity.built_in)?;
        let (pile, (sign, rest)) = (&name[..at], name[at..].split_at(name[at..].ceil_char_boundary(1)));
        let number: u64 = rest.parse().ok()?;
        let (key, phrase, amount) = match sign {
            "+" => ("add", "how.adding", number),
            "×" => ("multiply", "how.multiplying", number),
            "→" => ("take", "how.taking", pile.parse::<u64>().ok()?.checked_sub(number)?),
            _ => ("take", "how.taking", number),
        };
        let at_pile = || self.language.say(&format!("move.{key}"), &[("amount", &amount), ("pile", &pile)]);
        let names_pile = !pile.is_empty();
        Some(Action { phrase, amount: if names_pile { at_pile() } else { amount.to_string() }, names_pile })
    }

    /// The move's place among its siblings as they are drawn, from 1.
    fn place_of(&self, from: Solved<'_>, to: Id) -> usize {
        let mut siblings: Vec<Solved<'_>> = from.successors().collect();
        self.options.search.order.arrange(from, &mut siblings, |&after| after);
        1 + siblings.iter().take_while(|after| after.id != to).count()
    }

    /// A name that the user has typed may be any word, such as "in", so it is set off.
    pub fn quoted(&self, name: &str) -> String {
        let is_a_word = name.chars().all(|sign| sign.is_alphabetic() || sign == ' ');
        if is_a_word { self.language.say("verdict.quoted", &[("name", &name)]) } else { name.to_owned() }
    }

    /// Whether another vertex of a typed graph shows the same text, which then names neither.
    pub fn shares_label(&self, vertex: Solved<'_>) -> Result<bool> {
        let (graph, name) = (vertex.graph(), vertex.graph().name(vertex.id)?);
        let is_twin = |id: Id| id != vertex.id && graph.name(id).is_ok_and(|other| other == name);
        Ok(self.plan.telling == Telling::Graph && name != vertex.position() && graph.ids().any(is_twin))
    }
}

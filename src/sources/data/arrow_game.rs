//! Arrows as a game: a token follows them, and a player with no move loses. With `levels`, ends that
//! are numbers make it a typed tree.

use std::rc::Rc;

use super::arrows::{Arrows, VertexId};
use super::scored_arrows::{ends, scored_tree};
use super::tree_game::{LEVELS, SHUFFLE, TreeGame, TypedTree, levels, shuffle};
use super::typing::{cited, tidy};
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::rules::{Arguments, Ending, Facts, Family, Game, Moves, Parameter, Payoff, Player};

#[derive(Clone)]
pub struct ArrowGame {
    name: String,
    arrows: Rc<Arrows>,
    has_scores: bool,
    /// With `levels`, this is the game, and positions are its nodes.
    scored: Option<(TypedTree, TreeGame)>,
}

impl ArrowGame {
    pub fn new(name: &str, mut arrows: Arrows) -> Self {
        let ends = ends(&arrows);
        if ends.are_the_only_numbers {
            arrows.notes.add(
                Error::input(sentence!("arrow-game.ends-graph-numbers"))
                    .advise(sentence!("arrow-game.take-them-scores")),
            );
        }
        Self { name: name.to_owned(), arrows: Rc::new(arrows), has_scores: ends.has_scores, scored: None }
    }

    fn tree(&self) -> Option<&TreeGame> {
        self.scored.as_ref().map(|(_, game)| game)
    }
}

impl Family for ArrowGame {
    type Game = Self;

    fn name(&self) -> String {
        self.name.clone()
    }

    fn description(&self) -> String {
        self.arrows.description.clone()
    }

    fn parameters(&self) -> Vec<Parameter> {
        if self.has_scores { vec![Parameter { default: None, ..levels(2) }, shuffle()] } else { Vec::new() }
    }

    fn game(&self, arguments: &Arguments) -> Result<Self> {
        if arguments.get(LEVELS).is_none() {
            return match arguments.number(SHUFFLE) {
                0 => Ok(self.clone()),
                _ => Err(Error::input(sentence!("arrow-game.shuffle-tree-scores"))
                    .advise(sentence!("arrow-game.add-levels-max"))),
            };
        }
        let tree = TypedTree::new("", scored_tree(&self.arrows)?);
        let game = tree.game(arguments)?;
        Ok(Self { scored: Some((tree, game)), ..self.clone() })
    }

    fn start(&self, _: &Self, _: &Arguments) -> Result<VertexId> {
        Ok(0)
    }

    fn all_starts(&self, game: &Self) -> Option<Vec<VertexId>> {
        game.scored.is_none().then(|| (0..self.arrows.names.len() as VertexId).collect())
    }

    fn facts(&self, game: &Self) -> Facts {
        if let Some((tree, game)) = &game.scored {
            return tree.facts(game);
        }
        let obvious_moves = self.arrows.leaving.iter().flatten().all(|(_, name)| name.is_none());
        Facts {
            obvious_moves,
            is_arrows: true,
            notes: self.arrows.notes.messages.clone(),
            ..Facts::default()
        }
    }
}

impl Game for ArrowGame {
    type Position = VertexId;

    fn moves(&self, &from: &VertexId, moves: &mut Moves<'_, VertexId>) -> Result<()> {
        if let Some(tree) = self.tree() {
            return tree.moves(&from, moves);
        }
        for (to, name) in &self.arrows.leaving[from as usize] {
            moves.add(*to, || name.as_deref().map_or_else(|| self.spell(to), str::to_owned))?;
        }
        Ok(())
    }

    fn spell(&self, &vertex: &VertexId) -> String {
        self.tree().map_or_else(|| self.arrows.names[vertex as usize].clone(), |tree| tree.spell(&vertex))
    }

    fn ending(&self, node: &VertexId) -> Result<Option<Ending>> {
        self.tree().map_or(Ok(None), |tree| tree.ending(node))
    }

    fn payoff(&self, node: &VertexId) -> Result<Option<Payoff>> {
        self.tree().map_or(Ok(None), |tree| tree.payoff(node))
    }

    fn turn(&self, node: &VertexId) -> Result<Option<Player>> {
        self.tree().map_or(Ok(None), |tree| tree.turn(node))
    }

    fn seat(&self, node: &VertexId) -> Option<usize> {
        self.tree()?.seat(node)
    }

    fn label(&self, &vertex: &VertexId) -> Result<Option<String>> {
        if let Some(tree) = self.tree() {
            return tree.label(&vertex);
        }
        Ok(self.arrows.labels[vertex as usize]
            .as_deref()
            .filter(|label| !label.is_empty())
            .map(str::to_owned))
    }

    fn parse(&self, text: &str) -> Result<Option<VertexId>> {
        if let Some(tree) = self.tree() {
            return tree.parse(text);
        }
        let Arrows { names, labels, .. } = &*self.arrows;
        let by_label = || labels.iter().position(|label| label.as_deref() == Some(text));
        names.get_index_of(&tidy(text)).or_else(by_label).map(|vertex| Some(vertex as VertexId)).ok_or_else(
            || {
                let examples: Vec<&str> = names.iter().take(6).map(String::as_str).collect();
                Error::input(sentence!("arrow-game.graph-no-vertex", text = cited(text)))
                    .advise(sentence!("arrow-game.first-vertices", examples = examples.join(", ")))
            },
        )
    }

    /// A vertex called 3 is no pile of three.
    fn numbers(&self, _: &VertexId) -> Option<Vec<i64>> {
        None
    }
}

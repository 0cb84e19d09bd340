//! The documents that each command makes.

use std::collections::HashSet;
use std::rc::Rc;

use super::document::{Content, Document};
use super::style::Style;
use super::unused;
use crate::analysis::Analysis;
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::present::exercises::Worksheet;
use crate::present::report::Listed;
use crate::present::subject::Subject;
use crate::present::views::{self, SeveralStarts};
use crate::render::sheets::{self, Side};
use crate::sources::Rules;

const MOST_FIGURES: usize = 500;
const LONGEST_NAME: usize = 80;

impl Analysis {
    /// Who wins, how soon, and by which moves: what `gametree solve` prints.
    pub fn answer(&self, style: &Style) -> Document<'_> {
        Document::new(
            self.file_name(&["answer"]),
            Content::Answer { analysis: self, listed: Listed::Starts },
            style,
        )
    }

    /// The same with every position and its moves: `gametree solve --all`.
    pub fn full_answer(&self, style: &Style) -> Document<'_> {
        Document::new(
            self.file_name(&["positions"]),
            Content::Answer { analysis: self, listed: Listed::AllPositions },
            style,
        )
    }

    /// The tree's size against the graph's, as a table or as a chart: `gametree count`.
    pub fn sizes(&self, style: &Style) -> Document<'_> {
        Document::new(self.file_name(&["growth"]), Content::Sizes(self), style)
    }

    /// A figure for each start, or one table of them all: `gametree draw`.
    pub fn figures(&self, style: &Style) -> Result<Vec<Document<'_>>> {
        let options = &style.options;
        views::check_options(style.shown(), options)?;
        let flags = [(options.blank, "blank"), (options.steps, "steps")].into_iter().filter(|(set, _)| *set);
        let words: Vec<&str> = style.view_names().into_iter().chain(flags.map(|(_, word)| word)).collect();
        let name = self.file_name(&words);
        let figure = |index: Option<usize>| {
            Document::new(name.clone(), Content::Figure { analysis: self, index }, style)
        };
        // Each figure may have to walk the whole graph, to say how much of it is hidden.
        let largest = self.results().map(|start| start.graph().len()).max().unwrap_or(1);
        let most = MOST_FIGURES.min(self.search.max_positions.max(1_000_000).saturating_mul(5) / largest);
        let is_one_figure = style.shown().iter().all(|view| match view.spec().several_starts {
            SeveralStarts::None => false,
            SeveralStarts::WholeGraph(_) => self.is_whole_graph(),
            SeveralStarts::Any(_) => true,
        });
        match self.len() {
            2.. if is_one_figure => Ok(vec![figure(None)]),
            _ if self.is_whole_graph() => {
                let reached: HashSet<_> =
                    self.results().flat_map(|at| at.successors()).map(|at| at.id).collect();
                Ok(vec![figure(self.results().position(|at| !reached.contains(&at.id)).or(Some(0)))])
            }
            starts if starts <= most => Ok((0..starts).map(Some).map(figure).collect()),
            starts => {
                Err(Error::limit(sentence!("documents.starts-pass-limit", starts = thousands(starts), most))
                    .advise(sentence!("documents.sweep-shorter-range")))
            }
        }
    }

    /// Exercises on these starts, and their key: `gametree worksheet`.
    pub fn worksheet(&self, worksheet: &Worksheet, style: &Style) -> Result<[Document<'_>; 2]> {
        let (handout, mut messages) = sheets::make(self, worksheet, &style.options, &style.look)?;
        messages.extend(unused::grundy(&Subject::whole(self, &style.options)).map(|note| note.sentence));
        let name = self.file_name(&["worksheet"]);
        let handout = Rc::new(handout);
        let content = |side, messages| Content::Worksheet { handout: handout.clone(), side, messages };
        let key = Document::new(format!("{name}-key"), content(Side::Key, Vec::new()), style);
        Ok([Document::new(name, content(Side::Sheet, messages), style), key])
    }

    /// The game, what the user set, and `words`, in characters that every file system takes.
    fn file_name(&self, words: &[&str]) -> String {
        let arguments = Subject::whole(self, &Default::default()).arguments();
        let given = arguments.0.iter().filter(|argument| argument.given);
        let mut parts =
            vec![Some(&*self.identity.name).filter(|name| !name.is_empty()).unwrap_or("game").to_owned()];
        parts.extend(
            given.map(|argument| format!("{}{}", argument.name, argument.typed().replace("..", "to"))),
        );
        parts.extend(self.search.from.iter().map(|position| format!("from {}", position.replace('.', "_"))));
        let flags = [(self.search.misere, "misere"), (self.search.symmetry, "symmetry")];
        parts.extend(flags.into_iter().filter(|(set, _)| *set).map(|(_, word)| word.to_owned()));
        let text: String = parts.join(" ").chars().take(LONGEST_NAME).collect();
        let pieces = text
            .split(|character: char| !character.is_alphanumeric() && character != '_')
            .filter(|piece| !piece.is_empty());
        pieces.chain(words.iter().copied()).collect::<Vec<&str>>().join("-")
    }
}

impl Rules {
    /// The list of built-in games: `gametree games`.
    pub fn catalogue(style: &Style) -> Document<'static> {
        Document::new("games".to_owned(), Content::Games(None), style)
    }

    /// This game's rules in words, and its parameters: `gametree games GAME`.
    pub fn description(&self, style: &Style) -> Document<'_> {
        Document::new(self.name().to_owned(), Content::Games(Some(self)), style)
    }
}

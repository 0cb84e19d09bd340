//! Games as data. Readers turn text into a `Tree` or into `Arrows`, and each of those is a game.

mod arrow_game;
mod arrows;
mod dot;
mod dot_labels;
mod dot_tokens;
mod edges;
mod efg;
mod formula;
mod information_sets;
mod leaves;
mod letters;
mod limits;
mod literals;
mod nested;
mod node_table;
mod numbers;
mod outline;
mod outline_line;
mod players;
mod random_tree;
mod roles;
mod scored_arrows;
mod shared_nodes;
mod spellings;
mod table;
mod tree;
mod tree_game;
mod typing;

use std::path::Path;

use self::arrow_game::ArrowGame;
use self::arrows::Arrows;
pub use self::random_tree::RandomTree;
use self::tree::Tree;
use self::tree_game::TypedTree;
use super::rules::Rules;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::files::Files;
use crate::base::sentence::sentence;
use crate::base::source::Source;

#[derive(Clone, Copy)]
pub enum Reader {
    Tree(fn(&Source) -> Result<Tree>),
    Arrows(fn(&Source) -> Result<Arrows>),
}

impl Reader {
    /// The reader for files with this extension, which is in lower case.
    pub fn for_extension(extension: &str) -> Option<Self> {
        Some(match extension {
            "json" => Self::Tree(nested::read),
            "tree" | "txt" => Self::Tree(outline_or_nested),
            "efg" => Self::Tree(efg::read),
            "edges" => Self::Arrows(edges::read),
            "csv" | "tsv" => Self::Arrows(table::read),
            "dot" | "gv" => Self::Arrows(dot::read),
            _ => return None,
        })
    }

    pub fn open(self, path: &Path, files: &dyn Files) -> Result<Rules> {
        let text = files.text(path, "game file", limits::LARGEST_FILE)?;
        let stem = path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy();
        self.read(&stem, Source { path: path.display().to_string(), text })
    }

    fn read(self, name: &str, source: Source) -> Result<Rules> {
        let located = |error: Error| match (error.kind(), &error.message().place) {
            (ErrorKind::Limit, None) => error.at(source.whole()),
            _ => error,
        };
        match self {
            Self::Tree(read) => {
                let tree = read(&source).map_err(located)?;
                drop(source);
                let has_title = tree.title.is_some();
                let mut rules = Rules::of(TypedTree::new(name, tree));
                rules.identity.has_title = has_title;
                Ok(rules)
            }
            Self::Arrows(read) => {
                let mut arrows = read(&source).map_err(located)?;
                if arrows.names.is_empty() {
                    return Err(Error::input(sentence!("data.no-vertex-file"))
                        .at(source.whole())
                        .advise(sentence!("data.add-arrow-table")));
                }
                if arrows.leaving.iter().all(Vec::is_empty) {
                    arrows.notes.add(
                        Error::input(sentence!("data.no-arrow-found"))
                            .at(source.whole())
                            .advise(sentence!("data.write-arrow-table")),
                    );
                }
                Ok(Rules::of(ArrowGame::new(name, arrows)))
            }
        }
    }
}

/// The tree that is typed in the place of a file's name, if `text` is meant as one.
pub fn typed_tree(text: &str) -> Option<Result<Rules>> {
    // The Windows command prompt passes single quotes on.
    let text = text.trim();
    let inside = text.strip_prefix(['\'', '‘', '’']).filter(|inside| literals::are_meant(inside));
    let text = inside.map_or(text, |inside| inside.trim_end_matches(['\'', '’']));
    let source = Source { path: "the tree".to_owned(), text: text.replace("\r\n", "\n") };
    literals::are_meant(text).then(|| Reader::Tree(nested::read).read("", source))
}

/// The first line of an outline may look like `a: [b, c]`, so what reads as an outline is one.
fn outline_or_nested(source: &Source) -> Result<Tree> {
    if !literals::are_meant(&source.text) {
        return outline::read(source);
    }
    let may_be_outline = !typing::after_comments(&source.text)
        .lines()
        .next()
        .is_some_and(|line| line.starts_with(['[', '{']) || line.contains('='));
    let outline = may_be_outline.then(|| outline::read(source).ok()).flatten();
    outline.map_or_else(|| nested::read(source), Ok)
}

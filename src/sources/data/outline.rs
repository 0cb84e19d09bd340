//! Reads an outline: a node on each line, with its children indented.

use indexmap::IndexMap;

use super::leaves::{Leaves, is_decimal_with_comma, is_separator, looks_like_leaf};
use super::limits;
use super::numbers::{Probability, ambiguous_comma, distribution, looks_numeric, probability};
use super::outline_line::{Line, lines};
use super::tree::{Leaf, NodeId, NodeKind, Tree};
use super::typing::{cited, fault, is_blank, opening_comment, place, tidy, trimmed};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::source::Source;
use crate::base::text::shortened;

pub fn read(source: &Source) -> Result<Tree> {
    let indents =
        || source.text.lines().map(|line| &line[..line.len() - line.trim_start_matches(is_blank).len()]);
    let with_tab =
        source.text.contains('\t').then(|| indents().find(|indent| indent.contains('\t'))).flatten();
    let Some(with_tab) = with_tab.filter(|_| indents().any(|indent| indent.contains(' '))) else {
        return OutlineReader::new(source).read(4);
    };
    // Tabs and spaces are mixed, and the file does not say how wide its editor showed a tab.
    let mut reading = OutlineReader::new(source).read(4);
    for tab in [2, 8] {
        if reading.as_ref().is_err_and(|error| error.kind() == ErrorKind::Limit) {
            break;
        }
        match (&reading, OutlineReader::new(source).read(tab)) {
            (Ok(tree), Ok(other)) if *tree != other => {
                return Err(fault(source, with_tab, "the tree depends on how wide a tab is")
                    .hint("indent every line with spaces, or every line with tabs"));
            }
            (Err(_), Ok(other)) => reading = Ok(other),
            _ => {}
        }
    }
    reading
}

/// A node to which more children may come.
struct Ancestor<'a> {
    id: NodeId,
    text: &'a str,
    indent: usize,
    children_indent: Option<usize>,
    /// Under chance, those of the children so far.
    probabilities: Option<Vec<Probability>>,
}

struct OutlineReader<'a> {
    source: &'a Source,
    tree: Tree,
    leaves: Leaves<'a>,
    ancestors: Vec<Ancestor<'a>>,
    /// The names as first written, by their lower case.
    players: IndexMap<String, String, foldhash::fast::FixedState>,
    are_players_declared: bool,
    has_chance: bool,
    /// The first leaf such as `1,5`.
    comma_leaf: Option<&'a str>,
}

impl<'a> OutlineReader<'a> {
    fn new(source: &'a Source) -> Self {
        Self {
            source,
            tree: Tree::default(),
            leaves: Leaves::new(source),
            ancestors: Vec::new(),
            players: IndexMap::default(),
            are_players_declared: false,
            has_chance: false,
            comma_leaf: None,
        }
    }

    fn read(mut self, tab: usize) -> Result<Tree> {
        let mut lines = lines(&self.source.text, tab).peekable();
        if let Some(names) = lines.peek().and_then(|&(_, text)| declared_players(text)) {
            self.declare(names)?;
            lines.next();
        }
        while let Some((indent, text)) = lines.next() {
            let has_children = lines.peek().is_some_and(|&(next, _)| next > indent);
            self.close_down_to(indent)?;
            self.check_indent(indent, text)?;
            self.add(&Line::read(self.source, text)?, indent, has_children)?;
        }
        self.close_down_to(0)?;
        if self.tree.nodes.is_empty() {
            return Err(Error::input("there is no tree in this file")
                .at(self.source.whole())
                .hint("write nested lists such as [[3, 12], [2, 4]], or a node on each line"));
        }
        self.seat_players()?;
        self.tree.description = opening_comment(&self.source.text);
        Ok(self.tree)
    }

    fn declare(&mut self, names: &'a str) -> Result<()> {
        let names = names.split(" #").next().unwrap_or(names);
        for typed in names.split(is_separator).map(trimmed).filter(|name| !name.is_empty()) {
            let name = tidy(typed.trim_matches(['"', '“', '”']));
            if self.players.insert(name.to_lowercase(), name).is_some() {
                return Err(fault(
                    self.source,
                    typed,
                    format!("the player {} is listed twice", cited(typed)),
                )
                .hint("give each player a name of their own"));
            }
            limits::PLAYERS.check(self.players.len())?;
        }
        self.are_players_declared = !self.players.is_empty();
        Ok(())
    }

    fn close_down_to(&mut self, indent: usize) -> Result<()> {
        while let Some(ancestor) = self.ancestors.pop_if(|ancestor| ancestor.indent >= indent) {
            if let Some(branches) = ancestor.probabilities {
                let probabilities = distribution(self.source, ancestor.text, &branches)?;
                self.tree[ancestor.id].kind = NodeKind::Chance(probabilities.into());
            }
        }
        Ok(())
    }

    fn check_indent(&mut self, indent: usize, text: &str) -> Result<()> {
        let Some(parent) = self.ancestors.last_mut() else {
            if self.tree.nodes.is_empty() {
                return Ok(());
            }
            return Err(fault(self.source, text, "a tree has one root, and this line would be a second")
                .hint("indent it under its parent"));
        };
        if *parent.children_indent.get_or_insert(indent) != indent {
            return Err(fault(self.source, text, "this line's indent matches that of no line above it")
                .hint("indent all the children of a node by the same amount"));
        }
        Ok(())
    }

    fn add(&mut self, line: &Line<'a>, indent: usize, has_children: bool) -> Result<()> {
        let arrival = self.arrival(line)?;
        let kind = if has_children { self.owner(line)? } else { self.leaf(line)? };
        let probabilities = matches!(kind, NodeKind::Chance(_)).then(Vec::new);
        let id = self.tree.add(self.ancestors.last().map(|parent| parent.id), kind)?;
        self.tree[id].name = line.name.as_deref().map(Box::from);
        self.tree[id].arrival = Some(arrival).filter(|name| !name.is_empty()).map(Into::into);
        if has_children {
            self.ancestors.push(Ancestor {
                id,
                text: line.node,
                indent,
                children_indent: None,
                probabilities,
            });
        }
        Ok(())
    }

    /// The name of the line's move. Its probability goes to the parent.
    fn arrival(&mut self, line: &Line<'a>) -> Result<String> {
        let Some(parent) = self.ancestors.last_mut() else {
            return match line.arrival {
                "" => Ok(String::new()),
                arrival => Err(fault(self.source, arrival, "no move leads to the root")
                    .hint("the first line says who moves first, such as MAX; begin a title with #")),
            };
        };
        let Some(probabilities) = &mut parent.probabilities else {
            return Line::unquoted(self.source, line.arrival);
        };
        let (name, chance) = line.name_and_probability();
        if !looks_numeric(chance) {
            let place = if line.arrival.is_empty() { line.node } else { line.arrival };
            return Err(fault(self.source, place, "this branch of chance has no probability")
                .hint("end the move with its probability, as in `heads 1/2: 3`"));
        }
        probabilities.push(probability(self.source, chance)?);
        Line::unquoted(self.source, name)
    }

    fn owner(&mut self, line: &Line<'a>) -> Result<NodeKind> {
        let name = Line::unquoted(self.source, line.node)?;
        let key = name.to_lowercase();
        if let Some(seat) = self.players.get_index_of(&key) {
            return Ok(NodeKind::Player { seat: seat as u32, set: None });
        }
        if key == "chance" || key == "nature" {
            self.has_chance = true;
            return Ok(NodeKind::Chance([].into()));
        }
        if looks_like_leaf(line.node) && !line.node.contains(char::is_alphabetic)
            || Leaf::from_word(line.node).is_some()
        {
            return Err(fault(
                self.source,
                line.node,
                format!("the leaf {} has lines under it", cited(line.node)),
            )
            .hint("indent the next line less, or say who moves here: MAX, MIN, chance or a player")
            .hint("if players are called by numbers, list them first: `players: 1, 2`"));
        }
        if self.are_players_declared {
            let place = place(self.source, line.node);
            return Err(Error::unknown("player", &name, self.players.values()).at(place));
        }
        self.check_new_player(line.node, &name)?;
        self.players.insert(key, name);
        limits::PLAYERS.check(self.players.len())?;
        Ok(NodeKind::Player { seat: self.players.len() as u32 - 1, set: None })
    }

    /// Refuses a keyword with a slip in it, which would otherwise pass for a player's name.
    fn check_new_player(&self, text: &str, name: &str) -> Result<()> {
        let cure =
            if let Some((keyword @ ("MAX" | "MIN" | "max" | "min" | "chance" | "Chance" | "CHANCE"), rest)) =
                name.split_once(' ')
            {
                format!(
                    "put the node's name in double quotes: {keyword} \"{}\"",
                    shortened(rest.trim_matches('\''), 40)
                )
            } else if name.len() < 8 && strsim::damerau_levenshtein(&name.to_lowercase(), "chance") == 1 {
                "did you mean `chance`?".to_owned()
            } else {
                return Ok(());
            };
        Err(fault(self.source, text, format!("{} is probably not meant as a player's name", cited(name)))
            .hint(cure)
            .hint("if it is, list the players in a first line `players: A, B`"))
    }

    fn leaf(&mut self, line: &Line<'a>) -> Result<NodeKind> {
        if !looks_like_leaf(line.node) {
            return Err(fault(
                self.source,
                line.node,
                format!("{} is no leaf, and has no moves", cited(line.node)),
            )
            .hint("if it is a player, indent the moves under it")
            .hint("a leaf is a number, payoffs such as (2, 1), win, loss or draw, after `move:` if any"));
        }
        if !line.node.starts_with('(') && is_decimal_with_comma(line.node) {
            if line.node.rsplit(',').next().is_some_and(|places| places.len() == 3)
                && !line.node.starts_with('0')
            {
                return Err(ambiguous_comma(self.source, line.node, "for thousands, leave the comma out"));
            }
            self.comma_leaf = self.comma_leaf.or(Some(line.node));
        } else if looks_numeric(line.node) && line.node.contains(is_separator) {
            return Err(fault(self.source, line.node, "several numbers stand here without brackets")
                .hint("write payoffs as (2, 1), and each leaf on a line of its own"));
        }
        self.leaves.read(line.node).map(NodeKind::Leaf)
    }

    /// Puts MAX before MIN, and sees that the leaves suit the players.
    fn seat_players(&mut self) -> Result<()> {
        let is_minimax = self.players.keys().all(|name| name == "max" || name == "min");
        let names: Vec<&str> = self.players.values().map(String::as_str).collect();
        let is_turned = matches!(names[..], ["MIN", _] | [_, "MAX"])
            || is_minimax && self.players.first().is_some_and(|(name, _)| name == "min");
        let is_swapped = is_turned && !self.are_players_declared;
        if is_swapped {
            self.players.reverse();
            for node in &mut self.tree.nodes {
                if let NodeKind::Player { seat, .. } = &mut node.kind {
                    *seat = 1 - *seat;
                }
            }
        }
        if !is_minimax || is_turned && !is_swapped {
            self.tree.players = self.players.values().cloned().collect();
        }
        if let Some(leaf) = self.comma_leaf.filter(|_| !is_minimax) {
            return Err(ambiguous_comma(
                self.source,
                leaf,
                "for a payoff for each player, add brackets: (2, 1)",
            ));
        }
        if let (true, Some(win), Some(score)) =
            (self.has_chance, self.leaves.first_win, self.leaves.first_score)
        {
            let cause =
                format!("a game with chance cannot mix {} with scores such as {}", cited(win), cited(score));
            return Err(fault(self.source, win, cause).hint("write every leaf as a number, or none"));
        }
        self.check_width(if is_minimax && !self.are_players_declared { 2 } else { self.players.len() })
    }

    fn check_width(&self, players: usize) -> Result<()> {
        let (width, leaf) = (self.tree.width(), self.leaves.first().unwrap_or(&self.source.text));
        let names = cited(&self.players.values().cloned().collect::<Vec<String>>().join(", "));
        match width {
            None if players > 2 => {
                Err(fault(self.source, leaf, format!("one result is not enough for the {players} players {names}"))
                    .hint("give a payoff for each, as in (2, 1, 0), or check how their names are spelt"))
            }
            // The second of two players need not move.
            Some(width) if width != players && (width > 2 || players > 2 || self.are_players_declared) => {
                Err(fault(self.source, leaf, format!("there are {width} payoffs for the players {names}"))
                    .hint("check how their names are spelt, or list them all in a first line `players: A, B, C`")
                    .hint("a decimal comma is ambiguous among payoffs: write 1.5, not 1,5"))
            }
            _ => Ok(()),
        }
    }
}

/// What follows `players:`.
fn declared_players(line: &str) -> Option<&str> {
    let (word, names) = line.split_once([':', '：'])?;
    trimmed(word).eq_ignore_ascii_case("players").then_some(names)
}

//! Coins on a table: take the centre, then answer each coin with its mirror image.

use foldhash::HashSet;

use super::confirm;
use crate::base::error::Result;
use crate::base::sentence::{Sentence, sentence};
use crate::present::figure::{Diagram, DiagramKind, Edge, Frame, Stage};
use crate::present::subject::Subject;
use crate::present::views::diagram::{frame_of, panel};
use crate::rules::{Board, Player, Square, board, square_name};
use crate::solve::{Outcome, Solved};

#[derive(Clone, Copy)]
pub struct Tabletop {
    pub rows: usize,
    pub columns: usize,
    pub coin: usize,
}

/// The row and the column of a coin's top left cell.
type Coin = (usize, usize);

impl Tabletop {
    fn mirrored(self, (row, column): Coin) -> Coin {
        (self.rows - self.coin - row, self.columns - self.coin - column)
    }

    fn fits(self, coins: &[Coin], new: Coin) -> bool {
        coins.iter().all(|old| old.0.abs_diff(new.0) >= self.coin || old.1.abs_diff(new.1) >= self.coin)
    }

    fn free_places(self, coins: &[Coin]) -> Vec<Coin> {
        let all = (0..=self.rows - self.coin)
            .flat_map(|row| (0..=self.columns - self.coin).map(move |column| (row, column)));
        all.filter(|&new| self.fits(coins, new)).collect()
    }

    fn spell(self, coins: &[Coin]) -> String {
        let covers = |from: usize, cell: usize| (from..from + self.coin).contains(&cell);
        board(self.rows, self.columns, |row, column| {
            if coins.iter().any(|coin| covers(coin.0, row) && covers(coin.1, column)) { 'O' } else { '.' }
        })
    }

    fn solved<'a>(self, start: Solved<'a>, coins: &[Coin]) -> Result<Solved<'a>> {
        let id = start.graph().find(&self.spell(coins))?;
        confirm(id.is_some())?;
        Ok(start.later(id.unwrap_or(start.id), 0))
    }
}

pub fn needs_centre(subject: &Subject<'_>, table: Tabletop) -> Option<Sentence> {
    let Tabletop { rows, columns, coin } = table;
    let has_centre = |side: usize| side >= coin && (side - coin).is_multiple_of(2);
    if !has_centre(rows) || !has_centre(columns) {
        return Some(sentence!("mirror.no-coin-can", coin, rows, columns));
    }
    (subject.analysis.search.misere || subject.start.position() != table.spell(&[]))
        .then(|| sentence!("mirror.mirroring-begins-empty"))
}

pub fn frame(subject: &Subject<'_>, table: Tabletop) -> Result<Frame> {
    let (language, Tabletop { rows, columns, coin }) = (subject.language, table);
    let centre = ((rows - coin) / 2, (columns - coin) / 2);
    let replies = check_every_reply(subject.start, table, centre)?;

    let mut coins = vec![centre];
    while let Some(&reply) = table.free_places(&coins).first() {
        coins.extend([reply, table.mirrored(reply)]);
    }
    let mut frame = frame_of(
        subject,
        vec![panel(language.text("argument.mirror.sample"), sample(subject, table, &coins)?)],
    )?;
    frame.lead =
        vec![language.sentence("argument.mirror.lead", &[("winner", &subject.player(Player::First))])];
    frame.notes =
        vec![language.text("argument.mirror.reason"), language.count("argument.mirror.checked", replies)];
    Ok(frame)
}

/// Plays the strategy against every reply, and returns how many there were.
fn check_every_reply(start: Solved<'_>, table: Tabletop, centre: Coin) -> Result<usize> {
    let (mut stack, mut seen, mut replies) = (vec![vec![centre]], HashSet::default(), 0);
    while let Some(coins) = stack.pop() {
        confirm(table.solved(start, &coins)?.outcome() == Some(Outcome::Loss))?;
        for reply in table.free_places(&coins) {
            replies += 1;
            let mut after = [&coins[..], &[reply]].concat();
            confirm(table.fits(&after, table.mirrored(reply)))?;
            after.push(table.mirrored(reply));
            after.sort_unstable();
            if seen.insert(after.clone()) {
                stack.push(after);
            }
        }
    }
    Ok(replies)
}

fn sample(subject: &Subject<'_>, table: Tabletop, coins: &[Coin]) -> Result<Diagram> {
    let mut diagram = Diagram {
        shape: DiagramKind::Sequence,
        nodes: Vec::new(),
        edges: Vec::new(),
        levels: Vec::new(),
        uniform: false,
    };
    for count in 0..=coins.len() {
        let (placed, mover) =
            (&coins[..count], if count.is_multiple_of(2) { Player::First } else { Player::Second });
        let position = table.solved(subject.start, placed)?;
        let picture =
            Board::picture(table.rows as u64, table.columns as u64, None, |row, column| {
                match placed.iter().position(|&coin| coin == (row, column)) {
                    Some(index) if index + 1 == count => Square::NewCoin(table.coin as u8),
                    Some(_) => Square::Coin(table.coin as u8),
                    None => Square::Empty,
                }
            });
        diagram.nodes.push(subject.marked(position, mover).with(|node| {
            (node.position, node.state.stage) =
                (table.spell(placed), Stage::finished_if(position.is_finished()));
            (node.contents.text, node.contents.picture) =
                (picture.is_none().then(|| table.spell(placed)), picture);
            (node.contents.mover, node.contents.shows_mover) = (Some(subject.turn_caption(mover)), true);
        }));
        if let Some(&(row, column)) = coins.get(count) {
            let (names, best) = (vec![square_name(row as u64, column as u64)], mover == Player::First);
            diagram.edges.push(Edge {
                from: count,
                to: count + 1,
                names,
                best,
                heavy: best,
                ..Edge::default()
            });
        }
    }
    Ok(diagram)
}

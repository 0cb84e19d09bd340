//! Bouton's argument for Nim: cut the piles into powers of two, and keep every column even.

use super::confirm;
use crate::base::error::Result;
use crate::base::sentence::sentence;
use crate::present::figure::{Body, Cell, Frame, Panel, Table, TableKind};
use crate::present::subject::Subject;
use crate::rules::commas;
use crate::solve::Outcome;

pub fn frame(subject: &Subject<'_>) -> Result<Frame> {
    let (language, start, misere) = (subject.language, subject.start, subject.analysis.search.misere);
    let piles: Vec<u64> =
        start.graph().numbers(start.id).into_iter().flatten().map(i64::unsigned_abs).collect();
    let blocks: Vec<u64> = (0..=piles.iter().max().unwrap_or(&1).ilog2()).rev().map(|bit| 1 << bit).collect();
    subject.check_size(piles.len() * blocks.len(), 0, || sentence!("binary.piles", count = piles.len()))?;
    let odd = imbalance(&piles);
    let large_piles = piles.iter().filter(|&&pile| pile > 1).count();
    let at_twist = misere && large_piles <= 1;

    // The pile to take from, and what to leave in it.
    let winning_move = match piles.len().checked_sub(1) {
        Some(last) if at_twist && large_piles == 1 => Some((last, u64::from(last.is_multiple_of(2)))),
        Some(last) if at_twist => (odd == 0).then_some((last, 0)),
        _ => piles.iter().rposition(|&pile| pile ^ odd < pile).map(|index| (index, piles[index] ^ odd)),
    };
    let wins = winning_move.is_some() || misere && piles.is_empty();
    confirm(wins == (start.outcome() == Some(Outcome::Win)))?;

    let mut notes = vec![language.text("argument.binary.rule")];
    notes.extend(misere.then(|| language.text("argument.binary.twist")));
    let mut panels = vec![panel(subject, language.text("argument.binary.now"), &piles, &blocks)];
    if let Some((index, left)) = winning_move {
        let mut after = piles.clone();
        after[index] = left;
        let reached = start.graph().find(&commas(&after))?;
        confirm(start.best_successors().any(|best| Some(best.id) == reached))?;
        let (take, pile) = (piles[index] - left, piles[index]);
        let to = reached.map(|id| subject.spelt_in_words(start.later(id, 1))).unwrap_or_default();
        let unbalanced = language.list("list.and", blocks.iter().filter(|&&block| odd & block != 0));
        let key = if at_twist { "argument.binary.twist-move" } else { "argument.binary.move" };
        notes.push(
            language.say(key, &[("columns", &unbalanced), ("take", &take), ("pile", &pile), ("to", &to)]),
        );
        let caption = language.say("argument.binary.after", &[("take", &take), ("pile", &pile)]);
        panels.push(panel(subject, caption, &after, &blocks));
    } else if !piles.is_empty() {
        notes.push(language.text(if at_twist {
            "argument.binary.twist-lost"
        } else {
            "argument.binary.balanced"
        }));
    }
    Ok(Frame { lead: vec![subject.verdict()?], panels, notes, ..Frame::default() })
}

/// The sum of the blocks whose columns are odd.
fn imbalance(piles: &[u64]) -> u64 {
    piles.iter().fold(0, |odd, pile| odd ^ pile)
}

fn panel(subject: &Subject<'_>, caption: String, piles: &[u64], blocks: &[u64]) -> Panel {
    let (language, odd) = (subject.language, imbalance(piles));
    let row = |heading: String, cell: &dyn Fn(u64) -> Cell| -> Vec<Cell> {
        std::iter::once(Cell::Heading(heading)).chain(blocks.iter().map(|&block| cell(block))).collect()
    };
    let mut rows = vec![row(language.text("argument.binary.pile"), &|size| Cell::Heading(size.to_string()))];
    for &pile in piles {
        let block = |size: u64| {
            if pile & size == 0 { Cell::Empty } else { Cell::Block { size, odd: odd & size != 0 } }
        };
        rows.push(row(pile.to_string(), &block));
    }
    rows.push(row(String::new(), &|size| match odd & size {
        0 => Cell::Text(language.text("argument.binary.even")),
        _ => Cell::Stressed(language.text("argument.binary.odd")),
    }));
    Panel { caption: Some(caption), body: Body::Table(Table::new(TableKind::Grid, vec![rows])) }
}

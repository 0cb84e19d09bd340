//! What every built-in game must keep to.

use std::collections::HashSet;

use gametree::{Analysis, Rules, Search, Solved};

/// Every position that the start reaches.
fn positions(start: Solved<'_>) -> Vec<Solved<'_>> {
    let (mut found, mut seen, mut next) = (vec![start], HashSet::from([start.position()]), 0);
    while let Some(position) = found.get(next).copied() {
        for choice in position.moves().unwrap() {
            assert!(!choice.names().is_empty() && choice.names().iter().all(|name| !name.is_empty()));
            found.extend(seen.insert(choice.to().position()).then(|| choice.to()));
        }
        next += 1;
    }
    found
}

#[test]
fn spellings_are_unique_and_lead_back_and_symmetry_changes_no_answer() {
    for rules in Rules::built_in() {
        // Its usual board has trillions of positions.
        let small: &[&str] =
            if rules.name() == "connect-four" { &["rows=3", "cols=4", "line=3"] } else { &[] };
        let analyse = |search: Search| Analysis::new(&rules, small, &search).unwrap();
        let whole = analyse(Search::default());
        let all = positions(whole.first());
        assert_eq!(all.len(), whole.counts().unwrap()[0].positions(), "{}", rules.name());
        for position in all.iter().step_by(all.len() / 25 + 1) {
            let answers = |at: &Solved<'_>| (at.outcome(), at.remoteness(), at.grundy());
            let again = analyse(Search::default().from(position.position()));
            assert_eq!(
                (again.first().position(), answers(&again.first())),
                (position.position(), answers(position))
            );

            let merged = analyse(Search::default().from(position.position()).symmetry(true));
            assert_eq!(answers(&merged.first()), answers(position), "{} {position:?}", rules.name());
            let twice = analyse(Search::default().from(merged.first().position()).symmetry(true));
            assert_eq!(twice.first().position(), merged.first().position());
        }
    }
}

#[test]
fn with_symmetry_a_moves_name_fits_the_board_that_is_shown() {
    let analysis =
        Analysis::new(&Rules::open("tic-tac-toe").unwrap(), &[], &Search::default().symmetry(true)).unwrap();
    for board in positions(analysis.first()) {
        let spelling = board.position();
        for name in board.moves().unwrap().iter().flat_map(|choice| choice.names()) {
            let [column, row] = name.as_bytes() else { panic!("{name}") };
            assert_eq!(spelling.as_bytes()[usize::from((row - b'1') * 4 + column - b'a')], b'.');
        }
    }
}

#[test]
fn symmetry_merges_as_burnside_counts() {
    // With coins of one cell, every subset of a 3 × 3 table is a position: 102 up to symmetry.
    let search = Search::default().symmetry(true);
    let analysis =
        Analysis::new(&Rules::open("coin-table").unwrap(), &["rows=3", "cols=3", "coin=1"], &search).unwrap();
    assert_eq!(analysis.counts().unwrap()[0].positions(), 102);
}

//! Each limit is a refusal with status 3, its name and a way forward. How soon is a benchmark's matter.

use crate::support::{Desk, run};

#[test]
fn exploring_stops_exactly_at_its_limits() {
    run("solve coin-split --max-positions 12 --max-moves 19").ok();
    run("solve coin-split --max-positions 11").fails(3, &["11 positions", "--max-positions", "--horizon"]);
    run("solve coin-split --max-moves 18").fails(3, &["18 moves", "--max-moves"]);
}

#[test]
fn drawing_stops_exactly_at_its_limits() {
    run("draw coin-split --max-nodes 12 --max-edges 19").ok();
    run("draw coin-split --max-nodes 11").fails(3, &["12 positions", "--max-nodes"]);
    run("draw coin-split --max-edges 18").fails(3, &["19 moves", "--max-edges"]);
}

#[test]
fn a_tree_too_large_is_refused_with_its_size_and_a_command_that_works() {
    let desk = Desk::new();
    let refusal = desk
        .run("draw race --view tree")
        .fails(3, &["6,067,428,721,655,821,150,715,774,197,751", "run: gametree"]);
    refusal.suggestions().iter().for_each(|command| drop(desk.run(command).ok()));
}

#[test]
fn one_position_with_a_billion_moves_is_cut_short() {
    for game in [
        "nim piles=2000000000",
        "coin-split n=999999999999",
        "split-all n=4000",
        "take-half n=1000000000000",
        "queen x=999999999",
    ] {
        run(&format!("solve {game} --max-positions 5000")).fails(3, &["5,000 positions"]);
    }
}

#[test]
fn bulky_positions_count_several_times() {
    run("solve choices ways=2000 length=1 --max-positions 5000")
        .fails(3, &["large positions count several times"]);
}

#[test]
fn other_limits_are_named() {
    let refusals = [
        ("solve subtract n=0..99999999999", "--max-positions"),
        ("solve queen x=0..9999 y=0..9999", "--max-positions"),
        ("solve race goal=1..100000", "sets of rules"),
        ("solve subtract take=1..99999999999", "members"),
        ("solve chomp rows=999999999", "squares a side"),
        ("solve coin-table rows=1000 cols=1000", "cells a side"),
        ("solve stones moves=x1000 down-to=0", "10^18"),
        ("draw nim piles=400", "--max-edges"),
        ("draw subtract n=0..600", "--view table"),
        ("draw subtract n=20000 --view table", "--max-nodes"),
        ("draw subtract n=3000 --view table --steps", "in all"),
        ("draw subtract n=2000..2100 -o x.html", "in all"),
        ("worksheet coin-split --variants 99999 -o x.html", "--variants"),
    ];
    for (command, way_forward) in refusals {
        run(command).fails(3, &["limit", "hint: ", way_forward]);
    }
}

#[test]
fn a_deep_game_needs_no_deep_stack() {
    assert!(run("solve subtract n=300000 take=1").text().contains("300000 moves"));
    assert!(run("draw subtract n=3000 take=1 --view pruned --format json").ok().stdout.len() > 100_000);
}

//! The table view, and the steps of working backwards.

use serde_json::Value;

use crate::support::{Desk, field, json, list, run};

fn cells(args: &str) -> Value {
    json(&format!("draw {args} --view table"))["panels"][0]["cells"].clone()
}

fn lost(cells: &Value) -> Vec<String> {
    field(&list(cells).iter().filter(|cell| cell["outcome"] == "loss").cloned().collect(), "position")
}

#[test]
fn the_strip_is_folded_at_its_period() {
    let cells = cells("subtract n=25 take=1,3,6 --lang ru");
    assert_eq!(field(&cells, "mark").concat(), "ПВПВПВВВВПВПВПВВВВПВПВПВВВ");
    assert!(cells[0]["x"] == cells[9]["x"] && cells[0]["y"] == cells[8]["y"]);
    let folded = self::cells("subtract n=25 take=1,3,6 --columns 4");
    assert_eq!(folded[0]["x"], folded[4]["x"]);
}

#[test]
fn the_strip_has_the_numbers_that_play_never_reaches() {
    let alone = field(&json("solve subtract n=0..20 take=4,6")["results"], "outcome");
    assert_eq!(field(&cells("subtract n=20 take=4,6"), "outcome"), alone);
    assert_eq!(list(&cells("race")).len(), 101);
}

#[test]
fn the_queens_board_has_wythoffs_pairs_and_its_goal_at_the_bottom_right() {
    for flags in ["", "--symmetry"] {
        assert_eq!(lost(&cells(&format!("queen {flags}"))).len(), 7);
    }
    let cells = cells("queen --marks plus-minus");
    assert_eq!(lost(&cells), ["4,7", "3,5", "7,4", "5,3", "1,2", "2,1", "0,0"]);
    let far = |axis: &str| list(&cells).iter().map(|cell| cell[axis].as_f64().unwrap()).fold(0.0, f64::max);
    assert_eq!((cells[99]["x"].as_f64(), cells[99]["y"].as_f64()), (Some(far("x")), Some(far("y"))));
    assert_eq!(cells[99]["mark"], "−");
}

#[test]
fn sweeps_get_the_table_of_their_starts_and_other_games_a_list() {
    assert_eq!(lost(&cells("split-all n=2..16")), ["3", "7", "15"]);
    assert_eq!(lost(&cells("nim piles=1..3,1..4")), ["1,1", "2,2", "3,3"]);
    assert_eq!(list(&cells("nim piles=1..2,1..2,1..3")).len(), 12);
    assert_eq!(field(&cells("coin-split n=7"), "position"), ["2,2,3", "3,4", "2,5", "7"]);
}

#[test]
fn a_strip_is_a_row_for_each_number_in_a_spreadsheet() {
    let csv = run("draw subtract n=3 take=1,2 --view table --show grundy,moves --format csv").text();
    assert_eq!(csv, "n,outcome,Grundy value,winning moves\n0,L,0,\n1,W,1,-1\n2,W,2,-2\n3,L,0,\n");
}

#[test]
fn steps_add_marks_by_remoteness_and_move_nothing() {
    for (view, items) in [("table", "cells"), ("dag", "nodes")] {
        let desk = Desk::new();
        desk.run(&format!("draw subtract n=25 take=1,3,6 --view {view} --steps -o steps/x.json")).ok();
        let read =
            |name: &String| serde_json::from_str::<Value>(&desk.read(&format!("steps/{name}"))).unwrap();
        let frames: Vec<Value> = desk.list("steps").iter().map(read).collect();
        assert_eq!((desk.list("steps")[0].as_str(), frames.len()), ("x-01.json", 11));
        let marked = |frame: &Value| -> std::collections::BTreeSet<u32> {
            let known = list(&frame["panels"][0][items]).iter().filter(|item| !item["outcome"].is_null());
            known.map(|item| item["position"].as_str().unwrap().parse().unwrap()).collect()
        };
        let added: Vec<Vec<u32>> = frames
            .windows(2)
            .map(|pair| marked(&pair[1]).difference(&marked(&pair[0])).copied().collect())
            .collect();
        assert_eq!(added[..5], [vec![0], vec![1, 3, 6], vec![2, 4], vec![5, 7, 8, 10], vec![9, 11]]);
        for frame in &frames {
            assert_eq!((&frame["width"], &frame["height"]), (&frames[0]["width"], &frames[0]["height"]));
            for side in ["x", "y", "width", "height"] {
                assert_eq!(
                    field(&frame["panels"][0][items], side),
                    field(&frames[0]["panels"][0][items], side)
                );
            }
        }
    }
}

#[test]
fn draws_are_marked_last() {
    let frames = run("draw tic-tac-toe --from XO./.X./..O --steps --format json").text();
    let has_draws: Vec<bool> = frames.lines().map(|frame| frame.contains(r#""outcome":"draw""#)).collect();
    assert_eq!(has_draws.iter().position(|&has| has), Some(has_draws.len() - 1));
}

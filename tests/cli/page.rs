//! What an interactive page holds: its pictures, its steps and the table that it plays from.
//! `tests/browser` drives the page itself.

use serde_json::Value;

use crate::support::{Desk, list, svg_texts};

fn page(draw: &str) -> String {
    let desk = Desk::new();
    desk.run(&format!("draw {draw} -o page.html")).ok();
    desk.read("page.html")
}

fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    text.split_once(before).unwrap().1.split_once(after).unwrap().0
}

fn play(page: &str) -> Value {
    let data: Value =
        serde_json::from_str(between(page, r#"type="application/json">"#, "</script>")).unwrap();
    data["play"].clone()
}

fn positions(game: &str) -> Vec<Value> {
    list(&play(&page(&format!("{game} --depth 1")))["positions"]).to_vec()
}

/// The picture that is shown while the marks are hidden, without its description, which the page removes.
fn hidden_picture(draw: &str) -> String {
    between(between(&page(draw), r#"<div id="figure">"#, "</div>"), "</desc>", "</svg>").to_owned()
}

fn index(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

/// The ends of all games in which the computer replies to every move of the player `user`, each with
/// whether the user would move next. The players must alternate.
fn ends(table: &[Value], user: usize) -> Vec<(&Value, bool)> {
    let (mut seen, mut open) = (std::collections::BTreeSet::new(), vec![(0, user == 0)]);
    while let Some((at, is_users)) = open.pop() {
        if seen.insert((at, is_users)) {
            let moves = list(&table[at]["moves"]).iter().enumerate();
            let made = moves.filter(|(place, _)| is_users || *place == index(&table[at]["reply"]));
            open.extend(made.map(|(_, made)| (index(&made["to"]), !is_users)));
        }
    }
    let seen = seen.into_iter().map(|(at, is_users)| (&table[at], is_users));
    seen.filter(|(at, _)| list(&at["moves"]).is_empty()).collect()
}

#[test]
fn a_merged_game_is_played_on_all_its_positions_as_they_lie() {
    let table = positions("tic-tac-toe --symmetry");
    let nodes = table.iter().map(|at| at.get("node").unwrap_or(&at["position"]).to_string());
    assert_eq!((table.len(), nodes.collect::<std::collections::BTreeSet<_>>().len()), (5478, 765));
    for (at, made) in table.iter().flat_map(|at| list(&at["moves"]).iter().map(move |made| (at, made))) {
        let [before, after] = [at, &table[index(&made["to"])]].map(|at| at["position"].as_str().unwrap());
        assert_eq!(before.chars().zip(after.chars()).filter(|(old, new)| old != new).count(), 1);
    }
    for (end, is_users) in [0, 1].into_iter().flat_map(|user| ends(&table, user)) {
        assert!(end["outcome"] == "draw" || is_users && end["outcome"] == "loss", "{end}");
    }
}

#[test]
fn a_game_too_large_for_the_page_can_still_be_played_to_its_end() {
    let table = positions("chomp rows=7 cols=9");
    assert!(table.iter().any(|at| list(&at["moves"]).is_empty() && at["finished"].is_null()));
    for (end, is_users) in ends(&table, 1) {
        assert!(is_users && end["outcome"] == "loss", "{end}");
    }
}

#[test]
fn two_searches_of_one_shape_look_alike_without_their_marks() {
    // The first is cut twice, and the second not at all.
    let [cut, whole] = ["[[7,8],[2,9],[1,3]]", "[[2,1],[7,3],[9,8]]"]
        .map(|tree| hidden_picture(&format!("{tree} --view pruned --title T")));
    let without_leaves =
        |svg: &str| (1..=9).fold(svg.to_owned(), |svg, n| svg.replace(&format!(">{n}<"), "><"));
    let shapes = |svg: &str| svg.matches("<path").count();
    assert_eq!(shapes(&cut), shapes(&whole));
    let paints = |svg: &str| -> Vec<String> {
        let text = without_leaves(svg);
        let mut paints: Vec<String> =
            text.lines().filter_map(|line| Some(line.split_once(" fill=")?.1.to_owned())).collect();
        paints.sort();
        paints
    };
    assert_eq!(paints(&cut), paints(&whole));
}

#[test]
fn the_steps_are_numbered_as_those_in_files_are() {
    for (draw, steps, first_file) in
        [("[[3,12,8],[2,4,6],[14,5,2]] --view pruned", "captions", 0), ("coin-split n=7", "rounds", 2)]
    {
        let desk = Desk::new();
        desk.run(&format!("draw {draw} --steps -o step.svg")).ok();
        let play = play(&page(draw));
        let captions = list(&play[steps]);
        let files = desk.list(".").into_iter().filter(|name| name.starts_with("step-")).count();
        assert_eq!(first_file + captions.len() - 1, files);
        for (number, caption) in (first_file..).zip(captions).filter(|&(number, _)| number > 0) {
            let caption = caption.as_str().or(caption[1].as_str()).unwrap();
            let file = svg_texts(&desk.read(&format!("step-{number:02}.svg"))).join(" ");
            assert!(file.contains(caption), "{file} lacks {caption}");
        }
    }
}

//! The table that an interactive page plays from. `tests/browser` drives the page itself.

use serde_json::Value;

use crate::support::{Desk, list};

fn positions(game: &str) -> Vec<Value> {
    let desk = Desk::new();
    desk.run(&format!("draw {game} --depth 1 -o page.html")).ok();
    let page = desk.read("page.html");
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    let data: Value = serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap();
    list(&data["play"]["positions"]).to_vec()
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

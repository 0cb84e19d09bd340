//! The variants of a worksheet: how hard they are, what they give away, and their answers.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{Desk, is_built_for, json, list, svg_texts};

struct Printed {
    /// The words of each page.
    sheet: Vec<String>,
    key: Vec<String>,
    notes: String,
}

fn print_at(desk: &Desk, args: &str) -> Printed {
    let notes = desk.run(&format!("worksheet {args} -o pages/sheet.svg")).ok().stderr;
    let (key, sheet): (Vec<String>, Vec<String>) =
        desk.list("pages").into_iter().partition(|name| name.contains("key"));
    let words = |name: &String| svg_texts(&desk.read(&format!("pages/{name}"))).join(" ");
    Printed { sheet: sheet.iter().map(words).collect(), key: key.iter().map(words).collect(), notes }
}

fn print(args: &str) -> Printed {
    print_at(&Desk::new(), args)
}

/// What stands between each `before` and the next `after`.
fn between(text: &str, before: &str, after: &str) -> Vec<String> {
    text.split(before).skip(1).map(|rest| rest.split(after).next().unwrap().to_owned()).collect()
}

#[test]
fn variants_are_equally_hard_and_not_trivial() {
    for (piles, goal) in [("7,20..34", 77), ("5..25", 29)] {
        for seed in 0..3 {
            let made =
                print(&format!("stones piles={piles} goal={goal} --tasks winner --variants 4 --seed {seed}"));
            let starts = BTreeSet::from_iter(between(&made.sheet.join(" "), "starts from ", "."));
            let length = |start: &String| {
                let answer =
                    json(&format!("solve stones piles={} goal={goal}", start.replace(['(', ')', ' '], "")));
                answer["results"][0]["remoteness"].as_u64().unwrap()
            };
            let lengths: BTreeSet<u64> = starts.iter().map(length).collect();
            let (least, most) = (lengths.first().unwrap(), lengths.last().unwrap());
            assert!(starts.len() == 4 && *least >= 2 && most - least <= 2, "{starts:?} {lengths:?}");
        }
    }
    assert!(print("stones piles=20..25 goal=29 --tasks winner").notes.contains("trivial"));
    assert!(print("take-half n=5,12 --tasks mark --variants 2").notes.contains("places to work on"));
}

#[test]
fn no_variant_prints_the_tree_that_another_must_complete() {
    let made = print("coin-split n=8..13 --tasks complete,mark --variants 2");
    let starts = between(&made.sheet.join(" "), "starts from ", ".");
    assert!(
        BTreeSet::from_iter(&starts).len() == 4 && !made.notes.contains("gives away the answer"),
        "{starts:?}"
    );
    assert!(print("coin-split n=9 --tasks complete,mark").notes.contains("gives away the answer"));
}

#[test]
fn a_class_set_prints_double_sided_and_its_key_opens_with_the_short_answers() {
    for game in ["coin-split n=8..13", "subtract n=15..40", "nim piles=2,3,1..6", "stones piles=7,20..34"] {
        let made = print(&format!("{game} --variants 4"));
        let each = made.sheet.len() / 4;
        assert!([4, 8].contains(&made.sheet.len()), "{game}");
        assert!(made.sheet.iter().step_by(each).all(|page| page.contains("Name")), "{game}");
        assert!(
            made.key[0].contains("Variant Exercise 1") && made.key.len() == made.sheet.len() + 1,
            "{game}"
        );
    }
    let long = print("coin-split n=9..11 --tasks repeats,mark,strategy,repeats,strategy --variants 2");
    assert_eq!(long.sheet.len() % 4, 0);
}

/// Whether the player to move wins within `moves` moves of both, with the moves +1 and ×2 on two piles.
fn wins(piles: (u32, u32), goal: u32, moves: u32) -> bool {
    moves > 0 && after(piles).into_iter().any(|next| loses(next, goal, moves - 1))
}

fn loses(piles: (u32, u32), goal: u32, moves: u32) -> bool {
    let goes_on_and_wins = |next: (u32, u32)| next.0 + next.1 < goal && wins(next, goal, moves - 1);
    piles.0 + piles.1 >= goal || moves > 0 && after(piles).into_iter().all(goes_on_and_wins)
}

fn after((a, b): (u32, u32)) -> [(u32, u32); 4] {
    [(a + 1, b), (2 * a, b), (a, b + 1), (a, 2 * b)]
}

#[test]
fn the_exams_answers_are_those_of_a_plain_search() {
    let made = print("stones piles=7,1..69 goal=61..76 --tasks exam --variants 4");
    assert_eq!((made.sheet.len(), made.key.len()), (4, 5));
    let mut all = BTreeSet::new();
    for (sheet, key) in made.sheet.iter().zip(&made.key[1..]) {
        let goal: u32 = between(sheet, "stones to ", " or more")[0].parse().unwrap();
        assert!(
            sheet.contains(&format!("(7, S), where 1 ≤ S ≤ {}.", goal - 8)) && !sheet.contains("S ="),
            "{sheet}"
        );
        let those = |test: &dyn Fn((u32, u32)) -> bool| {
            (1..goal - 7).filter(|&s| test((7, s))).map(|s| s.to_string()).collect::<Vec<String>>()
        };
        let expected = [
            those(&|start| after(start).iter().any(|&next| next.0 + next.1 < goal && wins(next, goal, 1)))
                .remove(0),
            those(&|start| wins(start, goal, 3) && !wins(start, goal, 1)).join(", "),
            those(&|start| loses(start, goal, 4) && !loses(start, goal, 2)).remove(0),
        ];
        assert_eq!(between(key, "S = ", "."), expected);
        all.insert(expected);
    }
    assert_eq!(all.len(), 4);
    let narrow = print("stones piles=7,1..69 goal=61..66 --tasks exam --variants 3");
    assert!(
        narrow.notes.contains("no answer: goal=62") && narrow.notes.contains("the same answer"),
        "{}",
        narrow.notes
    );
    Desk::new().run("worksheet stones --tasks exam -o a.svg").fails(2, &["sweep"]);
}

#[test]
fn the_rules_are_stated_as_they_are_played() {
    let misere = print("subtract n=10..14 --misere --players Ada,Ben").sheet.join(" ");
    assert!(
        misere.contains("Whoever takes the last match loses.") && misere.contains("Ada moves first"),
        "{misere}"
    );
    assert!(!misere.contains("misère") && !misere.contains("wins."), "{misere}");
    let russian = print("stones piles=5..12 goal=29..33 --variants 2 --lang ru");
    let words = [russian.sheet, russian.key].concat().join(" ");
    assert!(!words.contains("goal") && !words.contains("piles") && !words.contains("7,31"), "{words}");
    let pairs = print("stones piles=7,31 --tasks strategy --lang de").key.join(" ");
    assert!(pairs.contains("(7, 31)") && !pairs.contains("7,31"), "{pairs}");
}

#[test]
fn a_question_can_be_answered_from_the_sheet() {
    if !is_built_for("a.star") {
        return;
    }
    let rules = "# Pick.\ndef start(n = 2):\n    return (n, 0, 0)\ndef moves(p):\n    \
        return [(p[0] - 1, 1 - p[1], 2 * p[2] + k) for k in (0, 1)]\ndef turn(p):\n    return p[1] + 1\n\
        def result(p):\n    return p[2] if p[0] == 0 else None\ndef label(p):\n    return \"\"\n";
    let desk = Desk::new();
    desk.write("nameless.star", rules);
    let sheet = print_at(&desk, "nameless.star --tasks winner").sheet.join(" ");
    assert!(
        sheet.contains("starts from (2, 0, 0)") && sheet.contains("(1, 1, 1)") && sheet.contains(" 3 "),
        "{sheet}"
    );
    desk.run("worksheet nameless.star n=9 -o large.svg").fails(3, &["too large"]);
    assert!(!print("examples/fibonacci-nim.star n=4..7").sheet.join(" ").contains("column x"));
    assert!(print("examples/exam-piles.star goal=30 s=5..9").sheet[0].contains("goal = 30"));
}

#[test]
fn a_seed_gives_the_same_tree_for_good() {
    // Worked out from SplitMix64 by a separate program.
    let figure = json("draw random-tree depth=2 --view tree");
    let leaves = list(&figure["panels"][0]["nodes"]).iter().filter(|node| node["finished"] == true);
    assert_eq!(
        leaves.map(|leaf| leaf["value"].clone()).collect::<Value>(),
        serde_json::json!([12, 15, 20, 9, 9, 16, 18, 11, 6])
    );
    Desk::new().run("solve random-tree depth=99").fails(3, &["depth"]);
    Desk::new().run("solve random-tree low=5 high=4").fails(2, &["low=5"]);
}

#[test]
fn trees_are_equally_hard_to_search() {
    let typed = "[[[3,17],[2,12]],[[15,9],[25,0]],[[2,5],[4,14]]]";
    for (tree, parameter, flags, order) in [
        ("random-tree depth=4 ways=2", "seed", "", "from left to right"),
        ("random-tree", "seed", "--strict-cuts --order reverse", "from left to right"),
        (typed, "shuffle", "", "from left to right"),
    ] {
        let made = print(&format!("{tree} {flags} --tasks values,cuts --variants 6"));
        let ties = if flags.is_empty() { "α ≥ β" } else { "α > β" };
        assert!(
            made.sheet.join(" ").contains(ties) && made.sheet.join(" ").contains(order),
            "{:?}",
            made.sheet
        );
        let values = between(&made.notes, &format!("{parameter}="), "\n").remove(0);
        assert_eq!(BTreeSet::from_iter(values.split(',')).len(), 6);
        let mut counts = BTreeSet::new();
        for (value, read) in values.split(',').zip(between(&made.key.join(" "), "Leaves read: ", " of")) {
            let game = format!("{tree} {parameter}={value}");
            assert_eq!(list(&json(&format!("solve {game}"))["results"][0]["best_moves"]).len(), 1);
            assert_eq!(json(&format!("count {game} {flags} --pruned"))["results"][0]["leaves_read"], read);
            let figure = json(&format!("draw {game} {flags} --view pruned"));
            assert!(
                list(&figure["panels"][0]["nodes"])
                    .iter()
                    .any(|node| node["skipped"] == true && node["finished"] == false)
            );
            counts.insert(read.parse::<u32>().unwrap());
        }
        assert!(counts.last().unwrap() - counts.first().unwrap() <= 1, "{counts:?}");
    }
}

#[test]
fn games_given_as_data_have_default_tasks() {
    for (game, words) in [
        ("[[3,12,8],[2,4,6],[14,5,2]]", "alpha-beta"),
        ("[[-50,50],[1,3],[-5,15]] levels=max,chance", "probability"),
        ("examples/market-entry.tree", "payoff"),
        ("examples/roundabout.edges", "along an arrow"),
    ] {
        let made = print(game);
        assert!(made.sheet.len() <= 2 && made.sheet.join(" ").contains(words), "{:?}", made.sheet);
    }
}

#[test]
fn piles_in_another_order_make_no_other_variant() {
    for seed in 0..3 {
        let made = print(&format!("nim piles=3..7,4..9,5..11 --tasks sum --variants 6 --seed {seed}"));
        assert_eq!(BTreeSet::from_iter(between(&made.sheet.join(" "), "starts from ", ".")).len(), 6);
    }
}

#[test]
fn variants_with_the_same_answers_are_named() {
    let made = print("stones piles=7,1..69 goal=61..66 --tasks exam --variants 4");
    assert!(
        made.notes.contains("has the same answer in the variants") && !made.notes.contains("fair"),
        "{}",
        made.notes
    );
    let made = print("random-tree depth=4 ways=2 --tasks values,cuts --variants 6");
    assert_eq!(BTreeSet::from_iter(between(&made.key[0], "(no.", ")")).len(), 6, "{}", made.key[0]);
}

#[test]
fn a_sheet_does_not_tell_its_best_move_by_its_order() {
    assert!(!print("random-tree --tasks values,cuts --order best").sheet.join(" ").contains("come first"));
    assert!(print("[[1,2],[3,4]] --tasks cuts").notes.contains("nothing to cross out"));
}

#[test]
fn nobody_wins_a_part_of_a_sum() {
    let sheet = print("nim piles=3..4 + race n=2 goal=9 add=1,2 + queen x=2 y=3 --tasks sum").sheet.join(" ");
    let rules = &between(&sheet, "Rules.", "The game starts")[0];
    assert!(!rules.contains("wins") && rules.contains("At 9 or more") && rules.contains("(x, y)"), "{rules}");
    assert!(sheet.contains("+ 2 + (2, 3)"), "{sheet}");
}

#[test]
fn an_exam_says_how_a_move_that_loses_by_itself_counts() {
    let made = print("stones piles=1..44 goal=45 limit=112 moves=+2,x3 --tasks exam");
    assert!(made.sheet.join(" ").contains("own move loses"));
    assert!(made.key.join(" ").contains("126, which loses"));
}

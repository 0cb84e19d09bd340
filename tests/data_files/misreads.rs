//! Everyday typing is read as it is meant, or gets a note or an error. It is never another game in silence.

use serde_json::Value;

use crate::support::{self, field, list, svg_texts};
use crate::{refused, run_on, sample};

/// The results, and the notes.
#[track_caller]
fn solved(name: &str, text: &str) -> (Value, String) {
    let run = run_on(name, text, "solve --format json");
    let notes = run.stderr.clone();
    (run.json()["results"].take(), notes)
}

#[track_caller]
fn is_worth(text: &str, value: &str) {
    let (results, notes) = solved("a.tree", text);
    assert_eq!((results[0]["exact"].as_str(), &*notes), (Some(value), ""), "{text}");
}

/// The arrows of a file that gets no note, sorted, as in "a>b b>c".
#[track_caller]
fn arrows(name: &str, text: &str) -> String {
    assert_eq!(solved(name, text).1, "", "{text}");
    let panel = &run_on(name, text, "draw --format json").json()["panels"][0];
    let names = field(&panel["nodes"], "position");
    let ids = field(&panel["nodes"], "id");
    let name = |id: &String| &names[ids.iter().position(|known| known == id).unwrap()];
    let ends = field(&panel["edges"], "from").into_iter().zip(field(&panel["edges"], "to"));
    let mut arrows: Vec<String> = ends.map(|(from, to)| format!("{}>{}", name(&from), name(&to))).collect();
    arrows.sort();
    arrows.join(" ")
}

fn misread(name: &str) -> String {
    sample(&format!("misread/{name}"))
}

#[test]
fn bullets_are_no_part_of_a_line() {
    for bullet in ["- ", "* ", "+ ", "• ", "•", "•\t", "\u{f0b7}\t", "o\t", "§\t", "– ", "◦ "] {
        is_worth(&misread("bullet-min.tree").replace("- ", bullet), "3");
        is_worth(&format!("MIN\n  {bullet}3\n  {bullet}5"), "3");
    }
    is_worth("- MIN\n  - -3\n  - 5", "-3");
    is_worth("MAX\n├── a: MIN\n│   ├── 3\n│   └── 5\n└── b: 1", "3");
    refused("a.tree", "MIN\n  - 3\n  5", 2, "not a number");
    assert_eq!(
        field(&solved("a.tree", "MIN\n  + 1: 3\n  * 2: 5").0[0]["best_moves"], "names"),
        [r#"["+ 1"]"#]
    );
}

#[test]
fn the_words_for_max_and_min_are_known() {
    is_worth(&misread("min-a.tree"), "3");
    for owner in ["MIN(A)", "MIN A", "min_A", "MIN 'A'", "Min (A)", "MIN [A]"] {
        assert_eq!(solved("a.tree", &format!("{owner}\n  3\n  5 \"B\"")).0[0]["position"], "A");
        is_worth(&format!("{owner}\n  3\n  5"), "3");
    }
    for (min, max) in [
        ("Minimizer", "Maximizer"),
        ("minimiser", "maximiser"),
        ("МИН", "МАКС"),
        ("Minimierer", "Maximierer"),
        ("MIN", "MAKS"),
        ("极小", "极大"),
        ("MIN node", "MAX node"),
        ("Player MIN", "Player MAX"),
        ("**MIN**", "**MAX**"),
        ("1. MIN", "1.1 MAX"),
        ("▽ MIN", "△ MAX"),
        ("Min1", "Max"),
        ("Minimizer", "Ann"),
    ] {
        is_worth(&misread("minimizer.tree").replace("Minimizer", min).replace("Maximizer", max), "5");
    }
}

#[test]
fn a_node_whose_moves_end_in_probabilities_is_chance() {
    for word in ["random", "EXP", "Zufall", "случай", "随机", "tilfeldighet", "Chance node", "chance(C)"]
    {
        is_worth(&misread("random.tree").replace("random", word), "5");
    }
    let (results, notes) = solved("a.tree", &misread("random.tree").replace("random", "Weather"));
    assert!(results[0]["value"] == 5 && notes.contains("`Weather` is read as chance"), "{notes}");
    is_worth(&format!("players: MAX, random\n{}", misread("random.tree")), "3");
    refused("a.tree", "Zufall\n  a 0.5: 1\n  b 0.4: 2", 1, "sum to 0.9");
}

#[test]
fn a_second_node_on_a_line_is_not_lost() {
    refused("a.tree", &misread("two-on-a-line.tree"), 2, "two nodes");
    for line in
        ["a: 3 b: 5", "a:3;b:5", "1: 3, 2: 5", "a: win, b: 5", "l: (2, 1) r: (0, 3)", "at 12:30: 3, b: 5"]
    {
        refused("a.tree", &format!("MIN\n  {line}\n  c: 4"), 2, "two nodes");
    }
    is_worth("MIN\n  at 12:30, late: 3\n  odds 1:2: 4\n  \"a: 3, b\": 5", "3");
}

#[test]
fn a_doubtful_player_gets_a_note_unless_it_is_declared() {
    for (first, second, words) in [
        ("MAX", "MAXX", "did you mean `MAX`"),
        ("Minimzer", "MAX", "did you mean `MIN`"),
        ("MAX", "left MIN", "did you mean `MIN`"),
        ("Alice", "Alcie", "did you mean `Alice`"),
        ("Alice (start)", "Alice (next)", "double quotes"),
        ("Min", "Ann", "write MIN"),
        ("MAX", "Random", "no probabilities"),
        ("Player 2", "Player 1", "Player 2 wants the score high"),
        ("B", "A", "B wants the score high"),
    ] {
        let text = format!("{first}\n  a: {second}\n    3\n    5\n  b: 1");
        let notes = solved("a.tree", &text).1;
        assert!(notes.contains(words), "{text}\n{notes}");
        is_worth(&format!("players: {first}, {second}\n{text}"), "3");
    }
    refused("a.tree", "Alice 'start'\n  Alice 'next'\n    3\n    5\n  1", 2, "Alice \"A\"");
    let (results, notes) = solved("a.tree", &misread("player2-first.tree"));
    assert!(results[0]["payoffs"][0] == "1" && notes.contains("Player 2 has the first payoff"), "{notes}");
    assert!(solved("a.tree", "Ann\n  a 1/4: (1, 0)\n  b 3/4: (2, 0)").1.contains("read as a player"));
    for (first, second) in
        [("Kim", "Mia"), ("Player 1", "Player 2"), ("Firm A", "Firm B"), ("Max Weber", "Lin")]
    {
        is_worth(&format!("{first}\n  {second}\n    3\n    5\n  1"), "3");
    }
}

#[test]
fn the_answer_says_who_wants_a_shared_score_high() {
    assert!(
        run_on("a.tree", "Ann\n  Bob\n    3\n    5\n  1", "solve")
            .text()
            .contains("Ann wants the score high")
    );
    assert!(!support::run("solve [[3,5],1]").text().contains("wants"));
}

#[test]
fn a_players_line_may_end_in_a_colon() {
    let text = "Entrant:\n  out: (0, 2)\n  in: Incumbent:\n    fight: (-1, -1)\n    share: (1, 1)";
    assert_eq!(solved("a.tree", text), solved("a.tree", &text.replace(":\n", "\n")));
    assert!(solved("a.tree", &text.replace("in: ", "")).1.contains("not as a move"));
    refused("a.tree", "MAX\n  left:\n    3\n    5\n  right: 2", 2, "no node");
}

#[test]
fn a_header_in_other_words_is_no_arrow() {
    for header in
        ["fra,til", "start,end", "node1,node2", "Node A,Node B", "Start node,End node", "Quelle,Ziel"]
    {
        assert_eq!(arrows("a.csv", &misread("fra-til.csv").replace("fra,til", header)), "a>b b>c");
    }
    assert_eq!(arrows("a.csv", "start,end\nstart,a"), "start>a start>end");
    assert!(solved("a.csv", "1,2\n2,NaN").1.contains("`NaN` is read as a vertex"));
    assert!(solved("a.csv", "here,there\na,b").1.contains("may be a header"));
}

#[test]
fn two_spellings_of_a_name_are_one_vertex() {
    assert_eq!(arrows("a.csv", &misread("pandas-floats.csv")), "1>2 2>3");
    assert_eq!(arrows("a.csv", "1.0,1.1\n1.1,1.10"), "1.0>1.1 1.1>1.10");
    assert_eq!(field(&solved("a.edges", &misread("nfd.edges")).0, "outcome"), ["draw", "draw"]);
    assert_eq!(list(&solved("a.dot", "digraph { e\u{301} -> \u{e9} }").0).len(), 1);
}

#[test]
fn an_arrow_may_lead_to_several_vertices() {
    assert_eq!(arrows("a.edges", &misread("braces.edges")), "a>b a>c b>c");
    for text in
        ["a -> {b c}", "a -> b, c", "a -> [b, c]", "a: b, c\nb:", "a: b c", "a : [b, c]", "a: b\na: c"]
    {
        assert_eq!(arrows("a.edges", text), "a>b a>c");
    }
    assert_eq!(arrows("a.edges", "{1,2} -> {1}\n{1} -> {}"), "{1,2}>{1} {1}>{}");
    refused("a.edges", "a -> b, c -> d", 1, "expected an arrow");
}

#[test]
fn a_missing_arrow_gets_a_note() {
    for text in [&misread("no-arrows.edges"), "(a, b)\n(b, c)", "a:b"] {
        assert!(solved("a.edges", text).1.contains("no arrow was found"), "{text}");
    }
    for text in ["a -> b\nb-c", "a -> (b, c)\nb -> c", "a -> {b, c", "a -> b, c}"] {
        assert!(solved("a.edges", text).1.contains("is read as one vertex"), "{text}");
    }
}

#[test]
fn dot_has_the_arrows_that_graphviz_shows() {
    assert_eq!(arrows("a.dot", &misread("backwards.dot")), "b>a b>c");
    for (body, expected) in [
        ("a -> b [dir=both]", "a>b b>a"),
        ("edge [dir=back]; a -> b; b -> c [dir=forward]", "b>a b>c"),
        ("edge [dir=none]; a -> b", "a>b"),
        ("{ edge [style=\"invis\"]; a -> c } a -> b", "a>b"),
        ("\"\" [shape=none]; \"\" -> a; a -> b", "a>b"),
        ("s [shape=point]; s -> a -> b", "a>b"),
        ("s [style=invis]; s -> a -> b", "a>b"),
    ] {
        assert_eq!(arrows("a.dot", &format!("digraph {{ {body} }}")), expected);
    }
    assert_eq!(field(&solved("a.dot", "digraph { a -> b -> a; \"\" -> b }").0, "position"), ["b", "a"]);
    let ours = support::run("draw examples/bluff.efg --format dot -o -").text();
    let edges = run_on("a.dot", ours, "draw --format json").json()["panels"][0]["edges"].take();
    assert_eq!(list(&edges).len(), 10);
}

#[test]
fn dot_has_the_labels_that_graphviz_shows() {
    let dot = "digraph { a [label=\"&gamma;&#946;\"]; b [shape=record, label=\"<f0> x|<f1> y\"]; \
               c [label=<<table><tr><td>1</td><td>2</td></tr></table>>]; d [label=\"p|q\"]; a -> b:f0 -> c -> d }";
    let texts = svg_texts(&run_on("a.dot", dot, "draw --format svg -o -").text());
    assert!(
        ["γβ", "x y", "1 2", "p|q"].iter().all(|label| texts.iter().any(|text| text == label)),
        "{texts:?}"
    );
}

#[test]
fn a_verdict_tells_vertices_with_one_label_apart() {
    let dot = "digraph { node [label=go]; a -> c; b -> c; a -> d }";
    let text = run_on("a.dot", dot, "solve").text();
    assert!(text.contains("wins at a and b") && text.contains("loses at c and d"), "{text}");
    assert!(run_on("a.dot", dot, "solve --from a").text().contains("moving to c or d"));
}

//! Edge lists, CSV and DOT.

use crate::support::{self, field};
use crate::{check_savings, refused, results, run_on};

const ROUNDABOUT: [(&str, &str); 13] = [
    ("a.edges", include_str!("../../examples/roundabout.edges")),
    ("a.edges", "a b\nb\tc {}\nc, a,\nc;d\n\"d\" e # the end\ne"),
    ("a.edges", "a→b; b->c->a;\nc --> d => e"),
    ("a.csv", "a,b\nb,c\nc,a\nc,d\nd,e\ne,\n"),
    ("a.csv", "A roundabout;;\n;;\nFrom;TO;\na;b;\nb;c;\nc;a;\nc;d;\nd;e;\n;;\n"),
    ("a.csv", "Exported by,Ann\nTarget,weight,Source\nb,1,a\nc,1,b\na,1,c\nd,1,c\ne,1,d"),
    ("a.csv", "sep=;\n\"a\"; \"b\"\nb; c\nc; a\nc; d\nd; e"),
    ("a.csv", "# A roundabout, with an exit\na\tb\nb\tc\nc\ta\nc\td\nd\te"),
    ("a.dot", "digraph { a -> b -> c -> a; c -> d; d -> e }"),
    (
        "a.gv",
        "/* x */ STRICT DiGraph \"G\" {\n rankdir=LR; node [shape=box]\n a:n -> b:p:s // y\n b -> c -> {a d} [color=red][a=b]\n d -> e }",
    ),
    (
        "a.dot",
        "digraph { a; b; c; subgraph s { a } subgraph cluster { d -> e } a -> b -> c -> subgraph s { d } }",
    ),
    ("a.dot", "digraph {\n a -> b,\n b -> c,\n c -> a, d\n \"\" + \"d\" -> <e>,\n}"),
    ("a.dot", "digraph { { { a } -> b } b -> c; c -> a; c -> d -> e }"),
];

#[test]
fn d_wins_e_loses_and_the_cycle_is_drawn() {
    for (name, text) in ROUNDABOUT {
        let results = results(name, text);
        assert_eq!(field(&results, "position"), ["a", "b", "c", "d", "e"], "{text}");
        assert_eq!(field(&results, "outcome"), ["draw", "draw", "draw", "win", "loss"], "{text}");
        assert_eq!(field(&results, "grundy")[3..], ["1", "0"], "{text}");
    }
}

#[test]
fn arrows_read_the_same_however_they_are_saved() {
    for index in [0, 4, 9] {
        check_savings(ROUNDABOUT[index].0, ROUNDABOUT[index].1);
    }
}

#[test]
fn from_picks_one_vertex() {
    let answer = support::json("solve examples/roundabout.edges --from d");
    assert_eq!(field(&answer["results"], "outcome"), ["win"]);
    support::run("solve examples/roundabout.edges --from z").fails(2, &["no vertex `z`"]);
}

#[test]
fn every_vertex_is_drawn() {
    let figure = run_on("a.edges", "a -> b\nc -> b\nlone", "draw --format json").json();
    let mut vertices = field(&figure["panels"][0]["nodes"], "position");
    vertices.sort();
    assert_eq!(vertices, ["a", "b", "c", "lone"]);
}

#[test]
fn moves_and_vertices_keep_their_names() {
    for (name, text) in [
        ("a.csv", "from,to,move\n\"3,4\",Ёж,\"take, then go\""),
        ("a.csv", "3,4;Ёж;take, then go"),
        ("a.dot", "digraph { edge [label=\"take, then go\"] \"3,4\" -> Ёж }"),
    ] {
        let results = results(name, text);
        assert_eq!(field(&results, "position"), ["3,4", "Ёж"]);
        assert_eq!(field(&results[0]["best_moves"], "names"), [r#"["take, then go"]"#]);
    }
    assert_eq!(field(&results("a.edges", "3,4 -> (0, 1)"), "position"), ["3,4", "(0, 1)"]);
    let dot = "digraph { a [label=<<b>x</b> &lt; 1>]; b [label=\"at \\N\"]; a -> b }";
    let texts = support::svg_texts(&run_on("a.dot", dot, "draw --format svg -o -").text());
    assert!(["x < 1", "at b"].iter().all(|label| texts.iter().any(|text| text.contains(label))), "{texts:?}");
}

#[test]
fn our_own_dot_can_be_read_back() {
    let dot = support::run("draw nim piles=2,3 --view dag --format dot -o -").text();
    let outcomes = field(&results("nim.dot", dot), "outcome");
    assert_eq!(outcomes[0], "win");
    assert_eq!(outcomes.iter().filter(|outcome| *outcome == "loss").count(), 3);
}

#[test]
fn an_error_shows_the_line_the_cause_and_the_cure() {
    for (name, text, line, words) in [
        ("a.edges", "a -> b\nb ->", 2, "each end"),
        ("a.edges", "a b c", 1, "at most two"),
        ("a.edges", "a -> New York", 1, "quotes"),
        ("a.edges", "a -> b\na--c", 2, "not an arrow"),
        ("a.edges", "a <- b", 1, "not an arrow"),
        ("a.csv", "a,b\n,c", 2, "where its arrow starts"),
        ("a.csv", "a,b\na,b,c,d", 2, "more than three"),
        ("a.csv", "a,b\nb,\"c\nc,d\n", 2, "not closed"),
        ("a.csv", "a -> b", 1, ".edges"),
        ("a.dot", "graph { a -- b }", 1, "undirected"),
        ("a.dot", "digraph {\n a -- b }", 2, "no direction"),
        ("a.dot", "digraph {\n a -> b", 1, "never closed"),
        ("a.dot", "digraph {\n a -> ; }", 2, "expected a vertex"),
        ("a.dot", "digraph { a }\n}", 2, "goes on"),
    ] {
        refused(name, text, line, words);
    }
    run_on("a.csv", "from,to\n", "solve").fails(2, &["no vertex"]);
}

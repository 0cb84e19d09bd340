//! Trees as other programs and courses write them.

use crate::support::{self, field, list, svg_texts};
use crate::{check_savings, refused, results, run_on, sample};

const NAMED: [&str; 5] = [
    "children.json",
    "dict-of-lists.json",
    "named-lists.txt",
    "shared-leaf.txt",
    "scored.dot levels=max,min",
];

/// Runs a command on a sample, whose name may have parameters after it.
fn on_sample(command: &str, game: &str, flags: &str) -> support::Run {
    let (name, parameters) = game.split_once(' ').unwrap_or((game, ""));
    run_on(name, sample(&format!("notations/{name}")), &format!("{command} {parameters} {flags}"))
}

#[test]
fn each_sample_is_worth_4_by_the_move_to_west() {
    for game in NAMED {
        let run = on_sample("solve", game, "--format json");
        assert_eq!(run.stderr, "", "{game}");
        let result = &run.json()["results"][0];
        assert_eq!((&result["position"], &result["value"]), (&"top".into(), &4.into()), "{game}");
        assert_eq!(field(&result["best_moves"], "to"), ["west"], "{game}");
    }
    assert_eq!(on_sample("solve", "infinity.txt", "--format json").json()["results"][0]["value"], 4);
}

#[test]
fn they_work_wherever_a_typed_tree_does() {
    for game in NAMED {
        for view in ["tree", "pruned", "strategy", "table"] {
            let texts =
                svg_texts(&on_sample("draw", game, &format!("--view {view} --format svg -o -")).text());
            assert!(texts.iter().any(|text| text == "west"), "{game} {view}: {texts:?}");
        }
        let value = |flags: &str| {
            on_sample("solve", game, &format!("{flags} --format json")).json()["results"][0]["value"].take()
        };
        assert_eq!([value("--from east"), value("shuffle=3")], [1, 4], "{game}");
        assert_eq!(
            results("a.efg", on_sample("draw", game, "--format efg -o -").text())[0]["payoffs"][0],
            "4"
        );
        on_sample("worksheet", game, "--variants 2 -o sheet.html").ok();
        on_sample("count", game, "--pruned").ok();
    }
}

#[test]
fn they_may_be_the_argument_and_take_levels() {
    for game in &NAMED[..4] {
        let text = sample(&format!("notations/{game}"));
        let argument = shlex::try_quote(&text).unwrap();
        let value =
            |levels: &str| support::json(&format!("solve {argument} {levels}"))["results"][0]["exact"].take();
        let least = if game.starts_with("shared") { "9" } else { "7" };
        assert_eq!(
            [value(""), value("levels=min,max"), value("levels=max,chance")],
            ["4", least, "13/2"],
            "{game}"
        );
        check_savings("a.txt", &text);
    }
}

#[test]
fn other_ways_of_writing_the_tree_are_understood() {
    for text in [
        "{'id': 'top', 'value': 99, 'x': [1], 'children': ({'id': 'west', 'children': [4, 9]}, {'id': 'east', 'children': [1, 7]})}",
        "const treeData = [{ name: \"top\", /* d3 */ children: [\n{ name: 'west', children: [{ score: 4, children: [] }, { utility: 9, children: null }] }, // why\n { label: 'e', value: 1 }] }];",
        r#"{"root": "top", "nodes": {"east": {"value": 1}, "west": {"children": ["w", 9]}, "w": {"value": 4}, "top": {"children": ["west", "east"]}}}"#,
        r#"{"name": "A game", "root": 0, "nodes": [{"id": 0, "children": [1, 2]}, {"id": 1, "name": "west", "children": [3]}, {"id": 2, "value": 1}, {"id": 3, "value": 4}]}"#,
        r#"[{"id": "top", "children": ["west", "e"]}, {"id": "west", "children": [4, 9]}, {"id": "e", "value": 1}]"#,
        r#"{"depth": 2, "tree": {"name": "top", "children": [{"name": "w\u0065st", "children": [4, 9]}, 1]}}"#,
        "tree = {'top': ['west', 'east'], 'west': ['a', 'b'], 'a': [], 'b': []}\nvalues = {'a': 4, 'b': 9, 'east': 1}",
        "{'top': {'west': {'a': 4, 'b': 9}, 'east': {'c': 1, 'd': 7}}}",
        "{'top': {'left': 'west', 'right': 'east'}, 'west': [4, 9], 'east': 1}",
        "{'top': ('west', 'east'), 'west': (4, 9), 'east': (1, 7)}",
        "{\"root\": [\"west\", \"east\"], \"west\": [4, Infinity], \"east\": [-Infinity, 7]}",
        "('top', [('west', [('a', 4), ('b', 9)]), ('east', [('c', 1), ('d', float('inf'))])])",
        "['top', ['west', ('1', 4), ('win', 9)], ('2', 1)]",
        "{'title': 'A game', 'top': ['west', 1], 'west': [4, 9]}",
        "[\"top\", [\"west\", 4, 9], [\"east\", 1]]",
        "[‘top’, [‘west’, 4, ∞], [‘east’, −∞, 7]]",
        "w = 4\neast = -math.inf\nwest = [w, 9]\ntop = [west, east]",
        "# A title\ntop: west, east\nwest: 4, 9\neast: 1, 7",
        "root: top\ntop: [west, east]; west: [a, b]\na=4, b=9 east=1",
        "top: [west, east]\n  west: [4, 9]\n  east: 1",
    ] {
        let result = &results("a.txt", text)[0];
        assert_eq!(result["value"], 4, "{text}");
        assert_eq!(field(&result["best_moves"], "to"), ["west"], "{text}");
    }
}

#[test]
fn a_node_may_say_who_moves() {
    for (text, value) in [
        (r#"{"type": "min", "children": [{"children": [3, 5]}, {"children": [2, 9]}]}"#, "5"),
        (r#"{"type": "MAX", "children": [{"type": "Maximizer", "children": [3, 5]}, 4]}"#, "5"),
        (r#"{"type": "decision", "player": 2, "children": [{"player": 1, "children": [3, 5]}, 9]}"#, "5"),
        (r#"{"player": 1, "children": [{"player": 0, "children": [3, 5]}, 9]}"#, "5"),
        ("{'is_max': False, 'children': [[3, 5], 9]}", "5"),
        ("['min', ['max', 3, 5], ['max', 2, 9]]", "5"),
        (r#"{"children": [{"type": "chance", "children": [[2, 9], 10]}, 3]}"#, "6"),
        (r#"{"type": "chance", "children": [{"p": 0.25, "value": 8}, {"p": "3/4", "value": 4}]}"#, "5"),
        (r#"{"type": "random", "probabilities": [0.25, 0.75], "children": [8, 4]}"#, "5"),
    ] {
        assert_eq!(results("a.json", text)[0]["exact"], value, "{text}");
    }
    let typed = r#"{"type": "min", "children": [3, 5]}"#;
    assert_eq!(run_on("a.json", typed, "solve levels=max --format json").json()["results"][0]["value"], 5);
    let named = r#"{"player": "Ann", "children": [{"move": "go", "payoffs": [2, 1]}, {"value": (1, 5)}]}"#;
    assert!(run_on("a.json", named, "solve").text().contains("Ann does best by playing “go”"));
}

#[test]
fn a_shared_child_is_one_position() {
    let figure = on_sample("draw", "shared-leaf.txt", "--view compare --format json").json();
    assert_eq!([0, 1].map(|panel| list(&figure["panels"][panel]["nodes"]).len()), [7, 6]);
    let texts = svg_texts(&on_sample("draw", "shared-leaf.txt", "--view compare --format svg -o -").text());
    assert_eq!(texts.iter().filter(|text| text.contains("both")).count(), 3, "{texts:?}");
    on_sample("draw", "children.json", "--view compare").fails(2, &["never merge"]);
    // MIN moves at s below the root, and MAX moves there below b.
    let text = "a: [s, b]\nb: [s]\ns: [1, 8]";
    assert_eq!(results("a.txt", text)[0]["value"], 8);
}

#[test]
fn ways_builds_a_tree_over_a_row_of_leaves() {
    let value = |game| on_sample("solve", game, "--format json").json()["results"][0]["value"].take();
    assert_eq!(
        ["flat-leaves.txt", "flat-leaves.txt ways=2", "flat-leaves.txt ways=2 levels=min,max"].map(value),
        [9, 6, 2]
    );
    assert_eq!(support::json("solve [3,12,8,2,4,6,14,5,2] ways=3")["results"][0]["value"], 3);
    support::run("solve [1,2,3,4,5,6] ways=2").fails(2, &["6 leaves", "power of 2"]);
}

#[test]
fn a_graph_with_numbers_at_its_ends_needs_levels() {
    let run = on_sample("solve", "scored.dot", "--format json");
    assert!(run.stderr.contains("levels=max,min"), "{}", run.stderr);
    assert_eq!(run.json()["results"][0]["outcome"], "loss");
    assert_eq!(run_on("a.edges", "3 -> 2 -> 1", "solve").ok().stderr, "");
    let ours = support::run("draw [[4,9],[-1,7]] --format dot -o -").text();
    for (name, text) in [
        ("a.edges", "a -> {b, c}\nb -> {4, 9}\nc -> {1, 9}"),
        ("a.csv", "from,to\na,b\na,1\nb,4\nb,9"),
        (
            "a.dot",
            "digraph { a -> b [label=\"1/4\"]; a -> c [label=0.75]; b [label=\"b = 1\"]; c [label=5] }",
        ),
        ("a.dot", &ours),
    ] {
        assert_eq!(
            run_on(name, text, "solve levels=max,min --format json").json()["results"][0]["value"],
            4,
            "{text}"
        );
    }
    for (text, words) in [
        ("a -> {1, b}", "`b` is an end without"),
        ("a -> 1\nb -> 2", "second root"),
        ("a -> b -> {a, 1}", "cycle"),
    ] {
        run_on("a.edges", text, "solve levels=max,min").fails(2, &[words]);
    }
}

#[test]
fn what_is_doubtful_gets_a_note() {
    for (text, value, words) in [
        ("['A (min)', 3, 5]", 5, "levels=min,max"),
        ("((3, 12), (2, 4))", 3, "round brackets"),
        ("{'left': [3, 12], 'right': [2, 4]}", 3, "read as the root's"),
        ("{1: [2, 3], 2: [5, 6], 3: [4, 7]}", 5, "not as a leaf"),
        ("{'children': [1, {'value': 2, 'kids': [{'value': 3}]}]}", 2, "`kids` is ignored"),
    ] {
        let run = run_on("a.txt", text, "solve --format json");
        assert!(run.stderr.contains(words), "{text}\n{}", run.stderr);
        assert_eq!(run.json()["results"][0]["value"], value, "{text}");
    }
}

#[test]
fn an_error_shows_the_line_the_cause_and_the_cure() {
    for (text, line, words) in [
        ("a: [b, cc]\nb=1\nc=2", 1, "`cc` has no value"),
        ("a: [b]\nb: [a, 1]", 1, "below itself"),
        ("a: [b]\nb=1\nc: [2]", 3, "one root"),
        ("a: [b]\nb=1\nb=2", 3, "given twice"),
        ("a: [b, c]\nb=1,5\nc=2", 2, "decimal comma"),
        ("{\"root\": \"x\",\n \"nodes\": {\"a\": [1]}}", 1, "`x` has no value"),
        ("{'name': 'a', 'children': [\n{'name': 'b'}]}", 2, "no value and no children"),
        ("{'value': 0, 'left': {'value': 1}}", 1, "`left` is ignored"),
        ("{'a': [('left', 'b')], 'b': 1}", 1, "ambiguous"),
        ("{'name': 'a', 'children': [1, 2}", 1, "`[` is never closed"),
        ("['a, 1]", 1, "quote is never closed"),
        ("[top, [west, 1, 2]]", 1, "in quotes"),
        ("{'type': 'chance', 'children': [{'p': 0.5, 'value': 1}, {'p': 0.4, 'value': 2}]}", 1, "sum to 0.9"),
    ] {
        refused("a.txt", text, line, words);
    }
}

#[test]
fn a_file_with_an_unknown_extension_is_said_to_be_one() {
    run_on("a.yaml", "[1, 2]", "solve").fails(2, &["unknown extension .yaml", ".tree"]);
    run_on("mytree", "[1, 2]", "solve").fails(2, &["no extension"]);
    support::run("solve a.yaml").fails(2, &["unknown game"]);
}

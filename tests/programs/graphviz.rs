//! DOT, as the `dot` on the path lays it out.

use crate::FIGURES;
use crate::support::{Desk, HOSTILE, svg_texts};

/// Graphviz must have nothing to warn about.
fn render(desk: &Desk, file: &str, format: &str) -> String {
    let drawn = desk.program("dot", &format!("-T{format} {file}")).ok();
    assert_eq!(drawn.stderr, "", "{file}");
    drawn.text()
}

fn texts(desk: &Desk, file: &str) -> Vec<String> {
    let svg = render(desk, file, "svg");
    svg_texts(&svg[svg.find("<svg").unwrap()..])
}

/// The size of the whole in inches, and then each node's name and centre.
fn places(desk: &Desk, file: &str) -> Vec<(String, f64, f64)> {
    let plain = render(desk, file, "plain");
    let lines = plain.lines().filter(|line| line.starts_with("graph ") || line.starts_with("node "));
    let place = |line: &str| {
        let words: Vec<&str> = line.split(' ').collect();
        (words[1].to_owned(), words[2].parse().unwrap(), words[3].parse().unwrap())
    };
    lines.map(place).collect()
}

#[test]
#[ignore = "needs Graphviz"]
fn dot_reads_every_graph_without_a_warning() {
    let desk = Desk::new();
    for figure in
        FIGURES.iter().chain(&["coin-table --view argument", "examples/dots-and-boxes.star --depth 1"])
    {
        desk.run(&format!("draw {figure} --title '{HOSTILE}' -o x.dot -o x.json")).ok();
        assert!(texts(&desk, "x.dot").contains(&HOSTILE.to_owned()), "{figure}");
        assert_eq!(
            places(&desk, "x.dot").len() - 1,
            desk.read("x.json").matches("\"id\":").count(),
            "{figure}"
        );
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn text_stays_text_in_html_like_labels() {
    let desk = Desk::new();
    for title in [HOSTILE, r"\N \G \n &amp; ]]>", "]"] {
        desk.run(&format!("draw nim piles=1 --view tree --steps --title '{title}' -o x.dot")).ok();
        assert!(texts(&desk, "x-01.dot").contains(&title.to_owned()), "{title}");
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn boards_are_drawn_and_turns_are_told() {
    let desk = Desk::new();
    let count = |figure: &str, text: &str| {
        desk.run(&format!("draw {figure} -o x.dot")).ok();
        texts(&desk, "x.dot").iter().filter(|own| *own == text).count()
    };
    // The start and its three moves each have three pawns a side.
    assert_eq!(count("examples/hexapawn.star --depth 1", "O"), 12);
    // The start has letters and numbers, by which the move b2 is found.
    assert_eq!(["b", "2"].map(|text| count("chomp --depth 1", text)), [1, 1]);
    assert_eq!(count("rules/minimax.star --view tree", "MIN"), 3);
    assert_eq!(count("coin-split n=8 --view tree", "2nd to move"), 5);
    // The bars of 2 × 2 have 4, 3, 2, 2 and 1 squares, one of them poison.
    assert_eq!(count("chomp rows=2 cols=2", "X"), 5);
    let theme: serde_json::Value =
        serde_json::from_str(include_str!("../../templates/themes/light.json")).unwrap();
    assert_eq!(
        render(&desk, "x.dot", "svg").matches(&format!("fill={}", theme["chocolate"]["fill"])).count(),
        7
    );
}

#[test]
#[ignore = "needs Graphviz"]
fn siblings_keep_their_order_beside_a_graph() {
    let desk = Desk::new();
    for game in ["coin-split n=10", "coin-split n=13", "grundy n=9", "nim piles=1,2,2", "chomp rows=2 cols=3"]
    {
        desk.run(&format!("draw {game} --view compare -o x.dot")).ok();
        let places = places(&desk, "x.dot");
        let across = |name: &str| places.iter().find(|(own, ..)| own == name).unwrap().1;
        let source = desk.read("x.dot");
        let edges = source.lines().map(|line| line.trim().split([' ', ';']).collect::<Vec<&str>>());
        let edges: Vec<_> = edges.filter(|words| words[0].starts_with('t') && words[1] == "->").collect();
        let siblings: Vec<_> = edges.windows(2).filter(|pair| pair[0][0] == pair[1][0]).collect();
        assert!(siblings.len() > 3, "{game}");
        assert!(siblings.iter().all(|pair| across(pair[0][2]) < across(pair[1][2])), "{game}");
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn a_long_note_is_wrapped() {
    let desk = Desk::new();
    for language in ["en", "de", "zh"] {
        desk.run(&format!("draw chomp rows=2 cols=3 --view argument --lang {language} -o x.dot")).ok();
        assert!(places(&desk, "x.dot")[0].1 < 9.0, "{language}");
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn nothing_moves_between_steps() {
    for figure in [
        "coin-split n=9",
        "coin-split n=9 --view compare --show grundy,moves --lang ru",
        "chomp rows=2 cols=3 --lang zh",
        "rules/minimax.star --view tree --direction right",
        "rules/arrows.star",
    ] {
        let desk = Desk::new();
        desk.run(&format!("draw {figure} --steps -o steps/x.dot")).ok();
        let frames: Vec<_> =
            desk.list("steps").iter().map(|file| places(&desk, &format!("steps/{file}"))).collect();
        assert!(frames.len() > 2 && frames.iter().all(|frame| *frame == frames[0]), "{figure}: {frames:?}");
    }
}

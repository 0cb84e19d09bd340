//! What diagrams show, and how they look.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{Desk, field, is_built_for, json, list, project, run, svg_texts};

fn texts(args: &str) -> Vec<String> {
    svg_texts(&run(&format!("draw {args} --format svg")).text())
}

fn shows(args: &str, text: &str) -> bool {
    texts(args).iter().any(|shown| shown == text)
}

#[test]
fn compare_puts_the_tree_beside_its_positions() {
    let panels = &json("draw coin-split n=10 --view compare")["panels"];
    assert_eq!([list(&panels[0]["nodes"]).len(), list(&panels[1]["nodes"]).len()], [29, 12]);
    for panel in list(panels) {
        let winning = list(&panel["edges"]).iter().filter(|edge| edge["from"] == 0 && edge["best"] == true);
        let targets: Value =
            winning.map(|edge| panel["nodes"][edge["to"].as_u64().unwrap() as usize].clone()).collect();
        assert_eq!(field(&targets, "position"), ["3,7", "5,5"]);
    }
    let copies: Vec<_> = texts("coin-split n=9 --view compare --hide legend")
        .into_iter()
        .filter(|text| text.starts_with('×'))
        .collect();
    assert_eq!(copies, ["×2", "×3", "×5"]);
}

#[test]
fn boxes_stay_on_the_page_and_apart_and_edges_reach_them() {
    let number = |item: &Value, name: &str| item[name].as_f64().unwrap();
    let figures = [
        "coin-split n=11 --view compare --show moves",
        "grundy --view compare --page a4 --direction right",
        "subtract take=1,3,6 --page 16:9",
        "chomp rows=2 cols=3 --view tree --show moves,remoteness",
        "stones piles=3 goal=20 --viewpoint first",
    ];
    for args in figures {
        let figure = json(&format!("draw {args}"));
        let mut boxes: Vec<&Value> = Vec::new();
        for panel in list(&figure["panels"]) {
            boxes.extend(list(&panel["nodes"]));
            for edge in list(&panel["edges"]) {
                boxes.extend(Some(&edge["label"]).filter(|label| !label.is_null()));
                for (end, point) in [("from", &edge["path"][0]), ("to", list(&edge["path"]).last().unwrap())]
                {
                    let node = &panel["nodes"][edge[end].as_u64().unwrap() as usize];
                    let outside = |axis: usize, at: &str, side: &str| {
                        (point[axis].as_f64().unwrap() - number(node, at)).abs() - number(node, side) / 2.0
                    };
                    assert!(
                        (-6.0..0.5).contains(&outside(0, "x", "width").max(outside(1, "y", "height"))),
                        "{args}"
                    );
                }
            }
        }
        for (index, a) in boxes.iter().enumerate() {
            for (at, side) in [("x", "width"), ("y", "height")] {
                assert!(
                    (number(a, side) / 2.0..=number(&figure, side) - number(a, side) / 2.0)
                        .contains(&number(a, at)),
                    "{args}"
                );
            }
            let apart = |b: &Value, at: &str, side: &str| {
                (number(a, at) - number(b, at)).abs() + 0.1 >= (number(a, side) + number(b, side)) / 2.0
            };
            assert!(
                boxes[..index].iter().all(|b| apart(b, "x", "width") || apart(b, "y", "height")),
                "{args}"
            );
        }
    }
}

#[test]
fn a_depth_cuts_the_figure_but_not_the_solution() {
    let nodes = &json("draw coin-split n=10 --view tree --depth 1")["panels"][0]["nodes"];
    assert_eq!(field(nodes, "outcome"), ["win", "win", "loss", "win", "loss"]);
    let hidden: Vec<_> = texts("coin-split n=10 --view tree --depth 1 --hide legend")
        .into_iter()
        .filter(|text| text.starts_with('+'))
        .collect();
    assert_eq!(hidden, ["+9 nodes", "+4 nodes", "+9 nodes", "+2 nodes"]);
}

#[test]
fn all_moves_gives_equal_moves_a_branch_each() {
    assert_eq!(list(&json("draw coin-split --view tree --all-moves")["panels"][0]["nodes"]).len(), 35);
    let edges = &json("draw coin-split --from 5,5")["panels"][0]["edges"];
    assert_eq!(list(&edges[0]["names"]).len(), 2);
}

#[test]
fn viewpoints_change_the_marks_and_the_legend_but_not_the_json() {
    let nodes =
        |flags: &str| json(&format!("draw subtract n=3 take=1,2 {flags}"))["panels"][0]["nodes"].clone();
    assert_eq!(field(&nodes(""), "mark"), ["L", "W", "W", "L"]);
    assert_eq!(field(&nodes("--viewpoint previous --marks В,П"), "mark"), ["В", "П", "П", "В"]);
    assert_eq!(field(&nodes("--viewpoint previous --marks np"), "mark"), ["P", "N", "N", "P"]);
    assert_eq!(field(&nodes("--viewpoint previous"), "outcome"), field(&nodes(""), "outcome"));
    assert!(shows("subtract --viewpoint previous", "player who has just moved wins"));

    let by_turn = nodes("--viewpoint first");
    assert_eq!(field(&by_turn, "position"), ["3", "2", "1", "1", "0", "0"]);
    assert_eq!(field(&by_turn, "mark"), ["L", "L", "L", "W", "L", "W"]);
    assert!(shows("subtract --viewpoint first --players Ada,Ben", "Ben wins"));
}

#[test]
fn the_legend_has_just_the_signs_in_use() {
    assert!(!shows("coin-split", "draw") && !shows("coin-split", "seen before"));
    assert!(shows("tic-tac-toe --depth 1", "draw") && !shows("tic-tac-toe --depth 1", "game over"));
    assert!(shows("subtract --horizon 2", "unknown within the horizon"));
}

#[test]
fn moves_are_labelled_while_that_helps() {
    let labelled = |args: &str| !json(&format!("draw {args}"))["panels"][0]["edges"][0]["label"].is_null();
    assert!(labelled("stones --depth 2") && labelled("coin-split --show moves"));
    assert!(
        !labelled("stones --depth 5")
            && !labelled("coin-split")
            && !labelled("stones --depth 2 --hide moves")
    );
}

#[test]
fn pages_have_their_sizes() {
    let size = |args: &str| {
        ["width", "height"].map(|side| json(&format!("draw {args}"))[side].as_f64().unwrap().round())
    };
    assert_eq!(size("coin-split --page 16:9"), [960.0, 540.0]);
    assert_eq!(size("coin-split n=7 --page a4"), [595.0, 842.0]);
    assert_eq!(size("coin-split n=10 --view tree --page letter --direction down"), [792.0, 612.0]);
}

#[test]
fn an_unreadable_figure_names_a_command_that_gives_a_readable_one() {
    for game in [
        "tic-tac-toe --symmetry",
        "race goal=150",
        "nim",
        "queen",
        "coin-table",
        "stones --view strategy piles=3,3",
    ] {
        let desk = Desk::new();
        let drawn = desk.run(&format!("draw {game}")).ok();
        assert!(
            drawn.stderr.contains("too large to read") && !drawn.suggestions().is_empty(),
            "{game}: {}",
            drawn.stderr
        );
        for command in drawn.suggestions() {
            assert_eq!(desk.run(&command).ok().stderr, "", "{command}");
        }
    }
    assert_eq!(run("draw coin-split --view compare").ok().stderr, "");
}

#[test]
fn a_theme_file_overrides_any_part_however_it_is_saved() {
    let (desk, theme) = (
        Desk::new(),
        "{\n \"base\": \"dark\",\n \"win\": {\"fill\": \"#0a0\"},\n \"best\": {\"width\": 3.5}\n}\n",
    );
    let draw = |bytes: &[u8]| {
        desk.write("my theme.json", bytes);
        desk.run("draw coin-split --theme 'my theme.json' --format svg")
    };
    let clean = draw(theme.as_bytes()).text();
    assert!(["#00aa00", "#161b22", "stroke-width=\"3.5\""].iter().all(|part| clean.contains(part)));
    let utf16: Vec<u8> = format!("\u{feff}{theme}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        theme.replace('\n', "\r\n"),
        format!("\u{feff}{theme}"),
        theme.replace(' ', "\t"),
        theme.replace(' ', "\u{a0}"),
    ];
    for saved in variants.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(draw(&saved).text(), clean);
    }
    draw(br##"{"win": {"fil": "#fff"}}"##).fails(2, &["`win.fil`", "did you mean `win.fill`"]);
    draw(br#"{"text": "bleu"}"#).fails(2, &["`text`", "bleu", "#rrggbb"]);
    draw("{“text”: “#000”}".as_bytes()).fails(2, &["curly quotes"]);
    draw(b"{\"text\": \"\xe7\xe5\xeb\"}").fails(2, &["UTF-8"]);
    draw(br#"{"format": 2}"#).fails(2, &["format 2"]);
}

#[test]
fn the_print_theme_is_all_greys() {
    let svg = run("draw chomp rows=2 cols=2 --theme print --line 1,2 --format svg").text();
    let colours: Vec<&str> = svg.split("\"#").skip(1).map(|rest| &rest[..6]).collect();
    assert!(colours.len() > 20 && colours.iter().all(|hex| hex[..2] == hex[2..4] && hex[..2] == hex[4..]));
}

#[test]
fn the_growth_chart_plots_both_sizes() {
    let texts = svg_texts(&run("count coin-split n=4..40 --format svg").text());
    assert!(
        ["6.2×10¹³ at n = 40", "6,153 at n = 40", "10¹⁴"]
            .iter()
            .all(|text| texts.contains(&text.to_string())),
        "{texts:?}"
    );
}

/// Each text on the slide, with its size in points and its height on the page.
fn slide(args: &str) -> Vec<(String, f64, f64)> {
    let svg = run(&format!("draw {args} --page 16:9 --format svg")).text();
    let attribute = |tag: &str, name: &str| -> f64 {
        tag.split(&format!(" {name}=\"")).nth(1).unwrap().split('"').next().unwrap().parse().unwrap()
    };
    let tags = svg.split("<text").skip(1);
    let texts = svg_texts(&svg).into_iter().zip(tags);
    texts.map(|(text, tag)| (text, attribute(tag, "font-size"), attribute(tag, "y"))).collect()
}

fn on_slide(args: &str, text: &str) -> (f64, f64) {
    slide(args).into_iter().find(|found| found.0 == text).map(|(_, size, y)| (size, y)).unwrap()
}

#[test]
fn a_slide_is_filled_with_text_that_can_be_read() {
    let figures = [
        ("coin-split n=10 --view compare", "2,2,3,3", 12.0),
        ("coin-split n=12", "2,10", 18.0),
        ("choices ways=2 length=4 --view compare", "3,1", 12.0),
        ("subtract n=25 take=1,3,6", "17", 11.0),
        ("subtract n=25 take=1,2", "17", 15.0),
        ("race --view table", "57", 15.0),
        ("nim piles=1,2,3 --view table", "1,1,2", 15.0),
    ];
    for (args, position, least) in figures {
        assert!(on_slide(args, position).0 >= least, "{args}");
        assert!(on_slide(args, "player to move wins").0 >= 12.0, "{args}");
        assert!(slide(args).iter().all(|&(_, size, _)| size >= 10.0), "{args}");
    }
}

#[test]
fn the_ranks_of_a_tree_and_its_graph_are_level() {
    for args in ["coin-split n=10", "choices length=4", "grundy n=7"] {
        let figure = json(&format!("draw {args} --view compare --page 16:9"));
        let levels = |panel: usize| -> BTreeSet<i64> {
            list(&figure["panels"][panel]["nodes"])
                .iter()
                .map(|node| node["y"].as_f64().unwrap().round() as i64)
                .collect()
        };
        assert_eq!(levels(0), levels(1), "{args}");
    }
}

#[test]
fn without_a_page_a_figure_has_about_the_shape_of_a_slide() {
    for args in ["coin-split n=10 --view compare", "coin-split n=12", "take-half n=15", "race --view table"] {
        let figure = json(&format!("draw {args}"));
        let shape = figure["width"].as_f64().unwrap() / figure["height"].as_f64().unwrap();
        assert!((1.4..2.2).contains(&shape), "{args}: {shape}");
    }
}

#[test]
fn a_strip_is_folded_at_whole_periods_unless_its_columns_are_given() {
    let columns = |flags: &str, marks: &[&str]| {
        let figure = json(&format!("draw race --view table --page 16:9 {flags}"));
        let cells = list(&figure["panels"][0]["cells"]).iter();
        let marked = cells.filter(|cell| marks.iter().any(|&mark| cell["mark"] == mark));
        marked.map(|cell| cell["x"].to_string()).collect::<BTreeSet<String>>().len()
    };
    assert_eq!((columns("", &["W", "L"]), columns("", &["L"])), (22, 2));
    assert_eq!(columns("--columns 7", &["W", "L"]), 7);
    assert_ne!(columns("--blank", &[""]) % 11, 0);
}

#[test]
fn a_board_has_letters_and_numbers_where_moves_name_its_squares() {
    let row_one_is_on_top = |args: &str| on_slide(args, "1").1 < on_slide(args, "3").1;
    assert!(
        row_one_is_on_top("chomp rows=3 cols=3 --depth 1") && shows("chomp rows=3 cols=3 --depth 1", "c")
    );
    if is_built_for("draw hexapawn.star") {
        let example = |name: &str| format!("'{}' --depth 1", project("examples").join(name).display());
        assert!(!row_one_is_on_top(&example("hexapawn.star")));
        let unnamed = texts(&format!("{} --symmetry", example("notakto.star")));
        assert!(
            unnamed.contains(&"a".to_owned()) && !unnamed.iter().any(|text| text.starts_with(['.', 'X'])),
            "{unnamed:?}"
        );
    }
}

#[test]
fn the_queen_plays_on_a_chessboard_where_only_lost_squares_are_boxed() {
    let svg = run("draw queen x=7 y=7 --view table --hide legend --format svg").text();
    let boxed =
        svg.split("<g ").filter(|group| group.starts_with("class=\"node\"") && group.contains("stroke="));
    // Wythoff's pairs: 0,0 and both ways round 1,2 and 3,5 and 4,7.
    assert_eq!(boxed.map(|group| group.contains(">L</text>")).collect::<Vec<bool>>(), [true; 7]);
}

#[test]
fn a_position_with_nothing_left_is_named() {
    assert!(shows("nim piles=1,2", "empty") && !shows("nim piles=1,2", "-"));
}

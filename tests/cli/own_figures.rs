//! A figure that says only what is wanted: its parts, its page, letters and math.

use serde_json::json as value;

use crate::support::{Desk, field, json, list, run, svg_texts};

const TEXTBOOK: &str = "'[[3,12,8],[2,4,6],[14,5,2]]'";

fn texts(args: &str) -> Vec<String> {
    svg_texts(&run(&format!("draw {args} --format svg")).text())
}

#[test]
fn each_part_hides_its_own_words_and_no_others() {
    let game = format!("{TEXTBOOK} --view pruned");
    let all = texts(&game);
    for (part, word) in [
        ("verdict", "With best play"),
        ("counts", "visited 11"),
        ("names", "D"),
        ("bounds", "β=3"),
        ("skipped", "6"),
    ] {
        let has = |texts: &[String]| {
            texts.iter().any(|text| if word.len() == 1 { text == word } else { text.contains(word) })
        };
        let without = texts(&format!("{game} --hide {part}"));
        assert!(has(&all) && !has(&without), "{part}: {without:?}");
        assert!(
            without.contains(&"Alpha-beta search".to_owned()) && without.contains(&"14".to_owned()),
            "{part}"
        );
    }
    let stub = |flags: &str| texts(&format!("coin-split --view tree --collapse 2,8 {flags}"));
    assert!(
        stub("").iter().any(|text| text.starts_with('+')) && stub("--hide sizes").contains(&"…".to_owned())
    );
    let heads = |args: &str| run(&format!("draw {args} --format svg")).text().matches("<polygon").count();
    assert!(heads("coin-split --hide arrowheads") < heads("coin-split"));
}

#[test]
fn a_plain_figure_has_the_final_scores_and_no_answer() {
    let figure = json(&format!("draw {TEXTBOOK} --hide values"));
    for node in list(&figure["panels"][0]["nodes"]) {
        assert_eq!(node["value"].is_null(), node["finished"] == false, "{node}");
    }
    assert!(list(&figure["panels"][0]["edges"]).iter().all(|edge| edge["best"] != true));
    assert!(!texts("coin-split --hide values").iter().any(|text| text == "W" || text.contains("wins")));
}

#[test]
fn a_page_has_its_size_and_text_the_size_that_is_asked_for_or_a_note() {
    for (page, width, height) in [("4:3", 720.0, 540.0), ("9x4in", 648.0, 288.0), ("600x300pt", 600.0, 300.0)]
    {
        let figure = json(&format!("draw coin-split n=8 --page {page}"));
        assert_eq!([&figure["width"], &figure["height"]], [width, height]);
    }
    run("draw coin-split --page 1x1cm").fails(2, &["2 cm"]);
    let made = run("draw coin-split n=8 --page 16:9 --text-size 18 --format svg").ok();
    assert!(
        made.stderr.is_empty()
            && made.text().lines().any(|line| line.contains("font-size=\"18\"") && line.contains(">2,6<"))
    );
    assert!(
        run("draw coin-split n=14 --page 16:9 --text-size 30 --format svg")
            .ok()
            .stderr
            .contains("30 pt does not fit")
    );
    assert_eq!(run("draw coin-split n=10 --view compare --page beamer-wide --format svg").ok().stderr, "");
}

#[test]
fn letters_are_drawn_as_typed_and_solved_once_they_have_values() {
    const EXAM: &str = "'[[3,12,8],[x,4,6],[14,5,2]]'";
    assert!(texts(&format!("{EXAM} --view pruned --blank")).contains(&"x".to_owned()));
    run(&format!("solve {EXAM}")).fails(2, &["`x`", "x=1"]);
    assert_eq!(
        field(&json(&format!("count {EXAM} --pruned x=2..5"))["results"], "leaves_read"),
        ["7", "7", "9", "9"]
    );
    let solved = |p: &str| {
        json(&format!("solve examples/letters.tree s=1 g=3 w=2 p={p}"))["results"][0]["payoffs"].clone()
    };
    assert_eq!([solved("1/2"), solved("0.9")], [value!(["3/2", "2"]), value!(["1", "0"])]);
    run("solve examples/letters.tree s=1 g=3 w=2 p=2").fails(2, &["from 0 to 1"]);
}

#[test]
fn math_is_set_from_what_was_parsed_and_dollars_stay_dollars() {
    let desk = Desk::new();
    desk.write(
        "q.tree",
        r#"Firm
  $q_1^*$: ($\frac{a-c}{2}$, 0)
  $5 or $10: (1, 1)
  $\input{x}$: (0, 1)"#,
    );
    let made = desk.run("draw q.tree -o q.svg -o q.tex -o q.json").ok();
    assert!(made.stderr.contains(r"`$\input{x}$` stays text"), "{}", made.stderr);
    let (words, tex) = (svg_texts(&desk.read("q.svg")), desk.read("q.tex"));
    assert!(["q", "a", "$5 or $10"].iter().all(|word| words.contains(&(*word).to_owned())), "{words:?}");
    assert!(tex.contains(r"\frac{a-c}{2}") && !tex.contains(r"\input{x}"), "{tex}");
    desk.write("u.tree", "Firm\n  ($u_1(L,H)$, 2)\n  ($x_{1,2}$, 0)");
    assert!(desk.run("draw u.tree --view matrix --format csv").text().contains("($u_1(L,H)$; 2)"));
    assert!(desk.read("q.json").contains("$q_1^*$"));
}

#[test]
fn the_short_help_fits_a_screen_and_the_long_one_has_every_option() {
    let [short, long] = ["-h", "--help"].map(|flag| run(&format!("draw {flag}")).text());
    assert!(
        short.lines().count() <= 30 && short.contains("--view") && !short.contains("--max-nodes"),
        "{short}"
    );
    assert!(long.contains("--max-nodes"));
}

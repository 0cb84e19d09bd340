//! Decks, as python-pptx, openxml-audit and LibreOffice read them.

use serde_json::{Value, json};

use crate::FIGURES;
use crate::support::{Desk, HOSTILE, field, list};

fn deck(desk: &Desk, command: &str) -> Value {
    desk.run(&format!("{command} -o deck.pptx")).ok();
    desk.write("deck.py", include_str!("deck.py"));
    desk.program("python3", "deck.py deck.pptx").json()
}

fn named<'a>(slide: &'a Value, start: &str) -> Vec<&'a Value> {
    list(&slide["shapes"]).iter().filter(|shape| shape["name"].as_str().unwrap().starts_with(start)).collect()
}

#[test]
#[ignore = "needs python-pptx"]
fn a_lesson_is_native_shapes_with_glued_connectors() {
    let deck = deck(&Desk::new(), "draw coin-split n=9 --view lesson --lang ru");
    let slides = list(&deck["slides"]);
    assert!(deck["size"] == json!([960.0, 540.0]) && (8..=30).contains(&slides.len()));
    for slide in slides {
        let (shapes, nodes) = (list(&slide["shapes"]), named(slide, "Node "));
        assert!(slide["title"].as_str().unwrap().starts_with("Деление"));
        assert!(shapes.iter().all(|shape| shape["kind"] != "pic"
            && shape["languages"].as_array().unwrap().iter().all(|it| it == "ru-RU")));
        assert!(named(slide, "prose").iter().all(|sentence| sentence["wraps"] == true));
        let ids = Vec::from_iter(nodes.iter().flat_map(|node| list(&node["ids"])));
        for edge in shapes.iter().filter(|shape| shape["kind"] == "cxnSp") {
            assert!(
                list(&edge["glued"]).len() == 2 && list(&edge["glued"]).iter().all(|end| ids.contains(&end))
            );
        }
        assert_eq!(named(slide, "Node 9").len(), 1);
    }
    // The plain tree.
    let (nodes, edges) = (named(&slides[1], "Node "), named(&slides[1], "Move "));
    assert!(
        nodes.len() == 15
            && nodes
                .iter()
                .all(|node| node["kind"] == "sp" && node["text"] != "" && node["own_colours"] == 0)
    );
    assert!(edges.len() == 14 && edges.iter().all(|edge| edge["kind"] == "cxnSp"));
    let alt = named(&slides[1], "Figure")[0]["alt"].as_str().unwrap();
    assert!(alt.contains("2, 2, 5") && !alt.contains("выигрывает"), "{alt}");
}

#[test]
#[ignore = "needs python-pptx"]
fn the_arcs_of_a_number_line_stay_arcs() {
    let deck = deck(&Desk::new(), "draw subtract n=25 take=1,3,6");
    let moves = named(&deck["slides"][0], "Move ");
    // Only the moves that take 1 are straight, but for the one round the fold.
    assert_eq!((moves.len(), moves.iter().filter(|edge| edge["kind"] == "cxnSp").count()), (68, 24));
}

#[test]
#[ignore = "needs python-pptx"]
fn math_is_runs_and_users_text_stays_text() {
    let desk = Desk::new();
    let title = |typed: &str| {
        let deck = deck(&desk, &format!("draw tic-tac-toe --depth 1 --page 4:3 --title '{typed}'"));
        assert!(
            deck["size"] == json!([720.0, 540.0]) && named(&deck["slides"][0], "Node ")[0]["kind"] == "grpSp"
        );
        Value::from_iter(named(&deck["slides"][0], "Title").into_iter().cloned())
    };
    assert_eq!(field(&title(HOSTILE), "text"), [HOSTILE]);
    let math = title(r"Is $q_1$ $\frac{a+c}{2}x$?");
    assert_eq!([&math[0]["italic"], &math[0]["lowered"]], ["qacx", "1"]);
    assert_eq!(math[0]["text"].as_str().unwrap().replace('\u{2009}', ""), "Is q1 ((a+c)/2)x?");
}

#[test]
#[ignore = "needs openxml-audit"]
fn openxml_audit_finds_nothing_in_any_view() {
    let desk = Desk::new();
    let others = [
        "examples/guess.tree --view tree,matrix --lang zh",
        "connect-four --view mcts",
        "queen --view table",
    ];
    let commands = FIGURES.iter().chain(&others).map(|figure| format!("draw {figure} --title '{HOSTILE}'"));
    for command in commands.chain(["count coin-split n=4..20".to_owned()]) {
        desk.run(&format!("{command} -o deck.pptx")).ok();
        let report = desk.program("openxml-audit", "deck.pptx").text();
        assert!(report.contains("Errors: 0"), "{command}: {report}");
    }
}

/// The darkness of a page in squares of 20 points.
fn squares(desk: &Desk, pdf: &str) -> Vec<f64> {
    const SIDE: usize = 20;
    let image = desk.program("pdftoppm", &format!("-gray -r 72 -W 960 -H 540 {pdf}")).ok().stdout;
    let mut squares = vec![0.0; 960 * 540 / SIDE / SIDE];
    for (at, &grey) in image[image.len() - 960 * 540..].iter().enumerate() {
        squares[at / 960 / SIDE * (960 / SIDE) + at % 960 / SIDE] += f64::from(255 - grey);
    }
    squares
}

#[test]
#[ignore = "needs LibreOffice and poppler"]
fn libreoffice_shows_what_our_own_picture_does() {
    let desk = Desk::new();
    let difference = |a: &[f64], b: &[f64]| {
        a.iter().zip(b).map(|(a, b)| (a - b).abs()).sum::<f64>() / a.iter().chain(b).sum::<f64>()
    };
    let pictures =
        ["coin-split n=9 --view compare", "'[[3,12,8],[2,4,6],[14,5,2]]' --view pruned"].map(|figure| {
            desk.run(&format!("draw {figure} --page 16:9 -o deck.pptx -o own.pdf")).ok();
            let profile = format!("-env:UserInstallation=file://{}", desk.path("profile").display());
            desk.program("soffice", &format!("{profile} --headless --convert-to pdf deck.pptx")).ok();
            [squares(&desk, "deck.pdf"), squares(&desk, "own.pdf")]
        });
    for [shown, own] in &pictures {
        assert!(difference(shown, own) < 0.2, "{}", difference(shown, own));
    }
    assert!(difference(&pictures[0][0], &pictures[1][1]) > 0.5);
}

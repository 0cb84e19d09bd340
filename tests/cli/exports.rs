//! What a format must say for its readers to get it right.

use crate::support::{Desk, project, run};

/// The width of the title's first outline, in ems. The fonts in `tests/data/fonts` draw 胜 as a bar.
fn bar_width(options: &str) -> f64 {
    let desk = Desk::new();
    for font in ["variable.ttf", "collection.ttc"] {
        std::fs::copy(project("tests/data/fonts").join(font), desk.path(font)).unwrap();
    }
    let svg = desk.run(&format!("draw nim piles=1 --title 胜 --outline-text --format svg {options}")).text();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let bar = |path: &str| {
        let numbers = path.split(['M', 'L', 'Z', ',']).filter(|number| !number.is_empty());
        let numbers: Vec<f64> = numbers.take(8).map_while(|number| number.parse().ok()).collect();
        let [left, bottom, _, top, right, ..] = numbers[..] else { return None };
        Some((right - left) / (bottom - top) * 0.7)
    };
    bar(document.descendants().find_map(|node| node.attribute("d")).unwrap()).unwrap()
}

#[test]
fn a_variable_font_is_set_at_the_weight_of_its_text() {
    let width = bar_width("--font variable.ttf");
    assert!((width - 0.7).abs() < 0.01, "a title is bold: {width}");
    let width = bar_width("--font collection.ttc");
    assert!((width - 0.2).abs() < 0.01, "a font that is not variable stays as it is: {width}");
}

#[test]
fn text_and_markdown_say_what_a_search_skipped() {
    let figure = "draw nim piles=1,2 --view pruned";
    let json = crate::support::json(figure);
    let skipped = crate::support::field(&json["panels"][0]["nodes"], "skipped");
    let skipped = skipped.iter().filter(|skipped| *skipped == "true").count();
    assert!(skipped > 0);
    for format in ["text", "md"] {
        // One more heads the column of skipped moves.
        assert_eq!(
            run(&format!("{figure} --format {format}")).text().matches("skipped").count(),
            skipped + 1
        );
    }
    assert!(!run("draw nim piles=1,2 --view tree --format text").text().contains("skipped"));
}

#[test]
fn a_players_name_begins_no_list_in_markdown() {
    let markdown = run("solve nim piles=1 --players '1. Gruppe,2. Gruppe' --format md").text();
    assert!(markdown.contains("\n1\\. Gruppe "), "{markdown}");
}

#[test]
fn only_steps_for_beamer_are_overlays() {
    let desk = Desk::new();
    desk.run("draw coin-split --steps --fragment --page beamer -o deck/x.tex").ok();
    assert_eq!(desk.list("deck"), ["x.tex"]);
    assert_eq!(desk.read("deck/x.tex").matches("\\only<").count(), 5);
    desk.run("draw coin-split --steps --fragment --page 16:9 -o notes/x.tex").ok();
    assert_eq!(desk.list("notes").len(), 5);
    assert!(!desk.read("notes/x-01.tex").contains("\\only<"));
    desk.run("worksheet coin-split n=8..10 --page beamer -o x.tex").fails(2, &["paper"]);
}

#[cfg(feature = "rule-files")]
const LOSING_SCORE: &str = "def start():\n    return 7\ndef turn(p):\n    return 1\n\
    def moves(p):\n    return {'3': -4} if p == 7 else {}\ndef result(p):\n    return -12 if p < 0 else None\n";

#[test]
#[cfg(feature = "rule-files")]
fn scores_in_csv_have_a_hyphen() {
    let desk = Desk::new();
    desk.write("x.star", LOSING_SCORE);
    for view in ["dag", "tree", "pruned", "table"] {
        let csv = desk.run(&format!("draw x.star --view {view} --format csv")).text();
        assert!(csv.contains(",-12") && !csv.contains(['−', '\'']), "{csv}");
    }
}

/// The filled cells of each row of the first sheet, with text in quotes.
#[cfg(feature = "render")]
fn sheet(workbook: Vec<u8>) -> Vec<String> {
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(workbook)).unwrap();
    let xml = std::io::read_to_string(archive.by_name("xl/worksheets/sheet1.xml").unwrap()).unwrap();
    let document = roxmltree::Document::parse(&xml).unwrap();
    let cell = |cell: roxmltree::Node<'_, '_>| {
        let text = cell.descendants().find(roxmltree::Node::is_text).unwrap().text().unwrap();
        if cell.has_attribute("t") { format!("'{text}'") } else { text.to_owned() }
    };
    let rows = document.descendants().filter(|node| node.has_tag_name("row"));
    rows.map(|row| row.children().map(cell).collect::<Vec<String>>().join(" ")).collect()
}

#[test]
#[cfg(all(feature = "render", feature = "rule-files"))]
fn a_workbooks_cells_are_text_or_numbers_by_what_they_are() {
    let desk = Desk::new();
    desk.write("x.star", LOSING_SCORE);
    let rows = |command: &str| sheet(desk.run(&format!("{command} --format xlsx")).ok().stdout);
    assert_eq!(rows("solve subtract n=1..2 take=1")[1], "1 '1' 'win' 1 1 1 'false' '0'");
    assert_eq!(rows("draw x.star")[1..], ["'7' -12 '-4'", "'-4' -12"]);
    assert_eq!(rows("draw subtract n=1..2 take=1 --view table --show grundy")[1], "1 'W' 1");
    assert_eq!(rows("count choices ways=2 length=3")[1].split(' ').take(2).collect::<Vec<_>>(), ["15", "8"]);
    // A spreadsheet would round 2^61 − 1.
    assert!(rows("count choices ways=2 length=60")[1].starts_with("'2305843009213693951' "));
}

#[test]
#[cfg(feature = "render")]
fn a_workbook_does_not_say_when_it_was_made() {
    let workbook = run("solve nim piles=1,2 --format xlsx").ok().stdout;
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(workbook)).unwrap();
    for index in 0..archive.len() {
        assert_eq!(archive.by_index(index).unwrap().last_modified().unwrap().year(), 1980);
    }
}

//! Worksheets and their keys, read back from SVG pages.

use std::collections::BTreeSet;

use crate::support::{Desk, is_built_for, run, svg_texts};

/// The pages of the sheet and of the key.
fn pages(args: &str) -> [Vec<String>; 2] {
    let desk = Desk::new();
    desk.run(&format!("worksheet {args} -o pages/sheet.svg")).ok();
    let (key, sheet): (Vec<String>, Vec<String>) =
        desk.list("pages").into_iter().partition(|name| name.contains("key"));
    [sheet, key].map(|names| names.iter().map(|name| desk.read(&format!("pages/{name}"))).collect())
}

fn words(pages: &[String]) -> String {
    pages.iter().flat_map(|page| svg_texts(page)).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_same_seed_gives_the_same_bytes_and_another_seed_others() {
    let with_seed = |seed: u32| pages(&format!("coin-split n=8..13 --variants 2 --seed {seed}"));
    assert!(with_seed(5) == with_seed(5) && with_seed(5) != with_seed(6));
}

#[test]
fn variants_begin_on_new_pages_with_different_starts() {
    let [sheet, key] = pages("subtract n=11..30 --variants 4 --tasks winner");
    assert_eq!((sheet.len(), key.len()), (4, 5));
    let mut starts = BTreeSet::new();
    for (sheet, key) in sheet.chunks(1).map(words).zip(key[1..].chunks(1).map(words)) {
        assert!(["Name", "Date", "Rules.", "1."].iter().all(|part| sheet.contains(part)), "{sheet}");
        let start: u32 =
            sheet.split("starts from ").nth(1).unwrap().split('.').next().unwrap().parse().unwrap();
        let answer = match start % 5 {
            0 => "The second player wins".to_owned(),
            extra => format!("The first player wins by taking {extra}."),
        };
        assert!(key.contains(&answer) && !sheet.contains("player wins"), "{key}");
        starts.insert(start);
    }
    assert!(starts.len() == 4 && starts.last().unwrap() - starts.first().unwrap() < 10, "{starts:?}");
}

#[test]
fn no_variant_has_a_start_twice_where_the_range_allows() {
    let text = words(&pages("coin-split n=8..13 --variants 4")[0]);
    for variant in text.split("Rules.").skip(1) {
        let starts: BTreeSet<_> =
            variant.split("starts from ").skip(1).map(|rest| rest.split('.').next()).collect();
        assert_eq!(starts.len(), 3, "{variant}");
    }
}

#[test]
fn the_key_has_the_sheets_layout_and_no_text_is_under_8_points() {
    let games = [
        "coin-split n=8..13 --variants 3",
        "race n=60..90 --page letter",
        "chomp rows=2 cols=2..4",
        "rules/minimax.star",
        "rules/kayles.star n=3..6",
    ];
    for (game, language) in
        games.into_iter().zip(["en", "ru", "de", "zh", "nb"]).filter(|(game, _)| is_built_for(game))
    {
        let [sheet, key] = pages(&format!("{game} --lang {language}"));
        let key = &key[usize::from(game.contains("--variants"))..];
        assert_eq!(sheet.len(), key.len());
        let numbers = |page: &String| -> Vec<String> {
            let is_number = |line: &&str| (1..7).any(|number| line.ends_with(&format!(">{number}.</text>")));
            page.lines().filter(is_number).map(str::to_owned).collect()
        };
        assert!(
            sheet.iter().flat_map(numbers).count() > 1
                && sheet.iter().map(numbers).eq(key.iter().map(numbers)),
            "{game}"
        );
        for page in sheet.iter().chain(key) {
            let mut sizes = page
                .split("font-size=\"")
                .skip(1)
                .map(|rest| rest.split('"').next().unwrap().parse::<f64>().unwrap());
            assert!(sizes.all(|size| size >= 8.0), "{game}");
        }
    }
}

#[test]
fn the_key_lists_every_right_answer() {
    let [sheet, key] = pages("coin-split n=9 --tasks repeats,strategy,winner").map(|pages| words(&pages));
    for answer in [
        "15 nodes, but only 8 positions",
        "From 9, one wins by moving to (2, 7) or (4, 5).",
        "by moving to (2, 7) or (4, 5)",
    ] {
        assert!(key.contains(answer) && !sheet.contains(answer), "{key}");
    }
    assert!(words(&pages("subtract take=1,3,6 --tasks table")[1]).contains("n mod 9 is 0, 2 or 4"));
}

#[test]
fn a_start_too_large_for_the_page_is_left_out_with_a_message() {
    let made = run("worksheet coin-split n=8,30 --tasks mark -o sheet.html").ok();
    assert!(made.stderr.contains("too large or too dense for a page: 30"), "{}", made.stderr);
    run("worksheet coin-split n=30 --tasks mark -o sheet.html").fails(3, &["smaller"]);
}

//! Output as other programs read it. These tests need Graphviz, TeX Live, poppler, LibreOffice, Python's
//! readers of office files and a Chinese font, so they run only with `--ignored`.

#![cfg(all(feature = "render", feature = "rule-files"))]

mod fragments;
mod graphviz;
mod powerpoint;
#[path = "../support/mod.rs"]
mod support;
mod word;

use support::{Desk, HOSTILE};

const FIGURES: [&str; 7] = [
    "coin-split --view compare --line '3,7 > 2,3,5' --show moves,pictures",
    "tic-tac-toe --symmetry --depth 2 --theme dark",
    "rules/minimax.star --view pruned",
    "rules/arrows.star --viewpoint first",
    "stones --view strategy --players Маша,Петя --lang ru",
    "queen x=2 y=1 --blank --show moves --lang de",
    "chomp --view argument --lang nb",
];

fn pdf_text(desk: &Desk, file: &str) -> String {
    desk.program("pdftotext", &format!("-raw {file} -")).text()
}

fn page_count(desk: &Desk, file: &str) -> usize {
    pdf_text(desk, file).matches('\u{c}').count()
}

/// Compiles with the engine that the first line names, and reads the text back.
fn compile(desk: &Desk, name: &str) -> String {
    let source = desk.read(&format!("{name}.tex"));
    let engine = source.lines().next().unwrap().rsplit(' ').next().unwrap();
    let log = String::from_utf8_lossy(
        &desk.program(engine, &format!("-interaction=nonstopmode -halt-on-error {name}.tex")).ok().stdout,
    )
    .into_owned();
    assert!(
        !log.contains("Overfull")
            && !String::from_utf8_lossy(&desk.bytes(&format!("{name}.log"))).contains("Missing character"),
        "{log}"
    );
    pdf_text(desk, &format!("{name}.pdf"))
}

#[test]
#[ignore = "needs TeX Live and poppler"]
fn pdflatex_compiles_every_view_to_one_page() {
    let desk = Desk::new();
    let others = [
        "race --view table --lang ru",
        "nim piles=9,11,6 --view argument",
        "subtract n=400 take=1 --view tree --direction down",
    ];
    for figure in FIGURES.iter().chain(&others) {
        desk.run(&format!("draw {figure} --title '{HOSTILE}' -o x.tex")).ok();
        assert!(desk.read("x.tex").starts_with("% !TEX program = pdflatex"), "{figure}");
        assert!(compile(&desk, "x").contains(HOSTILE), "{figure}");
        assert_eq!(page_count(&desk, "x.pdf"), 1, "{figure}");
    }
}

#[test]
#[ignore = "needs TeX Live, poppler and a Chinese font"]
fn tex_sets_cyrillic_chinese_fragments_and_worksheets() {
    let desk = Desk::new();
    desk.run("count coin-split n=4..20 --lang ru --title Монеты -o ru.tex").ok();
    assert!(compile(&desk, "ru").contains("Монеты"));
    let log = std::fs::read(desk.path("ru.log")).unwrap();
    assert!(!String::from_utf8_lossy(&log).contains("T2A/cmss/b/n' undefined"), "the title is not bold");
    desk.run("draw coin-split --lang zh --players Маша,Петя -o zh.tex").ok();
    assert!(["胜", "Маша"].iter().all(|word| compile(&desk, "zh").contains(word)));

    desk.run("draw coin-split n=9 --fragment -o piece.tex").ok();
    desk.write("notes.tex", "% pdflatex\n\\documentclass{article}\\usepackage{tikz}\\usepackage{graphicx}\n\\begin{document}\\noindent\\resizebox{\\linewidth}{!}{\\input{piece}}\\end{document}");
    assert!(compile(&desk, "notes").contains("2,2,2,3"));

    desk.run("worksheet coin-split n=8..10 --variants 2 -o sheet.tex -o direct.pdf").ok();
    assert!(compile(&desk, "sheet-key").contains("Variant 2"));
    assert_eq!(page_count(&desk, "sheet-key.pdf"), page_count(&desk, "direct-key.pdf"));
}

#[test]
#[ignore = "needs TeX Live and poppler"]
fn math_greek_and_subscripts_compile_under_pdflatex() {
    let desk = Desk::new();
    desk.write(
        "q.tree",
        "Firm\n  $q_1^* \\le \\hat{q}$: ($\\frac{a-c}{2}$, δ)\n  q₁ ≥ α: ($\\sqrt{\\bar{x}}$, 1-δ)",
    );
    for view in ["tree", "matrix"] {
        desk.run(&format!("draw q.tree --view {view} -o q.tex")).ok();
        assert!(desk.read("q.tex").starts_with("% !TEX program = pdflatex"));
        assert!(compile(&desk, "q").contains('δ'));
    }
}

#[test]
#[ignore = "needs poppler and a Chinese font"]
fn pdfs_have_selectable_text_in_embedded_fonts() {
    let desk = Desk::new();
    for (language, mark) in [("en", "W"), ("ru", "В"), ("de", "G"), ("zh", "胜"), ("nb", "T")] {
        desk.run(&format!("draw coin-split --lang {language} --title '{HOSTILE}' -o x.pdf")).ok();
        let text = pdf_text(&desk, "x.pdf");
        // Where there is a decimal comma, a list has spaces.
        assert!(
            [HOSTILE, mark, "2,2,3,3"].iter().all(|part| text.replace(", ", ",").contains(part)),
            "{text}"
        );
        let fonts = desk.program("pdffonts", "x.pdf").text();
        assert!(
            fonts.lines().count() > 2 && fonts.lines().skip(2).all(|font| font.contains("yes yes yes")),
            "{fonts}"
        );
    }
}

#[test]
#[ignore = "needs poppler"]
fn steps_and_tiles_are_pages() {
    let desk = Desk::new();
    // No marks, and then remoteness 0 to 3.
    desk.run("draw coin-split --steps -o steps.pdf").ok();
    assert_eq!(page_count(&desk, "steps.pdf"), 5);

    desk.run("draw coin-split n=13 --view tree --page a4 --tile -o tiles.pdf").ok();
    assert!(
        page_count(&desk, "tiles.pdf") > 1 && desk.program("pdfinfo", "tiles.pdf").text().contains("(A4)")
    );
    let positions = support::json("solve coin-split n=13 --all");
    let text = pdf_text(&desk, "tiles.pdf");
    assert!(
        support::field(&positions["results"][0]["positions"], "position")
            .iter()
            .all(|position| text.contains(position))
    );
}

#[test]
#[ignore = "needs poppler"]
fn names_that_run_from_the_right_leave_the_rest_as_it_is() {
    let desk = Desk::new();
    desk.run("draw coin-split n=12 --players דני,רון --title 'דני takes 12 coins' -o x.pdf").ok();
    let words = desk.program("pdftotext", "-bbox x.pdf -").text();
    let left = |word: &str| -> f64 {
        let line = words.lines().find(|line| line.contains(&format!(">{word}<")));
        line.unwrap_or_else(|| panic!("{word}: {words}")).split('"').nth(1).unwrap().parse().unwrap()
    };
    // Poppler gives a word's letters from left to right.
    assert!(["ינד", "takes", "12", "coins"].map(left).is_sorted(), "{words}");
}

#[test]
#[ignore = "needs openpyxl"]
fn a_workbook_opens_with_positions_as_text() {
    let desk = Desk::new();
    desk.run("solve stones piles=7,1..100 goal=200 -o x.xlsx").ok();
    let script =
        "import openpyxl; print([row[:2] for row in openpyxl.load_workbook('x.xlsx').active.values])";
    let rows = desk.program("/usr/bin/python3", &format!("-W error::UserWarning -c \"{script}\"")).text();
    assert!(["(1, '7,1')", "(10, '7,10')", "(100, '7,100')"].iter().all(|row| rows.contains(row)), "{rows}");
}

//! TikZ fragments in documents and in Beamer decks.

use crate::support::Desk;
use crate::{compile, page_count};

/// The top left corner of each copy of `word` on a page.
fn corners(desk: &Desk, file: &str, page: usize, word: &str) -> Vec<(f64, f64)> {
    let words = desk.program("pdftotext", &format!("-bbox -f {page} -l {page} {file} -")).text();
    let corner = |line: &str| {
        let parts: Vec<&str> = line.split('"').collect();
        (parts[1].parse().unwrap(), parts[3].parse().unwrap())
    };
    words.lines().filter(|line| line.ends_with(&format!(">{word}</word>"))).map(corner).collect()
}

#[test]
#[ignore = "needs TeX Live and poppler"]
fn a_document_holds_several_fragments_whatever_libraries_it_loads() {
    let desk = Desk::new();
    desk.run("draw coin-split n=9 --fragment -o a.tex").ok();
    desk.run("draw nim piles=1,2 --theme dark --fragment -o b.tex").ok();
    let pieces = ["a", "b", "a"]
        .map(|name| format!("\\noindent\\resizebox{{5cm}}{{!}}{{\\input{{{name}}}}}\\par\n"))
        .concat();
    let own = r"\usetikzlibrary{arrows.meta}\tikz\draw[-Triangle] (0,0) -- (1,0);";
    for preamble in ["", r"\usetikzlibrary{arrows.meta}"] {
        let head = format!("% pdflatex\n\\documentclass{{article}}\\usepackage{{tikz}}{preamble}");
        desk.write("notes.tex", format!("{head}\\begin{{document}}\n{pieces}{own}\\end{{document}}"));
        assert_eq!(compile(&desk, "notes").matches("2,2,2,3").count(), 2);
    }
}

#[test]
#[ignore = "needs TeX Live and poppler"]
fn a_moves_label_follows_a_moved_node() {
    let desk = Desk::new();
    desk.write("x.star", "def start():\n    return 1\ndef moves(p):\n    return {'hop': 0} if p else {}\n");
    desk.run("draw x.star --view tree --direction down -o x.tex").ok();
    let label = || {
        compile(&desk, "x");
        corners(&desk, "x.pdf", 1, "hop")[0]
    };
    let before = label();
    desk.write("x.tex", desk.read("x.tex").replace("(n1) at (", "(n1) at (80+"));
    let after = label();
    // It lies about half way along its edge.
    assert!(
        (20.0..60.0).contains(&(after.0 - before.0)) && (after.1 - before.1).abs() < 0.1,
        "{before:?} {after:?}"
    );
}

#[test]
#[ignore = "needs TeX Live and poppler"]
fn a_deck_has_an_overlay_for_each_step_and_no_overfull_box() {
    let desk = Desk::new();
    let figures =
        ["coin-split --steps", "coin-split n=9 --view compare", "race --view table", "chomp --view argument"];
    let mut frames = String::new();
    for (index, figure) in figures.iter().enumerate() {
        desk.run(&format!("draw {figure} --page beamer --fragment -o {index}.tex")).ok();
        frames.push_str(&format!("\\begin{{frame}}{{A title}}\\input{{{index}}}\\end{{frame}}\n"));
    }
    // The steps are no marks, and then remoteness 0 to 3. A handout has only the last.
    for (options, theme, steps) in [
        ("aspectratio=43", "default", 5),
        ("aspectratio=169", "default", 5),
        ("aspectratio=169,handout", "Warsaw", 1),
        ("aspectratio=43,handout", "Berkeley", 1),
    ] {
        let head = format!(
            "% pdflatex\n\\documentclass[{options}]{{beamer}}\\usetheme{{{theme}}}\\usepackage{{tikz}}"
        );
        desk.write("deck.tex", format!("{head}\n\\begin{{document}}\n{frames}\\end{{document}}\n"));
        compile(&desk, "deck");
        assert_eq!(page_count(&desk, "deck.pdf"), steps + 3, "{options}");
        let last = corners(&desk, "deck.pdf", steps, "2,2,3,3");
        assert_eq!(last.len(), 1, "{options}");
        for page in 1..steps {
            let (x, y) = corners(&desk, "deck.pdf", page, "2,2,3,3")[0];
            assert!((x - last[0].0).hypot(y - last[0].1) < 0.1, "{options}: page {page}");
        }
    }
}

//! Every view in every format.

use crate::support::{Desk, HOSTILE, formats_of, is_built_for, run, svg_texts, views};

#[test]
fn a_table_is_refused_as_a_graph() {
    run("draw nim piles=1,2 --view table --format dot").fails(2, &["formats that fit", "svg", "csv"]);
}

#[test]
fn each_pair_gives_a_valid_file_in_which_a_title_stays_text() {
    let pairs = views().into_iter().flat_map(|view| {
        formats_of(&format!("draw nim piles=1,2 --view {view}")).into_iter().map(move |format| (view, format))
    });
    for (view, format) in pairs {
        let command =
            format!("draw nim piles=1,2 --view {view} --format {format} --dpi 30 --title '{HOSTILE}'");
        // A view of several frames writes a file for each. The first stands for all.
        let first_file = || {
            let desk = Desk::new();
            desk.run(&format!("{command} -o made/a")).ok();
            desk.bytes(&format!("made/{}", desk.list("made")[0]))
        };
        let bytes = first_file();
        assert_eq!(bytes, first_file(), "{command} differs between runs");
        let text = String::from_utf8_lossy(&bytes);
        let is_right = match format {
            "svg" => svg_texts(&text).contains(&HOSTILE.to_owned()),
            "png" => bytes.starts_with(b"\x89PNG") && bytes.ends_with(b"IEND\xaeB`\x82"),
            "pdf" => text.starts_with("%PDF") && text.contains("FontFile2"),
            "tex" => text.contains(
                r"\textless{}b\textgreater{}\&\_\%\$\textbackslash{}\textquotedbl{}\textless{}/script",
            ),
            "html" => {
                !text.contains("<b>") && text.matches("</script>").count() == text.matches("<script").count()
            }
            "dot" => text.contains(r#"<b>&amp;_%$\\\"</script>"#) || text.contains("&lt;b&gt;&amp;_%$"),
            "json" => serde_json::from_str::<serde_json::Value>(&text).unwrap()["title"] == HOSTILE,
            "text" => text.starts_with(HOSTILE),
            "md" => text.starts_with(r#"## &lt;b&gt;&amp;\_%\$\\"&lt;/script&gt;"#),
            "efg" => text.contains(r#"<b>&_%$\\\"</script>"#),
            _ => bytes.starts_with(b"PK") || text.lines().count() > 1,
        };
        assert!(is_right, "{command}");
    }
}

#[test]
fn svg_keeps_to_what_office_programs_import() {
    const ELEMENTS: [&str; 8] = ["svg", "title", "desc", "g", "rect", "path", "polygon", "text"];
    const BANNED: [&str; 7] =
        ["style", "dominant-baseline", "dy", "textLength", "font", "paint-order", "filter"];
    for args in [
        "coin-split --view compare --show moves,pictures --line 3,7",
        "queen --view table",
        "chomp --view argument",
    ] {
        let svg = run(&format!("draw {args} --format svg")).text();
        let document = roxmltree::Document::parse(&svg).unwrap();
        assert!(
            ["title", "desc"].iter().all(|name| document.descendants().any(|node| node.has_tag_name(*name)))
        );
        for element in document.descendants().filter(roxmltree::Node::is_element) {
            assert!(
                ELEMENTS.contains(&element.tag_name().name())
                    && BANNED.iter().all(|name| !element.has_attribute(*name))
            );
            for colour in ["fill", "stroke"].into_iter().filter_map(|name| element.attribute(name)) {
                assert!(colour == "none" || colour.len() == 7 && colour.starts_with('#'));
            }
        }
    }
}

#[test]
fn outlined_text_needs_no_font() {
    let [plain, outlined] =
        ["", "--outline-text"].map(|flag| run(&format!("draw coin-split --format svg {flag}")).text());
    assert!(svg_texts(&outlined).is_empty());
    assert_eq!(outlined.matches("<path").count(), plain.matches("<path").count() + svg_texts(&plain).len());
}

#[test]
fn a_character_that_no_font_has_is_reported() {
    run("draw nim piles=1 --title '\u{dff00}' --outline-text --format svg").fails(2, &["U+DFF00", "--font"]);
    run("draw nim --font rules/arrows.star").fails(2, &["not a font"]);
}

#[test]
#[cfg(feature = "render")]
fn an_images_size_follows_its_dpi() {
    let png = run("draw coin-split --page 16:9 --dpi 36 --format png").ok().stdout;
    let side = |at: usize| u32::from_be_bytes(png[at..at + 4].try_into().unwrap());
    assert_eq!((side(16), side(20)), (480, 270));
    run("draw coin-split --dpi 90000 --format png").fails(3, &["limit", "--dpi"]);
    run("draw coin-split n=16 --view tree --direction down --format pdf").fails(3, &["14,400", "--tile"]);
}

#[test]
#[cfg(not(feature = "render"))]
fn a_build_without_rendering_says_so() {
    run("draw coin-split -o x.png").fails(2, &["--features render"]);
}

#[test]
#[cfg(not(feature = "rule-files"))]
fn a_build_without_rule_files_says_so() {
    run("solve rules/arrows.star").fails(2, &["--features rule-files"]);
}

#[test]
#[cfg(feature = "rule-files")]
fn text_from_a_rule_file_is_never_a_formula() {
    let desk = Desk::new();
    desk.write("x.star", "def start():\n    return '=1+1'\ndef moves(p):\n    return {'@a': '+cmd', '-b': '-2+3'} if p[0] == '=' else {}\n");
    for command in
        ["solve x.star --all", "draw x.star", "draw x.star --view table", "draw x.star --view strategy"]
    {
        let csv = desk.run(&format!("{command} --format csv")).text();
        assert!(csv.contains("=1+1"), "{csv}");
        for row in csv::Reader::from_reader(csv.as_bytes()).records() {
            assert!(row.unwrap().iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])), "{csv}");
        }
    }
}

#[test]
fn there_are_completions_a_man_page_and_examples() {
    assert!(run("completions bash").text().contains("--count-fatal-move"));
    assert!(run("man").text().contains(r"\-\-outline\-text"));
    for command in ["games", "solve", "count", "draw", "worksheet"] {
        let help = run(&format!("{command} --help")).text();
        let examples: Vec<&str> = help.lines().filter_map(|line| line.strip_prefix("  gametree ")).collect();
        assert!(examples.len() > 1, "{help}");
        for example in examples.into_iter().filter(|example| is_built_for(example)) {
            run(example).ok();
        }
    }
}

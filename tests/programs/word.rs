//! Worksheets for Word, as python-docx, openxml-audit and LibreOffice read them.

use crate::support::{Desk, HOSTILE};

const SHEETS: [&str; 3] = [
    "coin-split n=8..11 --tasks mark,winner,strategy --variants 2",
    "stones piles=7,1..69 goal=73..77 --tasks exam --variants 2 --lang ru",
    "random-tree depth=3 ways=3 --variants 2 --page letter",
];

/// It prints each picture's width in points, and its dots per inch.
const READER: &str = r#"
import docx, json
document = docx.Document("s.docx")
styled = lambda name: [p.text for p in document.paragraphs if p.style.name == name]
def measures(shape):
    image = document.part.related_parts[shape._inline.graphic.graphicData.pic.blipFill.blip.embed].image
    return [shape.width.pt, image.px_width / shape.width.inches]
pictures = [measures(shape) for shape in document.inline_shapes]
print(json.dumps({"headings": styled("Heading 1"), "exercises": styled("Exercise"), "pictures": pictures}))
"#;

#[test]
#[ignore = "needs openxml-audit"]
fn word_would_not_offer_to_repair_them() {
    let desk = Desk::new();
    for sheet in SHEETS {
        desk.run(&format!("worksheet {sheet} --dpi 30 --intro '{HOSTILE}' --question '{HOSTILE}' -o s.docx"))
            .ok();
        desk.program("openxml-audit", "s.docx").ok();
        desk.program("openxml-audit", "s-key.docx").ok();
    }
}

#[test]
#[ignore = "needs python-docx"]
fn python_docx_finds_headings_prompts_and_sharp_figures() {
    let desk = Desk::new();
    desk.write("read.py", READER);
    desk.run(&format!("worksheet {} -o s.docx -o s.json", SHEETS[0])).ok();
    let read = desk.program("python3", "read.py").json();
    assert_eq!(read["headings"], serde_json::json!(["Coin-split\tVariant 1", "Coin-split\tVariant 2"]));
    let key: serde_json::Value = serde_json::from_str(&desk.read("s.json")).unwrap();
    let prompts =
        [0, 1].map(|at| crate::support::field(&key["variants"][at]["exercises"], "prompt")).concat();
    assert_eq!(read["exercises"], serde_json::json!(prompts));
    let pictures = crate::support::list(&read["pictures"]);
    assert_eq!(pictures.len(), 2);
    assert!(pictures.iter().all(|it| it[0].as_f64() > Some(480.0) && it[1].as_f64() > Some(295.0)), "{read}");
}

#[test]
#[ignore = "needs LibreOffice and poppler"]
fn libreoffice_numbers_each_variant_anew_on_a_page_of_its_own() {
    let desk = Desk::new();
    desk.run("worksheet coin-split n=8..11 --tasks mark,winner --variants 2 --dpi 30 -o s.docx").ok();
    let profile = format!("-env:UserInstallation=file://{}", desk.path("profile").display());
    desk.program("soffice", &format!("{profile} --headless --convert-to pdf s.docx")).ok();
    let text = desk.program("pdftotext", "-layout s.pdf -").text();
    let pages: Vec<&str> = text.split_terminator('\u{c}').collect();
    assert_eq!(pages.len(), 2, "{text}");
    for (page, name) in pages.iter().zip(["Variant 1", "Variant 2"]) {
        let has_number = |number: &str| page.lines().any(|line| line.trim_start().starts_with(number));
        assert!(page.contains(name) && has_number("1. ") && has_number("2. "), "{page}");
    }
}

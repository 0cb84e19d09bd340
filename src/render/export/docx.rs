//! A worksheet or its key for Word: real headings, paragraphs, numbering and tables, round the PDF's figures.
//!
//! The few parts are written here, with the packaging of the other office formats.

use super::html::escape;
use super::office::{self, emus, locale, quoted};
use super::package;
use super::pictures::{Pictures, with_margin};
use super::template::fill;
use crate::base::error::Result;
use crate::present::exercises::Question;
use crate::render::draw::{Block, Look, Theme};
use crate::render::sheets::{Allotment, Handout, Metrics, Side};

const CONTENT_TYPES: &str = include_str!("../../../templates/docx/content-types.xml");
const DOCUMENT: &str = include_str!("../../../templates/docx/document.xml");
const DOCUMENT_PARTS: &str = include_str!("../../../templates/docx/document-parts.xml");
const STYLES: &str = include_str!("../../../templates/docx/styles.xml");
const NUMBERING: &str = include_str!("../../../templates/docx/numbering.xml");
const SETTINGS: &str = include_str!("../../../templates/docx/settings.xml");
const FONTS: &str = include_str!("../../../templates/docx/fonts.xml");
const PICTURE: &str = include_str!("../../../templates/docx/picture.xml");

/// Each figure is an SVG, with a PNG for the programs that read none. Of many figures, the PNGs are coarser.
const PRINT_DPI: u32 = 300;
const BULK_DPI: u32 = 150;
const MOST_AT_PRINT_DPI: usize = 100;
const MOST_COLUMNS: usize = 6;
/// Lines that only fill a page of the PDF would spill over to one of their own.
const MOST_LINES: usize = 8;

pub fn docx(handout: &Handout, side: Side, look: &Look) -> Result<Vec<u8>> {
    let metrics = handout.metrics();
    let mut writer = WordWriter {
        handout,
        side,
        metrics,
        xml: String::new(),
        pictures: Pictures::new(handout),
        drawings: 0,
    };
    if side == Side::Key && handout.variants.len() > 1 {
        writer.short_answers();
    }
    for (index, allotments) in handout.allotments().enumerate() {
        writer.variant(index, &allotments);
    }
    let WordWriter { xml: body, pictures, .. } = writer;

    let restart = |n: usize| {
        format!(
            r#"<w:num w:numId="{n}"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>"#
        )
    };
    let image = |(n, extension): (usize, &str)| {
        let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/image";
        format!(r#"<Relationship Id="{extension}{n}" Type="{kind}" Target="media/figure{n}.{extension}"/>"#)
    };
    let images: String = (0..pictures.count()).flat_map(|n| [(n, "png"), (n, "svg")]).map(image).collect();
    let room = handout.page.width - 2.0 * metrics.margin;
    let half_points = |scale: f64| (2.0 * scale * metrics.text_size).round().to_string();
    let slots = [
        ("body", &*body),
        ("language", locale(handout.language.code)),
        ("images", &images),
        ("lists", &String::from_iter((1..=handout.variants.len()).map(restart))),
        ("width", &twips(handout.page.width)),
        ("height", &twips(handout.page.height)),
        ("orientation", if handout.page.width > handout.page.height { "landscape" } else { "portrait" }),
        ("margin", &twips(metrics.margin)),
        ("room", &twips(room)),
        ("name-end", &twips(0.62 * room)),
        ("date-begin", &twips(0.66 * room)),
        ("indent", &twips(metrics.indent)),
        ("line", &twips(metrics.writing_line)),
        ("size", &half_points(1.0)),
        ("heading-size", &half_points(1.45)),
        ("table-size", &half_points(0.82)),
    ];
    let texts = [
        ("[Content_Types].xml", CONTENT_TYPES),
        ("word/document.xml", DOCUMENT),
        ("word/_rels/document.xml.rels", DOCUMENT_PARTS),
        ("word/styles.xml", STYLES),
        ("word/numbering.xml", NUMBERING),
        ("word/settings.xml", SETTINGS),
        ("word/fontTable.xml", FONTS),
    ];
    let mut parts =
        Vec::from(texts.map(|(name, template)| (name.to_owned(), fill(template, &slots).into_bytes())));
    let frame = office::frame("word/document.xml", &handout.titles[side as usize], handout.language.code);
    let theme = ("word/theme/theme1.xml".to_owned(), office::theme(&Theme::named("light"), office::FONT));
    parts.extend(frame.into_iter().chain([theme]).map(|(name, text)| (name, text.into_bytes())));
    let dpi = look.dpi.unwrap_or(if pictures.count() <= MOST_AT_PRINT_DPI { PRINT_DPI } else { BULK_DPI });
    for (extension, files) in [("png", pictures.pngs(look, dpi)?), ("svg", pictures.svgs(look)?)] {
        parts.extend(
            files
                .into_iter()
                .enumerate()
                .map(|(n, file)| (format!("word/media/figure{n}.{extension}"), file)),
        );
    }
    package::zip(parts)
}

struct WordWriter<'a> {
    handout: &'a Handout,
    side: Side,
    metrics: Metrics,
    xml: String,
    pictures: Pictures,
    drawings: usize,
}

impl WordWriter<'_> {
    /// The table that opens the key of several variants.
    fn short_answers(&mut self) {
        let (language, variants) = (self.handout.language, &self.handout.variants);
        self.heading(None);
        let marked =
            (0..variants[0].questions.len()).filter(|&at| variants[0].questions[at].record.task.is_some());
        for questions in Vec::from_iter(marked).chunks(MOST_COLUMNS) {
            let names = questions.iter().map(|at| language.say("worksheet.exercise", &[("n", &(at + 1))]));
            let mut rows =
                vec![Vec::from_iter([language.text("worksheet.variants")].into_iter().chain(names))];
            for (index, variant) in variants.iter().enumerate() {
                let briefs = questions.iter().map(|&at| variant.questions[at].brief.clone());
                rows.push([(index + 1).to_string()].into_iter().chain(briefs).collect());
            }
            self.table(&rows, 0.0);
        }
    }

    fn variant(&mut self, index: usize, allotments: &[Allotment]) {
        let (language, variants) = (self.handout.language, &self.handout.variants);
        self.heading((variants.len() > 1).then(|| language.say("worksheet.variant", &[("n", &(index + 1))])));
        if self.side == Side::Sheet {
            let [name, date] = ["worksheet.name", "worksheet.date"].map(|key| language.text(key));
            self.paragraph("NameAndDate", "", &run(&format!("{name} \t\t{date} \t")));
        }
        for line in variants[index].rules.iter().flat_map(|rules| rules.lines()) {
            self.paragraph("Normal", "", &run(line));
        }
        for (question, allotment) in variants[index].questions.iter().zip(allotments) {
            self.exercise(index + 1, question, allotment);
        }
    }

    /// It begins a page, however the text before it has flowed.
    fn heading(&mut self, variant: Option<String>) {
        let title = &self.handout.titles[self.side as usize];
        let text = variant.map_or_else(|| title.clone(), |variant| format!("{title}\t{variant}"));
        self.paragraph(
            "Heading1",
            if self.xml.is_empty() { "" } else { "<w:pageBreakBefore/>" },
            &run(&text),
        );
    }

    fn exercise<Body>(&mut self, list: usize, question: &Question<Body>, allotment: &Allotment) {
        question.intro.iter().for_each(|intro| self.paragraph("Normal", "<w:keepNext/>", &run(intro)));
        let number = format!(r#"<w:numPr><w:ilvl w:val="0"/><w:numId w:val="{list}"/></w:numPr>"#);
        self.paragraph("Exercise", &number, &run(&question.prompt));
        self.picture(&allotment.figures[self.side as usize], &question.prompt);
        if self.side == Side::Key {
            self.picture(&allotment.drawn, &question.prompt);
            let solution = question.record.solution.iter().filter(|text| !text.trim().is_empty());
            solution.for_each(|text| self.paragraph("Answer", "", &run(text)));
            return self.table(&question.record.explanation, self.metrics.indent);
        }
        if allotment.box_height > 0.0 {
            let width = twips(self.room() - self.metrics.indent);
            let properties = self.table_properties("DrawingBox", self.metrics.indent);
            self.xml += &format!(
                r#"<w:tbl>{properties}<w:tblGrid><w:gridCol w:w="{width}"/></w:tblGrid><w:tr><w:trPr><w:cantSplit/><w:trHeight w:val="{}" w:hRule="atLeast"/></w:trPr><w:tc><w:p/></w:tc></w:tr></w:tbl>"#,
                // Word's text may be a little taller than the PDF's.
                twips(0.9 * allotment.box_height)
            );
        }
        // A table must be followed by a paragraph.
        for _ in 0..allotment.lines.clamp(usize::from(allotment.box_height > 0.0), MOST_LINES) {
            self.paragraph("WritingLine", "", "");
        }
    }

    fn paragraph(&mut self, style: &str, properties: &str, runs: &str) {
        self.xml += &format!("<w:p><w:pPr><w:pStyle w:val=\"{style}\"/>{properties}</w:pPr>{runs}</w:p>\n");
    }

    fn picture(&mut self, block: &Block, description: &str) {
        if block.size.height == 0.0 {
            return;
        }
        let block = with_margin(block);
        self.drawings += 1;
        let [width, height] = [block.size.width, block.size.height].map(|it| emus(it).to_string());
        let slots = [
            ("id", &*self.drawings.to_string()),
            ("n", &self.pictures.add(&block).to_string()),
            ("width", &width),
            ("height", &height),
            ("description", &quoted(description)),
        ];
        self.paragraph("Figure", "", fill(PICTURE, &slots).trim_end());
    }

    /// The first row is the header, which Word repeats on each page.
    fn table(&mut self, rows: &[Vec<String>], indent: f64) {
        let Some(columns) = rows.iter().map(Vec::len).max() else { return };
        let column = format!(r#"<w:gridCol w:w="{}"/>"#, twips((self.room() - indent) / columns as f64));
        self.xml += &format!(
            "<w:tbl>{}<w:tblGrid>{}</w:tblGrid>",
            self.table_properties("KeyTable", indent),
            column.repeat(columns)
        );
        for (index, row) in rows.iter().enumerate() {
            let (header, style) =
                if index == 0 { ("<w:tblHeader/>", "TableHeading") } else { ("", "TableText") };
            self.xml += &format!("<w:tr><w:trPr><w:cantSplit/>{header}</w:trPr>");
            for column in 0..columns {
                self.xml += "<w:tc>";
                self.paragraph(style, "", &run(row.get(column).map_or("", String::as_str)));
                self.xml += "</w:tc>";
            }
            self.xml += "</w:tr>";
        }
        self.xml += "</w:tbl>";
        self.paragraph("TableText", "", "");
    }

    fn table_properties(&self, style: &str, indent: f64) -> String {
        let (width, indent) = (twips(self.room() - indent), twips(indent));
        format!(
            r#"<w:tblPr><w:tblStyle w:val="{style}"/><w:tblW w:w="{width}" w:type="dxa"/><w:tblInd w:w="{indent}" w:type="dxa"/><w:tblLayout w:type="fixed"/></w:tblPr>"#
        )
    }

    fn room(&self) -> f64 {
        self.handout.page.width - 2.0 * self.metrics.margin
    }
}

/// One run, so that a search finds a whole sentence.
fn run(text: &str) -> String {
    let piece = |piece: &str| format!(r#"<w:t xml:space="preserve">{}</w:t>"#, escape(piece));
    let line = |line: &str| Vec::from_iter(line.split('\t').map(piece)).join("<w:tab/>");
    format!("<w:r>{}</w:r>", Vec::from_iter(text.lines().map(line)).join("<w:br/>"))
}

fn twips(points: f64) -> String {
    (20.0 * points).round().to_string()
}

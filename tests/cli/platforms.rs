//! Worksheets for learning platforms. The page itself is tested in a browser.

#![cfg(feature = "render")]

use roxmltree::{Document, Node};

use crate::support::{Desk, HOSTILE, run};

/// A blank's type, and its options with whether each is right.
type Blank = (String, Vec<(String, bool)>);

fn moodle(arguments: &str) -> String {
    run(&format!("worksheet {arguments} --dpi 20 --format moodle")).text()
}

fn text<'a>(question: Node<'a, '_>, field: &str) -> &'a str {
    let field = question.children().find(|child| child.has_tag_name(field)).unwrap();
    field.first_element_child().unwrap().text().unwrap_or_default()
}

fn questions<'a, 'x>(quiz: &'a Document<'x>, kind: &str) -> Vec<Node<'a, 'x>> {
    quiz.descendants().filter(|node| node.attribute("type") == Some(kind)).collect()
}

/// It also holds each blank to what Moodle's importer demands.
fn blanks(question: Node<'_, '_>) -> Vec<Blank> {
    let blank = |rest: &str| {
        let [points, kind, options] = rest.split_once('}').unwrap().0.splitn(3, ':').collect::<Vec<_>>()[..]
        else {
            panic!("{rest}")
        };
        assert!(points.parse::<u8>().is_ok() && !options.replace("&#", "").contains('#'), "{rest}");
        let option = |option: &str| (option.trim_start_matches('=').to_owned(), option.starts_with('='));
        let options: Vec<(String, bool)> = options.split('~').map(option).collect();
        assert!(options.iter().any(|(_, is_right)| *is_right), "{rest}");
        assert!(options.len() > 1 || !kind.starts_with("MULTI"), "{rest}");
        (kind.to_owned(), options)
    };
    text(question, "questiontext").split('{').skip(1).map(blank).collect()
}

fn right(blank: &Blank) -> Vec<&str> {
    blank.1.iter().filter(|(_, is_right)| *is_right).map(|(option, _)| &**option).collect()
}

#[test]
fn a_tree_has_numbered_blanks_its_picture_and_its_key() {
    let xml = moodle("[[3,12,8],[2,4,6],[14,5,2]]");
    let quiz = Document::parse(&xml).unwrap();
    let [values, cuts] = questions(&quiz, "cloze")[..] else { panic!() };
    assert_eq!(
        Vec::from_iter(blanks(values).iter().map(|it| right(it)[0])),
        ["3:0", "3:0", "2:0", "2:0", "a1 (B)"]
    );
    assert_eq!(right(&blanks(cuts)[0]), ["[5] C2 (4)", "[6] C3 (6)"]);
    assert!(text(values, "questiontext").contains("[4] D: {1:NUMERICAL:"));
    assert!(text(cuts, "generalfeedback").contains("Leaves read: 7"));
    let files: Vec<Node<'_, '_>> = quiz.descendants().filter(|node| node.has_tag_name("file")).collect();
    assert_eq!(files.len(), 4);
    for file in files {
        let html = file.parent().unwrap().first_element_child().unwrap().text().unwrap();
        assert!(html.contains(&format!("@@PLUGINFILE@@/{}", file.attribute("name").unwrap())));
        assert!(file.text().unwrap().starts_with("iVBORw0KGgo"), "it is no PNG");
    }
}

#[test]
fn a_blank_in_a_table_has_the_number_of_its_position() {
    let xml = moodle("subtract n=12 take=1,3,4 --tasks table");
    let quiz = Document::parse(&xml).unwrap();
    let question = text(questions(&quiz, "cloze")[0], "questiontext");
    assert!((0..=12).all(|n| question.contains(&format!("[{n}] {n}:"))), "{question}");
}

#[test]
fn no_cut_and_no_winning_move_are_options() {
    for (arguments, blank) in
        [("[[1,2],[3,4]] --tasks cuts", 0), ("subtract n=7 take=1,3,4 --tasks winner", 1)]
    {
        let xml = moodle(arguments);
        let quiz = Document::parse(&xml).unwrap();
        assert_eq!(right(&blanks(questions(&quiz, "cloze")[0])[blank]), ["None"]);
    }
}

#[test]
fn each_exercise_is_a_category_whose_questions_stand_alone() {
    let xml = moodle("stones piles=7,1..69 goal=73..77 --tasks exam --variants 2 --title a/b --question Why");
    let quiz = Document::parse(&xml).unwrap();
    let kinds = quiz.root_element().children().filter_map(|question| question.attribute("type"));
    let expected = [&["category", "cloze", "cloze"].repeat(3)[..], &["category", "essay", "essay"]].concat();
    assert_eq!(Vec::from_iter(kinds), expected);
    assert_eq!(text(questions(&quiz, "category")[1], "category"), "$course$/top/a∕b/Exercise 2");
    for question in questions(&quiz, "cloze") {
        assert_eq!(blanks(question).len(), 1);
        assert!(["Rules.", "(7, S)"].iter().all(|words| text(question, "questiontext").contains(words)));
    }
    // On paper, only the first exercise has the figure that tells this game.
    let xml = moodle("[[1,2],[3,0]] --tasks values,winner");
    let quiz = Document::parse(&xml).unwrap();
    assert!(text(questions(&quiz, "cloze")[1], "questiontext").contains("<img"));
}

#[test]
fn every_task_imports_and_users_text_makes_no_blank() {
    let tasks = "mark,winner,complete,repeats,strategy,grundy,sum";
    let xml = moodle(&format!(
        "coin-split n=8..9 --tasks {tasks} --players '=a~b}}#,{HOSTILE}' --intro '{{1:SA:=x}}'"
    ));
    let quiz = Document::parse(&xml).unwrap();
    let all = questions(&quiz, "cloze");
    assert_eq!(all.len(), 7);
    assert!(all.iter().all(|&it| !blanks(it).is_empty() && !text(it, "questiontext").contains("<b>")));
    assert_eq!(blanks(all[1])[0].1.len(), 2);
}

#[test]
fn a_package_has_its_manifest_and_the_page_that_it_names() {
    let desk = Desk::new();
    desk.run(&format!("worksheet coin-split n=8 --tasks winner --title '{HOSTILE}' -o to/hw.zip")).ok();
    assert_eq!(desk.list("to"), ["hw.zip"]);
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(desk.bytes("to/hw.zip"))).unwrap();
    let mut read = |name: &str| std::io::read_to_string(archive.by_name(name).unwrap()).unwrap();
    let xml = read("imsmanifest.xml");
    let manifest = Document::parse(&xml).unwrap();
    let named = |name: &str| manifest.descendants().find(|node| node.tag_name().name() == name).unwrap();
    assert_eq!((named("schemaversion").text(), named("title").text()), (Some("1.2"), Some(HOSTILE)));
    assert_eq!(named("item").attribute("identifierref"), named("resource").attribute("identifier"));
    let page = read(named("resource").attribute("href").unwrap());
    assert_eq!(page.matches("</script>").count(), page.matches("<script").count());
}

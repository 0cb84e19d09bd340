//! Seeded random games survive every way of writing them, and damage to them gives an error at worst.

use std::fs;

use fastrand::Rng;
use gametree::{Analysis, ErrorKind, Format, Outcome, Result, Rules, Search, Style};

const CASES: u64 = 150;
const NAMES: [&str; 8] = ["left", "a b", "Ёж", "x: y", "\"so\"", "1,5", "# no", "a -> b; {c}"];

fn open(name: &str, text: &[u8]) -> Result<Analysis> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    Analysis::new(&Rules::open(folder.path().join(name))?, &[], &Search::default())
}

fn efg(analysis: &Analysis) -> String {
    let figures = analysis.figures(&Style::default()).unwrap();
    String::from_utf8(figures[0].export(Format::Efg).unwrap().remove(0)).unwrap()
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\\\""))
}

/// A random tree in several notations, and its minimax value.
struct Typed {
    lists: String,
    outline: String,
    objects: String,
    named: String,
    /// The root's name in quotes, and each node's name with its value or children.
    name: String,
    entries: Vec<(String, String)>,
    value: i64,
}

impl Typed {
    fn texts(self) -> [String; 6] {
        let entries = |sign: &str| {
            self.entries.iter().map(|(name, node)| format!("{name}{sign}{node}")).collect::<Vec<String>>()
        };
        let (table, lines) = (format!("{{{}}}", entries(": ").join(", ")), entries(" = ").join("\n"));
        [self.lists, self.outline, self.objects, self.named, table, lines]
    }
}

fn tree(random: &mut Rng) -> Typed {
    let separator = [",", ", ", ";", " ,\n"][random.usize(..4)];
    subtree(random, separator, 0)
}

fn subtree(random: &mut Rng, separator: &str, depth: usize) -> Typed {
    let head = format!("{}{}: ", "  ".repeat(depth), quoted(NAMES[random.usize(..NAMES.len())]));
    let head = if depth == 0 { "" } else { &head };
    let name = if random.bool() { quoted(NAMES[random.usize(..NAMES.len())]) } else { String::new() };
    let own = quoted(&format!("n{}{}", NAMES[random.usize(..NAMES.len())], random.u64(..)));
    if depth > 0 && random.usize(..5) < depth {
        let value = random.i64(-9..=9);
        let forms = [format!("{value}"), format!("{value}.0"), format!("{}/3", 3 * value)];
        let leaf = forms[random.usize(..3)].replace('-', if random.bool() { "−" } else { "-" });
        return Typed {
            outline: format!("{head}{leaf} {name}\n"),
            objects: format!("{{\"name\": {own}, \"value\": {leaf}}}"),
            named: format!("({own}, {leaf})"),
            entries: vec![(own.clone(), leaf.clone())],
            name: own,
            lists: leaf,
            value,
        };
    }
    let children: Vec<Typed> =
        (0..random.usize(1..4)).map(|_| subtree(random, separator, depth + 1)).collect();
    let values = children.iter().map(|child| child.value);
    let (owner, value) = if depth.is_multiple_of(2) { ("MAX", values.max()) } else { ("MIN", values.min()) };
    let all = |part: fn(&Typed) -> &str| children.iter().map(part).collect::<Vec<&str>>().join(separator);
    let mut entries: Vec<_> = children.iter().flat_map(|child| child.entries.clone()).collect();
    entries.push((own.clone(), format!("[{}]", all(|child| &child.name))));
    random.shuffle(&mut entries);
    let below: String = children.iter().map(|child| child.outline.as_str()).collect();
    Typed {
        lists: format!("[{}]", all(|child| &child.lists)),
        objects: format!("{{id: {own}, 'children': [{}], type: {owner}}}", all(|child| &child.objects)),
        named: format!("[{own}{separator}{}]", all(|child| &child.named)),
        name: own,
        entries,
        outline: format!("{head}{owner} {name}\n{below}"),
        value: value.unwrap(),
    }
}

type NamedFile = (&'static str, String);

/// A random graph without cycles in three notations, and its vertices with whether each is won.
fn graph(random: &mut Rng) -> ([NamedFile; 3], Vec<(String, bool)>) {
    let (mut edges, mut csv, mut dot) = (String::new(), "from,to\n".to_owned(), "digraph {\n".to_owned());
    let mut vertices: Vec<(String, bool)> = Vec::new();
    for index in 0..random.usize(1..9) {
        let name = format!("{}{index}", NAMES[random.usize(..NAMES.len())]);
        let cell = |name: &str| format!("\"{}\"", name.replace('"', "\"\""));
        edges += &format!("{}\n", quoted(&name));
        dot += &format!("{};\n", quoted(&name));
        csv += &format!("{},\n", cell(&name));
        let mut is_won = false;
        for (to, is_won_there) in vertices.iter().filter(|_| random.bool()) {
            edges += &format!("{} -> {}\n", quoted(&name), quoted(to));
            dot += &format!("{} -> {{ {} }} [label=x]\n", quoted(&name), quoted(to));
            csv += &format!("{},{}\n", cell(&name), cell(to));
            is_won |= !is_won_there;
        }
        vertices.push((name, is_won));
    }
    ([("a.edges", edges), ("a.csv", csv), ("a.dot", dot + "}")], vertices)
}

#[test]
fn a_tree_keeps_its_value_in_every_notation() {
    for seed in 0..CASES {
        let typed = tree(&mut Rng::with_seed(seed));
        let value = typed.value;
        for text in typed.texts() {
            let analysis = open("a.tree", text.as_bytes()).unwrap_or_else(|error| panic!("{text}\n{error}"));
            assert_eq!(analysis.first().value(), Some(value), "{text}");
            let written = efg(&analysis);
            let again =
                open("a.efg", written.as_bytes()).unwrap_or_else(|error| panic!("{written}\n{error}"));
            let answer = again.answer(&Style::default()).export(Format::Json).unwrap().remove(0);
            let answer: serde_json::Value = serde_json::from_slice(&answer).unwrap();
            assert_eq!(answer["results"][0]["payoffs"][0], value.to_string(), "{written}");
            assert_eq!(efg(&again), written);
        }
    }
}

#[test]
fn a_graph_keeps_its_vertices_and_outcomes_in_every_notation() {
    for seed in 0..CASES {
        let (files, vertices) = graph(&mut Rng::with_seed(seed));
        for (name, text) in files {
            let analysis = open(name, text.as_bytes()).unwrap_or_else(|error| panic!("{text}\n{error}"));
            let read =
                analysis.results().map(|start| (start.position(), start.outcome() == Some(Outcome::Win)));
            assert_eq!(read.collect::<Vec<_>>(), vertices, "{text}");
        }
    }
}

fn damaged(random: &mut Rng, text: &str) -> String {
    let signs: Vec<char> = "[](){}<>'\"“”\\,;:#/*-−.=+%0 \t\n\u{a0}\u{200b}，：（é".chars().collect();
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..random.usize(1..4) {
        let at = random.usize(..=characters.len());
        let end = characters.len().min(at + random.usize(1..6));
        match random.u8(..8) {
            0 => characters.truncate(at),
            1 | 2 => drop(characters.drain(at..end)),
            3 => characters.extend_from_within(at..end),
            _ => characters.insert(at, signs[random.usize(..signs.len())]),
        }
    }
    characters.into_iter().collect()
}

#[test]
fn damage_gives_a_game_or_an_error_with_a_place_and_a_cure() {
    let mut refusals = 0;
    for seed in 0..CASES {
        let random = &mut Rng::with_seed(seed);
        let typed = tree(random).texts().map(|text| ("a.tree", text));
        let trees = [
            ("a.json", "[[(1, 2), (3,4)], (0; 1,5)]".to_owned()),
            ("a.tree", include_str!("../../examples/market-entry.tree").to_owned()),
            ("a.efg", include_str!("../../examples/bluff.efg").to_owned()),
        ];
        for (name, text) in trees.into_iter().chain(typed).chain(graph(random).0) {
            for text in (0..4).map(|_| damaged(random, &text)) {
                let Err(error) = open(name, text.as_bytes()) else { continue };
                let message = error.to_string();
                assert_eq!(error.kind(), ErrorKind::Input, "{text}\n{message}");
                assert!(message.contains("-->") && message.contains("hint: "), "{text}\n{message}");
                refusals += 1;
            }
        }
    }
    assert!(refusals > 20 * CASES, "{refusals}");
}

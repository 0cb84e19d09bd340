//! Alpha-beta, move order and estimates, against plain recursive searches and published values.

use num_rational::Ratio;
use serde_json::Value;

use crate::support::{Desk, field, json, list, run, svg_texts};

const TEXTBOOK: &str = "'[[3,12,8],[2,4,6],[14,5,2]]'";
const INFINITY: Ratio<i64> = Ratio::new_raw(1000, 1);

enum Tree {
    Leaf(i64),
    Inner(Vec<Tree>),
}

impl Tree {
    fn random(random: &mut fastrand::Rng, depth: usize) -> Self {
        if depth == 4 || depth > 0 && random.u8(..5) == 0 {
            return Self::Leaf(random.i64(-3..=3));
        }
        Self::Inner((0..random.usize(1..=3)).map(|_| Self::random(random, depth + 1)).collect())
    }

    fn typed(&self) -> String {
        match self {
            Self::Leaf(value) => value.to_string(),
            Self::Inner(children) => {
                format!("[{}]", children.iter().map(Self::typed).collect::<Vec<_>>().join(","))
            }
        }
    }
}

/// The search as textbooks give it. It notes the leaves that it reads, and counts its cuts.
struct Plain<'a> {
    levels: &'a [&'a str],
    strict: bool,
    read: Vec<i64>,
    cuts: usize,
}

impl Plain<'_> {
    fn search(
        &mut self,
        tree: &Tree,
        depth: usize,
        mut alpha: Ratio<i64>,
        mut beta: Ratio<i64>,
    ) -> Ratio<i64> {
        let children = match tree {
            Tree::Leaf(value) => {
                self.read.push(*value);
                return (*value).into();
            }
            Tree::Inner(children) => children,
        };
        let level = self.levels[depth % self.levels.len()];
        if level == "chance" {
            let sum: Ratio<i64> =
                children.iter().map(|child| self.search(child, depth + 1, -INFINITY, INFINITY)).sum();
            return sum / children.len() as i64;
        }
        let mut best = if level == "max" { -INFINITY } else { INFINITY };
        for child in children {
            if alpha > beta || alpha == beta && !self.strict {
                self.cuts += 1;
                break;
            }
            let value = self.search(child, depth + 1, alpha, beta);
            if level == "max" {
                (best, alpha) = (best.max(value), alpha.max(value));
            } else {
                (best, beta) = (best.min(value), beta.min(value));
            }
        }
        best
    }
}

fn nodes(figure: &Value) -> &[Value] {
    list(&figure["panels"][0]["nodes"])
}

/// The values of the leaves that are read or else skipped, from left to right.
fn leaves(figure: &Value, skipped: bool) -> Vec<i64> {
    let mut leaves: Vec<&Value> =
        nodes(figure).iter().filter(|node| node["finished"] == true && node["skipped"] == skipped).collect();
    leaves.sort_by(|a, b| a["x"].as_f64().partial_cmp(&b["x"].as_f64()).unwrap());
    leaves.iter().map(|leaf| leaf["value"].as_i64().unwrap()).collect()
}

#[test]
fn the_textbooks_trees_are_cut_where_the_textbooks_cut_them() {
    let figure = json(&format!("draw {TEXTBOOK} --view alpha-beta"));
    assert_eq!((leaves(&figure, false), leaves(&figure, true)), (vec![3, 12, 8, 2, 14, 5, 2], vec![4, 6]));
    assert_eq!(field(&figure["panels"][0]["nodes"], "mark")[..4], ["3", "3", "≤2", "2"]);
    let figure = json("draw '[[3,12,8],[5,4,6],[14,1,11]]' --view pruned");
    assert_eq!((&nodes(&figure)[0]["value"], leaves(&figure, true)), (&4.into(), vec![11]));
}

#[test]
fn the_trace_is_that_of_a_plain_search_and_every_bound_is_true() {
    let desk = Desk::new();
    for seed in 0..60 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let (tree, strict) = (Tree::random(random, 0), random.bool());
        let levels: &[&str] =
            [&["max", "min"][..], &["min", "max"], &["max", "min", "chance"], &["max", "max", "min"]]
                [random.usize(..4)];
        let mut plain = Plain { levels, strict, read: Vec::new(), cuts: 0 };
        let value = plain.search(&tree, 0, -INFINITY, INFINITY);
        let game = format!(
            "'{}' levels={} {}",
            tree.typed(),
            levels.join(","),
            if strict { "--strict-cuts" } else { "" }
        );

        let counted = desk.run(&format!("count {game} --pruned --format json")).json();
        assert_eq!(counted["results"][0]["leaves_read"], plain.read.len().to_string(), "{game}");
        let frames = desk.run(&format!("draw {game} --view pruned --steps --format json")).text();
        let frames: Vec<Value> = frames.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(frames.len(), plain.read.len() + plain.cuts + 1, "{game}");
        let last = frames.last().unwrap();
        assert_eq!(nodes(last)[0]["exact"], value.to_string(), "{game}");
        let (mut read, mut expected) = (leaves(last, false), plain.read);
        read.sort();
        expected.sort();
        assert_eq!(read, expected, "{game}");

        for (node, placed) in frames.iter().flat_map(|frame| nodes(frame).iter().zip(nodes(last))) {
            assert_eq!((&node["x"], &node["y"]), (&placed["x"], &placed["y"]), "{game}");
            let (mark, truth) =
                (node["mark"].as_str().unwrap().replace('−', "-"), node["value"].as_f64().unwrap());
            let number = |text: &str| shown_number(text) - truth;
            let is_true = match (mark.strip_prefix('≥'), mark.strip_prefix('≤')) {
                (Some(least), _) => number(least) < 1e-9,
                (_, Some(most)) => number(most) > -1e-9,
                _ => mark.is_empty() || number(&mark).abs() < 1e-9,
            };
            assert!(is_true, "{game}: {node}");
        }
    }
}

fn shown_number(text: &str) -> f64 {
    let (above, below) = text.split_once('/').unwrap_or((text, "1"));
    above.parse::<f64>().unwrap() / below.parse::<f64>().unwrap()
}

#[test]
fn the_best_order_reads_as_few_leaves_as_knuth_and_moore_say() {
    for (ways, depth) in [(2_usize, 5_u32), (3, 3), (3, 4), (4, 2)] {
        let mut values: Vec<usize> = (0..ways.pow(depth)).collect();
        fastrand::Rng::with_seed(1).shuffle(&mut values);
        let mut level: Vec<String> = values.iter().map(usize::to_string).collect();
        while level.len() > 1 {
            level = level.chunks(ways).map(|family| format!("[{}]", family.join(","))).collect();
        }
        let least = ways.pow(depth.div_ceil(2)) + ways.pow(depth / 2) - 1;
        let read = |order: &str| {
            json(&format!("count '{}' --pruned --order {order}", level[0]))["results"][0]["leaves_read"]
                .clone()
        };
        assert_eq!(read("best"), least.to_string());
        assert!(read("worst").as_str().unwrap().parse::<usize>().unwrap() > least);
        assert_eq!(
            leaves(&json(&format!("draw '{}' --view pruned --order best", level[0])), false).len(),
            least
        );
    }
}

#[test]
fn counting_a_search_agrees_with_drawing_it() {
    let games = [
        "coin-split n=11",
        "nim piles=1,2,2 --all-moves",
        "tic-tac-toe --from XO./.X./..O",
        "tic-tac-toe --symmetry --horizon 3 --evaluate",
        "subtract n=7 take=1,2 --horizon 4",
    ];
    for (game, flags) in games
        .iter()
        .flat_map(|game| ["", "--order reverse --strict-cuts", "--order worst"].map(|flags| (game, flags)))
    {
        let figure = json(&format!("draw {game} {flags} --view pruned"));
        let parents = field(&figure["panels"][0]["edges"], "from");
        let read = nodes(&figure)
            .iter()
            .filter(|node| node["skipped"] == false && !parents.contains(&node["id"].to_string()));
        assert_eq!(
            json(&format!("count {game} {flags} --pruned"))["results"][0]["leaves_read"],
            read.count().to_string(),
            "{game} {flags}"
        );
    }
}

#[test]
fn a_step_says_what_has_happened_and_the_figure_states_its_rule_for_ties() {
    let desk = Desk::new();
    desk.run(&format!("draw {TEXTBOOK} --view pruned --steps -o s.svg")).ok();
    let words = svg_texts(&desk.read("s-05.svg")).join(" ");
    for said in
        ["C is at most 2, and MAX already has 3.", "≥3", "≤2", "α=3 β=2", "read 4 of 9 leaves", "when α ≥ β"]
    {
        assert!(words.contains(said), "{said}: {words}");
    }
    let table = run(&format!("draw {TEXTBOOK} --view pruned --steps --strict-cuts --format text")).text();
    assert!(
        table.contains("only when α > β") && table.contains("The next leaf is 2. That settles D"),
        "{table}"
    );
}

#[test]
fn a_blank_search_keeps_its_leaves_and_gives_no_cut_away() {
    let figure = json(&format!("draw {TEXTBOOK} --view pruned --blank"));
    assert_eq!(leaves(&figure, false), [3, 12, 8, 2, 4, 6, 14, 5, 2]);
    assert!(nodes(&figure)[..4].iter().all(|node| node["mark"] == "" && node["value"].is_null()));
    assert!(!field(&figure["panels"][0]["edges"], "best").contains(&"true".to_owned()));
}

#[test]
fn estimates_are_the_textbooks_and_a_real_win_beats_them() {
    let figure = json("draw tic-tac-toe --symmetry --horizon 2 --evaluate");
    assert_eq!(field(&figure["panels"][0]["nodes"], "estimate")[..4], ["1", "-1", "-2", "1"]);
    assert!(nodes(&figure).iter().all(|node| node["finished"] == false));
    let answer = &json("solve tic-tac-toe --symmetry --horizon 2 --evaluate")["results"][0];
    assert_eq!((&answer["estimate"], &answer["best_moves"][0]["names"][0]), (&1.into(), &"b2".into()));

    let answer = &json("solve tic-tac-toe --from XX./.../OO. --horizon 1 --evaluate")["results"][0];
    assert_eq!((&answer["outcome"], &answer["estimate"]), (&"win".into(), &Value::Null));
    run("solve nim --horizon 2 --evaluate").fails(2, &["no estimate", "def evaluate(p)"]);
    run("solve tic-tac-toe --evaluate").fails(2, &["--horizon"]);
    run("draw tic-tac-toe --horizon 2 --evaluate --view dag").fails(2, &["depth left", "tree"]);
}

#[test]
#[cfg(feature = "rule-files")]
fn an_estimate_belongs_to_a_position_and_the_depth_left() {
    fn negamax(n: i64, ahead: u32) -> i64 {
        if ahead == 0 {
            n * n % 7 - 3
        } else {
            (1..=3).map(|take| -negamax(n - take, ahead - 1)).max().unwrap()
        }
    }
    let desk = Desk::new();
    desk.write("g.star", "def start(n = 30):\n  return n\ndef moves(n):\n  return [n - 1, n - 2, n - 3]\ndef evaluate(n):\n  return n * n % 7 - 3\n");
    for horizon in 0..6 {
        let answer =
            desk.run(&format!("solve g.star n=30..36 --horizon {horizon} --evaluate --format json")).json();
        let expected: Vec<String> = (30..=36).map(|n| negamax(n, horizon).to_string()).collect();
        assert_eq!(field(&answer["results"], "estimate"), expected);
    }
}

#[test]
fn connect_four_has_the_published_positions_by_depth() {
    // OEIS A212693.
    let counted = json("count connect-four --horizon 6 --by-depth");
    assert_eq!(field(&counted["results"][0]["depths"], "positions").join(" "), "1 7 49 238 1120 4263 16422");
    assert_eq!(
        run("count connect-four --horizon 2 --by-depth --format csv").text().lines().last(),
        Some("2,49,0,49")
    );
    // The middle square of the bottom row is in seven lines, which is more than any other is.
    let answer = &json("solve connect-four --horizon 1 --evaluate")["results"][0];
    assert_eq!((&answer["estimate"], &answer["best_moves"][0]["names"][0]), (&7.into(), &"d6".into()));
    for (board, outcome) in [
        ("..../..../..../OOO./XXX.", "win"),
        ("..../..../.XO./XOO./XOXX", "unknown"),
        ("..../..../..XO/OXOX/XOXO", "win"),
    ] {
        let answer = json(&format!("solve connect-four rows=5 cols=4 --from {board} --horizon 1"));
        assert_eq!(answer["results"][0]["outcome"], outcome, "{board}");
    }
}

#[test]
fn collapsing_a_node_changes_the_picture_and_not_the_search() {
    let texts = svg_texts(&run(&format!("draw {TEXTBOOK} --view pruned --collapse C -o -")).text());
    assert!(texts.iter().any(|text| text.contains("7 of 9")), "{texts:?}");
    assert!(texts.contains(&"≤2".to_owned()) && !texts.contains(&"6".to_owned()), "{texts:?}");
}

#[test]
fn a_spreadsheet_gets_the_numbers_of_a_search_as_numbers() {
    for steps in ["", "--steps"] {
        let csv =
            run(&format!("draw [[-1.5,2],[-3,-4.5]] --view pruned {steps} --lang de --format csv -o -"))
                .text();
        assert!(csv.contains(",-1.5,") && !csv.contains("\"−4,5\""), "{csv}");
    }
}

#[test]
#[cfg(feature = "rule-files")]
fn with_chance_no_estimate_reaches_a_real_win() {
    let desk = Desk::new();
    let rules = "def start(): return 0\ndef turn(p): return 1\ndef result(p): return FIRST_WINS if p == 1 else None\n\
        def moves(p): return by_chance([(1, 3), (1, 4)]) if p == 2 else [1, 2]\ndef evaluate(p): return ";
    desk.write("one.star", format!("{rules}1"));
    let answer = desk.run("solve one.star --horizon 2 --evaluate --format json").json();
    assert_eq!(field(&answer["results"][0]["best_moves"], "to"), ["1"]);
    desk.write("five.star", format!("{rules}5"));
    desk.run("solve five.star --horizon 2 --evaluate").fails(2, &["estimated at 5", "between −1 and 1"]);
}

#[test]
fn a_search_says_what_it_has_not_shown() {
    let says = |line: &str, words: &str| {
        run(&format!("draw {line} --view pruned --format text")).text().contains(words)
    };
    assert!(
        says("[[3,4],[3,9]]", "only the first") && !says("[[3,4],[3,9]] --strict-cuts", "only the first")
    );
    assert!(
        says(&format!("{TEXTBOOK} --depth 1"), "no deeper")
            && !says(&format!("{TEXTBOOK} --depth 2"), "no deeper")
    );
}

#[test]
fn the_savings_come_depth_by_depth_and_within_a_horizon() {
    let table = run(&format!("count {TEXTBOOK} --pruned --by-depth --format csv")).text();
    let visited: Vec<&str> = table.lines().map(|row| row.rsplit(',').next().unwrap()).collect();
    assert_eq!(visited, ["nodes_visited", "1", "3", "7"]);
    // 7 moves, four times over.
    assert!(run("count connect-four --horizon 4 --evaluate --pruned").text().contains("horizon: 2,401."));
}

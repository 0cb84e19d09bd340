//! Information sets, pure equilibria and the strategic form.

use serde_json::{Value, json as value};

use crate::support::{Desk, json, list, run, svg_texts};

fn equilibria(answer: &Value) -> &[Value] {
    list(&answer["results"][0]["equilibria"])
}

#[test]
fn the_textbooks_games_have_their_known_equilibria() {
    let threat = json("solve examples/empty-threat.tree --equilibria");
    let found =
        equilibria(&threat).iter().map(|own| (own["strategies"].clone(), own["subgame_perfect"].clone()));
    assert_eq!(
        Vec::from_iter(found),
        [
            (value!([["stay away"], ["undercut"]]), value!(false)),
            (value!([["open"], ["live with it"]]), value!(true))
        ]
    );
    assert!(
        run("solve examples/empty-threat.tree --equilibria")
            .text()
            .contains("Shop would not play “undercut”")
    );

    let sweets = json("solve examples/two-sweets.tree --equilibria");
    let perfect = equilibria(&sweets).iter().filter(|own| own["subgame_perfect"] == true);
    assert_eq!(Value::from_iter(perfect.map(|own| own["payoffs"].clone())), value!([["2", "0"], ["1", "1"]]));

    let guess = run("solve examples/guess.tree --equilibria").text();
    assert!(guess.contains("no pure Nash equilibrium") && guess.contains(".efg"), "{guess}");
}

#[test]
fn equal_names_are_a_set_only_if_declared_and_the_set_survives_gambits_format() {
    let desk = Desk::new();
    desk.write("open.tree", desk.read("examples/guess.tree").replace("sets: blind\n", ""));
    assert!(desk.run("solve open.tree").ok().stderr.contains("sets: blind"));
    desk.run("solve examples/guess.tree").fails(2, &["hidden information", "--equilibria"]);
    desk.run("draw examples/guess.tree -o guess.efg").ok();
    assert!(equilibria(&desk.run("solve guess.efg --equilibria --format json").json()).is_empty());
    desk.run("solve examples/guess.tree --from B --equilibria").fails(2, &["cut through a set"]);
    desk.write("odd.tree", desk.read("examples/guess.tree").replacen("says left", "passes", 1));
    desk.run("solve odd.tree").fails(2, &["different moves"]);
}

/// A node of a random game. A choice has the number of its information set.
enum Node {
    End([i64; 3]),
    Chance(Vec<Node>),
    Choice(usize, Vec<Node>),
}

/// The root, and the owner of each set in the order in which a depth-first walk meets them.
struct Game(Node, Vec<usize>);

impl Game {
    fn random(random: &mut fastrand::Rng) -> Self {
        let mut owners = Vec::new();
        Self(Self::node(random, 0, &mut None, &mut owners), owners)
    }

    /// Siblings may share a set, which is `shared`.
    fn node(
        random: &mut fastrand::Rng,
        depth: usize,
        shared: &mut Option<usize>,
        owners: &mut Vec<usize>,
    ) -> Node {
        if depth == 3 || depth > 0 && random.u8(..5) == 0 {
            return Node::End([(); 3].map(|()| random.i64(0..3)));
        }
        let set = (random.u8(..5) > 0).then(|| {
            *shared = shared.filter(|_| random.bool()).or_else(|| {
                owners.push(depth);
                Some(owners.len() - 1)
            });
            shared.unwrap()
        });
        let mut below = None;
        let children = vec![
            Self::node(random, depth + 1, &mut below, owners),
            Self::node(random, depth + 1, &mut below, owners),
        ];
        match set {
            Some(set) => Node::Choice(set, children),
            None => Node::Chance(children),
        }
    }

    fn outline(&self, node: &Node, indent: &str) -> String {
        let (head, moves, children) = match node {
            Node::End([a, b, c]) => return format!("({a}, {b}, {c})\n"),
            Node::Chance(children) => ("chance".to_owned(), ["h 1/3", "t 2/3"], children),
            Node::Choice(set, children) => {
                (format!("{} \"s{set}\"", ["A", "B", "C"][self.1[*set]]), ["l", "r"], children)
            }
        };
        let deeper = format!("{indent}  ");
        let lines = moves
            .iter()
            .zip(children)
            .map(|(name, child)| format!("{deeper}{name}: {}", self.outline(child, &deeper)));
        format!("{head}\n{}", String::from_iter(lines))
    }

    /// Times 27. Bit `set` of the profile is the move there.
    fn payoff(node: &Node, profile: u32, seat: usize) -> i64 {
        match node {
            Node::End(payoffs) => 27 * payoffs[seat],
            Node::Chance(both) => {
                (Self::payoff(&both[0], profile, seat) + 2 * Self::payoff(&both[1], profile, seat)) / 3
            }
            Node::Choice(set, both) => Self::payoff(&both[(profile >> set & 1) as usize], profile, seat),
        }
    }

    fn is_nash(&self, node: &Node, profile: u32) -> bool {
        (0..3).all(|seat| {
            let own: u32 = (0..self.1.len()).filter(|&set| self.1[set] == seat).map(|set| 1 << set).sum();
            let mut others = (0..1 << self.1.len()).filter(|other| other & !own == profile & !own);
            others.all(|other| Self::payoff(node, other, seat) <= Self::payoff(node, profile, seat))
        })
    }

    fn nodes(node: &Node) -> Vec<&Node> {
        match node {
            Node::End(_) => vec![node],
            Node::Chance(both) | Node::Choice(_, both) => {
                [node].into_iter().chain(both.iter().flat_map(Self::nodes)).collect()
            }
        }
    }

    fn is_perfect(&self, profile: u32) -> bool {
        let members = |top: &Node, set: usize| {
            Self::nodes(top).iter().filter(|node| matches!(node, Node::Choice(own, _) if *own == set)).count()
        };
        let is_subgame = |top: &&Node| {
            (0..self.1.len()).all(|set| [0, members(&self.0, set)].contains(&members(top, set)))
        };
        Self::nodes(&self.0).into_iter().filter(is_subgame).all(|top| self.is_nash(top, profile))
    }
}

#[test]
fn random_games_have_the_equilibria_of_a_plain_enumeration() {
    let (desk, mut random, mut threats) = (Desk::new(), fastrand::Rng::with_seed(27), 0);
    for _ in 0..120 {
        let game = Game::random(&mut random);
        let sets = Vec::from_iter((0..game.1.len()).map(|set| format!("s{set}")));
        let declared = if sets.is_empty() { String::new() } else { format!("sets: {}\n", sets.join(", ")) };
        let text = format!("players: A, B, C\n{declared}{}", game.outline(&game.0, ""));
        desk.write("a.tree", &text);
        let strategies = |profile: u32| {
            let of = |seat| {
                (0..game.1.len())
                    .filter(|&set| game.1[set] == seat)
                    .map(|set| ["l", "r"][(profile >> set & 1) as usize])
                    .collect()
            };
            [0, 1, 2].map::<_, Vec<&str>>(of)
        };
        let nash = (0..1 << game.1.len()).filter(|&profile| game.is_nash(&game.0, profile));
        let mut expected =
            Vec::from_iter(nash.map(|profile| (strategies(profile), game.is_perfect(profile))));
        expected.sort();
        threats += expected.iter().filter(|(_, is_perfect)| !is_perfect).count();
        let answer = desk.run("solve a.tree --equilibria --format json").json();
        let found = equilibria(&answer).iter().map(|own| value!([own["strategies"], own["subgame_perfect"]]));
        assert_eq!(Value::from_iter(found), value!(expected), "{text}");
    }
    assert!(threats > 100, "{threats}");
}

#[test]
fn a_set_is_told_by_all_its_nodes() {
    let desk = Desk::new();
    let guess = |set: &str| format!("Bob \"{set}\"\n      l: (1, 0)\n      r: (0, 1)");
    let side = format!("Ann\n    x: {}\n    y: {}", guess("saw x"), guess("saw y"));
    desk.write("a.tree", format!("sets: saw x, saw y\nchance\n  up 1/2: {side}\n  down 1/2: {side}"));
    let answer = desk.run("solve a.tree --equilibria").text().replace('\n', " ");
    assert!(answer.contains("after “up > x” or “down > x” / after “up > y” or “down > y”"), "{answer}");
}

#[test]
fn too_many_profiles_are_refused_before_the_work() {
    run("solve random-tree depth=6 ways=3 --equilibria").fails(3, &["5,000,000"]);
}

#[test]
fn the_strategic_form_has_the_trees_payoffs_and_keeps_letters() {
    let form = run("draw examples/empty-threat.tree --view matrix --format text").text();
    assert!(form.contains("[1*, 5*]") && form.contains("[[3*, 2*]]") && form.contains("−2, 0"), "{form}");
    let blank = svg_texts(&run("draw examples/empty-threat.tree --view matrix --blank --format svg").text());
    assert!(
        blank.contains(&"undercut".to_owned()) && !blank.iter().any(|text| text.contains('5')),
        "{blank:?}"
    );
    let letters = run("draw examples/letters.tree --view normal-form --format csv").text();
    assert!(letters.contains("(s, 0)") && letters.contains("·g"), "{letters}");
}

#[test]
fn the_chosen_equilibrium_has_the_heavy_moves() {
    let heavy = |number: usize| {
        let figure = json(&format!("draw examples/empty-threat.tree --equilibrium {number}"));
        let best = list(&figure["panels"][0]["edges"]).iter().filter(|edge| edge["best"] == true);
        Value::from_iter(best.map(|edge| edge["names"][0].clone()))
    };
    assert_eq!([heavy(1), heavy(2)], [value!(["stay away", "undercut"]), value!(["open", "live with it"])]);
    run("draw examples/empty-threat.tree --equilibrium 3").fails(2, &["has 2"]);
}

#[test]
fn a_worksheet_asks_for_the_form_and_its_equilibria() {
    let key = run("worksheet examples/empty-threat.tree --tasks matrix,equilibria --format json -o -").json();
    let answers = |exercise: usize| {
        let own = list(&key["variants"][0]["exercises"][exercise]["answers"]);
        Value::from_iter(own.iter().map(|answer| answer["value"].clone()))
    };
    assert_eq!(answers(0), value!([["1", "5"], ["1", "5"], ["-2", "0"], ["3", "2"]]));
    assert_eq!(
        answers(1),
        value!([["(stay away, undercut)", "(open, live with it)"], ["(open, live with it)"]])
    );
}

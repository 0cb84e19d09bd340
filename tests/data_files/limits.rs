//! Large and deep files are solved, or refused for their size.

use crate::{results, run_on};

fn nested(depth: usize) -> String {
    format!("{}7{}", "[".repeat(depth), "]".repeat(depth))
}

#[test]
fn a_tree_may_be_100_000_deep() {
    assert_eq!(results("a.json", nested(100_000))[0]["value"], 7);
    let written = run_on("a.json", nested(100_000), "draw --format efg -o -").text();
    assert_eq!(results("a.efg", written)[0]["payoffs"][0], "7");
}

fn objects(depth: usize) -> String {
    format!("{}7{}", "{children:[".repeat(depth), "]}".repeat(depth))
}

fn table(depth: usize) -> String {
    (0..depth).map(|at| format!("n{at}: [n{}]\n", at + 1)).collect::<String>() + &format!("n{depth}=7")
}

#[test]
fn so_may_a_tree_in_any_other_notation() {
    let named = format!("{}7{}", "('a', ".repeat(100_000), ")".repeat(100_000));
    for text in [objects(100_000), table(100_000), named] {
        assert_eq!(results("a.txt", text)[0]["value"], 7);
    }
    let arrows = (0..100_000).map(|at| format!("n{at} -> ")).collect::<String>() + "7";
    assert_eq!(
        run_on("a.edges", arrows, "solve levels=max,min --format json").json()["results"][0]["value"],
        7
    );
}

#[test]
fn shared_children_are_not_unfolded() {
    let level = |at: usize| format!("a{at}: [a{0}, b{0}]\nb{at}: [b{0}, a{0}]\n", at + 1);
    let text = format!("top: [a0, b0]\n{}a100=1\nb100=2", (0..100).map(level).collect::<String>());
    assert_eq!(results("a.txt", text)[0]["value"], 2);
}

#[test]
fn a_tree_may_have_a_million_leaves() {
    let row = |low: usize| format!("{:?}", (low..low + 1000).collect::<Vec<usize>>());
    let text = format!("[{}]", (0..1000).map(row).collect::<Vec<String>>().join(","));
    assert_eq!(results("a.json", text)[0]["value"], 999);
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let names = |letter: char| (0..3000).map(|index| format!("{letter}{index} ")).collect::<String>();
    let odd_shares: String = (0..2000).map(|index| format!(" 1/{}: 1\n", 1_000_001 + index)).collect();
    for (name, text, words) in [
        ("a.json", nested(200_001), "200,000 levels"),
        ("a.json", "{a:".repeat(500_000), "200,000 levels"),
        ("a.json", format!("[{}]", "1,".repeat(2_000_000)), "2,000,000 nodes"),
        ("a.json", format!("[({})]", "1,".repeat(1001)), "1,000 players"),
        ("a.tree", format!("chance\n{odd_shares}"), "1,000 digits"),
        ("a.dot", format!("digraph {}", "{".repeat(100_000)), "1,000 subgraphs"),
        ("a.dot", format!("digraph {{ {{ {} }} -> {{ {} }} }}", names('a'), names('b')), "5,000,000 arrows"),
    ] {
        run_on(name, text, "solve").fails(3, &[words, name]);
    }
}

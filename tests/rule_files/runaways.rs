//! Files that would never end, or fill the memory or the stack.

use crate::{refusal, solve, with_moves};

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (body, limit) in cases {
        refusal(with_moves(body), "", 3, &["passes the limit", limit, "game.star:", "at the position"]);
    }
}

#[test]
fn endless_loops_and_recursion_are_stopped() {
    // Unoptimised, the deadline comes before the steps run out. Unit tests tell the two apart.
    check(&[
        ("return [i for i in range(2000000000) if i < 0]", "the rule file passes"),
        ("return moves(n + 1)", "1,000 calls"),
        ("return sorted([n], key = moves)", "1,000 calls"),
    ]);
    let endless = with_moves("for i in range(2000000000):\n    pass");
    assert!(!refusal(endless, "", 3, &["the rule file passes"]).contains("game.star:4:"));
}

#[test]
fn positions_cannot_grow_or_nest_without_bound() {
    check(&[
        ("return [(n,)]", "100 tuples"),
        ("return [(n, n)]", "10,000"),
        ("return [str(n) + 'abcdefgh']", "10,000"),
        ("return [2 * n]", "2^2048"),
        ("x = []\nx.append(x)\nreturn x", "100 tuples"),
    ]);
    assert_eq!(solve(with_moves("return [(n,)]"), "--horizon 4")["outcome"], "unknown");
}

#[test]
fn one_huge_value_is_refused_before_it_is_made() {
    check(&[
        ("return list(range(2000000000))", "4,000,000 items"),
        ("return [sum(range(2000000000))]", "4,000,000 items"),
        ("return [0] * 2000000000", "4,000,000 items"),
        ("x = ['ab']\nx[0] *= 2000000000", "4,000,000 items"),
        ("return product(range(10), repeat = 20)", "4,000,000 items"),
        ("return combinations(range(100), 50)", "4,000,000 items"),
        ("return [pow(10, pow(10, 10))]", "2^131072"),
        ("for i in range(99):\n    n = n * n", "2^131072"),
        ("for i in range(99):\n    n = (n, n)\nprint(n)", "4,000,000 items"),
        ("for i in range(50000):\n    n = (n,)\nreturn [str(n)]", "inside one another"),
    ]);
}

#[test]
fn values_that_keep_growing_are_stopped() {
    check(&[
        ("s = 'a'\nfor i in range(99):\n    s += s", "128 MB"),
        ("s = [1]\n[s.extend(list(s)) for i in range(99)]", "128 MB"),
        ("return moves(str(n) + str(n)) if n == 5 else moves(n + n)", "128 MB"),
        ("return [[0] * 100000 for i in range(100000)]", "128 MB"),
    ]);
}

/// Unoptimised, this takes many minutes. A unit test does it on a small budget.
#[cfg(not(debug_assertions))]
#[test]
fn an_endless_game_with_slow_rules_reaches_a_limit() {
    let text = with_moves("for i in range(10007):\n    pass\nreturn [n + 1]");
    refusal(text, "", 3, &["for all positions", "--max-moves"]);
}

#[test]
fn deeply_nested_code_is_refused() {
    refusal(format!("x = {}1{}", "(".repeat(100_000), ")".repeat(100_000)), "", 3, &["60 brackets"]);
    refusal(format!("x = {}1", "-".repeat(100_000)), "", 3, &["2,000 parts"]);
}

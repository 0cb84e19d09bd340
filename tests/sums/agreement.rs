//! By parts against the whole graph, and both against a plain solver, on seeded small cases.

use fastrand::Rng;
use serde_json::Value;

use crate::support::{json, list};
use crate::{first, values};

/// `--all` explores the whole. A rule file's moves are named alike either way too.
#[track_caller]
pub fn check(game: &str) {
    let (by_parts, whole) = (json(&format!("solve {game} --by-parts")), json(&format!("solve {game} --all")));
    assert_eq!(list(&by_parts["results"]).len(), list(&whole["results"]).len());
    for (by_parts, whole) in list(&by_parts["results"]).iter().zip(list(&whole["results"])) {
        for field in ["params", "position", "outcome", "grundy", "best_moves"] {
            assert_eq!(by_parts[field], whole[field], "{field} of {game}");
        }
        assert!(by_parts["remoteness"].is_null() && whole["remoteness"].is_number(), "{game}");
    }
}

fn code(random: &mut Rng) -> String {
    let digits: String = (0..random.u32(1..5)).map(|_| random.digit(8)).collect();
    format!("{}.{digits}", if random.u32(..4) == 0 { 4 } else { 0 })
}

fn game(random: &mut Rng, largest: u32) -> String {
    let [a, b] = [(); 2].map(|()| random.u32(1..=largest));
    match random.u32(..7) {
        0 => format!("nim piles={a},{b}"),
        1 => format!("coin-split piles={a},{b} min={}", random.u32(1..4)),
        2 => format!("grundy piles={a},{b}"),
        3 => format!("subtract n={a} take={},{}", random.u32(1..4), random.u32(2..6)),
        4 => format!("queen x={} y={}", a / 2, b / 2),
        _ => format!("octal code={} piles={a},{}", code(random), b / 2),
    }
}

#[test]
fn single_games_agree() {
    let mut random = Rng::with_seed(15);
    (0..60).for_each(|_| check(&game(&mut random, 10)));
}

#[test]
fn sums_agree() {
    let mut random = Rng::with_seed(16);
    for _ in 0..40 {
        check(&(0..random.u32(2..4)).map(|_| game(&mut random, 4)).collect::<Vec<String>>().join(" + "));
    }
    check("nim piles=1..3 + subtract n=0..4 take=1,2 + coin-split n=5,6 min=1,2");
    check("race goal=7 add=1,2 + nim piles=2 --from '3 + 1,2'");
}

fn plain_values(code: &str, largest: usize) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for heap in 0..=largest {
        let mut options = Vec::new();
        for (taken, digit) in code.chars().filter_map(|sign| sign.to_digit(8)).enumerate().take(heap + 1) {
            let rest = heap - taken;
            options.extend((digit & 1 != 0 && rest == 0).then_some(0));
            options.extend((digit & 2 != 0 && rest > 0).then(|| values[rest]));
            options
                .extend((1..rest).filter(|_| digit & 4 != 0).map(|left| values[left] ^ values[rest - left]));
        }
        values.push((0..).find(|value| !options.contains(value)).unwrap());
    }
    values
}

#[test]
fn a_proved_period_holds_far_beyond_its_proof_and_is_the_least() {
    let (mut random, mut proofs) = (Rng::with_seed(17), 0);
    for _ in 0..60 {
        let code = code(&mut random);
        let plain = plain_values(&code, 500);
        assert_eq!(values(&format!("solve octal code={code} n=0..120")), plain[..=120], "{code}");
        let pattern = json(&format!("solve octal code={code} n=0..120"))["grundy_pattern"].take();
        if pattern["proved"] == true {
            let [period, from] = ["period", "from"].map(|name| pattern[name].as_u64().unwrap() as usize);
            let holds =
                |period: usize, from: usize| (from..=500 - period).all(|n| plain[n] == plain[n + period]);
            assert!(holds(period, from) && (from == 0 || !holds(period, from - 1)), "{code}");
            assert!(!(1..period).any(|shorter| holds(shorter, 250)), "{code}");
            proofs += 1;
        }
    }
    assert!(proofs > 10, "{proofs}");
}

#[test]
fn the_short_cut_by_rare_values_changes_no_value() {
    for code in ["0.6", "0.127", "0.16", "0.56", "4.045", "0.376"] {
        assert_eq!(values(&format!("solve octal code={code} n=0..900")), plain_values(code, 900), "{code}");
    }
    let mut plain: Vec<u64> = vec![0];
    for heap in 1..=1500_usize {
        let options: Vec<u64> = (1..heap.div_ceil(2)).map(|left| plain[left] ^ plain[heap - left]).collect();
        plain.push((0..).find(|value| !options.contains(value)).unwrap());
    }
    assert_eq!(values("solve grundy n=1..1500 --by-parts"), plain[1..]);
}

#[test]
fn misere_sums_are_explored_whole_and_end_with_the_last_move_of_all() {
    for piles in [[1, 1, 1], [1, 1, 2], [2, 2, 0], [1, 1, 0], [3, 4, 5]] {
        let [a, b, c] = piles;
        let sum = first(&format!("solve nim piles={a} + nim piles={b},{c} --misere"));
        let one = first(&format!("solve nim piles={a},{b},{c} --misere"));
        assert_eq!(
            (&sum["outcome"], &sum["remoteness"], &sum["grundy"]),
            (&one["outcome"], &one["remoteness"], &Value::Null)
        );
    }
}

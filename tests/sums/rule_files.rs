//! `parts(…)` in rule files.

use crate::agreement::check;
use crate::support::{Desk, field};
use crate::{first, values};

#[test]
fn dominoes_on_a_strip_are_dawsons_kayles() {
    assert_eq!(
        values("solve examples/cram-strip.star n=0..90 --by-parts"),
        values("solve octal code=.07 n=0..90")
    );
    check("examples/cram-strip.star n=0..14");
    check("examples/cram-strip.star --from '7 + 4 + 4'");
    check("examples/cram-strip.star n=8 + rules/kayles.star n=4");
    assert_eq!(first("solve examples/cram-strip.star --from '7 + 4'")["position"], "4 + 7");
}

#[test]
fn a_start_may_be_parts_and_result_is_asked_of_each() {
    let desk = Desk::new();
    let rules = "def start():\n    return parts(300, parts(2, 1), parts())\n\
        def moves(n):\n    return [n - 1, n - 2]\n\
        def result(n):\n    return END if n <= 0 else None\n";
    desk.write("wins.star", rules.replace("END", "LAST_MOVER_WINS"));
    desk.write("draws.star", rules.replace("END", "DRAW"));
    for flag in ["", "--by-parts"] {
        let answer = desk.run(&format!("solve wins.star {flag} --format json")).json();
        let result = &answer["results"][0];
        assert_eq!((result["position"].as_str(), result["grundy"].as_u64()), (Some("1 + 2 + 300"), Some(3)));
        assert_eq!(field(&result["best_moves"], "to"), ["1 + 1 + 300"]);
        desk.run(&format!("solve draws.star {flag}")).fails(2, &["draw"]);
    }
}

#[test]
fn a_files_own_parts_keeps_its_meaning() {
    let desk = Desk::new();
    desk.write("own.star", "def parts(a, b):\n    return a + b\ndef start():\n    return parts(1, 2)\ndef moves(n):\n    return range(n)\n");
    assert_eq!(desk.run("solve own.star --format json").json()["results"][0]["position"], "3");
}

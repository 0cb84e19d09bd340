//! Slips are named for what they are, and a suggested command works.

use crate::support::{Desk, run};

#[test]
fn a_slip_in_typing_gets_the_command_that_was_meant() {
    let slips = [
        ("solve nim 3 4 5", "solve nim piles=3,4,5"),
        ("solve coin-split 12", "solve coin-split n=12"),
        ("solve nim misere", "solve nim --misere"),
        ("solve nim –misere piles=2", "solve nim piles=2 --misere"),
        ("solve subtract take=1, 3, 4 n=9 --lang de", "solve subtract take=1,3,4 n=9 --lang de"),
    ];
    for (typed, meant) in slips {
        assert_eq!(run(typed).fails(2, &[]).suggestions(), [meant]);
    }
    run("solve coin-split --n 10").fails(2, &["parameter", "n=10"]);
    run("solve subtract n=10,000").fails(2, &["thousands", "n=10000"]);
    run("solve subtract n=1..1,000,000").fails(2, &["n=1..1000000"]);
    assert!(run("solve subtract n=1,500 --format csv").text().contains("\n500,"));
    run("draw nim -o figure").fails(2, &["no extension", "-o figure.svg"]);
    run("draw nim -o dir/").fails(2, &["is a folder", "dir/figure.svg"]);

    let desk = Desk::new();
    desk.write("game.star.txt", "def start(): return 0");
    for name in ["game.star", "game.star.txt"] {
        desk.run(&format!("solve {name}"))
            .fails(2, &["game.star.txt", "added .txt", "rename it to game.star"]);
    }
}

#[test]
fn the_last_word_on_a_part_counts_and_an_idle_flag_gets_a_note() {
    let has_title =
        |flags: &str| run(&format!("draw nim piles=1 {flags} --format text")).text().contains("Nim");
    assert_eq!(["--hide title --show title", "--show title --hide title"].map(has_title), [true, false]);
    for (flags, idle) in [
        ("--dpi 300 -o a.svg", "--dpi"),
        ("--format png -o b.svg", "--format"),
        ("--fragment -o c.html", "--fragment"),
    ] {
        assert!(
            run(&format!("draw nim piles=1 {flags}"))
                .ok()
                .stderr
                .contains(&format!("note: {idle} has no effect"))
        );
    }
    assert_eq!(run("draw nim piles=1 --fragment --page a4 -o a.svg -o a.tex").ok().stderr, "");
}

#[test]
fn a_suggestion_keeps_the_users_options_succeeds_and_is_readable() {
    let desk = Desk::new();
    let games = [
        "draw nim piles=3,2,3 --view tree --page a4",
        "draw queen x=16 y=16",
        "draw coin-split n=22 --page 16:9",
        "draw race --view tree",
        "draw coin-split n=13..14 --view compare --page 16:9",
        "draw coin-split n=30 --max-positions 400",
    ];
    let kept = "--blank --lang de --title \"a b\" --max-edges 60000 -o \"my dir/f.svg\"";
    for game in games {
        let suggestions = desk.run(&format!("{game} {kept}")).suggestions();
        assert!(!suggestions.is_empty(), "{game}");
        for command in suggestions {
            assert!(
                command.contains(kept) && command.contains("--page") == game.contains("--page"),
                "{command}"
            );
            assert!(!desk.run(&command).ok().stderr.contains("too large"), "{command}");
        }
    }
    assert!(desk.run("draw queen x=16 y=16").suggestions()[0].ends_with("--view table"));
    let advised = desk.run("solve coin-split n=1000 --max-positions 50000").fails(3, &[]).suggestions();
    let expected = ["--by-parts", "--horizon 1"]
        .map(|more| format!("solve coin-split n=1000 --max-positions 50000 {more}"));
    assert_eq!(advised, expected);
    for command in advised {
        desk.run(&command).ok();
    }
}

#[test]
fn no_file_is_lost_or_left_unmentioned() {
    let desk = Desk::new();
    desk.write("g.edges", "a b");
    desk.run("solve g.edges -o ./g.edges --format text").fails(2, &["input", "overwritten"]);
    desk.write("old.svg", "precious");
    let before = desk.list("");
    desk.run(&format!("draw nim piles=1 -o old.svg -o new.svg -o {}.svg", "x".repeat(300)))
        .fails(1, &["cannot write"]);
    assert_eq!(
        (desk.read("g.edges"), desk.read("old.svg"), desk.list("")),
        ("a b".into(), "precious".into(), before.clone())
    );

    assert!(desk.run("draw nim piles=1 -o - --format dot").text().starts_with("digraph"));
    assert_eq!(desk.list(""), before);
    desk.run("draw subtract n=4 take=1 --steps -o s.svg").ok();
    let shorter = desk.run("draw subtract n=2 take=1 --steps -o s.svg").ok();
    assert!(
        shorter.stderr.contains("earlier run, and not a part of this one: s-05.svg, s-06.svg\n"),
        "{}",
        shorter.stderr
    );
    assert!(desk.path("s-06.svg").exists());
}

#[test]
fn a_way_to_show_the_whole_game_comes_first() {
    let advice = |line: &str| Desk::new().run(&format!("draw {line} -o figure.svg"));
    assert!(advice("coin-split --view compare --page beamer").suggestions()[0].contains("--view dag"));
    assert!(advice("queen x=30 y=30 --page 16:9").stderr.contains("--view table with --tile"));
    advice("queen x=30 y=30 --page 16:9 --view table --tile").ok();
}

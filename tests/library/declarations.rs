//! What the declarations rule out, against what really happens when it is asked for.

use gametree::unstable::{Choice, Field, Host, Request, Response, Takes, run};
use gametree::{ErrorKind, Format, Result, View};

fn respond(line: &str) -> Result<Response> {
    let files = Vec::new();
    run(&Request::parse(&shlex::split(line).unwrap())?, &Host { has_controls: true, ..Host::new(&files) })
}

const GAMES: [&str; 5] = [
    "subtract n=4 take=1,2",
    "coin-split n=5",
    "[[1,2],[3]]",
    "nim piles=1 + nim piles=2",
    "subtract n=1..3",
];

#[test]
fn a_view_or_a_format_is_ruled_out_just_where_it_is_refused() {
    for game in GAMES {
        let ruled_out = respond(&format!("draw {game} -o a.txt")).unwrap().unsupported;
        for view in View::names() {
            let is_refused = respond(&format!("draw {game} --view {view} -o a.txt"))
                .is_err_and(|error| error.kind() == ErrorKind::Input);
            assert_eq!(ruled_out.contains(&format!("view={view}")), is_refused, "{game}: {view}");
        }
    }
    for command in ["solve nim piles=1", "count nim piles=1", "draw nim piles=1 --view table"] {
        let ruled_out = respond(&format!("{command} -o a.txt")).unwrap().unsupported;
        for &(name, format) in Format::NAMES {
            let is_refused = respond(&format!("{command} -o a.{}", format.extension())).is_err();
            assert_eq!(ruled_out.contains(&format!("format={name}")), is_refused, "{command}: {name}");
        }
    }
}

#[test]
fn a_switch_that_is_ruled_out_is_refused_or_noted() {
    let mut count = 0;
    for line in [
        "draw nim piles=1,2 --view argument -o a.svg",
        "draw [[1,2],[3]] -o a.svg",
        "count nim piles=2",
        "solve nim piles=2",
    ] {
        let command = Request::parse(&shlex::split(line).unwrap()).unwrap().command;
        let ruled_out = respond(line).unwrap().unsupported;
        for declared in command
            .options()
            .filter(|it| it.takes == Takes::Nothing && ruled_out.iter().any(|name| name == it.name))
        {
            let named = Field::Text(gametree::unstable::option(declared.name));
            let is_told = respond(&format!("{line} --{}", declared.name)).map_or(true, |response| {
                response
                    .notes
                    .iter()
                    .any(|note| note.sentence.code == "option.unused" && note.sentence.fields[0].1 == named)
            });
            assert!(is_told, "{line} --{}", declared.name);
            count += 1;
        }
    }
    assert!(count > 10);
}

#[test]
fn any_game_can_have_the_textbooks_look_and_any_tree_boxes() {
    let triangles = |line: &str| {
        let dot = respond(&format!("{line} --format dot")).unwrap().outputs.remove(0).bytes;
        String::from_utf8(dot).unwrap().matches("triangle").count()
    };
    assert_eq!((triangles("draw coin-split n=6"), triangles("draw [[1,2],[3]] --hide symbols")), (0, 0));
    assert_eq!((triangles("draw subtract n=2 take=1 --show symbols"), triangles("draw [[1,2],[3]]")), (2, 3));
    assert!(respond("draw coin-split n=8 --view compare --show symbols -o a.svg").unwrap().is_readable);
}

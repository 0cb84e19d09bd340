//! What cannot be a part, and what is too large.

use crate::support::{Desk, field, run};

#[test]
fn a_part_with_a_cycle_is_explored_whole_and_one_with_turns_is_refused() {
    let desk = Desk::new();
    desk.write("loop.edges", "a -> b -> a\nb -> c\n");
    let answer = desk.run("solve loop.edges + nim piles=1 --format json").json();
    let result = &answer["results"][0];
    // From a alone the only move lets the opponent finish, and from b with the match every move loses.
    assert_eq!((result["outcome"].as_str(), result["grundy"].as_u64()), (Some("win"), None));
    assert_eq!(field(&result["best_moves"], "part"), ["1", "2"]);
    desk.run("solve loop.edges --by-parts").fails(2, &["come back", "--by-parts"]);
    desk.run("solve nim + tic-tac-toe").fails(2, &["part 2", "different moves"]);
    desk.run("solve nim + stones piles=7 goal=10 limit=11").fails(2, &["loss for the last mover"]);
}

#[test]
fn slips_are_named() {
    for line in ["solve nim +", "solve nim + + nim", "solve nim + n=4"] {
        run(line).fails(2, &["between two games"]);
    }
    assert_eq!(run("solve nim + subtract 17").fails(2, &[]).suggestions(), ["solve nim + subtract n=17"]);
    for (code, cause) in [("0.78", "`8`"), ("77", "no point"), ("2.7", "only 0 or 4"), (".", "no digits")] {
        run(&format!("solve octal code={code}")).fails(2, &[cause]);
    }
    run("solve grundy --by-parts --misere").fails(2, &["misère"]);
    run("solve nim + nim --from 3").fails(2, &["each of its 2 games"]);
}

#[test]
fn too_much_work_is_refused_before_it_is_done() {
    run("solve grundy n=1000000 --by-parts").fails(3, &["steps", "--max-moves"]);
    run("solve octal code=.6 n=1000000000000").fails(3, &["positions"]);
    run("solve kayles n=1000000000001").fails(3, &["one pile has", "--max-moves"]);
    run("solve kayles n=0..100000 --max-moves 300000").fails(3, &["listed moves", "--summary"]);
    run("draw subtract n=2000 + subtract n=2000").fails(3, &["4,004,001"]);
}

#[test]
fn a_refusal_for_size_names_the_flag_only_where_it_helps() {
    let advice =
        |line: &str| run(line).fails(3, &[]).suggestions().into_iter().find(|it| it.contains("--by-parts"));
    run(&advice("solve grundy n=60 --max-positions 1000").unwrap()).ok();
    assert_eq!(advice("solve grundy n=60 --max-positions 1000 --misere"), None);
    assert_eq!(advice("solve chomp rows=7 cols=7 --max-positions 1000"), None);
}

#[test]
fn a_watcher_sees_long_work_and_may_stop_it() {
    use gametree::unstable::{Disk, Host, Request};
    use gametree::{Error, ErrorKind};

    let request = Request::parse(&["solve", "grundy", "n=100000", "--by-parts"].map(str::to_owned)).unwrap();
    let watcher =
        |heaps: usize, _| if heaps > 1000 { Err(Error::new(ErrorKind::Other, "enough")) } else { Ok(()) };
    let host = Host { watcher: Some(std::sync::Arc::new(watcher)), ..Host::new(&Disk) };
    assert_eq!(gametree::unstable::run(&request, &host).unwrap_err().to_string(), "enough");
}

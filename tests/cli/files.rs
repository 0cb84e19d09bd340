//! Where output goes, and that a failed run loses nothing.

use std::process::Stdio;

use crate::support::Desk;

#[test]
fn a_figure_gets_a_telling_name_under_out() {
    let desk = Desk::new();
    let printed = desk.run("draw coin-split n=10 --view compare").text();
    assert_eq!(
        std::path::Path::new(printed.trim()),
        std::path::Path::new("out").join("coin-split-n10-compare.svg")
    );
    assert!(desk.read(printed.trim()).starts_with("<?xml"));
}

#[test]
fn folders_are_made_and_sweeps_are_numbered() {
    let desk = Desk::new();
    desk.run("draw coin-split n=9,10 -o 'a b/c/x.svg' -o 'a b/c/x.DOT'").ok();
    assert_eq!(desk.list("a b/c"), ["x-01.DOT", "x-01.svg", "x-02.DOT", "x-02.svg"]);
    assert!(desk.read("a b/c/x-02.svg").contains("10 coins"));
    desk.run("draw coin-split n=9,10 --format svg").fails(2, &["-o"]);
}

#[test]
fn a_failed_run_leaves_every_file_as_it_was() {
    let desk = Desk::new();
    desk.write("old.svg", "precious");
    std::fs::create_dir(desk.path("folder.svg")).unwrap();
    let before = desk.list("");
    desk.run("draw race --view tree -o old.svg").fails(3, &[]);
    desk.run("draw queen --view table -o old.svg -o new.dot").fails(2, &[]);
    desk.run("draw coin-split -o old.svg -o folder.svg").fails(1, &["cannot write folder.svg"]);
    desk.run("draw coin-split -o old.svg -o old.svg/inside.svg").fails(1, &["cannot write"]);
    assert_eq!((desk.read("old.svg").as_str(), desk.list("")), ("precious", before));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_named() {
    let desk = Desk::new();
    desk.write("old.svg", "precious");
    desk.run("draw coin-split -o old.svg -o /dev/full --format svg")
        .fails(1, &["No space left", "free some space"]);
    assert_eq!(desk.read("old.svg"), "precious");
}

#[test]
#[cfg(unix)]
fn an_interrupt_leaves_no_partial_file() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("to")).unwrap();
    desk.write("to/old.svg", "precious");
    // Nobody reads the pipe, so the run stops there with the first file drafted.
    desk.program("mkfifo", "pipe.svg").ok();
    let mut child = desk
        .command(env!("CARGO_BIN_EXE_gametree"), "draw coin-split -o to/old.svg -o pipe.svg")
        .spawn()
        .unwrap();
    while desk.list("to").len() < 2 && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    desk.program("sh", &format!("-c 'kill -INT {}'", child.id())).ok();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!((desk.list("to"), desk.read("to/old.svg").as_str()), (vec!["old.svg".to_owned()], "precious"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let desk = Desk::new();
    let mut command = desk.command(env!("CARGO_BIN_EXE_gametree"), "solve tic-tac-toe --all");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

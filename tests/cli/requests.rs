//! A request runs without a disk, and the command line follows from the declared options.

use std::path::PathBuf;

use gametree::unstable::{Dialect, Host, Request, run as run_request};

use crate::support::{Desk, run};

fn request(line: &str) -> Request {
    Request::parse(&shlex::split(line).unwrap()).unwrap()
}

#[test]
fn a_request_gives_the_commands_bytes_from_files_in_memory() {
    let (theme, line) =
        (br##"{"background": "#fed"}"##, "draw coin-split n=7,8 --theme nowhere/t.json -o a/x.svg");
    let files = vec![(PathBuf::from("nowhere/t.json"), theme.to_vec())];
    let outputs = run_request(&request(line), &Host::new(&files)).unwrap().outputs;

    let desk = Desk::new();
    std::fs::create_dir(desk.path("nowhere")).unwrap();
    desk.write("nowhere/t.json", theme);
    desk.run(line).ok();
    assert_eq!(outputs.len(), 2);
    for output in outputs {
        assert_eq!(output.bytes, desk.bytes(output.path.unwrap().to_str().unwrap()));
    }
}

#[test]
fn a_request_comes_back_from_its_command_line() {
    let request = request(
        r#"draw nim piles=1,2 --hide title --from=-3 --title "it's \$5" --show title --steps --line '1 > -' -o -"#,
    );
    assert_eq!(self::request(request.command_line().strip_prefix("gametree ").unwrap()), request);
}

#[test]
fn each_front_end_spells_options_in_its_own_way() {
    struct Keywords;
    impl Dialect for Keywords {
        fn option(&self, name: &str, _: Option<&str>) -> String {
            format!("{}=", name.replace('-', "_"))
        }
    }
    let error =
        run_request(&request("solve coin-split --max-positions 11"), &Host::new(&Vec::new())).unwrap_err();
    let said = error.message().formatted(&Keywords);
    assert!(said.contains("max_positions=") && said.contains("horizon=") && !said.contains("--"), "{said}");
}

#[test]
fn completion_offers_an_options_choices() {
    let script = run("completions bash").text();
    for choices in ["dag tree compare merge partial strategy", "en ru de zh nb", "a4 letter 16:9"] {
        assert!(script.contains(&format!("compgen -W \"{choices}")), "{choices}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_files_name_need_not_be_unicode() {
    use std::os::unix::ffi::OsStrExt;
    let (desk, name) = (Desk::new(), std::ffi::OsStr::from_bytes(b"caf\xe9.txt"));
    assert!(
        desk.command(env!("CARGO_BIN_EXE_gametree"), "solve nim -o").arg(name).status().unwrap().success()
    );
    assert!(desk.path("").join(name).exists());
}

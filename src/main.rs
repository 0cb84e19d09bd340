//! The `gametree` command.

fn main() -> std::process::ExitCode {
    gametree::unstable::command(std::env::args_os().skip(1), &|_| None).into()
}

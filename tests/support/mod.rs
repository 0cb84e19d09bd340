//! Runs the binary in a folder of its own.

#![allow(dead_code, reason = "each test binary uses a part")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

pub const HOSTILE: &str = r#"<b>&_%$\"</script>"#;

/// Every view, from its registry.
pub fn views() -> Vec<&'static str> {
    <gametree::View as gametree::unstable::Choice>::names()
}

/// The formats of this build that a figure of this command can have, by their declarations.
pub fn formats_of(line: &str) -> Vec<&'static str> {
    use gametree::unstable::{Choice, Host, Request, run};
    let (files, words) = (Vec::new(), shlex::split(&format!("{line} -o a.txt")).unwrap());
    let response = run(&Request::parse(&words).unwrap(), &Host { has_controls: true, ..Host::new(&files) });
    let ruled_out = response.unwrap_or_else(|error| panic!("{line}: {error}")).unsupported;
    let fits = |name: &&str| is_built_for(name) && !ruled_out.contains(&format!("format={name}"));
    gametree::Format::names().into_iter().filter(fits).collect()
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A scratch folder with the rule files in `rules/` and `examples/`.
pub struct Desk(tempfile::TempDir);

pub struct Run {
    pub command: String,
    pub status: Option<i32>,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

impl Desk {
    pub fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        for (from, to) in [("tests/data/rules", "rules"), ("examples", "examples")] {
            fs::create_dir(desk.path(to)).unwrap();
            for file in fs::read_dir(project(from)).unwrap().map(Result::unwrap) {
                fs::copy(file.path(), desk.path(to).join(file.file_name())).unwrap();
            }
        }
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|cause| panic!("{name}: {cause}"))
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// The names in a folder, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, program: &str, line: &str) -> Command {
        let mut command = Command::new(program);
        command.args(shlex::split(line).unwrap()).current_dir(self.0.path());
        command
    }

    pub fn program(&self, program: &str, line: &str) -> Run {
        let output =
            self.command(program, line).output().unwrap_or_else(|cause| panic!("{program}: {cause}"));
        let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        Run { command: line.to_owned(), status: output.status.code(), stdout: output.stdout, stderr }
    }

    pub fn run(&self, line: &str) -> Run {
        self.program(env!("CARGO_BIN_EXE_gametree"), line)
    }
}

impl Run {
    #[track_caller]
    pub fn ok(self) -> Self {
        let said = String::from_utf8_lossy(&self.stdout[self.stdout.len().saturating_sub(1500)..]);
        assert_eq!(self.status, Some(0), "{}\n{}\n{said}", self.command, self.stderr);
        self
    }

    #[track_caller]
    pub fn text(self) -> String {
        String::from_utf8(self.ok().stdout).unwrap()
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    /// Checks the status, and that the message has each of `words`.
    #[track_caller]
    pub fn fails(self, status: i32, words: &[&str]) -> Self {
        assert_eq!(self.status, Some(status), "{}\n{}", self.command, self.stderr);
        assert!(self.stdout.is_empty(), "{}", self.command);
        for word in words {
            assert!(self.stderr.contains(word), "{}: no `{word}` in\n{}", self.command, self.stderr);
        }
        self
    }

    /// The commands that the hints suggest.
    pub fn suggestions(&self) -> Vec<String> {
        self.stderr.lines().filter_map(|line| Some(line.split_once("run: gametree ")?.1.to_owned())).collect()
    }
}

pub fn run(line: &str) -> Run {
    Desk::new().run(line)
}

#[track_caller]
pub fn json(line: &str) -> Value {
    run(&format!("{line} --format json")).json()
}

#[track_caller]
pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// One field of each item, as text.
#[track_caller]
pub fn field(items: &Value, name: &str) -> Vec<String> {
    list(items)
        .iter()
        .map(|item| item[name].as_str().map_or_else(|| item[name].to_string(), str::to_owned))
        .collect()
}

/// The lines of text that an SVG shows.
pub fn svg_texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap_or_default().to_owned()).collect()
}

/// Whether this build can run the command.
pub fn is_built_for(command: &str) -> bool {
    let needs_render = ["png", "pdf", "xlsx"].iter().any(|format| command.contains(format));
    (cfg!(feature = "rule-files") || !command.contains(".star"))
        && (cfg!(feature = "render") || !needs_render)
}

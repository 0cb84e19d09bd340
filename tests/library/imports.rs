//! The code has the shape that `docs/architecture.md` describes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Each file's module path, with its code but for comments and tests.
pub fn modules() -> BTreeMap<Vec<String>, String> {
    let (mut found, mut waiting) = (BTreeMap::new(), vec![root().join("src")]);
    while let Some(path) = waiting.pop() {
        if let Ok(entries) = fs::read_dir(&path) {
            waiting.extend(entries.map(|entry| entry.unwrap().path()));
        } else if !path.ends_with("tests.rs") {
            let name: PathBuf = path.strip_prefix(root().join("src")).unwrap().with_extension("");
            let parts =
                name.iter().map(|part| part.to_str().unwrap().to_owned()).filter(|part| part != "mod");
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            assert!(code.lines().count() <= 500, "{} is too long for one job", path.display());
            let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
            found.insert(parts.collect(), lines.collect::<Vec<&str>>().join("\n"));
        }
    }
    found
}

/// The paths that begin with `crate::` or `super::`, from the root and as far as their first name in braces.
fn imports(module: &[String], code: &str) -> Vec<Vec<String>> {
    let is_in_name = |sign: char| sign.is_alphanumeric() || sign == '_';
    let mut found = Vec::new();
    for (at, word) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        if code[..at].ends_with("::") {
            continue;
        }
        let rest = &code[at..];
        let (text, after) = rest.split_at(rest.find(|sign| !is_in_name(sign) && sign != ':').unwrap());
        let mut path = if word == "crate::" { Vec::new() } else { module.to_vec() };
        for part in text.split("::").filter(|part| !["crate", ""].contains(part)) {
            if part == "super" { drop(path.pop()) } else { path.push(part.to_owned()) }
        }
        let names = after.strip_prefix('{').map_or("", |list| list.split('}').next().unwrap());
        let first_name = |name: &str| name.trim().split("::").next().unwrap().to_owned();
        found.extend(names.split(',').map(|name| [&path[..], &[first_name(name)]].concat()));
    }
    found
}

#[test]
fn a_folder_imports_only_from_the_rows_above_it() {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let rows: Vec<&str> =
        page.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next()).collect();
    let row = |folder: &str| rows.iter().position(|row| *row == folder).unwrap_or_else(|| panic!("{folder}"));
    for (module, code) in
        modules().iter().filter(|(module, _)| !["lib", "main"].contains(&module[0].as_str()))
    {
        for import in imports(module, code) {
            assert!(row(&import[0]) <= row(&module[0]), "{module:?} imports {import:?}");
        }
    }
}

#[test]
fn the_files_of_a_folder_do_not_import_each_other_in_circles() {
    let modules = modules();
    let mut edges = BTreeSet::new();
    for (module, code) in &modules {
        for import in imports(module, code) {
            // The two are told apart at the folder that they share. A parent is no sibling.
            let shared = module.iter().zip(&import).take_while(|(own, other)| own == other).count();
            if shared < module.len() && import.get(..=shared).is_some_and(|other| modules.contains_key(other))
            {
                edges.insert((module[..=shared].join("::"), import[..=shared].join("::")));
            }
        }
    }
    assert!(edges.len() > 200, "{}", edges.len());
    loop {
        let (sources, targets): (BTreeSet<String>, BTreeSet<String>) = edges.iter().cloned().unzip();
        if edges.extract_if(.., |(from, to)| !sources.contains(to) || !targets.contains(from)).count() == 0 {
            break;
        }
    }
    assert_eq!(edges, BTreeSet::new());
}

#[test]
fn only_the_command_reads_a_clock_or_measures_the_process() {
    let signs = ["Instant", "SystemTime", "time::", "/proc", "cpu_time", "memory_stats"];
    let modules = modules();
    let readers = modules.iter().filter(|(_, code)| signs.iter().any(|sign| code.contains(sign)));
    let folders: BTreeSet<&str> = readers.map(|(module, _)| module[0].as_str()).collect();
    assert_eq!(folders, BTreeSet::from(["cli"]));
}

#[test]
fn no_two_shared_types_have_one_name() {
    let mut homes = BTreeMap::new();
    for (module, code) in modules() {
        for line in code.lines().filter(|line| line.starts_with("pub")) {
            if let [_, "struct" | "enum" | "trait" | "type", name, ..] =
                line.split(' ').collect::<Vec<&str>>()[..]
            {
                let name = name.split(['<', '(', ';', ':']).next().unwrap().to_owned();
                let other = homes.insert(name.clone(), module.clone());
                assert_eq!(other, None, "{name} is also in {module:?}");
            }
        }
    }
    assert!(homes.len() > 100);
}

#[test]
fn the_library_leaves_the_spelling_of_options_to_the_front_ends() {
    let known: Vec<&str> = <gametree::unstable::Command as gametree::unstable::Choice>::NAMES
        .iter()
        .flat_map(|(_, command)| command.options().map(|declared| declared.name))
        .collect();
    for (module, code) in modules() {
        for named in code
            .split(" option(\"")
            .chain(code.split("(option(\""))
            .filter(|rest| rest.starts_with(char::is_lowercase))
        {
            let name = named.split(['"', ' ']).next().unwrap();
            assert!(known.contains(&name) || code.starts_with(named), "{module:?} names the option `{name}`");
        }
        let spelt = known
            .iter()
            .find(|name| code.contains(&format!(" --{name} ")) || code.contains(&format!("--{name}\"")));
        assert!(
            spelt.is_none() || ["cli", "request"].contains(&module[0].as_str()),
            "{module:?} spells --{spelt:?}"
        );
    }
}

#[test]
fn few_files_ask_what_kind_of_game_it_is() {
    let modules = modules();
    for question in
        ["is_typed_tree", "is_arrows", "is_by_parts", "has_payoffs", "search.evaluate", "Stakes::"]
    {
        let is_shown =
            |module: &[String]| ["present", "render", "request", "cli"].contains(&module[0].as_str());
        let asking = modules.iter().filter(|(module, code)| is_shown(module) && code.contains(question));
        let asking: Vec<_> = asking.map(|(module, _)| module).collect();
        assert!(asking.len() <= 3, "{question} is asked in {asking:?}: let the plan answer");
    }
}

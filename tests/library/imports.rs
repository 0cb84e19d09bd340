//! Imports run one way, in the order of the table in `docs/architecture.md`.

use std::fs;
use std::path::Path;

fn sources(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap(),
    }
}

#[test]
fn a_module_imports_only_from_the_rows_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let rows: Vec<Vec<&str>> = (page.lines().filter(|line| line.starts_with("| `")))
        .map(|line| line.split('|').nth(1).unwrap().split('`').skip(1).step_by(2).collect())
        .collect();
    // All but `lib.rs` and `main.rs`.
    assert_eq!(rows.concat().len(), fs::read_dir(root.join("src")).unwrap().count() - 2);
    for (row, modules) in rows.iter().enumerate() {
        for module in modules {
            let code = sources(&root.join("src").join(module));
            for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
                for rest in line.split("crate::").skip(1) {
                    let imported = rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
                    assert!(
                        imported == *module || rows[..row].concat().contains(&imported),
                        "{module}: {line}"
                    );
                }
            }
        }
    }
}

//! The manual's commands run, and the gallery is what they give.
//!
//! `GAMETREE_RENEW=1 cargo test --test cli gallery` renews the gallery.

#![cfg(all(feature = "render", feature = "rule-files"))]

use std::fs;

use crate::support::{Desk, project};

fn pages() -> Vec<(String, String)> {
    let docs = fs::read_dir(project("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain([project("README.md")])
        .map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap()))
        .collect()
}

/// Each fenced block's first line and its body.
fn blocks(page: &str) -> Vec<(&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap()).collect()
}

/// A block that opens with `python title=NAME` is saved under that name. A `text` block straight
/// after commands has lines that they print.
#[test]
fn the_manuals_commands_run_and_print_what_it_says() {
    let mut commands = 0;
    for (name, page) in pages() {
        let (desk, mut printed) = (Desk::new(), String::new());
        for (info, body) in blocks(&page) {
            if let Some((_, file)) = info.split_once(" title=") {
                desk.write(file, body);
            } else if info == "sh" {
                let own = body.lines().filter_map(|line| {
                    line.strip_prefix("gametree ").or(line.strip_prefix("cargo run --release -- "))
                });
                let run = |line: &str| desk.run(line.split(" > gametree").next().unwrap()).text();
                printed = own.inspect(|_| commands += 1).map(run).collect();
            } else if info == "text" {
                for line in body.lines().filter(|line| *line != "…") {
                    assert!(
                        printed.lines().any(|shown| shown == line),
                        "{name} shows `{line}`, but the output is\n{printed}"
                    );
                }
            }
        }
    }
    assert!(commands > 40, "{commands}");
}

#[test]
fn the_manuals_links_lead_somewhere() {
    for (name, page) in pages() {
        for link in page
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap())
            .filter(|link| !link.contains("://"))
        {
            assert!(
                std::path::Path::new(&name).parent().unwrap().join(link).exists(),
                "{name} links to {link}"
            );
        }
    }
}

#[test]
fn the_gallery_is_current() {
    let (desk, gallery) = (Desk::new(), project("out/gallery"));
    for line in fs::read_to_string(gallery.join("README.md")).unwrap().lines() {
        line.strip_prefix("gametree ").map(|command| desk.run(&command.replace("-o ", "-o made/")).ok());
    }
    let made = desk.list("made");
    if std::env::var_os("GAMETREE_RENEW").is_some() {
        made.iter()
            .for_each(|name| fs::write(gallery.join(name), desk.bytes(&format!("made/{name}"))).unwrap());
    }
    for name in &made {
        assert!(
            fs::read(gallery.join(name)).ok() == Some(desk.bytes(&format!("made/{name}"))),
            "{name} is out of date: see out/gallery/README.md"
        );
    }
    assert_eq!(
        fs::read_dir(gallery).unwrap().count(),
        made.len() + 1,
        "the gallery has a file that no command makes"
    );
}

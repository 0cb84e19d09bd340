//! Drives the interactive page in Chromium.

use std::process::Command;

#[test]
#[ignore = "needs Node.js, Chromium and `npm ci` in tests/browser"]
fn the_page_works_in_a_browser() {
    let status = Command::new("node")
        .arg("--test")
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser"))
        .env("GAMETREE", env!("CARGO_BIN_EXE_gametree"))
        .status()
        .expect("node should be on the PATH");
    assert!(status.success(), "the browser tests failed");
}

//! Sums, parts, octal games and the periods of Grundy values.

#[path = "../support/mod.rs"]
mod support;

mod agreement;
mod figures;
mod known;
mod refusals;
#[cfg(feature = "rule-files")]
mod rule_files;

use serde_json::Value;

const FERGUSON: &str = "subtract n=9 take=1..3 + subtract n=10 take=1..5 + subtract n=14 take=1..7";

fn first(line: &str) -> Value {
    support::json(line)["results"][0].take()
}

fn values(line: &str) -> Vec<u64> {
    support::list(&support::json(line)["results"])
        .iter()
        .map(|result| result["grundy"].as_u64().unwrap())
        .collect()
}

//! How large a typed game may be.

use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;

/// In bytes.
pub const LARGEST_FILE: usize = 100 << 20;

pub const NODES: Limit = Limit(2_000_000, "nodes in a typed tree");
pub const DEPTH: Limit = Limit(200_000, "levels in a typed tree");
pub const LITERALS: Limit = Limit(10_000_000, "values and brackets in a typed tree");
pub const PLAYERS: Limit = Limit(1_000, "players");
pub const PAYOFFS: Limit = Limit(5_000_000, "payoffs in a typed tree");
pub const VERTICES: Limit = Limit(1_000_000, "vertices");
pub const ARROWS: Limit = Limit(5_000_000, "arrows");
pub const SUBGRAPHS: Limit = Limit(1_000, "subgraphs inside each other");

/// The most that is allowed, and of what.
#[derive(Clone, Copy)]
pub struct Limit(usize, &'static str);

impl Limit {
    pub fn check(self, count: usize) -> Result<()> {
        let Self(most, what) = self;
        if count <= most {
            return Ok(());
        }
        Err(Error::limit(sentence!("limits.game-passes-limit", most = thousands(most), what))
            .advise(sentence!("limits.keep-part-write")))
    }
}

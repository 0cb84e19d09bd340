//! Several games side by side. A move is made in one of them, and whoever has none loses.

mod by_parts;
mod summands;
mod whole;

use std::rc::Rc;

use self::summands::{Summand, Summands};
use super::rules::{Identity, Rules};
use crate::base::error::Result;
use crate::rules::Sweep;

impl Rules {
    /// The sum of these games, each with its parameters. The sum itself takes none.
    pub(crate) fn sum(games: Vec<(Self, Vec<&str>)>, max_starts: usize) -> Result<Self> {
        let (mut summands, mut identities, mut typed) = (Vec::new(), Vec::new(), Vec::new());
        for (index, (rules, parameters)) in games.into_iter().enumerate() {
            let sweep = rules
                .sweep(&parameters, max_starts)
                .map_err(|error| summands::blame(error, index, &rules))?;
            let names = sweep.arguments(0).0.into_iter().map(|argument| argument.name).collect();
            identities.push((rules.identity.clone(), names));
            typed.push([&[rules.identity.typed.as_str()], &parameters[..]].concat().join(" "));
            summands.push(Summand { rules, sweep });
        }
        let sweep = Sweep::side_by_side(summands.iter().map(|summand| &summand.sweep), max_starts)?;
        let names: Vec<&str> = summands.iter().map(|summand| summand.rules.name()).collect();
        let identity = Identity {
            name: names.join(" + "),
            typed: typed.join(" + "),
            summands: identities,
            ..Identity::default()
        };
        let for_whole = Rc::new(Summands(summands));
        let for_parts = Rc::clone(&for_whole);
        Ok(Self {
            identity,
            parameters: Rc::default(),
            fixed_sweep: Some(Rc::new(sweep)),
            prefers_parts: true,
            explore: Rc::new(move |batch| whole::explore(&for_whole, batch)),
            split: Rc::new(move |batch| by_parts::split(&for_parts, batch)),
        })
    }
}

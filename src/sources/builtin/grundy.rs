//! Grundy's game: split one pile into two unequal piles. Whoever cannot split loses.

use super::BuiltIn;
use super::coin_split::{Splitting, pile_parameters};
use super::piles::Piles;
use crate::base::error::Result;
use crate::rules::parameter::{Arguments, Parameter};
use crate::rules::{Facts, Family};

pub type Grundy = Splitting<false>;

impl Family for BuiltIn<Grundy> {
    type Game = Grundy;

    fn name(&self) -> String {
        "grundy".to_owned()
    }

    fn parameters(&self) -> Vec<Parameter> {
        pile_parameters(7)
    }

    fn game(&self, _: &Arguments) -> Result<Grundy> {
        Ok(Grundy { least: 1 })
    }

    fn start(&self, _: &Grundy, arguments: &Arguments) -> Result<Piles> {
        Ok(Piles::from_arguments(arguments))
    }

    fn facts(&self, _: &Grundy) -> Facts {
        Facts::obvious(None)
    }
}

//! Grundy's game: split one pile into two unequal piles. Whoever cannot split loses.

use super::coin_split::{Splitting, pile_parameters};
use super::piles::Piles;
use super::registry::BuiltIn;
use crate::base::error::Result;
use crate::rules::parameter::{Arguments, Parameter};

pub type Grundy = Splitting<false>;

impl BuiltIn for Grundy {
    const NAME: &'static str = "grundy";

    fn parameters() -> Vec<Parameter> {
        pile_parameters(7)
    }

    fn new(_: &Arguments) -> Result<Self> {
        Ok(Self { least: 1 })
    }

    fn start(&self, arguments: &Arguments) -> Result<Piles> {
        Ok(Piles::from_arguments(arguments))
    }
}

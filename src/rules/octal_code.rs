//! The code of an octal game, such as 0.77. Its digit number k says what may be left of a heap when k
//! are taken from it: 1 for nothing, 2 for one heap and 4 for two, added up.

use std::fmt;
use std::str::FromStr;

use super::parameter::{Arguments, ParameterValue};
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::base::text::shortened;

/// The digit before the point comes first. None but that one is a last digit 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OctalCode(Vec<u8>);

impl OctalCode {
    /// The parameter `code`.
    pub fn of(arguments: &Arguments) -> Result<Self> {
        arguments.get("code").map_or(String::new(), ParameterValue::to_string).parse()
    }

    /// Each amount that may be taken, with its digit.
    pub fn digits(&self) -> impl Iterator<Item = (u64, u8)> + '_ {
        (0..).zip(self.0.iter().copied()).filter(|&(_, digit)| digit != 0)
    }
}

impl FromStr for OctalCode {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let bad = |cause: &str| {
            Error::input(sentence!("octal-code.bad-value-code", text = shortened(text, 60), cause))
                .advise(sentence!("octal-code.code-point-digits"))
        };
        let (whole, rest) = match text.trim().split_once(['.', ',', '·']) {
            Some(("", "")) => return Err(bad("it has no digits")),
            Some(halves) => halves,
            None if ["0", "4"].contains(&text.trim()) => (text.trim(), ""),
            None => return Err(bad("it has no point")),
        };
        let mut digits = match whole {
            "" | "0" => vec![0],
            "4" => vec![4],
            _ => {
                return Err(bad(
                    "a move that takes nothing can only split a heap, so only 0 or 4 stands before the point",
                ));
            }
        };
        for sign in rest.trim_end_matches('0').chars() {
            let digit =
                sign.to_digit(8).ok_or_else(|| bad(&format!("`{sign}` is not a digit from 0 to 7")))?;
            digits.push(digit as u8);
        }
        Ok(Self(digits))
    }
}

impl fmt::Display for OctalCode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rest: String = self.0[1..].iter().map(|digit| char::from(b'0' + digit)).collect();
        write!(out, "{}.{}", self.0[0], if rest.is_empty() { "0" } else { &rest })
    }
}

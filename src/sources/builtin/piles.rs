//! Piles whose order does not matter: the position of Nim, Chomp and the splitting games.

use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

use crate::base::error::Result;
use crate::rules::{Arguments, Drawing, Kind, Parameter, Picture, Scope, Token, spelling};

/// Non-empty piles in ascending order. Whatever can be packed is, so equal piles are equal values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piles {
    /// The pile at index `i` sets bit `size + i`, so a move is a few shifts and allocates nothing.
    Packed([u64; 2]),
    Listed(Box<[EqualPiles]>),
}

/// Piles of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EqualPiles {
    pub size: u64,
    pub count: u64,
}

pub type Runs = SmallVec<[EqualPiles; 16]>;

const BITS: u64 = u128::BITS as u64;

impl Hash for Piles {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Packed(words) => state.write_u128(joined(*words)),
            Self::Listed(runs) => runs.hash(state),
        }
    }
}

#[inline]
fn joined([low, high]: [u64; 2]) -> u128 {
    u128::from(high) << 64 | u128::from(low)
}

#[inline]
fn packed(bits: u128) -> Piles {
    Piles::Packed([bits as u64, (bits >> 64) as u64])
}

#[inline]
fn lowest(count: u64) -> u128 {
    (1 << count) - 1
}

impl Piles {
    pub fn new(sizes: impl IntoIterator<Item = u64>) -> Self {
        Self::from_runs(sizes.into_iter().map(|size| EqualPiles { size, count: 1 }))
    }

    /// One pile `n`, or several `piles`.
    pub fn parameters(least: i64, default: i64) -> Vec<Parameter> {
        let piles = Parameter::new("piles", Scope::Start, Kind::List { least }, None);
        vec![Parameter::number("n", Scope::Start, least, default), piles.in_place_of("n")]
    }

    /// The list `piles`, or else one pile of `n`.
    pub fn from_arguments(arguments: &Arguments) -> Self {
        Self::new(
            arguments.list("piles").iter().map(|size| size.unsigned_abs()).chain([arguments.number("n")]),
        )
    }

    /// The runs may come in any order, and be empty.
    pub fn from_runs(runs: impl IntoIterator<Item = EqualPiles>) -> Self {
        let mut runs: Runs = runs.into_iter().filter(|run| run.size > 0 && run.count > 0).collect();
        runs.sort_unstable_by_key(|run| run.size);
        let piles: u64 = runs.iter().map(|run| run.count).sum();
        if runs.last().is_none_or(|largest| largest.size + piles <= BITS) {
            let (mut bits, mut index) = (0, 0);
            for run in runs {
                bits |= lowest(run.count) << (run.size + index);
                index += run.count;
            }
            return packed(bits);
        }
        runs.dedup_by(|later, earlier| {
            let same = later.size == earlier.size;
            earlier.count += if same { later.count } else { 0 };
            same
        });
        Self::Listed(runs.as_slice().into())
    }

    pub fn runs(&self) -> Runs {
        match self {
            Self::Listed(runs) => Runs::from_slice(runs),
            Self::Packed(words) => {
                let (mut runs, mut bits, mut size) = (Runs::new(), joined(*words), 0);
                while bits != 0 {
                    let gap = bits.trailing_zeros();
                    let count = (bits >> gap).trailing_ones();
                    size += u64::from(gap);
                    runs.push(EqualPiles { size, count: u64::from(count) });
                    bits = bits >> gap >> count;
                }
                runs
            }
        }
    }

    pub fn sizes(&self) -> impl Iterator<Item = u64> + use<> {
        self.runs().into_iter().flat_map(|run| (0..run.count).map(move |_| run.size))
    }

    pub fn spell(&self) -> String {
        spelling::commas(self.sizes())
    }

    pub fn parse(text: &str) -> Result<Option<Self>> {
        Ok(Some(Self::new(spelling::numbers(text, "the sizes of its piles, such as 3,7")?)))
    }

    pub fn picture(&self, token: Token) -> Option<Picture> {
        Some(Picture(Drawing::Piles(token, self.sizes().collect())))
    }

    /// Prepares for making all the moves from this position.
    pub fn editor(&self) -> Editor {
        let mut editor = Editor { runs: self.runs(), bits: None, smaller: [0; BITS as usize] };
        // Two spare bits leave room for the pile that a split adds.
        if let Self::Packed(words) = self
            && joined(*words).leading_zeros() >= 2
        {
            editor.bits = Some(joined(*words));
            let (mut from, mut piles) = (0, 0);
            for run in &editor.runs {
                editor.smaller[from..=run.size as usize].fill(piles);
                (from, piles) = (run.size as usize + 1, piles + run.count as u8);
            }
        }
        editor
    }
}

pub struct Editor {
    pub runs: Runs,
    bits: Option<u128>,
    /// For each size up to the largest, how many piles are smaller.
    smaller: [u8; BITS as usize],
}

impl Editor {
    #[inline]
    fn first_bit_of(&self, size: u64) -> u64 {
        size + u64::from(self.smaller[size as usize])
    }

    /// Swaps a pile of size `old` for two with `small <= large < old`. A size of 0 is no pile.
    #[inline(always)]
    pub fn replace(&self, old: u64, small: u64, large: u64) -> Piles {
        let Some(bits) = self.bits else { return self.replace_in_list(old, small, large) };
        // Working from the high bits down keeps the places of the lower ones true.
        let low = lowest(self.first_bit_of(old));
        let mut bits = bits & low | bits >> 1 & !low;
        for size in [large, small] {
            if size > 0 {
                let low = lowest(self.first_bit_of(size));
                bits = bits & low | (bits & !low) << 1 | (low + 1);
            }
        }
        packed(bits)
    }

    #[inline(never)]
    fn replace_in_list(&self, old: u64, small: u64, large: u64) -> Piles {
        let kept =
            self.runs.iter().map(|&run| EqualPiles { count: run.count - u64::from(run.size == old), ..run });
        Piles::from_runs(kept.chain([small, large].map(|size| EqualPiles { size, count: 1 })))
    }

    /// Cuts the `count` smallest piles down to `size`. The last of them has `old`, which is more.
    #[inline(always)]
    pub fn cap(&self, count: u64, old: u64, size: u64) -> Piles {
        let Some(bits) = self.bits else { return self.cap_in_list(count, size) };
        let untouched = bits & !lowest(old + count);
        if size == 0 {
            return packed(untouched >> count);
        }
        let below = lowest(self.first_bit_of(size));
        packed(untouched | lowest(size + count) & !below | bits & below)
    }

    #[inline(never)]
    fn cap_in_list(&self, mut count: u64, size: u64) -> Piles {
        Piles::from_runs(self.runs.iter().flat_map(|run| {
            let cut = run.count.min(count);
            count -= cut;
            [
                EqualPiles { size: run.size.min(size), count: cut },
                EqualPiles { size: run.size, count: run.count - cut },
            ]
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_agree_with_a_plain_list_on_both_sides_of_the_packing_limit() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let largest = [4, 30, 126, 140][random.usize(..4)];
            let mut sizes: Vec<u64> = (0..random.usize(1..12)).map(|_| random.u64(1..=largest)).collect();
            sizes.sort();
            let piles = Piles::new(sizes.clone());
            assert_eq!(piles.sizes().collect::<Vec<_>>(), sizes);

            let index = random.usize(..sizes.len());
            let large = random.u64(..sizes[index]);
            let small = random.u64(..=large);
            let others = sizes.iter().enumerate().filter(|(i, _)| *i != index).map(|(_, &size)| size);
            assert_eq!(
                piles.editor().replace(sizes[index], small, large),
                Piles::new(others.chain([small, large]))
            );

            let capped =
                sizes.iter().enumerate().map(|(i, &size)| if i <= index { size.min(large) } else { size });
            assert_eq!(piles.editor().cap(index as u64 + 1, sizes[index], large), Piles::new(capped));
        }
    }
}

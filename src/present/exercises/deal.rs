//! Deals starts out to variants. Each task gets a band of starts that are equally hard, and the variants pick
//! from it in turn. Other bands are tried while that makes the deal fairer.

use std::collections::BTreeSet;
use std::hash::Hash;

use foldhash::{HashMap, HashSet};

use super::exercise::Load;
use super::fairness::{Candidate, Faults, Holders, LoadRange};

/// The variants of all the deals that are tried.
const VARIANTS_TRIED: usize = 2400;
const MOST_DEALS: usize = 400;

pub struct Deal {
    /// For each task, the place in its candidates of each variant's start.
    pub places: Vec<Vec<usize>>,
    pub faults: Faults,
}

pub struct Dealer<'a> {
    /// Each has at least one candidate.
    pub tasks: Vec<&'a [Candidate]>,
    pub variants: usize,
    /// All the exercises of a variant should have one set of rules.
    pub keeps_rules: bool,
}

/// 32-bit draws give the same worksheet on every platform.
pub fn below(count: usize, random: &mut fastrand::Rng) -> usize {
    random.u32(..count as u32) as usize
}

pub fn shuffle<T>(items: &mut [T], random: &mut fastrand::Rng) {
    items.sort_by_cached_key(|_| random.u32(..));
}

/// How often each thing has been seen.
struct Seen<T>(HashMap<T, usize>);

impl<T: Hash + Eq> Seen<T> {
    fn new() -> Self {
        Self(HashMap::default())
    }

    fn of(&self, thing: T) -> usize {
        self.0.get(&thing).copied().unwrap_or(0)
    }

    fn add(&mut self, thing: T) {
        *self.0.entry(thing).or_default() += 1;
    }
}

/// How many of them are equal to an earlier one.
fn repeats<T: Hash + Eq>(things: impl Iterator<Item = T>) -> usize {
    let mut seen = HashSet::default();
    things.map(|thing| seen.insert(thing)).filter(|is_new| !is_new).count()
}

impl Dealer<'_> {
    pub fn deal(&self, random: &mut fastrand::Rng) -> Deal {
        let bands = Vec::from_iter(self.tasks.iter().map(|candidates| self.bands(candidates, random)));
        let mut chosen = vec![0; bands.len()];
        let with = |chosen: &[usize], random: &mut fastrand::Rng| {
            self.pick(
                &Vec::from_iter(bands.iter().zip(chosen).map(|(bands, &band)| &bands[band][..])),
                random,
            )
        };
        let mut best = with(&chosen, random);
        for _ in 0..(VARIANTS_TRIED / self.variants).min(MOST_DEALS) {
            let (mut other, task) = (chosen.clone(), below(bands.len(), random));
            // The promising ones are tried more often.
            other[task] = below(1 + below(bands[task].len(), random), random);
            let deal = with(&other, random);
            if deal.faults <= best.faults {
                (best, chosen) = (deal, other);
            }
        }
        best
    }

    /// The places of starts that are equally hard, the most promising first. Last come all, which may spare copies.
    fn bands(&self, candidates: &[Candidate], random: &mut fastrand::Rng) -> Vec<Vec<usize>> {
        let lengths = BTreeSet::from_iter(candidates.iter().map(|it| it.load.length));
        let least = candidates.iter().flat_map(|it| {
            lengths.range(..=it.load.length).rev().take(3).map(|&length| Load { length, ..it.load })
        });
        let band = |least| {
            Vec::from_iter(
                (0..candidates.len()).filter(|&at| LoadRange::from(least).contains(candidates[at].load)),
            )
        };
        let bands = BTreeSet::from_iter(least).into_iter().map(band).filter(|band| !band.is_empty());
        let mut bands = Vec::from_iter(indexmap::IndexSet::<Vec<usize>>::from_iter(bands));
        bands.sort_by_cached_key(|band| {
            let range = LoadRange::of(band.iter().map(|&at| candidates[at].load));
            (self.variants.saturating_sub(band.len()), range.blemishes() + below(8, random))
        });
        bands.push((0..candidates.len()).collect());
        bands
    }

    /// Task by task, each variant takes the start that does the least harm.
    fn pick(&self, bands: &[&[usize]], random: &mut fastrand::Rng) -> Deal {
        let mut order = Vec::from_iter(0..self.tasks.len());
        shuffle(&mut order, random);
        let (mut asked, mut told, mut winners) = (Holders::default(), Holders::default(), Seen::new());
        let mut places = vec![Vec::new(); self.tasks.len()];
        let mut taken: Vec<Vec<&Candidate>> = vec![Vec::new(); self.variants];
        // Variants are in one class as long as they have the same starts.
        let mut classes = vec![0; self.variants];
        for task in order {
            let (mut uses, mut answers, mut rules, mut twins) =
                (Seen::new(), Seen::new(), Seen::new(), Seen::new());
            let mut new_classes: HashMap<(usize, usize), usize> = HashMap::default();
            for (variant, own) in taken.iter_mut().enumerate() {
                let harm = |place: &usize| {
                    let it = &self.tasks[task][*place];
                    let is_mixed =
                        self.keeps_rules && own.first().is_some_and(|first| first.rules != it.rules);
                    let leaks = told.clash(&it.asks, variant) || asked.clash(&it.tells, variant);
                    let slight = 40 * usize::from(own.iter().any(|other| other.start == it.start))
                        + 20 * usize::from(told.has_any(&it.asks) || asked.has_any(&it.tells))
                        + 30 * rules.of(it.rules)
                        + 12 * it.winner.map_or(0, |winner| {
                            winners.of(winner).saturating_sub(winners.of(winner.other()))
                        })
                        + 10 * answers.of(&it.answer)
                        + 8 * usize::from(it.is_added)
                        + below(8, random);
                    (
                        is_mixed,
                        twins.of((classes[variant], *place)),
                        uses.of(*place) + usize::from(leaks),
                        leaks,
                        slight,
                    )
                };
                let place = bands[task].iter().copied().min_by_key(harm).unwrap_or(0);
                let (it, twin) = (&self.tasks[task][place], (classes[variant], place));
                asked.add(&it.asks, variant);
                told.add(&it.tells, variant);
                uses.add(place);
                answers.add(&it.answer);
                rules.add(it.rules);
                twins.add(twin);
                it.winner.into_iter().for_each(|winner| winners.add(winner));
                classes[variant] = *new_classes.entry(twin).or_insert(variant);
                own.push(it);
                places[task].push(place);
            }
        }
        Deal { faults: self.faults(&places, &taken, &told), places }
    }

    /// `taken` are the starts of each variant.
    fn faults(&self, places: &[Vec<usize>], taken: &[Vec<&Candidate>], told: &Holders) -> Faults {
        let starts = |own: &Vec<&Candidate>| Vec::from_iter(own.iter().map(|it| it.start));
        let winners = Vec::from_iter(taken.iter().flatten().filter_map(|it| it.winner));
        let mut faults = Faults {
            copies: repeats(taken.iter().map(starts)),
            is_one_sided: self.variants > 1
                && winners.first().is_some_and(|first| winners.iter().all(|it| it == first)),
            ..Faults::default()
        };
        for (variant, own) in taken.iter().enumerate() {
            faults.mixed += own.iter().filter(|it| self.keeps_rules && it.rules != own[0].rules).count();
            faults.leaks += own.iter().filter(|it| told.clash(&it.asks, variant)).count();
            faults.doubles += repeats(own.iter().map(|it| it.start));
            faults.blemishes += own.iter().filter(|it| it.is_added).count();
        }
        for (candidates, places) in self.tasks.iter().zip(places) {
            let hand = || places.iter().map(|&place| &candidates[place]);
            let range = LoadRange::of(hand().map(|it| it.load));
            faults.uneven += usize::from(!range.is_even());
            // An exercise that two variants share is answered on both sheets.
            let shared = repeats(places.iter());
            (faults.lacking, faults.leaks) = (faults.lacking + shared, faults.leaks + shared);
            let first = candidates[places[0]].winner;
            let is_one_sided = first.is_some() && hand().all(|it| it.winner == first);
            // Small blemishes count for nothing, which leaves the seed a choice.
            faults.blemishes +=
                range.blemishes() / 4 + repeats(hand().map(|it| &it.answer)) + 4 * usize::from(is_one_sided);
        }
        faults
    }
}

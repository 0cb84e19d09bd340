//! Deals starts out to variants, fairly. First each task gets a hand of starts that are equally hard,
//! and then the hands are shared out.

use foldhash::{HashMap, HashSet};

use super::exercise::Load;

/// So many tries settle any worksheet that fits in a classroom.
const HANDS_TRIED: usize = 120;
const SWAPS_TRIED: usize = 3000;

/// A start that suits a task.
#[derive(Clone)]
pub struct Candidate {
    pub start: usize,
    pub load: Load,
    /// What the pupil must find out.
    pub asks: Option<Secret>,
    /// What its figure tells a pupil who has another exercise.
    pub tells: Vec<Secret>,
    /// In a few words.
    pub answer: String,
    pub is_idle: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Secret {
    /// The moves from this start on.
    Moves(usize),
    /// How many positions this start leads to.
    Count(usize),
}

/// What is wrong with a deal, the worst first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Faults {
    /// The variants that must be copies of others.
    pub copies: usize,
    /// One exercise shows what another asks.
    pub leaks: bool,
    /// The hands whose starts are not equally hard.
    pub uneven: usize,
    /// The starts that the hands lack, to give each variant its own.
    pub lacking: usize,
    /// How often a variant must get a start twice.
    pub doubles: usize,
    /// All that is merely less than ideal.
    blemishes: usize,
}

pub struct Deal {
    /// For each task, the place in its candidates of each variant's start.
    pub places: Vec<Vec<usize>>,
    pub faults: Faults,
}

/// Each task's candidates ascend in their loads, and there is at least one.
pub fn deal(tasks: &[&[Candidate]], variants: usize, random: &mut fastrand::Rng) -> Deal {
    let mut best = choose_hands(tasks, variants, false, random);
    for attempt in 0..HANDS_TRIED {
        let other = choose_hands(tasks, variants, attempt % 2 == 1, random);
        if other.faults < best.faults {
            best = other;
        }
    }
    Deal { places: share_out(tasks, &best.places, variants, random), faults: best.faults }
}

/// 32-bit draws give the same worksheet on every platform.
pub fn below(count: usize, random: &mut fastrand::Rng) -> usize {
    random.u32(..count as u32) as usize
}

pub fn shuffle<T>(items: &mut [T], random: &mut fastrand::Rng) {
    items.sort_by_cached_key(|_| random.u32(..));
}

/// The least and the greatest of each part of some loads.
#[derive(Clone, Copy)]
pub struct Span {
    pub least: Load,
    pub greatest: Load,
}

impl Span {
    pub fn of(mut loads: impl Iterator<Item = Load>) -> Self {
        let first = loads.next().unwrap_or(Load::of_size(0));
        loads.fold(Self { least: first, greatest: first }, Self::with)
    }

    fn with(self, Load { length, size }: Load) -> Self {
        Self {
            least: Load { length: self.least.length.min(length), size: self.least.size.min(size) },
            greatest: Load { length: self.greatest.length.max(length), size: self.greatest.size.max(size) },
        }
    }

    pub fn is_even_in_length(self) -> bool {
        self.greatest.length - self.least.length <= (self.least.length / 4).max(2)
    }

    pub fn is_even(self) -> bool {
        self.is_even_in_length() && self.greatest.size <= 2 * self.least.size
    }

    /// How far the loads are apart, and from what makes a good exercise.
    fn blemishes(self) -> usize {
        let (Self { least, greatest }, easy) = (self, Load { length: 3, size: 8 });
        let apart =
            8 * (greatest.length - least.length) + 12 * (greatest.size - least.size) / greatest.size.max(1);
        let shortfall = |own: usize, wanted: usize| if own == 0 { 0 } else { wanted.saturating_sub(own) };
        let too_easy = 12 * shortfall(least.length, easy.length) + 2 * shortfall(least.size, easy.size);
        apart + too_easy + greatest.length.saturating_sub(8).min(6)
    }
}

/// A hand for each task, in a random order of the tasks. If `is_daring`, a hand may be narrow, which leaves
/// starts to the others, or uneven, which may spare copies.
fn choose_hands(
    tasks: &[&[Candidate]],
    variants: usize,
    is_daring: bool,
    random: &mut fastrand::Rng,
) -> Deal {
    let mut order: Vec<usize> = (0..tasks.len()).collect();
    shuffle(&mut order, random);
    let (mut hands, mut taken) = (vec![Vec::new(); tasks.len()], Vec::new());
    for task in order {
        let candidates = tasks[task];
        let (asked, told) = secrets(&taken);
        let is_safe = |candidate: &Candidate| {
            !candidate.asks.is_some_and(|secret| told.contains(&secret))
                && !candidate.tells.iter().any(|secret| asked.contains(secret))
        };
        let mut free: Vec<usize> =
            (0..candidates.len()).filter(|&place| is_safe(&candidates[place])).collect();
        if free.is_empty() || is_daring && below(4, random) == 0 {
            free = (0..candidates.len()).collect();
        }
        let width = if is_daring && random.bool() { 1 + below(variants, random) } else { variants };
        let may_be_uneven = is_daring && below(3, random) == 0;
        hands[task] = best_run(candidates, &free, width, may_be_uneven, &taken, random);
        taken.extend(hands[task].iter().map(|&place| &candidates[place]));
    }
    Deal { faults: faults(tasks, &hands, &taken, variants), places: hands }
}

/// What the candidates ask, and what they tell.
fn secrets(candidates: &[&Candidate]) -> (HashSet<Secret>, HashSet<Secret>) {
    let asked = candidates.iter().filter_map(|candidate| candidate.asks).collect();
    (asked, candidates.iter().flat_map(|candidate| candidate.tells.iter().copied()).collect())
}

/// The longest run of neighbours among `free`, up to `width`, and of those one with few blemishes.
fn best_run(
    candidates: &[Candidate],
    free: &[usize],
    width: usize,
    may_be_uneven: bool,
    taken: &[&Candidate],
    random: &mut fastrand::Rng,
) -> Vec<usize> {
    let used: HashSet<usize> = taken.iter().map(|candidate| candidate.start).collect();
    let run_from = |first: usize| {
        let mut span = Span::of(std::iter::once(candidates[free[first]].load));
        let (mut count, mut shared) = (0, 0);
        for candidate in free[first..].iter().take(width).map(|&place| &candidates[place]) {
            if !may_be_uneven && !span.with(candidate.load).is_even() {
                break;
            }
            (span, count) = (span.with(candidate.load), count + 1);
            shared += usize::from(used.contains(&candidate.start));
        }
        let answers = repeated_answers(candidates, &free[first..first + count]);
        (width - count, span.blemishes() + 2 * shared + 6 * answers + below(8, random), first)
    };
    let best = (0..free.len()).map(run_from).min();
    best.map_or(Vec::new(), |(lacking, _, first)| free[first..first + width - lacking].to_vec())
}

fn repeated_answers(candidates: &[Candidate], hand: &[usize]) -> usize {
    hand.len() - hand.iter().map(|&place| &candidates[place].answer).collect::<HashSet<_>>().len()
}

fn faults(tasks: &[&[Candidate]], hands: &[Vec<usize>], taken: &[&Candidate], variants: usize) -> Faults {
    let (asked, told) = secrets(taken);
    let different = hands.iter().map(Vec::len).fold(1, usize::saturating_mul);
    let mut faults = Faults {
        copies: variants.saturating_sub(different),
        leaks: !asked.is_disjoint(&told),
        ..Faults::default()
    };
    let mut uses: HashMap<usize, usize> = HashMap::default();
    for (candidates, hand) in tasks.iter().zip(hands) {
        let span = Span::of(hand.iter().map(|&place| candidates[place].load));
        faults.uneven += usize::from(!span.is_even());
        faults.lacking += variants - hand.len();
        // Small blemishes count for nothing, which leaves the seed a choice.
        faults.blemishes += span.blemishes() / 4 + repeated_answers(candidates, hand);
        for &place in hand.iter().cycle().take(variants) {
            *uses.entry(candidates[place].start).or_default() += 1;
        }
    }
    faults.doubles = uses.values().map(|uses| uses.saturating_sub(variants)).sum();
    faults.blemishes += (taken.len() - uses.len()) / 2 + asked.intersection(&told).count();
    faults
}

/// Gives each variant one start of each hand, so that the variants differ and come out even.
fn share_out(
    tasks: &[&[Candidate]],
    hands: &[Vec<usize>],
    variants: usize,
    random: &mut fastrand::Rng,
) -> Vec<Vec<usize>> {
    let mut dealt: Vec<Vec<usize>> =
        hands.iter().map(|hand| hand.iter().copied().cycle().take(variants).collect()).collect();
    dealt.iter_mut().for_each(|places| shuffle(places, random));
    let mut least = unfairness(tasks, &dealt);
    for _ in 0..SWAPS_TRIED {
        let (task, a, b) = (below(tasks.len(), random), below(variants, random), below(variants, random));
        dealt[task].swap(a, b);
        let now = unfairness(tasks, &dealt);
        if now <= least {
            least = now;
        } else {
            dealt[task].swap(a, b);
        }
    }
    dealt
}

/// The copies among the variants, the starts that one has twice, and how far their total loads are apart.
fn unfairness(tasks: &[&[Candidate]], dealt: &[Vec<usize>]) -> (usize, usize, usize) {
    let (mut different, mut doubles, mut lightest, mut heaviest) = (HashSet::default(), 0, usize::MAX, 0);
    for variant in 0..dealt[0].len() {
        let own = || tasks.iter().zip(dealt).map(|(candidates, places)| &candidates[places[variant]]);
        let starts: Vec<usize> = own().map(|candidate| candidate.start).collect();
        doubles += (0..starts.len()).filter(|&task| starts[..task].contains(&starts[task])).count();
        let load = own().map(|candidate| candidate.load.size + 4 * candidate.load.length).sum();
        (lightest, heaviest) = (lightest.min(load), heaviest.max(load));
        different.insert(starts);
    }
    (dealt[0].len() - different.len(), doubles, heaviest - lightest)
}

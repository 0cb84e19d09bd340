//! Deals starts out to variants, fairly.

/// Trying this many changes settles any worksheet that fits in a classroom.
const ATTEMPTS: usize = 20_000;
/// A start that a variant has twice lets one exercise answer another, which is worse than unfairness.
const COST_OF_A_REPEAT: u64 = 1 << 32;

/// A start that suits a task.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub start: usize,
    /// The nodes of the figure to work on, or else the positions of the game.
    pub size: usize,
}

/// For each task, the place in its candidates of each variant's start. A task's candidates ascend in
/// difficulty, and its variants get neighbours among them. Over all tasks, the variants come out even.
pub fn deal(tasks: &[Vec<Candidate>], variants: usize, random: &mut fastrand::Rng) -> Vec<Vec<usize>> {
    let mut dealt: Vec<Vec<usize>> =
        tasks.iter().map(|candidates| neighbours(candidates.len(), variants, random)).collect();
    let mut least = cost(tasks, &dealt);
    for _ in 0..ATTEMPTS {
        let task = below(tasks.len(), random);
        let mut changed = dealt[task].clone();
        match below(4, random) {
            0 => changed = neighbours(tasks[task].len(), variants, random),
            _ => changed.swap(below(variants, random), below(variants, random)),
        }
        let before = std::mem::replace(&mut dealt[task], changed);
        match cost(tasks, &dealt) {
            cost if cost <= least => least = cost,
            _ => dealt[task] = before,
        }
    }
    dealt
}

/// 32-bit draws give the same worksheet on every platform.
pub fn below(count: usize, random: &mut fastrand::Rng) -> usize {
    random.u32(..count as u32) as usize
}

fn neighbours(candidates: usize, variants: usize, random: &mut fastrand::Rng) -> Vec<usize> {
    let width = variants.min(candidates);
    // A wider stretch with gaps can spare a variant a start that it has already.
    let stretch = (width + below(3, random)).min(candidates);
    let first = below(candidates - stretch + 1, random);
    let mut places: Vec<usize> = (first..first + stretch).collect();
    places.sort_by_cached_key(|_| random.u32(..));
    places = places.into_iter().take(width).cycle().take(variants).collect();
    places.sort_by_cached_key(|_| random.u32(..));
    places
}

fn cost(tasks: &[Vec<Candidate>], dealt: &[Vec<usize>]) -> u64 {
    let (mut repeats, mut lightest, mut heaviest) = (0, usize::MAX, 0);
    for variant in 0..dealt[0].len() {
        let own: Vec<Candidate> =
            tasks.iter().zip(dealt).map(|(candidates, places)| candidates[places[variant]]).collect();
        for (task, candidate) in own.iter().enumerate() {
            repeats += own[..task].iter().filter(|earlier| earlier.start == candidate.start).count() as u64;
        }
        let load = own.iter().map(|candidate| candidate.size).sum();
        (lightest, heaviest) = (lightest.min(load), heaviest.max(load));
    }
    // Loads within a tenth of each other are as good as equal, which leaves the seed a choice.
    let unevenness = 10 * (heaviest - lightest) / heaviest.max(1);
    let stretch = |places: &Vec<usize>| places.iter().max().unwrap_or(&0) - places.iter().min().unwrap_or(&0);
    repeats * COST_OF_A_REPEAT + (unevenness + dealt.iter().map(stretch).sum::<usize>()) as u64
}

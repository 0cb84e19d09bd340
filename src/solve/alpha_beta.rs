//! Fail-soft alpha-beta (Knuth and Moore, 1975), which tells a listener all that it does.
//! Where the leaves are bounded, it also cuts under chance (Ballard's Star1, 1983).

use super::value::Rating;
use crate::base::error::Result;
use crate::base::fraction::Fraction;

/// A tree to search. Its nodes need not exist before they are asked for.
pub trait SearchTree {
    type Node: Copy;

    fn role(&self, node: Self::Node) -> SearchRole;

    /// In the order of the search.
    fn children(&self, node: Self::Node) -> Vec<Self::Node>;
}

pub enum SearchRole {
    Leaf(Rating),
    Max,
    Min,
    /// With the probability of each child.
    Chance(Vec<Fraction>),
}

/// What MAX and MIN are sure of on the way to a node.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Window {
    pub alpha: Rating,
    pub beta: Rating,
}

impl Window {
    pub const FULL: Self = Self { alpha: Rating::Lost, beta: Rating::Won };
}

/// When a search may cut.
#[derive(Clone)]
pub struct Cutting {
    /// That of the root.
    pub window: Window,
    /// Only when α > β.
    pub is_strict: bool,
    /// The least and the greatest that a leaf can be. Without them, nothing is cut under chance.
    pub bounds: Option<[Fraction; 2]>,
}

impl Default for Cutting {
    fn default() -> Self {
        Self { window: Window::FULL, is_strict: false, bounds: None }
    }
}

/// What the search knows of a node's value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bound {
    Exactly(Rating),
    AtLeast(Rating),
    AtMost(Rating),
}

impl Bound {
    /// Whether a node of which this is known is sure to keep to `bound`, which has the same rating.
    pub fn is_within(&self, bound: &Self) -> bool {
        matches!(self, Self::Exactly(_)) || self == bound
    }

    /// Whether a search with this window need know no more.
    pub fn settles(&self, Window { alpha, beta }: &Window, is_strict: bool) -> bool {
        match self {
            Self::Exactly(_) => true,
            Self::AtLeast(rating) => rating > beta || rating == beta && !is_strict,
            Self::AtMost(rating) => rating < alpha || rating == alpha && !is_strict,
        }
    }

    pub fn rating(&self) -> &Rating {
        let (Self::Exactly(rating) | Self::AtLeast(rating) | Self::AtMost(rating)) = self;
        rating
    }
}

#[derive(Clone, Debug)]
pub enum Event<N> {
    /// The search goes down into a node that has children.
    Enter {
        node: N,
        window: Window,
    },
    Read {
        leaf: N,
        rating: Rating,
    },
    /// A child of a player's node is done. `improves` says that it is the best so far.
    Update {
        node: N,
        child: N,
        improves: bool,
        finding: Bound,
        window: Window,
    },
    /// A child of chance is done, and the bounds on the others leave this interval.
    Narrow {
        node: N,
        interval: [Fraction; 2],
    },
    /// These children of `node` cannot matter.
    Cut {
        node: N,
        skipped: Vec<N>,
        window: Window,
    },
    Leave {
        node: N,
        finding: Bound,
    },
}

pub trait Listener<N> {
    fn hear(&mut self, event: Event<N>) -> Result<()>;

    /// What an earlier search of this node found with this window, if that may stand for a new one.
    fn recall(&mut self, _node: N, _window: &Window) -> Option<Bound> {
        None
    }
}

impl<N> Listener<N> for Vec<Event<N>> {
    fn hear(&mut self, event: Event<N>) -> Result<()> {
        self.push(event);
        Ok(())
    }
}

/// A node whose children are being searched.
struct Open<N> {
    node: N,
    role: SearchRole,
    children: Vec<N>,
    /// What the children that are done have given.
    found: Vec<Bound>,
    best: Option<Rating>,
    window: Window,
    /// For chance with bounded leaves, the least and the greatest that its value can still be.
    interval: Option<[Fraction; 2]>,
}

pub fn alpha_beta<T: SearchTree>(
    tree: &T,
    root: T::Node,
    cutting: &Cutting,
    listener: &mut impl Listener<T::Node>,
) -> Result<Bound> {
    let mut stack: Vec<Open<T::Node>> = Vec::new();
    let mut next = Some((root, cutting.window.clone()));
    loop {
        let done = match next.take() {
            Some((node, window)) => visit(tree, (node, window), cutting, &mut stack, listener)?,
            None => stack.pop().map(|open| open.leave(listener)).transpose()?,
        };
        let Some(open) = stack.last_mut() else {
            return Ok(done.expect("the stack is empty only when the root is done"));
        };
        if let Some(finding) = done {
            open.narrow(&finding, cutting, listener)?;
            open.take_in(finding, listener)?;
        }
        match &open.children[open.found.len()..] {
            [] => {}
            skipped if open.is_closed(cutting.is_strict) => listener.hear(Event::Cut {
                node: open.node,
                skipped: skipped.to_vec(),
                window: open.window.clone(),
            })?,
            [child, ..] => next = Some((*child, open.next_window(cutting))),
        }
    }
}

/// The node's value if that is known at once. Otherwise the node goes on the stack.
fn visit<T: SearchTree>(
    tree: &T,
    (node, window): (T::Node, Window),
    cutting: &Cutting,
    stack: &mut Vec<Open<T::Node>>,
    listener: &mut impl Listener<T::Node>,
) -> Result<Option<Bound>> {
    let role = tree.role(node);
    if let SearchRole::Leaf(rating) = role {
        listener.hear(Event::Read { leaf: node, rating: rating.clone() })?;
        return Ok(Some(Bound::Exactly(rating)));
    }
    let is_chance = matches!(role, SearchRole::Chance(_));
    let interval = is_chance.then(|| cutting.bounds.clone()).flatten();
    // Without bounds, a mean needs every child exactly.
    let window = if is_chance && interval.is_none() { Window::FULL } else { window };
    let known = listener.recall(node, &window);
    if known.is_none() {
        listener.hear(Event::Enter { node, window: window.clone() })?;
        stack.push(Open {
            node,
            role,
            children: tree.children(node),
            found: Vec::new(),
            best: None,
            window,
            interval,
        });
    }
    Ok(known)
}

impl<N: Copy> Open<N> {
    fn is_closed(&self, is_strict: bool) -> bool {
        let Window { alpha, beta } = &self.window;
        match (&self.role, self.interval.clone()) {
            _ if self.found.is_empty() => false,
            (_, Some([low, high])) => {
                [Bound::AtLeast(Rating::Score(low)), Bound::AtMost(Rating::Score(high))]
                    .iter()
                    .any(|bound| bound.settles(&self.window, is_strict))
            }
            (SearchRole::Chance(_), None) => false,
            _ => alpha > beta || alpha == beta && !is_strict,
        }
    }

    /// The probability of the next child, the interval so far and the leaves' bounds, if those are in use here.
    fn odds<'a>(
        &'a self,
        cutting: &'a Cutting,
    ) -> Option<(&'a Fraction, &'a [Fraction; 2], &'a [Fraction; 2])> {
        let SearchRole::Chance(chances) = &self.role else { return None };
        Some((&chances[self.found.len()], self.interval.as_ref()?, cutting.bounds.as_ref()?))
    }

    /// Under chance, the values of the child at which the interval would leave the window.
    fn next_window(&self, cutting: &Cutting) -> Window {
        let Some((odds, [low, high], [least, greatest])) = self.odds(cutting) else {
            return self.window.clone();
        };
        let moved = |edge: &Rating, own: &Fraction, leaf: &Fraction| match edge {
            Rating::Score(edge) => (edge + &-own).divided_by(odds).map(|shift| Rating::Score(leaf + &shift)),
            _ => None,
        };
        Window {
            alpha: moved(&self.window.alpha, high, greatest).unwrap_or(Rating::Lost),
            beta: moved(&self.window.beta, low, least).unwrap_or(Rating::Won),
        }
    }

    fn narrow(&mut self, finding: &Bound, cutting: &Cutting, listener: &mut impl Listener<N>) -> Result<()> {
        let Some((odds, [low, high], [least, greatest])) = self.odds(cutting) else { return Ok(()) };
        let value = finding.rating().number();
        let moved = |own: &Fraction, leaf: &Fraction| own + &(odds * &(&value + &-leaf));
        let interval = [
            if matches!(finding, Bound::AtMost(_)) { low.clone() } else { moved(low, least) },
            if matches!(finding, Bound::AtLeast(_)) { high.clone() } else { moved(high, greatest) },
        ];
        self.interval = Some(interval.clone());
        listener.hear(Event::Narrow { node: self.node, interval })
    }

    fn take_in(&mut self, finding: Bound, listener: &mut impl Listener<N>) -> Result<()> {
        let (child, rating) = (self.children[self.found.len()], finding.rating().clone());
        self.found.push(finding);
        let (is_max, window) = (matches!(self.role, SearchRole::Max), &mut self.window);
        match self.role {
            SearchRole::Max => window.alpha = rating.clone().max(window.alpha.clone()),
            SearchRole::Min => window.beta = rating.clone().min(window.beta.clone()),
            _ => return Ok(()),
        }
        let improves =
            self.best.as_ref().is_none_or(|best| if is_max { rating > *best } else { rating < *best });
        let best = if improves { self.best.insert(rating) } else { self.best.get_or_insert(rating) }.clone();
        let finding = if is_max { Bound::AtLeast(best) } else { Bound::AtMost(best) };
        listener.hear(Event::Update {
            node: self.node,
            child,
            improves,
            finding,
            window: self.window.clone(),
        })
    }

    fn leave(self, listener: &mut impl Listener<N>) -> Result<Bound> {
        let finding = self.finding();
        listener.hear(Event::Leave { node: self.node, finding: finding.clone() })?;
        Ok(finding)
    }

    fn finding(&self) -> Bound {
        if let Some([low, high]) = self.interval.clone().map(|interval| interval.map(Rating::Score)) {
            return match low {
                _ if low == high => Bound::Exactly(high),
                _ if high <= self.window.alpha => Bound::AtMost(high),
                low => Bound::AtLeast(low),
            };
        }
        let best = match (&self.role, &self.best) {
            (SearchRole::Chance(chances), _) => {
                let ratings = self.found.iter().map(Bound::rating);
                return Bound::Exactly(Rating::expected(chances.iter().zip(ratings)));
            }
            (_, best) => best.clone().unwrap_or(Rating::DRAW),
        };
        // For MAX, a child that is only known to be at least something may yet be better.
        let is_max = matches!(self.role, SearchRole::Max);
        let may_be_better = |found: &Bound| match found {
            Bound::Exactly(_) => false,
            bound => matches!(bound, Bound::AtLeast(_)) == is_max,
        };
        let is_utmost = best == if is_max { Rating::Won } else { Rating::Lost };
        let is_open =
            !is_utmost && (self.found.len() < self.children.len() || self.found.iter().any(may_be_better));
        let is_reached = self.found.contains(&Bound::Exactly(best.clone()));
        match (is_open, is_max) {
            (false, _) if is_reached => Bound::Exactly(best),
            (true, true) | (false, false) => Bound::AtLeast(best),
            _ => Bound::AtMost(best),
        }
    }
}

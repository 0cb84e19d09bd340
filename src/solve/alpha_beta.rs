//! Fail-soft alpha-beta (Knuth and Moore, 1975), which tells a listener all that it does.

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
}

/// With `strict`, it cuts only when α > β. Below a chance node the window is full, so no cut is wrong.
pub fn alpha_beta<T: SearchTree>(
    tree: &T,
    root: T::Node,
    strict: bool,
    listener: &mut impl Listener<T::Node>,
) -> Result<Bound> {
    let mut stack: Vec<Open<T::Node>> = Vec::new();
    let mut next = Some((root, Window::FULL));
    loop {
        let done = match next.take() {
            Some((node, window)) => visit(tree, node, window, &mut stack, listener)?,
            None => stack.pop().map(|open| open.leave(listener)).transpose()?,
        };
        let Some(open) = stack.last_mut() else {
            return Ok(done.expect("the stack is empty only when the root is done"));
        };
        if let Some(finding) = done {
            open.take_in(finding, listener)?;
        }
        let Window { alpha, beta } = &open.window;
        let is_closed =
            !matches!(open.role, SearchRole::Chance(_)) && (alpha > beta || alpha == beta && !strict);
        match &open.children[open.found.len()..] {
            [] => {}
            skipped if is_closed => listener.hear(Event::Cut {
                node: open.node,
                skipped: skipped.to_vec(),
                window: open.window.clone(),
            })?,
            [child, ..] => next = Some((*child, open.window.clone())),
        }
    }
}

/// The node's value if that is known at once. Otherwise the node goes on the stack.
fn visit<T: SearchTree>(
    tree: &T,
    node: T::Node,
    window: Window,
    stack: &mut Vec<Open<T::Node>>,
    listener: &mut impl Listener<T::Node>,
) -> Result<Option<Bound>> {
    let role = tree.role(node);
    if let SearchRole::Leaf(rating) = role {
        listener.hear(Event::Read { leaf: node, rating: rating.clone() })?;
        return Ok(Some(Bound::Exactly(rating)));
    }
    let window = if matches!(role, SearchRole::Chance(_)) { Window::FULL } else { window };
    let known = listener.recall(node, &window);
    if known.is_none() {
        listener.hear(Event::Enter { node, window: window.clone() })?;
        stack.push(Open { node, role, children: tree.children(node), found: Vec::new(), best: None, window });
    }
    Ok(known)
}

impl<N: Copy> Open<N> {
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

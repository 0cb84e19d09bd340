//! What a view declares about itself. Refusals, notes, help and the studio's controls follow from it.

use super::View;
use crate::base::error::{Error, Result};
use crate::base::sentence::{Sentence, sentence};
use crate::graph::Id;
use crate::present::figure::{Audience, Figure, Frame, Report};
use crate::present::options::Options;
use crate::present::plan::{Solving, Values};
use crate::present::subject::Subject;

pub struct ViewSpec {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// The figure with every answer shown, without its title and legend.
    pub frame: fn(&Subject<'_>) -> Result<Frame>,
    /// It is a sequence of other views, which this chooses. `frame` is then the first of them.
    pub chapters: Option<ChooseChapters>,
    pub needs: &'static [ViewNeed],
    /// Of the options that only some views have a use for.
    pub uses: &'static [&'static str],
    pub steps: Stepping,
    pub blank: Blanking,
    pub several_starts: SeveralStarts,
    pub by_parts: PartsSuffice,
    /// It needs only so many moves of the graph, so no game is too large for it.
    pub first_moves: Option<u32>,
    /// It shows each position once, marked by all that the graph tells.
    pub merges: bool,
    /// Its first sentence is a part of the figure, and stays when the title is hidden.
    pub keeps_lead: bool,
    pub listing: DiagramListing,
    /// The key of the title for a game that has no name, unless that is the way in which it is solved.
    pub topic: Option<&'static str>,
}

/// A figure, with the view and the options that made it.
pub struct Chapter {
    pub view: View,
    pub options: Options,
    pub figure: Figure,
    /// The position that it begins with.
    pub start: Id,
}

/// The size of a figure's text on the page that is meant, as a multiple of the least that can be read there.
pub type Legibility<'a> = &'a dyn Fn(&Figure) -> f64;

pub type ChooseChapters = fn(&Subject<'_>, Legibility<'_>) -> Result<Vec<Chapter>>;

/// Why a game does not suit a view, if it does not.
pub type ViewNeed = fn(&Subject<'_>) -> Option<Sentence>;

/// Refuses so many frames like this one, if they are too much to draw.
pub type CheckFrames<'a> = &'a dyn Fn(&Frame, usize) -> Result<()>;

type StepsReport = fn(&Subject<'_>, Audience) -> Result<Report>;

/// What the option `steps` gives.
pub enum Stepping {
    /// A frame for each round of working backwards.
    Rounds,
    /// Frames that lead up to the finished one, and any table that tells them better than each frame's own.
    Own {
        frames: fn(&Subject<'_>, Frame, CheckFrames<'_>) -> Result<Vec<Frame>>,
        report: Option<StepsReport>,
    },
    /// The view is these frames, whether or not steps are asked for. They lead up to the finished one.
    Always(fn(&Subject<'_>, Frame, CheckFrames<'_>) -> Result<Vec<Frame>>),
    /// With the code of the reason.
    Refused(&'static str),
}

/// What the option `blank` gives.
pub enum Blanking {
    /// The same frame without its marks.
    Unmarked,
    /// The same frame, which has no answers.
    Needless,
    /// This frame without its marks, under the instruction with this key.
    Own(fn(&Subject<'_>) -> Result<Frame>, &'static str),
    /// It has no boxes to fill in, for the reason with this code, but its values can be hidden.
    OnlyPlain(&'static str),
    /// Its very shape tells the answer. With the code of the reason.
    Refused(&'static str),
}

/// Which starts share one figure. Each list has the options that are of no use then.
pub enum SeveralStarts {
    None,
    WholeGraph(&'static [&'static str]),
    Any(&'static [&'static str]),
}

/// Whether the Grundy values of the parts are enough, so that the whole game need not be explored.
#[derive(PartialEq, Eq)]
pub enum PartsSuffice {
    No,
    Yes,
    UnlessOneSum,
}

/// What the rows of a diagram are in text and in a spreadsheet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DiagramListing {
    Nodes,
    Plays,
}

impl ViewSpec {
    /// A view that suits every game, and has a use for no further option.
    pub const fn new(name: &'static str, frame: fn(&Subject<'_>) -> Result<Frame>) -> Self {
        Self {
            name,
            aliases: &[],
            frame,
            chapters: None,
            needs: &[],
            uses: &[],
            steps: Stepping::Rounds,
            blank: Blanking::Unmarked,
            several_starts: SeveralStarts::None,
            by_parts: PartsSuffice::No,
            first_moves: None,
            merges: false,
            keeps_lead: false,
            listing: DiagramListing::Nodes,
            topic: None,
        }
    }

    pub fn check(&self, subject: &Subject<'_>) -> Result<()> {
        self.needs.iter().find_map(|need| need(subject)).map_or(Ok(()), |why| Err(self.unsupported(why)))
    }

    pub fn unsupported(&self, why: Sentence) -> Error {
        Error::input(sentence!("view.unsupported", view = self.name, why))
    }

    pub fn uses(&self, option: &str, subject: &Subject<'_>) -> bool {
        let is_unused = matches!(self.several_starts, SeveralStarts::WholeGraph(unused) | SeveralStarts::Any(unused) if unused.contains(&option));
        self.uses.contains(&option) && (subject.has_one_start() || !is_unused)
    }
}

pub fn needs_values(subject: &Subject<'_>) -> Option<Sentence> {
    subject.facts().hides_information.then(|| sentence!("spec.game-hidden-information"))
}

pub fn needs_one_score(subject: &Subject<'_>) -> Option<Sentence> {
    (subject.plan.values == Values::Payoffs).then(|| sentence!("spec.alpha-beta-needs"))
}

pub fn needs_one_value_a_position(subject: &Subject<'_>) -> Option<Sentence> {
    (subject.plan.solving == Solving::Estimated).then(|| sentence!("spec.estimate-depends-depth"))
}

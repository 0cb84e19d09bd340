//! One answer or figure, and the way from it to each format.

use std::cell::{Cell, OnceCell};
use std::fmt;
use std::rc::Rc;

use super::advice::WayOut;
use super::style::Style;
use super::{advice, chapters, unused};
use crate::analysis::Analysis;
use crate::base::choice::Choice;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::Message;
use crate::base::option::Flags;
use crate::base::sentence::{Sentence, sentence};
use crate::present::exercises::key;
use crate::present::figure::{Frame, Report};
use crate::present::game_tree::game_tree;
use crate::present::options::Part;
use crate::present::report::{self, Audience, Listed};
use crate::present::subject::Subject;
use crate::present::views;
use crate::present::views::{Chapter, Stepping};
use crate::render::draw::{self, Look, Scene};
use crate::render::export::{self, Format, Writer, Written};
use crate::render::sheets::{Handout, Side};
use crate::sources::Rules;

/// An answer, a figure or a worksheet. It is worked out when it is first exported.
///
/// ```
/// use gametree::{Analysis, Format, Rules, Search, Style, View};
///
/// let analysis = Analysis::new(&Rules::open("coin-split")?, &["n=9"], &Search::default())?;
/// let figure = &analysis.figures(&Style::default().view(View::Compare))?[0];
/// let svg = String::from_utf8(figure.export(Format::Svg)?.remove(0)).unwrap();
/// assert!(svg.contains("Tree: 15 nodes, 6 games"));
/// assert_eq!(figure.name(), "coin-split-n9-compare");
/// # Ok::<(), gametree::Error>(())
/// ```
pub struct Document<'a> {
    name: String,
    content: Content<'a>,
    style: Style,
    chapters: OnceCell<Vec<Chapter>>,
    scene: OnceCell<Scene>,
    /// The scene on slides, and their style, if it has no page and a format needs one.
    slides: OnceCell<(Scene, Style)>,
    /// It has been asked for as DOT, so a table would be no way out.
    wants_graph: Cell<bool>,
    /// It is a worksheet that has been exported to be marked on a screen.
    is_quiz: Cell<bool>,
}

pub(super) enum Content<'a> {
    /// One game, or all that are built in.
    Games(Option<&'a Rules>),
    Answer {
        analysis: &'a Analysis,
        listed: Listed,
    },
    Sizes(&'a Analysis),
    /// Of one start, or of the whole sweep.
    Figure {
        analysis: &'a Analysis,
        index: Option<usize>,
    },
    Worksheet {
        handout: Rc<Handout>,
        side: Side,
        messages: Vec<Sentence>,
    },
}

/// A `OnceCell` whose filling can fail.
fn cached<T>(cell: &OnceCell<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(value) => Ok(value),
        None => make().map(|value| cell.get_or_init(|| value)),
    }
}

fn has_diagrams(frame: &Frame) -> bool {
    frame.diagrams().next().is_some()
}

impl<'a> Document<'a> {
    pub(super) fn new(name: String, content: Content<'a>, style: &Style) -> Self {
        Self {
            name,
            content,
            style: style.clone(),
            chapters: OnceCell::new(),
            scene: OnceCell::new(),
            slides: OnceCell::new(),
            wants_graph: Cell::new(false),
            is_quiz: Cell::new(false),
        }
    }

    /// A name for its file, without a folder or an extension.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The bytes of its file. A document of several frames or pages gives one file for each in the
    /// formats that hold only one: SVG, PNG, DOT, JSON and TikZ fragments, except those for Beamer.
    pub fn export(&self, format: Format) -> Result<Vec<Vec<u8>>> {
        if !self.fits(format) {
            let fitting: Vec<&str> =
                Format::NAMES.iter().filter(|(_, other)| self.fits(*other)).map(|(name, _)| *name).collect();
            return Err(Error::input(sentence!(
                "document.cannot-written",
                what = self.what(),
                name = format.name()
            ))
            .advise(sentence!("document.formats-fit", fitting = fitting.join(", "))));
        }
        self.wants_graph.set(self.wants_graph.get() || matches!(format.spec().writer, Writer::Diagrams(_)));
        self.files(format).map_err(|error| match &self.content {
            Content::Figure { .. } if error.kind() == ErrorKind::Limit && self.drawn().is_none() => {
                self.subject().map_or(error.clone(), |subject| {
                    advice::with_way_out(error, &subject, &self.style, self.way_out())
                })
            }
            _ => error,
        })
    }

    /// What the user should know about the files exported so far: that a figure is too large to
    /// read and what to do about it, or which starts a worksheet leaves out.
    pub fn notes(&self) -> Vec<String> {
        self.messages().iter().map(|message| message.formatted(&Flags)).collect()
    }

    pub(super) fn is_readable(&self) -> bool {
        self.drawn().is_none_or(|(scene, style)| advice::is_readable(scene, &style.look))
    }

    /// The pages that have been made, and their style.
    fn drawn(&self) -> Option<(&Scene, &Style)> {
        let slides = self.slides.get().map(|(scene, style)| (scene, style));
        slides.or_else(|| Some((self.scene.get()?, &self.style)))
    }

    pub(super) fn messages(&self) -> Vec<Message> {
        match (&self.content, self.subject()) {
            (Content::Worksheet { handout, messages, .. }, _) => {
                let on_quiz = if self.is_quiz.get() { handout.quiz_notes() } else { Vec::new() };
                messages.iter().cloned().chain(on_quiz).map(Message::new).collect()
            }
            (Content::Figure { .. }, Some(subject)) => {
                let on_pages = |(scene, style)| {
                    let on_size = advice::on_size(&subject, scene, style, self.way_out());
                    on_size.into_iter().chain(advice::on_text(scene, &style.look))
                };
                self.drawn()
                    .into_iter()
                    .flat_map(on_pages)
                    .chain(self.is_bare_lesson().then(|| Message::new(sentence!("advice.only-rules"))))
                    .chain(unused::in_view(&self.style, &subject))
                    .chain(unused::grundy(&subject))
                    .collect()
            }
            (Content::Answer { .. }, Some(subject)) => Vec::from_iter(unused::grundy(&subject)),
            _ => Vec::new(),
        }
    }

    /// The parts that its figure has, or the tasks of its worksheet.
    pub(super) fn in_effect(&self) -> Vec<String> {
        if let Some((handout, _)) = self.worksheet().next() {
            let tasks = handout.variants[0].questions.iter().filter_map(|question| question.record.task);
            return tasks.map(|task| format!("tasks={}", task.name())).collect();
        }
        let frames = Vec::from_iter(
            self.chapters.get().into_iter().flatten().filter_map(|it| it.figure.frames.last()),
        );
        let is_drawn = |part: Part| frames.iter().any(|frame| frame.has(part));
        Part::NAMES
            .iter()
            .filter(|(_, part)| is_drawn(*part))
            .map(|(name, _)| format!("show={name}"))
            .collect()
    }

    fn is_bare_lesson(&self) -> bool {
        self.style.shown() == [views::View::Lesson] && self.chapters.get().is_some_and(|all| all.len() == 1)
    }

    fn what(&self) -> Sentence {
        match &self.content {
            Content::Games(_) => sentence!("document.list-games"),
            Content::Answer { .. } => sentence!("document.answer-solve"),
            Content::Sizes(_) => sentence!("document.answer-count"),
            Content::Figure { .. } => sentence!("document.view", name = self.style.view_names().join(",")),
            Content::Worksheet { .. } => sentence!("document.worksheet"),
        }
    }

    fn way_out(&self) -> WayOut {
        if self.wants_graph.get() { WayOut::Diagram } else { WayOut::AnyView }
    }

    pub(super) fn fits(&self, format: Format) -> bool {
        match (&self.content, &format.spec().writer) {
            (content, Writer::Sheet(_) | Writer::Quiz(_)) => matches!(content, Content::Worksheet { .. }),
            // A figure that cannot be made fails with its own cause.
            (Content::Figure { .. }, Writer::Diagrams(_)) => {
                self.frames().map_or(true, |mut frames| frames.any(has_diagrams))
            }
            (Content::Figure { .. }, _) => true,
            (_, Writer::Diagrams(_) | Writer::GameTree(_)) => false,
            (Content::Games(_) | Content::Answer { .. }, _) => !format.spec().is_picture(),
            (Content::Sizes(_), _) => true,
            (Content::Worksheet { .. }, Writer::Slides(_)) => false,
            (Content::Worksheet { .. }, _) => format.spec().is_picture() || format.spec().is_data(),
        }
    }

    /// Whether it is a worksheet whose sheet and key are two files in this format.
    pub(super) fn has_separate_key(&self, format: Format) -> bool {
        let Content::Worksheet { handout, .. } = &self.content else { return false };
        match format.spec().writer {
            Writer::WebPage => !handout.is_online,
            Writer::Scene(_) | Writer::Sheet(_) => true,
            _ => false,
        }
    }

    pub(super) fn subject(&self) -> Option<Subject<'_>> {
        match self.content {
            Content::Figure { analysis, index: Some(index) } => {
                Some(Subject::new(analysis, index, &self.style.options))
            }
            Content::Figure { analysis, .. }
            | Content::Answer { analysis, .. }
            | Content::Sizes(analysis) => Some(Subject::whole(analysis, &self.style.options)),
            _ => None,
        }
    }

    fn chapters(&self) -> Result<&[Chapter]> {
        let chapters = cached(&self.chapters, || match (&self.content, self.subject()) {
            (Content::Figure { .. }, Some(subject)) => {
                chapters::of(self.style.shown(), &subject, &self.style.look)
            }
            _ => Err(Error::input(sentence!("document.no-figure", what = self.what()))),
        });
        chapters.map(Vec::as_slice)
    }

    fn frames(&self) -> Result<impl Iterator<Item = &Frame>> {
        Ok(self.chapters()?.iter().flat_map(|chapter| &chapter.figure.frames))
    }

    fn scene(&self) -> Result<&Scene> {
        match self.content {
            Content::Worksheet { ref handout, side, .. } => Ok(handout.scene(side)),
            _ => cached(&self.scene, || self.draw(&self.style)),
        }
    }

    fn draw(&self, style: &Style) -> Result<Scene> {
        let Style { look, options, .. } = style;
        match self.content {
            Content::Sizes(analysis) => {
                draw::scene(&views::growth(&Subject::whole(analysis, options))?, look, options.language.code)
            }
            _ => chapters::scene(self.chapters()?, style),
        }
    }

    fn slides(&self) -> Result<&(Scene, Style)> {
        cached(&self.slides, || {
            let mut style = self.style.clone();
            style.look = Look { has_flat_math: true, ..draw::deck_look(&style.look) };
            Ok((self.draw(&style)?, style))
        })
    }

    fn report(&self, audience: Audience) -> Result<Report> {
        let options = &self.style.options;
        match self.content {
            Content::Games(None) => report::catalogue(options.language, audience),
            Content::Games(Some(rules)) => report::description(rules, options.language),
            Content::Answer { analysis, listed } => {
                report::answer(&Subject::whole(analysis, options), listed, audience)
            }
            Content::Worksheet { ref handout, .. } => key::table(&handout.variants),
            Content::Sizes(analysis) => report::sizes(&Subject::whole(analysis, options), audience),
            _ => {
                let mut whole = Report::default();
                for chapter in self.chapters()? {
                    let Report { passages, is_folded } = self.transcript(chapter, audience)?;
                    whole.passages.extend(passages);
                    whole.is_folded |= is_folded;
                }
                Ok(whole)
            }
        }
    }

    fn transcript(&self, chapter: &Chapter, audience: Audience) -> Result<Report> {
        let Chapter { view, options, figure, .. } = chapter;
        match (&view.spec().steps, self.subject()) {
            (Stepping::Own { report: Some(report), .. }, Some(subject)) if options.steps => {
                report(&subject.with_options(options), audience)
            }
            _ => report::transcript(figure, view.spec().listing, options.language, audience),
        }
    }

    fn files(&self, format: Format) -> Written {
        let look = &self.style.look;
        match format.spec().writer {
            Writer::Scene(write) => write(self.scene()?, look),
            Writer::Slides(write) => {
                self.slides().and_then(|(scene, style)| Ok(vec![write(scene, &style.look)?]))
            }
            Writer::Report(audience, write) => Ok(vec![write(&self.report(audience)?)?]),
            Writer::Diagrams(write) => write(
                &self
                    .frames()?
                    .filter(|frame| has_diagrams(frame))
                    .map(|frame| frame.as_data().into_owned())
                    .collect::<Vec<Frame>>(),
                look,
            ),
            Writer::GameTree(write) => {
                self.subject().iter().map(|subject| write(game_tree(subject)?)).collect()
            }
            Writer::Sheet(write) => {
                self.worksheet().map(|(handout, side)| write(handout, side, look)).collect()
            }
            Writer::Quiz(write) => self.quiz().map(|handout| write(handout, look)).collect(),
            Writer::Json => self.json(),
            Writer::WebPage => Ok(vec![self.html()?]),
        }
    }

    fn worksheet(&self) -> impl Iterator<Item = (&Handout, Side)> {
        match &self.content {
            Content::Worksheet { handout, side, .. } => Some((&**handout, *side)),
            _ => None,
        }
        .into_iter()
    }

    fn quiz(&self) -> impl Iterator<Item = &Handout> {
        self.is_quiz.set(true);
        self.worksheet().map(|(handout, _)| handout)
    }

    fn json(&self) -> Result<Vec<Vec<u8>>> {
        let language = self.style.options.language;
        Ok(vec![match self.content {
            Content::Games(Some(rules)) => report::catalogue_json(std::slice::from_ref(rules), language)?,
            Content::Games(None) => {
                report::catalogue_json(&Rules::built_in().collect::<Vec<Rules>>(), language)?
            }
            Content::Answer { analysis, listed } => {
                report::answer_json(&Subject::whole(analysis, &self.style.options), listed)?
            }
            Content::Sizes(analysis) => report::sizes_json(&Subject::whole(analysis, &self.style.options))?,
            Content::Worksheet { ref handout, .. } => key::json(&handout.variants),
            _ if self.style.look.tile => {
                return Err(Error::input(sentence!("document.json-describes-figure"))
                    .advise(sentence!("document.leave-out-tile")));
            }
            _ => {
                let frames = self.frames()?.zip(&self.scene()?.pages);
                return Ok(frames.map(|(frame, page)| export::json::json(&frame.as_data(), page)).collect());
            }
        }])
    }

    fn html(&self) -> Result<Vec<u8>> {
        match (&self.content, self.subject()) {
            (Content::Figure { .. }, Some(subject)) => match self.style.shown() {
                &[view] if view.spec().chapters.is_none() => {
                    super::page::interactive(view, &subject, &self.style.look)
                }
                _ => super::page::of_chapters(self.chapters()?, &subject, &self.style.look),
            },
            (Content::Worksheet { handout, side: Side::Sheet, .. }, _) if handout.is_online => {
                self.is_quiz.set(true);
                Ok(export::online::page(handout, export::online::Keeper::Browser))
            }
            _ => Ok(export::html::sheets(self.scene()?)),
        }
    }
}

impl fmt::Debug for Document<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Document").field("name", &self.name).finish_non_exhaustive()
    }
}

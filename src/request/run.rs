//! Runs a request: from files as names and bytes to outputs and notes.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::command::{Command, Request};
use super::declaration::Settings;
use super::document::Document;
use super::outputs::{self, Output, Target};
use super::unused::Occasion;
use super::{controls, options, parts, typos, unused};
use crate::analysis::Analysis;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::files::Files;
use crate::base::message::{Hint, Message};
use crate::base::monitor::{Monitor, Monitored};
use crate::base::option::{Change, option};
use crate::base::sentence::sentence;
use crate::graph::Watcher;
use crate::present::subject::Subject;
use crate::render::export::Format;
use crate::sources::Rules;

/// The furthest horizon that is advised. Each is tried, on a small budget.
const FURTHEST_ADVISED: u32 = 8;

/// Finds a front end's own game by the name that a request gives it.
pub type OwnGames<'a> = &'a dyn Fn(&str) -> Option<Result<Rules>>;

/// All that a request may use of the world around it.
#[derive(Clone)]
pub struct Host<'a> {
    /// The files that the request names.
    pub files: &'a dyn Files,
    /// They are looked at before gametree's own.
    pub games: OwnGames<'a>,
    /// Told of long work as it goes on.
    pub watcher: Option<Watcher>,
    /// Through it the host may stop a rule file that takes too much time or memory.
    pub monitor: Option<Arc<Monitor>>,
    /// The process ends after this request, so a large graph need not be freed, which takes long.
    pub is_last_request: bool,
    /// The response is to say which options and choices are [`unsupported`](Response::unsupported).
    pub has_controls: bool,
}

/// What a request has come to.
#[derive(Clone, Debug)]
pub struct Response {
    /// Nothing is written yet.
    pub outputs: Vec<Output>,
    /// What the user should know about them.
    pub notes: Vec<Message>,
    /// Whether the text of every picture is large enough.
    pub is_readable: bool,
    /// What would be refused or have no effect: the name of an option, or a choice such as `view=table`.
    pub unsupported: Vec<String>,
    /// The choices that hold whether or not they are given, such as `show=legend` or `tasks=mark`.
    pub in_effect: Vec<String>,
}

impl<'a> Host<'a> {
    /// A host with nothing but these files.
    pub fn new(files: &'a dyn Files) -> Self {
        Self {
            files,
            games: &|_| None,
            watcher: None,
            monitor: None,
            is_last_request: false,
            has_controls: false,
        }
    }

    /// The game that this word of a request names.
    pub fn rules(&self, name: &str) -> Result<Rules> {
        let _monitored = Monitored::by(self.monitor.as_ref());
        let mut rules = (self.games)(name).unwrap_or_else(|| Rules::find(Path::new(name), self.files))?;
        name.clone_into(&mut rules.identity.typed);
        Ok(rules)
    }
}

/// Does all that the command does, but for writing the outputs.
pub fn run(request: &Request, host: &Host<'_>) -> Result<Response> {
    let mut settings = options::read(request, host.files)?;
    settings.search.progress.clone_from(&host.watcher);
    let _monitored = Monitored::by(host.monitor.as_ref());
    if let Some(monitor) = &host.monitor {
        monitor.max_work.store(settings.search.max_effort(), Ordering::Relaxed);
    }
    let targets = outputs::targets(request.command, &settings)?;
    let rules = parts::open(request, &settings, |name| host.rules(name))?;
    let job = Job { request, host, targets: &targets };
    let mut response = match (request.command, &rules) {
        (Command::Games, None) => job.respond(&[Rules::catalogue(&settings.style)]),
        (Command::Games, Some(rules)) => job.respond(&[rules.description(&settings.style)]),
        (_, None) => {
            Err(Error::input(sentence!("run.no-game-named")).advise(sentence!("run.name-built-game")))
        }
        (_, Some(rules)) => {
            let unused_parts = parts::plan(request.command, rules, &mut settings)?;
            let notes = typos::lists_taken_as_text(request, rules);
            let mut response = job.analyse(rules, &settings).map_err(|error| {
                let error =
                    job.with_tried_horizon(job.with_tried_parts(error, rules, &settings), rules, &settings);
                notes.iter().fold(error, |error, note| error.advise(note.sentence.clone()))
            })?;
            response.notes.extend(notes.into_iter().chain(unused_parts));
            Ok(response)
        }
    }?;
    response
        .notes
        .extend(Occasion { command: request.command, settings: &settings, formats: &job.formats() }.notes());
    Ok(response)
}

struct Job<'a> {
    request: &'a Request,
    host: &'a Host<'a>,
    targets: &'a [(Target, Format)],
}

impl Job<'_> {
    fn analyse(&self, rules: &Rules, settings: &Settings) -> Result<Response> {
        let parameters = parts::parameters(self.request, rules);
        let (analysis, style) = (Analysis::new(rules, &parameters, &settings.search)?, &settings.style);
        let command = self.request.command;
        controls::check_options(command, settings, &Subject::whole(&analysis, &style.options))?;
        let documents = match command {
            Command::Games => vec![rules.description(style)],
            Command::Solve if settings.all => vec![analysis.full_answer(style)],
            Command::Solve => vec![analysis.answer(style)],
            Command::Count => vec![analysis.sizes(style)],
            Command::Draw => analysis.figures(style)?,
            Command::Worksheet => analysis.worksheet(&settings.worksheet, style)?.into(),
        };
        let mut response = self.respond(&documents)?;
        response.notes.extend(analysis.facts(0).notes.iter().cloned());
        response.notes.extend(unused::symmetry(&analysis));
        if self.host.has_controls {
            let occasion = Occasion { command, settings, formats: &self.formats() };
            response.unsupported = controls::unsupported(&occasion, rules, &analysis, &documents[0]);
            response.in_effect = documents[0].in_effect();
        }

        if self.host.is_last_request {
            std::mem::forget(documents);
            std::mem::forget(analysis);
        }
        Ok(response)
    }

    fn formats(&self) -> Vec<Format> {
        self.targets.iter().map(|&(_, format)| format).collect()
    }

    fn respond(&self, documents: &[Document<'_>]) -> Result<Response> {
        let outputs = outputs::export(documents, self.targets, self.request.command)?;
        let mut notes = Vec::new();
        for note in documents.iter().flat_map(Document::messages) {
            notes.extend((!notes.contains(&note)).then_some(note));
        }
        let lacks_key = |(target, format): &(Target, Format)| {
            *target == Target::Standard && documents[0].has_separate_key(*format)
        };
        notes.extend(
            self.targets.iter().all(lacks_key).then(|| Message::new(sentence!("run.sheet-alone-output"))),
        );
        Ok(Response {
            outputs,
            notes,
            is_readable: documents.iter().all(Document::is_readable),
            unsupported: Vec::new(),
            in_effect: Vec::new(),
        })
    }

    /// A refusal for size advises solving by parts first of all, if that is seen to work.
    fn with_tried_parts(&self, error: Error, rules: &Rules, settings: &Settings) -> Error {
        if error.kind() != ErrorKind::Limit || settings.search.by_parts {
            return error;
        }
        if rules.prefers_parts {
            let by_parts = format!("`solve`, {} and {}", option("view argument"), option("view table"));
            return error.advise(sentence!("run.needs-whole-game", by_parts));
        }
        let mut trial = settings.clone();
        trial.search = trial.search.on_a_small_budget();
        trial.search.by_parts = true;
        let applies = parts::plan(self.request.command, rules, &mut trial).is_ok() && trial.search.by_parts;
        if !applies || self.analyse(rules, &trial).is_err() {
            return error;
        }
        let mut hints = vec![Hint {
            sentence: sentence!("run.solve-part-alone"),
            changes: vec![Change::Add("by-parts")],
        }];
        let bare = error.revised(|hint| {
            hints.push(hint);
            None
        });
        hints.into_iter().fold(bare, Error::advise)
    }

    /// A refusal for size advises a horizon. That becomes the furthest one that is seen to work, if any is.
    fn with_tried_horizon(&self, error: Error, rules: &Rules, settings: &Settings) -> Error {
        let works = |horizon: &u32| {
            let mut trial = settings.clone();
            trial.search = trial.search.horizon(*horizon).on_a_small_budget();
            if parts::plan(self.request.command, rules, &mut trial).is_err() {
                return false;
            }
            let options = &mut trial.style.options;
            options.max_nodes = options.max_nodes.min(super::advice::MOST_CELLS);
            self.analyse(rules, &trial).is_ok_and(|response| response.is_readable)
        };
        error.revised(|hint| {
            if hint != Hint::look_ahead() {
                return Some(hint);
            }
            let furthest = settings
                .search
                .horizon
                .map_or(FURTHEST_ADVISED, |own| FURTHEST_ADVISED.min(own.saturating_sub(1)));
            let horizon = (1..=furthest).take_while(works).last()?;
            Some(Hint { changes: vec![Change::Set("horizon", horizon.to_string())], ..hint })
        })
    }
}

//! Runs a request: from files as names and bytes to outputs and notes.

use std::path::Path;

use super::command::{Command, Request};
use super::declaration::Settings;
use super::document::Document;
use super::outputs::{self, Output, Target};
use super::{idle, options, parts, slips};
use crate::analysis::Analysis;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::files::Files;
use crate::base::message::{Hint, Message};
use crate::base::option::{Change, option};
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
    /// The process ends after this request, so a large graph need not be freed, which takes long.
    pub is_last_request: bool,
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
}

impl<'a> Host<'a> {
    /// A host with nothing but these files.
    pub fn new(files: &'a dyn Files) -> Self {
        Self { files, games: &|_| None, watcher: None, is_last_request: false }
    }

    /// The game that this word of a request names.
    pub fn rules(&self, name: &str) -> Result<Rules> {
        let mut rules = (self.games)(name).unwrap_or_else(|| Rules::find(Path::new(name), self.files))?;
        name.clone_into(&mut rules.identity.typed);
        Ok(rules)
    }
}

/// Does all that the command does, but for writing the outputs.
pub fn run(request: &Request, host: &Host<'_>) -> Result<Response> {
    let mut settings = options::read(request, host.files)?;
    settings.search.progress.clone_from(&host.watcher);
    let targets = outputs::targets(request.command, &settings)?;
    let rules = parts::open(request, &settings, |name| host.rules(name))?;
    let job = Job { request, host, targets: &targets };
    let mut response = match (request.command, &rules) {
        (Command::Games, None) => job.respond(&[Rules::catalogue(&settings.style)]),
        (Command::Games, Some(rules)) => job.respond(&[rules.description(&settings.style)]),
        (_, None) => {
            Err(Error::input("no game is named").hint("name a built-in game or a file, such as coin-split"))
        }
        (_, Some(rules)) => {
            let idle_parts = parts::plan(request, rules, &mut settings)?;
            let notes = slips::lists_taken_as_text(request, rules);
            let mut response = job.analyse(rules, &settings).map_err(|error| {
                let error =
                    job.with_tried_horizon(job.with_tried_parts(error, rules, &settings), rules, &settings);
                notes.iter().fold(error, |error, note| error.hint(&note.text))
            })?;
            response.notes.extend(notes.into_iter().chain(idle_parts));
            Ok(response)
        }
    }?;
    response.notes.extend(idle::notes(request, &settings, &targets));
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
        Subject::whole(&analysis, &style.options).check_players()?;
        let documents = match self.request.command {
            Command::Games => vec![rules.description(style)],
            Command::Solve if settings.all => vec![analysis.full_answer(style)],
            Command::Solve => vec![analysis.answer(style)],
            Command::Count => vec![analysis.sizes(style)],
            Command::Draw => analysis.figures(style)?,
            Command::Worksheet => analysis.worksheet(&settings.worksheet, style)?.into(),
        };
        let mut response = self.respond(&documents)?;
        response.notes.extend(idle::symmetry(&analysis));
        if self.host.is_last_request {
            std::mem::forget(documents);
            std::mem::forget(analysis);
        }
        Ok(response)
    }

    fn respond(&self, documents: &[Document<'_>]) -> Result<Response> {
        let outputs = outputs::export(documents, self.targets, self.request.command == Command::Worksheet)?;
        let mut notes = Vec::new();
        for note in documents.iter().flat_map(Document::messages) {
            notes.extend((!notes.contains(&note)).then_some(note));
        }
        Ok(Response { outputs, notes, is_readable: documents.iter().all(Document::is_readable) })
    }

    /// A refusal for size advises solving by parts first of all, if that is seen to work.
    fn with_tried_parts(&self, error: Error, rules: &Rules, settings: &Settings) -> Error {
        if error.kind() != ErrorKind::Limit || settings.search.by_parts {
            return error;
        }
        if rules.prefers_parts {
            let by_parts = format!("`solve`, {} and {}", option("view argument"), option("view table"));
            return error.hint(format!(
                "this needs the whole game; {by_parts} need only its parts, if those have Grundy values"
            ));
        }
        let mut trial = settings.clone();
        trial.search = trial.search.on_a_small_budget();
        trial.search.by_parts = true;
        let applies = parts::plan(self.request, rules, &mut trial).is_ok() && trial.search.by_parts;
        if !applies || self.analyse(rules, &trial).is_err() {
            return error;
        }
        let mut hints = vec![Hint {
            text: "to solve each part alone".to_owned(),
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
            if parts::plan(self.request, rules, &mut trial).is_err() {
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

//! Requests for the studio's worker. It knows no game, view or option by name: `src/engine/protocol.ts`
//! has the JSON that passes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gametree::unstable::{
    self, Choice, Command, Declaration, Field, Files, Host, Message, Output, Request, Sentence,
};
use gametree::{Error, ErrorKind, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = engineHost)]
extern "C" {
    fn progress(positions: usize, moves: usize);
    fn panicked(message: &str);
}

/// A [`Request`] as JSON.
#[derive(Deserialize, Serialize)]
struct PlainRequest {
    command: String,
    game: Vec<String>,
    options: Vec<(String, Option<String>)>,
}

impl PlainRequest {
    fn of(request: Request) -> Self {
        Self { command: request.command.name().to_owned(), game: request.game, options: request.options }
    }

    fn read(text: &str) -> Result<Request> {
        let Self { command, game, options } =
            serde_json::from_str(text).map_err(|cause| Error::new(ErrorKind::Input, cause.to_string()))?;
        Ok(Request { command: Command::named(&command)?, game, options })
    }
}

/// Holds the bytes that go in and come out. Each answer is JSON, with `error` if it has failed.
#[wasm_bindgen]
pub struct Job {
    files: Vec<(PathBuf, Vec<u8>)>,
    outputs: Vec<Output>,
}

#[wasm_bindgen]
impl Job {
    /// A job with no files.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript makes one")]
    pub fn new() -> Self {
        std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
        Self { files: Vec::new(), outputs: Vec::new() }
    }

    /// Lets the request name this file.
    pub fn add_file(&mut self, name: String, bytes: Vec<u8>) {
        self.files.push((name.into(), bytes));
    }

    /// Runs a request, and says which outputs it has made.
    pub fn run(&mut self, request: &str) -> String {
        let request = match PlainRequest::read(request) {
            Ok(request) => request,
            Err(error) => return failure(&error, None),
        };
        let watcher = Arc::new(|positions, moves| {
            progress(positions, moves);
            Ok(())
        });
        match unstable::run(
            &request,
            &Host { watcher: Some(watcher), has_controls: true, ..Host::new(&self.files) },
        ) {
            Ok(response) => {
                self.outputs = response.outputs;
                let outputs = self
                    .outputs
                    .iter()
                    .map(|output| json!({ "path": output.path, "extension": output.format.extension() }));
                let notes = response.notes.iter().map(|note| message(note, Some(&request)));
                json!({ "outputs": Vec::from_iter(outputs), "notes": Vec::from_iter(notes), "unsupported": response.unsupported, "in_effect": response.in_effect }).to_string()
            }
            Err(error) => failure(&error, Some(&request)),
        }
    }

    /// The contents of an output, once.
    pub fn take_output(&mut self, index: usize) -> Vec<u8> {
        std::mem::take(&mut self.outputs[index].bytes)
    }
}

/// The request that a command line makes, with or without the program's name.
#[wasm_bindgen]
pub fn parse(line: &str) -> String {
    let unclosed = || Error::new(ErrorKind::Input, "a quotation mark in the command is not closed");
    let request = shlex::split(line).ok_or_else(unclosed).and_then(|words| {
        Request::parse(&words[usize::from(words.first().is_some_and(|word| word == "gametree"))..])
    });
    match request {
        Ok(request) => json!({ "request": PlainRequest::of(request) }).to_string(),
        Err(error) => failure(&error, None),
    }
}

/// The text of a user's file, read as the command reads it.
#[wasm_bindgen]
pub fn decode(name: &str, bytes: Vec<u8>) -> String {
    // The page has checked the size before it has read the file.
    let size = bytes.len();
    let files = vec![(PathBuf::from(name), bytes)];
    match <dyn Files>::text(&files, Path::new(name), "file", size) {
        Ok(text) => json!({ "text": text }).to_string(),
        Err(error) => failure(&error, None),
    }
}

/// The command to type for a request.
#[wasm_bindgen]
pub fn spell(request: &str) -> String {
    match PlainRequest::read(request) {
        Ok(request) => json!({ "line": request.command_line() }).to_string(),
        Err(error) => failure(&error, None),
    }
}

/// Each command's options.
#[wasm_bindgen]
pub fn declarations() -> String {
    let commands = Command::NAMES
        .iter()
        .map(|&(name, command)| (name.to_owned(), command.options().map(declaration).collect::<Value>()));
    json!({ "commands": serde_json::Map::from_iter(commands) }).to_string()
}

fn declaration(declared: &Declaration) -> Value {
    let takes = declared.takes.kind();
    json!({
        "name": declared.name,
        "section": declared.section.heading,
        "takes": takes,
        "help": declared.help(),
        "default": declared.default,
        "choices": (declared.choices)(),
        "repeats": declared.repeats,
    })
}

fn failure(error: &Error, request: Option<&Request>) -> String {
    json!({ "error": message(error.message(), request), "is_limit": error.kind() == ErrorKind::Limit })
        .to_string()
}

/// Options in the texts stay marked, for the page to spell in its own language.
fn message(message: &Message, request: Option<&Request>) -> Value {
    let hints = message.hints.iter().map(|hint| {
        let advised =
            request.filter(|_| !hint.changes.is_empty()).map(|request| request.changed(&hint.changes));
        let mut hint = wording(&hint.sentence);
        hint["request"] = json!(advised.map(PlainRequest::of));
        hint
    });
    let place = message.place.as_ref();
    let mut message = wording(&message.sentence);
    message["place"] =
        json!(place.map(|place| json!({ "text": place.text, "line": place.line, "column": place.column })));
    message["hints"] = hints.collect();
    message
}

/// The English text, and what the page needs to say it in other words.
fn wording(sentence: &Sentence) -> Value {
    let field = |(name, field): &(&str, Field)| match field {
        Field::Text(text) => ((*name).to_owned(), json!(text)),
        Field::Clause(clause) => ((*name).to_owned(), wording(clause)),
    };
    let fields = serde_json::Map::from_iter(sentence.fields.iter().map(field));
    json!({ "code": sentence.code, "text": sentence.text(), "fields": fields })
}

//! Decides where each document goes, and under which name.

use std::path::{Path, PathBuf};

use super::command::Command;
use super::declaration::Settings;
use super::document::Document;
use crate::base::error::{Error, Result};
use crate::base::option::option;
use crate::base::sentence::sentence;
use crate::render::export::Format;

const DEFAULT_FOLDER: &str = "out";
/// All files are held until the last is made, so that a failed run writes none.
const MOST_BYTES: usize = 800_000_000;

/// A file that a request has made.
#[derive(Clone, Debug)]
pub struct Output {
    /// `None` for standard output.
    pub path: Option<PathBuf>,
    /// Its kind.
    pub format: Format,
    /// Its contents.
    pub bytes: Vec<u8>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Target {
    Standard,
    File(PathBuf),
    /// A file in the default folder, named after the document.
    Named,
}

pub fn targets(command: Command, settings: &Settings) -> Result<Vec<(Target, Format)>> {
    let file_format = match command {
        Command::Draw => Some(Format::Svg),
        Command::Worksheet => Some(Format::Pdf),
        _ => None,
    };
    let standard = (Target::Standard, settings.format.or(file_format).unwrap_or(Format::Text));
    let target = |name: &String| match name.as_str() {
        "-" => Ok(standard.clone()),
        _ => Ok((Target::File(name.into()), format_of(name, settings.format, standard.1)?)),
    };
    match (&settings.outputs[..], settings.format, file_format) {
        ([], None, Some(format)) => Ok(vec![(Target::Named, format)]),
        ([], ..) => Ok(vec![standard.clone()]),
        (names, ..) => names.iter().map(target).collect(),
    }
}

fn format_of(name: &str, named: Option<Format>, usual: Format) -> Result<Format> {
    let extension = named.unwrap_or(usual).extension();
    if name.ends_with(std::path::is_separator) || Path::new(name).file_name().is_none() {
        let file = Path::new(name).join(format!("figure.{extension}"));
        return Err(Error::input(sentence!("outputs.folder-output-needs", name))
            .advise(sentence!("typos.write", option = option(format!("output {}", file.display())))));
    }
    if named.is_none() && Path::new(name).extension().is_none() {
        return Err(Error::input(sentence!("outputs.no-extension-tell", name)).advise(sentence!(
            "outputs.write-name-format",
            option = option(format!("output {name}.{extension}"))
        )));
    }
    Format::of_path(name).or_else(|error| named.ok_or(error))
}

/// The documents are a sheet and its key, or else are numbered.
pub fn export(
    documents: &[Document<'_>],
    targets: &[(Target, Format)],
    command: Command,
) -> Result<Vec<Output>> {
    let is_worksheet = command == Command::Worksheet;
    let (mut outputs, mut size) = (Vec::new(), 0);
    for &(ref target, format) in targets {
        let path = match target {
            Target::Standard => None,
            Target::File(path) => Some(path.clone()),
            Target::Named => Some(Path::new(DEFAULT_FOLDER).join(format!(
                "{}.{}",
                documents[0].name(),
                format.extension()
            ))),
        };
        let documents = if is_worksheet && path.is_none() { &documents[..1] } else { documents };
        let first = outputs.len();
        for (index, document) in documents.iter().enumerate() {
            let suffix =
                if is_worksheet { ["", "-key"][index].to_owned() } else { number(index, documents.len()) };
            let pages = document.export(format)?;
            let count = pages.len();
            for (page, bytes) in pages.into_iter().enumerate() {
                size += bytes.len();
                let path =
                    path.as_ref().map(|path| with_suffix(path, &(suffix.clone() + &number(page, count))));
                outputs.push(Output { path, format, bytes });
            }
            if size > MOST_BYTES {
                return Err(Error::limit(sentence!("outputs.files-pass-limit"))
                    .advise(sentence!("outputs.write-fewer-time")));
            }
        }
        if path.is_none() {
            separate(&mut outputs[first..], format)?;
        }
    }
    Ok(outputs)
}

/// Sets files apart that follow each other on standard output, if their format allows that.
fn separate(outputs: &mut [Output], format: Format) -> Result<()> {
    match (format.spec().separator, outputs.len()) {
        (_, ..=1) => {}
        (Some(separator), _) => {
            outputs[1..].iter_mut().for_each(|output| drop(output.bytes.splice(..0, separator.bytes())))
        }
        (None, count) => {
            return Err(Error::input(sentence!("outputs.files-standard-output", count)).advise(sentence!(
                "outputs.use-numbers-them",
                option = option(format!("output figure.{}", format.extension()))
            )));
        }
    }
    Ok(())
}

/// `-01`, with as many digits as sort well. A single file has no number.
fn number(index: usize, count: usize) -> String {
    let digits = count.to_string().len().max(2);
    if count > 1 { format!("-{:0digits$}", index + 1) } else { String::new() }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or(path.as_os_str()).to_owned();
    name.push(suffix);
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

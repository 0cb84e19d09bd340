//! Decides where each document goes, and under which name.

use std::path::{Path, PathBuf};

use gametree::{Document, Error, ErrorKind, Format, Result};

use super::flags::OutputFlags;
use super::progress::Progress;
use super::{files, tell};

const DEFAULT_FOLDER: &str = "out";
/// All files are held until the last is made, so that a failed run writes none.
const MOST_BYTES: usize = 800_000_000;

/// How the documents of one command are told apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    Numbered,
    SheetAndKey,
}

pub enum Output {
    Standard(Format),
    Files(Vec<(PathBuf, Format)>),
    /// A file in the default folder, named after the document.
    Named(Format),
}

impl Output {
    /// `file_format` is for a command that writes a file when it is told nothing.
    pub fn new(flags: OutputFlags, file_format: Option<Format>) -> Result<Self> {
        let format: Option<Format> = flags.format.map(|name| name.parse()).transpose()?;
        let with_format = |path: PathBuf| match (Format::of_path(&path), format) {
            (Ok(format), _) | (Err(_), Some(format)) => Ok((path, format)),
            (Err(error), None) => Err(error),
        };
        match (flags.output.is_empty(), format, file_format) {
            (false, ..) => flags.output.into_iter().map(with_format).collect::<Result<_>>().map(Self::Files),
            (true, None, Some(format)) => Ok(Self::Named(format)),
            (true, format, _) => Ok(Self::Standard(format.unwrap_or(Format::Text))),
        }
    }

    pub fn write(self, documents: &[Document<'_>], naming: Naming, progress: &Progress) -> Result<()> {
        let (mut printed, mut written) = (Vec::new(), Vec::new());
        match self {
            Self::Standard(format) => printed = for_standard_output(documents, naming, format)?,
            Self::Files(ref targets) => {
                for (path, format) in targets {
                    add_files(&mut written, documents, naming, path, *format)?;
                }
            }
            Self::Named(format) => {
                let path =
                    Path::new(DEFAULT_FOLDER).join(format!("{}.{}", documents[0].name(), format.extension()));
                add_files(&mut written, documents, naming, &path, format)?;
                printed =
                    written.iter().map(|(path, _)| format!("{}\n", path.display()).into_bytes()).collect();
            }
        }
        let notes: indexmap::IndexSet<String> = documents.iter().flat_map(Document::notes).collect();
        files::replace_all(&written)?;
        progress.stop();
        printed.iter().try_for_each(|bytes| files::print(bytes))?;
        notes.iter().for_each(|note| tell(&format!("note: {note}")));
        match self {
            Self::Standard(_) if naming == Naming::SheetAndKey => {
                tell("note: this is the sheet alone; with -o FILE the key is written too")
            }
            // The user has not typed these names, so they need telling.
            Self::Files(targets) if written.len() > targets.len() => {
                written.iter().for_each(|(path, _)| tell(&format!("wrote {}", path.display())))
            }
            _ => {}
        }
        Ok(())
    }
}

fn for_standard_output(documents: &[Document<'_>], naming: Naming, format: Format) -> Result<Vec<Vec<u8>>> {
    let mut files = Vec::new();
    add_files(
        &mut files,
        if naming == Naming::SheetAndKey { &documents[..1] } else { documents },
        naming,
        Path::new(""),
        format,
    )?;
    let can_follow_each_other =
        matches!(format, Format::Text | Format::Markdown | Format::Csv | Format::Json | Format::Dot);
    if files.len() > 1 && !can_follow_each_other {
        return Err(Error::new(
            ErrorKind::Input,
            format!("there are {} files, and standard output takes one", files.len()),
        )
        .hint(format!("use -o figure.{}, which numbers them", format.extension())));
    }
    let gap = |index: usize| (index > 0 && format != Format::Json).then(|| b"\n".to_vec());
    Ok(files
        .into_iter()
        .enumerate()
        .flat_map(|(index, (_, bytes))| gap(index).into_iter().chain([bytes]))
        .collect())
}

fn add_files(
    files: &mut Vec<(PathBuf, Vec<u8>)>,
    documents: &[Document<'_>],
    naming: Naming,
    path: &Path,
    format: Format,
) -> Result<()> {
    for (index, document) in documents.iter().enumerate() {
        let path = match naming {
            Naming::SheetAndKey => with_suffix(path, if index == 0 { "" } else { "-key" }),
            Naming::Numbered => numbered(path, index, documents.len()),
        };
        let pages = document.export(format)?;
        let count = pages.len();
        files
            .extend(pages.into_iter().enumerate().map(|(page, bytes)| (numbered(&path, page, count), bytes)));
        if files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() > MOST_BYTES {
            return Err(Error::new(ErrorKind::Limit, "the files pass the limit of 800 MB in all")
                .hint("write fewer at a time"));
        }
    }
    Ok(())
}

/// `x-01.svg`, with as many digits as sort well. A single file keeps its name.
fn numbered(path: &Path, index: usize, count: usize) -> PathBuf {
    let digits = count.to_string().len().max(2);
    if count > 1 { with_suffix(path, &format!("-{:0digits$}", index + 1)) } else { path.to_owned() }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(suffix);
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

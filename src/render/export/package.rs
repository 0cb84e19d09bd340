//! The zip file that an office document or a course is.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use crate::base::error::{Error, ErrorKind, Result};

pub fn zip(parts: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Vec<u8>> {
    // Neither the time nor the machine may show in the bytes.
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default())
        .system(System::Dos);
    let write = || {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, contents) in parts {
            archive.start_file(name, options)?;
            archive.write_all(&contents)?;
        }
        zip::result::ZipResult::Ok(archive.finish()?.into_inner())
    };
    write().map_err(|cause| {
        Error::of(ErrorKind::Other, crate::base::sentence::Sentence::verbatim(cause.to_string()))
    })
}

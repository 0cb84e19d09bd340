//! The page that marks itself, as a SCORM 1.2 package.

use super::html::escape;
use super::online::{Keeper, fingerprint, page};
use super::package;
use super::template::fill;
use crate::base::error::Result;
use crate::base::text::shortened;
use crate::render::draw::Look;
use crate::render::sheets::Handout;

const MANIFEST: &str = include_str!("../../../templates/scorm/imsmanifest.xml");
/// The standard allows 200 characters, and an ellipsis is one.
const LONGEST_TITLE: usize = 199;

pub fn scorm(handout: &Handout, _: &Look) -> Result<Vec<u8>> {
    let page = page(handout, Keeper::Platform);
    let (id, title) =
        (fingerprint(&String::from_utf8_lossy(&page)), shortened(&handout.titles[0], LONGEST_TITLE));
    let manifest = fill(MANIFEST, &[("id", &id), ("title", &escape(&title))]);
    package::zip([("imsmanifest.xml".to_owned(), manifest.into_bytes()), ("index.html".to_owned(), page)])
}

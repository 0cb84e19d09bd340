//! The fonts that are installed, for characters that the embedded one lacks. A web page has none.

#[cfg(not(target_family = "wasm"))]
/// Tried before the system's other fonts.
const CHINESE_FAMILIES: [&str; 7] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Microsoft YaHei",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
];

/// They are listed when one is first asked for.
#[derive(Default)]
pub struct SystemFonts {
    #[cfg(not(target_family = "wasm"))]
    database: std::cell::OnceCell<fontdb::Database>,
}

impl SystemFonts {
    /// The plainest font that `suits`: its bytes, and its place in them.
    #[cfg(not(target_family = "wasm"))]
    pub fn find(&self, suits: impl Fn(&[u8], u32) -> bool) -> Option<(Vec<u8>, u32)> {
        let database = self.database.get_or_init(|| {
            let mut database = fontdb::Database::new();
            database.load_system_fonts();
            database
        });
        let mut faces: Vec<&fontdb::FaceInfo> = database.faces().collect();
        faces.sort_by_key(|face| {
            let is_of = |family: &&str| face.families.iter().any(|(name, _)| name == family);
            let rank = CHINESE_FAMILIES.iter().position(is_of).unwrap_or(usize::MAX);
            (rank, face.style != fontdb::Style::Normal, face.weight.0.abs_diff(400), &face.post_script_name)
        });
        let load = |data: &[u8], index: u32| suits(data, index).then(|| (data.to_vec(), index));
        faces.into_iter().find_map(|face| database.with_face_data(face.id, load)?)
    }

    #[cfg(target_family = "wasm")]
    pub fn find(&self, _suits: impl Fn(&[u8], u32) -> bool) -> Option<(Vec<u8>, u32)> {
        None
    }
}

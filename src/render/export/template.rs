//! Fills the `@@name@@` slots of a template.

/// It makes one pass, so a slot's name inside a filling stays text.
pub fn fill(template: &str, slots: &[(&str, &str)]) -> String {
    let filling =
        |name: &'_ str| slots.iter().find(|(known, _)| *known == name).map_or("", |(_, text)| *text);
    template
        .split("@@")
        .enumerate()
        .map(|(index, part)| if index % 2 == 0 { part } else { filling(part) })
        .collect()
}

//! Fills the `@@name@@` slots of a template.

/// It makes one pass, so a slot's name inside a filling stays text.
pub fn fill(template: &str, slots: &[(&str, &str)]) -> String {
    let filling = |name: &'_ str| {
        let slot = slots.iter().find(|(known, _)| *known == name);
        slot.expect("the tests fill every template that is compiled in").1
    };
    template
        .split("@@")
        .enumerate()
        .map(|(index, part)| if index % 2 == 0 { part } else { filling(part) })
        .collect()
}

//! Gives every node of a typed tree a short spelling of its own.

use foldhash::HashMap;

use super::tree::{Children, NodeId, Tree};
use crate::rules::spelling::letters;

/// In characters.
const LONGEST_SPELLING: usize = 40;

/// A node's own name where that will do. Otherwise inner nodes are A, B, C… level by level, and the
/// leaves under C are C1, C2…
pub fn spellings(tree: &Tree, children: &Children) -> Vec<Box<str>> {
    let mut uses: HashMap<&str, usize> = HashMap::default();
    for name in tree.nodes.iter().filter_map(|node| node.name.as_deref()) {
        *uses.entry(name).or_default() += 1;
    }
    let mut unused_letters = (0..).map(letters).filter(|letters| !uses.contains_key(letters.as_str()));
    let mut spellings: Vec<Box<str>> = vec![Box::default(); tree.nodes.len()];
    let mut queue = std::collections::VecDeque::from([(0 as NodeId, 0)]);
    while let Some((id, place)) = queue.pop_front() {
        if tree.resolved(id) != id {
            continue;
        }
        let own = tree[id].name.as_deref().filter(|name| uses[name] == 1 && is_usable(name));
        let spelling = match own {
            Some(name) => name.to_owned(),
            None if id == 0 || !children.of(id).is_empty() => unused_letters.next().into_iter().collect(),
            None => {
                let parent = &spellings[tree[id].parent as usize];
                let mut spelling = format!("{parent}{}{place}", if is_letters(parent) { "" } else { "." });
                while uses.contains_key(spelling.as_str()) {
                    spelling.push('\'');
                }
                spelling
            }
        };
        spellings[id as usize] = spelling.into();
        queue.extend(children.of(id).iter().copied().zip(1_u32..));
    }
    spellings
}

/// The name of a move that has none of its own: c1, c2… from C, and otherwise its number.
pub fn move_name(from: &str, place: usize) -> String {
    format!("{}{place}", if is_letters(from) { from.to_lowercase() } else { String::new() })
}

fn is_letters(spelling: &str) -> bool {
    spelling.bytes().all(|byte| byte.is_ascii_uppercase())
}

/// `>` joins a path of moves, and `=` ends the node in a note.
fn is_usable(name: &str) -> bool {
    name.chars().count() <= LONGEST_SPELLING
        && !name.contains(|sign: char| sign.is_control() || "=>".contains(sign))
}

//! The words for MAX, MIN and chance, in the languages that gametree speaks.

#[derive(Clone, Copy, PartialEq)]
pub enum Keyword {
    Max,
    Min,
    Chance,
    /// A word such as `Random`, which may also be a player's name.
    MaybeChance,
}

const WORDS: [(Keyword, &str); 4] = [
    (
        Keyword::Max,
        "max maximizer maximiser maximize maximise maximizing maximising maximum maxnode maxplayer maximierer \
         maximieren maks maksimerer maksimer maksimum макс максимум максимизатор максимизирующий 极大 最大 极大方 最大化 极大值 最大值",
    ),
    (
        Keyword::Min,
        "min minimizer minimiser minimize minimise minimizing minimising minimum minnode minplayer minimierer \
         minimieren minimerer minimer мин минимум минимизатор минимизирующий 极小 最小 极小方 最小化 极小值 最小值",
    ),
    (Keyword::Chance, "chance nature"),
    (
        Keyword::MaybeChance,
        "random rand exp expect expected expectation expectimax avg average luck lottery dice die coin chancenode \
         zufall zufallsknoten natur würfel münze tilfeldighet tilfeldig sjanse naturen terning \
         случай случайность шанс природа 随机 随机节点 机会 自然 概率",
    ),
];

/// Words that say nothing beside a role, as in `MIN node` and `Player MAX`.
const FILLERS: [&str; 14] = [
    "node",
    "player",
    "the",
    "s turn",
    "turn",
    "to move",
    "moves",
    "knoten",
    "spieler",
    "spiller",
    "игрок",
    "узел",
    "节点",
    "玩家",
];

pub struct Found<'a> {
    pub role: Keyword,
    pub word: &'a str,
    /// The node's name in `Min A` or `MIN(A)`.
    pub rest: &'a str,
}

impl Found<'_> {
    /// Max and Min are also first names.
    pub fn may_be_a_person(&self) -> bool {
        ["Max", "Min", "Maks", "Макс", "Мин"].contains(&self.word)
    }
}

fn is_filler(text: &str) -> bool {
    FILLERS.contains(&&*text.to_lowercase())
}

fn all_words() -> impl Iterator<Item = (Keyword, &'static str)> {
    WORDS.iter().flat_map(|&(role, words)| words.split(' ').map(move |word| (role, word)))
}

/// The role with which the name begins, after any signs, numbers and fillers: `1. **MIN** (A)`.
pub fn role(name: &str) -> Option<Found<'_>> {
    // A large outline has little else.
    if let "MAX" | "MIN" = name {
        return Some(Found {
            role: if name == "MAX" { Keyword::Max } else { Keyword::Min },
            word: name,
            rest: "",
        });
    }
    fn first_word(text: &str) -> (&str, &str) {
        let text = text.trim_start_matches(|sign: char| !sign.is_alphabetic());
        text.split_at(text.find(|sign: char| !sign.is_alphabetic()).unwrap_or(text.len()))
    }
    let (word, rest) = Some(first_word(name))
        .map(|(word, rest)| if is_filler(word) { first_word(rest) } else { (word, rest) })?;
    let lower = word.to_lowercase();
    let lower = FILLERS.iter().find_map(|filler| lower.strip_suffix(filler)).unwrap_or(&lower);
    let (role, _) = all_words().find(|&(_, known)| known == lower)?;
    let rest = rest.trim_matches(|sign: char| " ._-*()[]<>（）'‘’".contains(sign));
    Some(Found { role, word, rest: if is_filler(rest) { "" } else { rest } })
}

/// The role that a player's name holds as a later word, or misses by one letter.
pub fn resembled(name: &str) -> Option<Keyword> {
    let is_seat = |role: &Keyword| matches!(role, Keyword::Max | Keyword::Min);
    let mut later = name.split(' ').skip(1).filter_map(role).filter(|found| !found.may_be_a_person());
    // Mia, Lin and Mat are names.
    let (is_capitals, lower) = (name.chars().all(char::is_uppercase), name.to_lowercase());
    let is_near = |word: &str| {
        word.is_ascii()
            && lower.len() < 16
            && (is_capitals
                || word.len() > 5
                || name == lower
                || lower.strip_suffix(&word[word.len() - 1..]) == Some(word))
            && strsim::damerau_levenshtein(&lower, word) == 1
    };
    // A Latin word may have a Cyrillic letter in it that looks the same.
    let latin = lower.replace('м', "m").replace('а', "a").replace('х', "x").replace('і', "i");
    let near =
        || all_words().filter(|(role, _)| is_seat(role)).find(|&(_, word)| is_near(word) || latin == word);
    later.find_map(|found| Some(found.role).filter(is_seat)).or_else(|| near().map(|(role, _)| role))
}

//! Every option, declared once.

use std::path::Path;

use super::command::Command::{Count, Draw, Games, Solve, Worksheet};
use super::command::{Command, Request};
use super::declaration::Need::{FormatOr, Game, NotIn, Reader, ViewOr};
use super::declaration::Takes::{Decimal, File, List, Nothing, Number, Text};
use super::declaration::{Declaration, Given, Need, Section, Settings};
use crate::base::choice::Choice;
use crate::base::error::{Error, Result};
use crate::base::files::Files;
use crate::base::fraction::Fraction;
use crate::base::language::Language;
use crate::base::option::option;
use crate::base::sentence::sentence;
use crate::present::exercises::Task;
use crate::present::options::{Marks, Part, Viewpoint};
use crate::present::views::View;
use crate::render::draw::{Direction, Paper, Theme, Typeface, read_font};
use crate::render::export::Format;
use crate::solve::Order;

const SOLVE: Section = Section { heading: None, commands: &[Solve] };
const COUNT: Section = Section { heading: None, commands: &[Count] };
const SHEET: Section = Section { heading: None, commands: &[Worksheet] };
const GAME: Section = Section { heading: Some("Game"), commands: &[Solve, Count, Draw, Worksheet] };
const FIGURE: Section = Section { heading: Some("Figure"), commands: &[Draw] };
const SEARCH: Section = Section { heading: Some("Search"), commands: &[Count, Draw, Worksheet] };
const SAMPLING: Section = Section { commands: &[Solve, Draw], ..SEARCH };
const WORDS: Section = Section { heading: Some("Words and marks"), ..GAME };
const LOOK: Section = Section { heading: Some("Look"), commands: &[Count, Draw, Worksheet] };
const OUTPUT: Section =
    Section { heading: Some("Output"), commands: &[Games, Solve, Count, Draw, Worksheet] };

const SEARCHED: Need =
    Need::That(|command, settings| command != Count || settings.style.options.pruned, "unused.no-search");
const SAMPLED: Need = Need::That(
    |command, settings| command != Solve || settings.style.options.playouts.is_some(),
    "unused.no-playouts",
);
const TITLED: Need = Need::That(
    |command, settings| command != Draw || settings.style.options.shows(Part::Title, true),
    "unused.no-title",
);

/// Sets a field of the settings, from the option as it was given or else to `true`.
macro_rules! set {
    ($($field:ident).+) => {
        set!($($field).+ = |_given| true)
    };
    ($($field:ident).+ = |$given:ident| $value:expr) => {
        |settings, $given| {
            settings.$($field).+ = $value;
            Ok(())
        }
    };
}

/// Adds the option's text to a list in the settings.
macro_rules! add {
    ($($field:ident).+) => {
        |settings, given| {
            settings.$($field).+.push(given.text.to_owned());
            Ok(())
        }
    };
}

/// Passes a part of the settings through one of its public methods, which checks the value.
macro_rules! call {
    ($part:ident.$method:ident(|$given:ident| $value:expr) $($fails:tt)?) => {
        |settings, $given| {
            settings.$part = std::mem::take(&mut settings.$part).$method($value)$($fails)?;
            Ok(())
        }
    };
}

/// In the order of the help.
#[rustfmt::skip]
pub static OPTIONS: &[Declaration] = &[
    SOLVE.option("all", Nothing, "List every position with its outcome and moves", set!(all)),
    SOLVE.option("summary", Nothing, "Give the summary of a sweep, without its rows", set!(style.options.summary)),
    SOLVE.option("equilibria", Nothing, "List every pure Nash equilibrium, and say which are subgame-perfect",
        set!(style.options.equilibria)),

    COUNT.option("pruned", Nothing, "Also count the leaves that alpha-beta reads", set!(style.options.pruned))
        .needs(&[Game(|subject| subject.check_searchable())]),
    COUNT.option("by-depth", Nothing, "Give the sizes depth by depth in JSON and CSV too, and for each start of a sweep",
        set!(style.options.by_depth)),

    SHEET.option("tasks", List,
        "The exercises: {}. Without it, those that suit the game",
        add_tasks).choices(Task::names),
    SHEET.option("variants", Number, "How many variants, each with starts of its own",
        call!(worksheet.variants(|given| given.number()?))).default("1"),
    SHEET.option("seed", Number, "The same seed gives the same worksheet",
        call!(worksheet.seed(|given| given.number()?))).default("0"),
    SHEET.option("intro", Text("TEXT"), "Your own words in place of the rules",
        call!(worksheet.intro(|given| given.text))),
    SHEET.option("question", Text("TEXT"), "An exercise of your own, with lines to write on; may be repeated",
        call!(worksheet.question(|given| given.text))).repeats(),
    SHEET.option("online", Nothing, "Make the HTML one page that marks itself", set!(worksheet.is_online))
        .needs(&[Need::Format]),

    GAME.option("misere", Nothing, "Swap the winner and the loser at every finished position", set!(search.misere)),
    GAME.option("symmetry", Nothing, "Also merge rotations, mirror images and reorderings", set!(search.symmetry)),
    GAME.option("by-parts", Nothing, "Solve each independent part alone, by its Grundy value", set!(search.by_parts)),
    GAME.option("all-moves", Nothing, "In the tree, keep two moves with the same result as two branches",
        set!(search.all_moves)).needs(&[NotIn(&[Solve])]),
    GAME.option("horizon", Number, "Look only N moves ahead; what is not settled is unknown",
        set!(search.horizon = |given| Some(given.number()?))),
    GAME.option("evaluate", Nothing, "Estimate the positions on the horizon, and back the estimates up",
        set!(search.evaluate))
        .needs(&[Game(|subject| subject.analysis.check_estimable())]).only_for(&[Solve, Count, Draw]),
    GAME.option("count-fatal-move", Nothing,
        "When the loser's own move ends the game, count one more move of the winner",
        set!(search.count_fatal_move)).needs(&[NotIn(&[Count, Draw])]),
    GAME.option("from", Text("POSITION"), "Begin at this position",
        set!(search.from = |given| Some(given.text.to_owned()))),
    GAME.option("max-positions", Number, "Explore at most N positions",
        call!(search.max_positions(|given| given.number()?))).default("2000000"),
    GAME.option("max-moves", Number, "Explore at most N moves",
        call!(search.max_moves(|given| given.number()?))).default("30000000"),

    FIGURE.option("view", Text("V"), "What to show: {}; a list such as rules,tree gives one document",
        call!(style.views(|given| given.items().map(str::parse).collect::<Result<Vec<View>>>()?))).choices(View::names).default("dag"),
    FIGURE.option("depth", Number, "Show the first N moves; the marks still come from the whole game",
        set!(style.options.depth = |given| Some(given.number()?))).needs(&[Need::View]),
    FIGURE.option("unfold", Nothing, "Draw the strategy as a tree", set!(style.options.unfold)).needs(&[Need::View]),
    FIGURE.option("line", Text("PLAY"),
        "Highlight a play, by positions or moves, as in '2,8 > 2,2,6'; in a strategy, also fix the winner's choices",
        add!(style.options.lines)).repeats().needs(&[Need::View]),
    FIGURE.option("branches", Number, "In a partial tree, show up to N moves of each node",
        set!(style.options.branches = |given| Some(at_least_one(given)?))).default("4").needs(&[Need::View]),
    FIGURE.option("collapse", Text("NODE"),
        "Draw what is below a node as a stub. A NODE is a spelling, a name, or moves such as 'a2 > c1'",
        add!(style.options.collapse)).repeats().needs(&[Need::View]),
    FIGURE.option("note", Text("NODE=TEXT"), "Put a remark beside a node", add!(style.options.notes)).repeats(),
    FIGURE.option("label", Text("NODE=TEXT"), "Put other text in a node", add!(style.options.labels)).repeats(),
    FIGURE.option("columns", Number, "Fold a strip after N cells",
        set!(style.options.columns = |given| Some(at_least_one(given)?))).needs(&[Need::View]),
    FIGURE.option("equilibrium", Number, "Make the moves of equilibrium N the heavy ones, as solve numbers them",
        set!(style.options.equilibrium = |given| Some(at_least_one(given)?))).needs(&[Need::View]),
    FIGURE.option("steps", Nothing, "One frame for each round of working backwards, or each step of a search",
        set!(style.options.steps)),
    FIGURE.option("blank", Nothing, "The figure as an exercise, without its answers", set!(style.options.blank)),
    FIGURE.option("max-nodes", Number, "Draw at most N nodes",
        call!(style.max_nodes(|given| given.number()?))).default("10000"),
    FIGURE.option("max-edges", Number, "Draw at most N edges",
        set!(style.options.max_edges = |given| given.number()?)).default("50000"),

    SEARCH.option("order", Text("O"), "The order of each node's children: given, reverse, best or worst first",
        set!(style.options.search.order = |given| Order::named(given.text)?)).choices(Order::names)
        .needs(&[Need::View, SEARCHED]),
    SEARCH.option("strict-cuts", Nothing, "Let alpha-beta cut only when α > β, and not when they are equal",
        set!(style.options.search.strict_cuts)).needs(&[Need::View, SEARCHED]),
    SEARCH.option("stop-at-repeats", Nothing, "In a tree, end a branch where a position comes again on its own path",
        set!(style.options.search.stop_at_repeats)).needs(&[ViewOr("unfold")]),
    SEARCH.option("bounds", Text("LOW..HIGH"), "Every leaf lies in this range, so alpha-beta may cut under chance",
        set!(style.options.search.bounds = |given| Some(bounds(given.text)?))).needs(&[Need::View, SEARCHED]),
    SAMPLING.option("playouts", Number, "Search by N random playouts, which proves nothing; a figure has 12",
        set!(style.options.playouts = |given| Some(at_least_one(given)?))).needs(&[Need::View]),
    SAMPLING.option("seed", Number, "The same seed gives the same playouts",
        set!(style.options.seed = |given| given.number()?)).default("0").needs(&[Need::View, SAMPLED]),
    SAMPLING.option("exploration", Decimal("C"), "The weight that UCB1 gives to little visited moves; √2 by default",
        set!(style.options.exploration = |given| given.decimal()?)).needs(&[Need::View, SAMPLED]),

    WORDS.option("show", List, "Show {}",
        |settings, given| add_parts(settings, given, true)).choices(Part::names).needs(&[Reader]),
    WORDS.option("hide", List, "Hide parts, such as legend or title; values gives the plain figure",
        |settings, given| add_parts(settings, given, false)).choices(Part::names).needs(&[Reader]),
    WORDS.option("marks", Text("M"), "wl, np, plus-minus, or your own, such as В,П",
        set!(style.options.marks = |given| Marks::parse(given.text)?)).choices(|| Marks::NAMES.into()).default("wl")
        .needs(&[Reader, NotIn(&[Count])]),
    WORDS.option("viewpoint", Text("V"), "Whom \"win\" speaks of: {}",
        set!(style.options.viewpoint = |given| Viewpoint::named(given.text)?)).choices(Viewpoint::names).default("mover")
        .needs(&[Reader, NotIn(&[Count])]),
    WORDS.option("lang", Text("L"), "The language: {}",
        set!(style.options.language = |given| Language::named(given.text)?))
        .choices(|| Language::codes().collect()).only_for(OUTPUT.commands).default("en").needs(&[Reader]),
    WORDS.option("players", Text("A,B"), "The players' names",
        set!(style.options.players = |given| Some(names_of_players(given.text)?)))
        .needs(&[Reader, NotIn(&[Count]), Game(|subject| subject.check_players())]),
    WORDS.option("title", Text("T"), "The heading", set!(style.options.title = |given| Some(given.text.to_owned())))
        .needs(&[Reader, TITLED]),

    LOOK.option("theme", File("T"), "light, dark, print, or a JSON file",
        set!(style.look.theme = |given| Some(Theme::open(Path::new(given.text), given.files)?)))
        .choices(|| vec!["light", "dark", "print"]).needs(&[Need::Format]),
    LOOK.option("direction", Text("D"), "{}",
        set!(style.look.direction = |given| Direction::named(given.text)?))
        .choices(Direction::names).needs(&[Need::Format, Reader]),
    LOOK.option("page", Text("P"), "Fit to a page: {}, or a size such as 24x12cm",
        set!(style.look.paper = |given| Some(Paper::parse(given.text)?))).choices(Paper::names)
        .needs(&[Need::Format, Reader]),
    LOOK.option("text-size", Decimal("PT"), "The size of the nodes' text, or of a worksheet's type",
        call!(style.text_size(|given| given.decimal()?)?)).needs(&[Need::Format, Reader]),
    LOOK.option("tile", Nothing, "Spread a figure that is too large for its page over several",
        set!(style.look.tile)).needs(&[Need::Format]),
    LOOK.option("dpi", Number, "A PNG's pixels per inch",
        call!(style.dpi(|given| given.number()?)?)).needs(&[Need::Format]),
    LOOK.option("typeface", File("FILE[,BOLD]"), "Measure and set all text in this font",
        set!(style.look.typeface = |given| Some(Typeface::read(given.text, given.files)?)))
        .needs(&[Need::Format, Reader]),
    LOOK.option("font", File("FILE"), "A font for the characters that the embedded one lacks",
        set!(style.look.font = |given| Some(read_font(Path::new(given.text), given.files)?)))
        .needs(&[FormatOr("outline-text")]),
    LOOK.option("outline-text", Nothing, "Turn an SVG's text into paths",
        set!(style.look.outline_text)).needs(&[Need::Format]),
    LOOK.option("fragment", Nothing, "Write TikZ for \\input, not a whole document",
        set!(style.look.fragment)).needs(&[Need::Format]),

    OUTPUT.option("output", File("FILE"),
        "Write this file, in the format of its extension, or - for standard output; may be repeated",
        add!(outputs)).repeats(),
    OUTPUT.option("format", Text("F"), "Write to standard output: {}",
        set!(format = |given| Some(given.text.parse()?))).choices(Format::names),
];

impl Command {
    /// The options that it takes.
    pub fn options(self) -> impl Iterator<Item = &'static Declaration> {
        OPTIONS.iter().filter(move |declared| declared.section.commands.contains(&self))
    }

    /// The option of this name, or the error that it has none.
    pub fn option(self, name: &str) -> Result<&'static Declaration> {
        let unknown = || {
            Error::unknown(
                &format!("option of `{}`", self.name()),
                name,
                self.options().map(|known| known.name),
            )
        };
        self.options().find(|declared| declared.name == name).ok_or_else(unknown)
    }
}

pub fn read(request: &Request, files: &dyn Files) -> Result<Settings> {
    let mut settings = Settings::default();
    for (name, value) in &request.options {
        let declared = request.command.option(name)?;
        match (declared.takes, value) {
            (Nothing, Some(_)) => {
                return Err(Error::input(sentence!("options.takes-no-value", option = option(name))));
            }
            (Nothing, None) | (_, Some(_)) => {
                settings.give(declared, value.as_deref().unwrap_or(""), files)?
            }
            (_, None) => return Err(Error::input(sentence!("options.needs-value", option = option(name)))),
        }
    }
    settings.check()?;
    let options = &settings.style.options;
    if request.command == Draw && options.playouts.is_some() && !settings.style.given.contains(&"view") {
        settings.style = settings.style.view(View::Mcts);
    } else if settings.search.evaluate && !settings.style.given.contains(&"view") {
        // Estimates differ from copy to copy of a position, so the usual graph cannot show them.
        settings.style = settings.style.view(View::Tree);
    }
    Ok(settings)
}

fn add_tasks(settings: &mut Settings, given: &Given<'_>) -> Result<()> {
    settings.worksheet =
        given.items().try_fold(settings.worksheet.clone(), |sheet, task| sheet.task(task))?;
    Ok(())
}

fn add_parts(settings: &mut Settings, given: &Given<'_>, is_shown: bool) -> Result<()> {
    for part in given.items() {
        settings.style.options.parts.push((Part::named(part)?, is_shown));
    }
    Ok(())
}

fn bounds(text: &str) -> Result<[Fraction; 2]> {
    let ends = text.split_once("..").and_then(|(low, high)| Some([low.parse().ok()?, high.parse().ok()?]));
    ends.filter(|[low, high]| low <= high).ok_or_else(|| {
        Error::input(sentence!("options.not-bounds", text)).advise(sentence!("options.write-bounds"))
    })
}

fn at_least_one(given: &Given<'_>) -> Result<usize> {
    let zero = || {
        Error::input(sentence!("options.cannot", option = option(given.name)))
            .advise(sentence!("options.give-more"))
    };
    Some(given.number()?).filter(|&number| number > 0).ok_or_else(zero)
}

fn names_of_players(text: &str) -> Result<Vec<String>> {
    let names: Vec<String> = text.split([',', '，']).map(|name| name.trim().to_owned()).collect();
    let is_own = |(index, name): (usize, &String)| !name.is_empty() && !names[..index].contains(name);
    if names.len() < 2 || !names.iter().enumerate().all(is_own) {
        return Err(Error::input(sentence!("options.players-not-two", text))
            .advise(sentence!("options.put-one-comma")));
    }
    Ok(names)
}

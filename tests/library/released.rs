//! A program written for the first release, with every public name of it. It must never need a change.

use gametree::{
    Analysis, Counts, Document, Ending, Error, ErrorKind, Format, Game, Move, Moves, Outcome, Picture,
    Player, Result, Rules, Search, Solved, Style, View, Worksheet,
};

/// Take one or two coins. The first player scores those that they take.
struct Greed;

impl Game for Greed {
    type Position = (u8, i64, Player);

    fn moves(
        &self,
        &(left, score, mover): &Self::Position,
        moves: &mut Moves<'_, Self::Position>,
    ) -> Result<()> {
        (1..=left.min(2)).try_for_each(|take| {
            let gain = match mover {
                Player::First => i64::from(take),
                Player::Second => 0,
            };
            moves.add((left - take, score + gain, mover.other()), || take.to_string())
        })
    }

    fn spell(&self, position: &Self::Position) -> String {
        format!("{position:?}")
    }

    fn ending(&self, &(left, score, _): &Self::Position) -> Result<Option<Ending>> {
        Ok((left == 0).then_some(Ending::Score(score)))
    }

    fn turn(&self, position: &Self::Position) -> Result<Option<Player>> {
        Ok(Some(position.2))
    }

    fn label(&self, position: &Self::Position) -> Result<Option<String>> {
        Ok(Some(position.0.to_string()))
    }

    fn picture(&self, position: &Self::Position) -> Result<Option<Picture>> {
        Ok(Some(if position.0 > 0 { Picture::piles([position.0.into()]) } else { Picture::board(["."]) }))
    }

    fn canonical(&self, position: Self::Position) -> Result<Self::Position> {
        Ok(position)
    }

    fn parse(&self, spelling: &str) -> Result<Option<Self::Position>> {
        Err(Error::new(ErrorKind::Input, spelling).hint("not here"))
    }
}

struct Countdown;

impl Game for Countdown {
    type Position = u32;

    fn moves(&self, &number: &u32, moves: &mut Moves<'_, u32>) -> Result<()> {
        (number.saturating_sub(2)..number).try_for_each(|to| moves.add(to, String::new))
    }

    fn spell(&self, number: &u32) -> String {
        number.to_string()
    }
}

fn text(document: &Document<'_>, format: Format) -> String {
    String::from_utf8(document.export(format).unwrap().concat()).unwrap()
}

#[test]
fn the_types_keep_their_traits() {
    fn is_plain<T: Copy + Eq + std::fmt::Debug + Send + Sync>(_: T) {}
    fn is_shareable<T: Clone + std::fmt::Debug + Send + Sync>(_: &T) {}
    is_plain((Ending::Win, Ending::Loss, Ending::Draw, Player::First, Outcome::Unknown, ErrorKind::Limit));
    is_plain([
        View::Dag,
        View::Tree,
        View::Compare,
        View::Strategy,
        View::Table,
        View::Pruned,
        View::Argument,
    ]);
    is_plain([
        Format::Svg,
        Format::Png,
        Format::Pdf,
        Format::Tex,
        Format::Html,
        Format::Dot,
        Format::Json,
        Format::Text,
    ]);
    is_shareable(&(
        Search::default(),
        Style::default(),
        Worksheet::default(),
        Counts::default(),
        Picture::piles([1]),
    ));
    let error: Box<dyn std::error::Error + Send + Sync> =
        Error::new(ErrorKind::Other, "cause").hint("cure").into();
    assert_eq!(error.to_string(), "cause\nhint: cure");
    let game: &dyn Game<Position = u32> = &Countdown;
    assert_eq!(
        (game.ending(&1).unwrap(), game.turn(&1).unwrap(), game.parse("1").unwrap()),
        (None, None, None)
    );
    assert_eq!(
        (Format::of_path("a.csv").unwrap(), "md".parse::<Format>().unwrap().extension()),
        (Format::Csv, "md")
    );
}

#[test]
fn a_game_of_ones_own_is_solved_and_drawn() -> Result<()> {
    let analysis = Analysis::of("Greed", Greed, (5, 0, Player::First), &Search::default())?;
    let start: Solved<'_> = analysis.first();
    let value: Option<i64> = start.value();
    assert_eq!(
        (start.outcome(), value, start.remoteness(), start.can_blunder()),
        (None, Some(3), None, None)
    );
    let moves: Vec<Move<'_>> = start.moves()?;
    assert_eq!(
        (moves[1].names(), moves[1].is_best(), moves[1].to().value()),
        (&["2".to_owned()][..], true, Some(3))
    );

    let analysis = Analysis::of("Countdown", Countdown, 7, &Search::default())?;
    assert_eq!((analysis.first().grundy(), analysis.first().winner_move()), (Some(1), Some(3)));
    let table = &analysis.figures(&Style::default().view("table".parse()?).columns(4))?[0];
    assert!(text(table, Format::Json).contains(r#""shape":"strip""#));
    Ok(())
}

#[test]
fn every_option_and_document_is_still_there() -> Result<()> {
    let search =
        Search::default().misere(false).symmetry(false).all_moves(true).count_fatal_move(true).horizon(9);
    let search = search.from("10").max_positions(100).max_moves(100).progress(|_, _| {});
    let rules = Rules::built_in().find(|rules| rules.name() == "coin-split").unwrap_or(Rules::open("nim")?);
    let analysis = Analysis::new(&rules.clone(), &["min=2"], &search)?;
    let counts = &analysis.counts()?[0];
    assert_eq!((analysis.results().len(), counts.positions(), counts.moves()), (1, 12, 19));
    assert!(counts.tree_nodes().parse::<u32>().unwrap() > counts.tree_leaves().parse().unwrap());

    let style =
        Style::default().view(View::Strategy).depth(3).unfold(true).line("3,7").steps(false).blank(false);
    let style =
        style.show("moves")?.hide("legend")?.marks("np")?.viewpoint("mover")?.lang("de")?.players("A", "B");
    let style =
        style.title("Mine").max_nodes(99).max_edges(99).theme("dark")?.direction("down")?.page("16:9")?;
    let style = style.tile(false).dpi(96)?.outline_text(false).fragment(true);
    assert_eq!(style.clone().font("no-such.ttf").unwrap_err().kind(), ErrorKind::Input);
    let figure = &analysis.figures(&style)?[0];
    assert!(text(figure, Format::Svg).contains("Mine") && figure.name().starts_with("coin-split"));
    assert_eq!(figure.notes(), Vec::<String>::new());
    let answers = [analysis.answer(&style), analysis.full_answer(&style), analysis.sizes(&style)];
    for document in answers.iter().chain(&[Rules::catalogue(&style), rules.description(&style)]) {
        assert!(text(document, Format::Json).starts_with(r#"{"format":1,"#));
    }
    let [sheet, key] =
        analysis.worksheet(&Worksheet::default().task("winner")?.variants(1).seed(1), &Style::default())?;
    assert_ne!(text(&sheet, Format::Html), text(&key, Format::Html));
    Ok(())
}

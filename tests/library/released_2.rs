//! A program with the public names that the second release added. It must never need a change.

use gametree::{
    Analysis, Arguments, Family, Format, Fraction, Game, Moves, Parameter, Payoff, Player, Result, Rules,
    Search, Style,
};

/// A coin is tossed for each of `n` stakes, and the first player gets `prize` for heads.
struct Tosses(i64);

impl Game for Tosses {
    type Position = (i64, i64);

    fn moves(&self, &(left, won): &(i64, i64), moves: &mut Moves<'_, (i64, i64)>) -> Result<()> {
        moves.add_by_chance(Fraction::from(1), (left - 1, won + self.0), || "heads".to_owned())?;
        moves.add_by_chance(Fraction::from(1), (left - 1, won), || "tails".to_owned())
    }

    fn spell(&self, (left, won): &(i64, i64)) -> String {
        format!("{left},{won}")
    }

    fn payoff(&self, &(left, won): &(i64, i64)) -> Result<Option<Payoff>> {
        Ok((left == 0).then(|| Payoff::Score(won.into())))
    }

    fn evaluate(&self, _: &(i64, i64)) -> Result<Option<Fraction>> {
        Ok(Some(7.into()))
    }

    fn turn(&self, _: &(i64, i64)) -> Result<Option<Player>> {
        Ok(Some(Player::First))
    }

    fn numbers(&self, &(left, won): &(i64, i64)) -> Option<Vec<i64>> {
        Some(vec![left, won])
    }
}

struct AllTosses;

impl Family for AllTosses {
    type Game = Tosses;

    fn name(&self) -> String {
        "Tosses".to_owned()
    }

    fn description(&self) -> String {
        "Toss coins.".to_owned()
    }

    fn parameters(&self) -> Vec<Parameter> {
        vec![Parameter::of_start("n", 2), Parameter::of_rules("prize", 4)]
    }

    fn game(&self, arguments: &Arguments) -> Result<Tosses> {
        Ok(Tosses(arguments.integer("prize")?))
    }

    fn start(&self, _: &Tosses, arguments: &Arguments) -> Result<(i64, i64)> {
        Ok((arguments.integer("n")?, 0))
    }
}

#[test]
fn a_family_with_chance_sweeps_and_is_estimated() -> Result<()> {
    let rules = Rules::of(AllTosses);
    let sweep = Analysis::new(&rules, &["n=1..3"], &Search::default())?;
    assert_eq!(sweep.results().map(|start| start.value()).collect::<Vec<_>>(), [Some(2), Some(4), Some(6)]);

    let search = Search::default().horizon(1).evaluate(true);
    let answer = Analysis::new(&rules, &[], &search)?.answer(&Style::default()).export(Format::Json)?;
    assert!(String::from_utf8_lossy(&answer[0]).contains(r#""estimate":7"#));

    let one = Analysis::new(&rules, &["n=1"], &Search::default())?;
    assert!(one.figures(&Style::default().show("mex")?)?[0].export(Format::Efg)?[0].starts_with(b"EFG 2 R"));
    assert_eq!(Format::Xlsx.extension(), "xlsx");
    assert_ne!(Payoff::Each(vec![1.into(), 2.into()]), Payoff::Score(1.into()));
    Ok(())
}

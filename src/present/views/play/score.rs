//! The score so far. Rules only score a finished game, but most carry the score along in the position.
//! It is known by being what the result is, in every finished position.

use crate::base::fraction::Fraction;

/// Beyond this many parts of a spelling, trying all pairs would take long.
const MOST_PARTS: usize = 16;

/// A score for each position, given by its spelling and, if it is finished, its final score.
pub fn running_scores(positions: &[(&str, Option<&Fraction>)]) -> Option<Vec<Fraction>> {
    let first_result = positions.iter().find_map(|(_, result)| *result)?;
    positions.iter().find(|(_, result)| result.is_some_and(|result| result != first_result))?;
    let parts: Vec<Vec<Option<Fraction>>> = positions.iter().map(|(spelling, _)| numbers(spelling)).collect();
    let count = parts[0].len();
    if !(2..=MOST_PARTS).contains(&count) || parts.iter().any(|own| own.len() != count) {
        return None;
    }
    // One part is the score or its opposite, or else two parts are each player's points.
    let alone = (0..count).flat_map(|part| [(Some(part), None), (None, Some(part))]);
    let pairs = (0..count).flat_map(|gain| (0..count).map(move |loss| (Some(gain), Some(loss))));
    alone.chain(pairs).find_map(|(gain, loss)| {
        let scores = parts.iter().zip(positions).map(|(own, (_, result))| {
            let points = |part: Option<usize>| part.map_or(Some(Fraction::ZERO), |part| own[part].clone());
            Some(&points(gain)? + &-&points(loss)?)
                .filter(|score| result.is_none_or(|result| result == score))
        });
        scores.collect()
    })
}

/// The number in each part between commas, outside brackets and quotes.
fn numbers(spelling: &str) -> Vec<Option<Fraction>> {
    let (mut depth, mut is_quoted) = (0_i64, false);
    let ends_part = |character: char| {
        is_quoted ^= character == '"';
        if !is_quoted {
            depth += i64::from(character == '(') - i64::from(character == ')');
        }
        character == ',' && depth == 0 && !is_quoted
    };
    spelling.split(ends_part).map(|part| part.parse::<i64>().ok().map(Fraction::from)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scores(positions: &[(&str, Option<i64>)]) -> Option<Vec<String>> {
        let results: Vec<Option<Fraction>> =
            positions.iter().map(|(_, end)| end.map(Fraction::from)).collect();
        let positions: Vec<_> =
            positions.iter().zip(&results).map(|((at, _), end)| (*at, end.as_ref())).collect();
        Some(running_scores(&positions)?.iter().map(Fraction::to_string).collect())
    }

    #[test]
    fn the_score_is_the_part_that_becomes_the_result() {
        let one = [("(8,1),5,1", None), ("(),7,1", Some(7)), ("\"a,b\",-7,1", Some(-7))];
        assert_eq!(scores(&one).unwrap(), ["5", "7", "-7"]);
        let each_own = [("x,1,3", None), ("y,4,3", Some(1)), ("z,1,6", Some(-5))];
        assert_eq!(scores(&each_own).unwrap(), ["-2", "1", "-5"]);
    }

    #[test]
    fn there_is_no_score_without_evidence() {
        assert_eq!(scores(&[("3,1", None), ("0,1", Some(1))]), None);
        assert_eq!(scores(&[("3,1", None), ("0,1", Some(4)), ("0,2", Some(9))]), None);
    }
}

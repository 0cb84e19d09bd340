//! Every combination of values that a command line asks for.

use super::assignment::{self, Assignment, Ranges};
use super::parameter::{Argument, Arguments, Parameter, ParameterValue, Scope};
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;

/// Each set of rules has a graph of its own, which costs far more than one more start.
const MOST_SETS_OF_RULES: usize = 20_000;
/// Each also has its own copy of the lists among the parameters.
const MOST_MEMBERS_IN_ALL: usize = 10_000_000;

/// Starts are numbered in ascending order, with the last axis running fastest.
#[derive(Clone, Debug, Default)]
pub struct Sweep {
    first: Arguments,
    pub axes: Vec<Axis>,
    /// The words that it was made from.
    pub assignments: Vec<String>,
}

/// One number that sweeps, or one parameter that takes whole values in turn.
#[derive(Clone, Debug)]
pub struct Axis {
    /// `n`, or `piles[2]` for the second of several piles.
    pub name: String,
    /// With `choices`, they merely count those.
    pub values: Vec<i64>,
    choices: Vec<ParameterValue>,
    pub scope: Scope,
    argument: usize,
    place: Option<usize>,
}

impl Axis {
    pub fn is_numeric(&self) -> bool {
        self.choices.is_empty()
    }

    /// Its values as a range, or else as a list.
    pub fn typed(&self) -> String {
        if !self.is_numeric() {
            return Vec::from_iter(self.choices.iter().map(ToString::to_string)).join("; ");
        }
        let (low, high) = (self.values[0], self.values[self.values.len() - 1]);
        let is_unbroken = high.abs_diff(low) == self.values.len() as u64 - 1;
        if is_unbroken { format!("{low}..{high}") } else { super::spelling::commas(&self.values) }
    }
}

impl Sweep {
    pub fn new(parameters: &[Parameter], assignments: &[&str], max_starts: usize) -> Result<Self> {
        let mut given = read_assignments(parameters, assignments)?;
        let mut replaced = Vec::new();
        for (parameter, _) in parameters.iter().zip(&given).filter(|(_, given)| given.is_some()) {
            let Some(other) = parameters.iter().position(|other| Some(&*other.name) == parameter.replaces)
            else {
                continue;
            };
            if given[other].is_some() {
                let (one, other) = (&parameter.name, &parameters[other].name);
                return Err(Error::input(sentence!("sweep.takes-place", one, other))
                    .advise(sentence!("sweep.give-only-one")));
            }
            replaced.push(other);
        }

        let (mut sweep, mut starts) = (Self::default(), 1_u64);
        for (index, parameter) in parameters.iter().enumerate().filter(|(index, _)| !replaced.contains(index))
        {
            let is_given = given[index].is_some();
            let default = || parameter.default.clone().map(Assignment::of);
            let Some(Assignment { value, sweeps, choices }) = given[index].take().or_else(default) else {
                continue;
            };
            let Parameter { name, kind, scope, .. } = parameter.clone();
            let counting = (!choices.is_empty()).then(|| (None, Ranges::up_to(choices.len())));
            for (place, ranges) in sweeps.into_iter().chain(counting) {
                starts = starts.saturating_mul(ranges.size());
                if starts > max_starts.max(1) as u64 {
                    return Err(too_many_starts(max_starts));
                }
                let name = match (place, &value) {
                    (Some(place), ParameterValue::List(list)) if list.len() > 1 => {
                        format!("{name}[{}]", place + 1)
                    }
                    _ => name.clone(),
                };
                sweep.axes.push(Axis {
                    name,
                    values: ranges.members(),
                    choices: choices.clone(),
                    scope,
                    argument: sweep.first.0.len(),
                    place,
                });
            }
            sweep.first.0.push(Argument { name, kind, scope, value, given: is_given });
        }
        sweep.check_sets_of_rules()?;
        Ok(Self { assignments: assignments.iter().map(|&word| word.to_owned()).collect(), ..sweep })
    }

    fn check_sets_of_rules(&self) -> Result<()> {
        let length = |argument: &Argument| {
            if let ParameterValue::List(list) = &argument.value { list.len() } else { 0 }
        };
        let most_sets = MOST_SETS_OF_RULES
            .min(MOST_MEMBERS_IN_ALL / self.first.0.iter().map(length).sum::<usize>().max(1))
            .max(1);
        if self.offsets(Scope::Rules).len() > most_sets {
            let limit = thousands(most_sets);
            return Err(Error::limit(sentence!("sweep.sweep-passes-limit", limit))
                .advise(sentence!("sweep.sweep-shorter-range")));
        }
        Ok(())
    }

    /// Every combination of the starts of several games. A name that two of them have gets its game's number.
    pub fn side_by_side<'a>(
        sweeps: impl Iterator<Item = &'a Self> + Clone,
        max_starts: usize,
    ) -> Result<Self> {
        let (mut joined, mut starts) = (Self::default(), 1_usize);
        let mut uses: foldhash::HashMap<&str, usize> = foldhash::HashMap::default();
        for argument in sweeps.clone().flat_map(|sweep| &sweep.first.0) {
            *uses.entry(&argument.name).or_default() += 1;
        }
        for (index, sweep) in sweeps.enumerate() {
            starts = starts.saturating_mul(sweep.len());
            if starts > max_starts.max(1) {
                return Err(too_many_starts(max_starts));
            }
            let name =
                |own: &str| if uses[own] > 1 { format!("{own}_{}", index + 1) } else { own.to_owned() };
            let before = joined.first.0.len();
            for axis in &sweep.axes {
                let own = &sweep.first.0[axis.argument].name;
                let name = axis.name.replacen(own, &name(own), 1);
                joined.axes.push(Axis { name, argument: before + axis.argument, ..axis.clone() });
            }
            joined
                .first
                .0
                .extend(sweep.first.0.iter().map(|own| Argument { name: name(&own.name), ..own.clone() }));
        }
        joined.check_sets_of_rules()?;
        Ok(joined)
    }

    pub fn len(&self) -> usize {
        self.axes.iter().map(|axis| axis.values.len()).product()
    }

    pub fn arguments(&self, start: usize) -> Arguments {
        let mut arguments = self.first.clone();
        self.set(&mut arguments, start);
        arguments
    }

    /// Turns the arguments of any start of this sweep into those of `start`.
    pub fn set(&self, arguments: &mut Arguments, start: usize) {
        for (index, axis) in self.axes.iter().enumerate() {
            let value = self.value(index, start);
            let own = &mut arguments.0[axis.argument].value;
            if axis.is_numeric() {
                own.set(axis.place, value)
            } else {
                own.clone_from(&axis.choices[value as usize - 1])
            }
        }
    }

    /// The arguments as they were typed, with the numbers that sweep as ranges.
    pub fn as_typed(&self) -> Arguments {
        let mut arguments = self.first.clone();
        for axis in &self.axes {
            let argument = &mut arguments.0[axis.argument];
            argument.value = ParameterValue::Text(with_part(argument, axis.place, axis.typed()).join(","));
        }
        arguments
    }

    /// Puts a name in the place of an axis's value, in the arguments of a start.
    pub fn name_axis(&self, arguments: &mut Arguments, axis: usize, name: &str) {
        let Axis { argument, place, .. } = self.axes[axis];
        let argument = &mut arguments.0[argument];
        argument.value = ParameterValue::Words(with_part(argument, place, name.to_owned()));
    }

    /// The axis, if just one number sweeps.
    pub fn lone_number(&self) -> Option<&Axis> {
        self.axes.first().filter(|axis| self.axes.len() == 1 && axis.is_numeric())
    }

    /// The value that an axis has in a start, as it is typed.
    pub fn typed_value(&self, axis: usize, start: usize) -> String {
        let (choices, value) = (&self.axes[axis].choices, self.value(axis, start));
        if choices.is_empty() { value.to_string() } else { choices[value as usize - 1].to_string() }
    }

    /// The argument that an axis sweeps, as it is in a start.
    pub fn argument(&self, axis: usize, start: usize) -> Argument {
        self.arguments(start).0.swap_remove(self.axes[axis].argument)
    }

    /// The value that an axis has in a start.
    pub fn value(&self, axis: usize, start: usize) -> i64 {
        let values = &self.axes[axis].values;
        values[start / self.stride(axis) % values.len()]
    }

    fn stride(&self, axis: usize) -> usize {
        self.axes[axis + 1..].iter().map(|axis| axis.values.len()).product()
    }

    /// For each set of rules, the numbers of the starts that share it.
    pub fn batches(&self) -> impl Iterator<Item = Vec<usize>> + use<> {
        let starts = self.offsets(Scope::Start);
        self.offsets(Scope::Rules)
            .into_iter()
            .map(move |rules| starts.iter().map(|start| rules + start).collect())
    }

    /// A start's number is an offset of the rules plus an offset of the start.
    pub fn offsets(&self, scope: Scope) -> Vec<usize> {
        let mut offsets = vec![0];
        for (index, axis) in self.axes.iter().enumerate().filter(|(_, axis)| axis.scope == scope) {
            let stride = self.stride(index);
            let along = |offset: usize| (0..axis.values.len()).map(move |step| offset + step * stride);
            offsets = offsets.into_iter().flat_map(along).collect();
        }
        offsets
    }
}

/// The argument's members with `part` at `place`, or `part` alone.
fn with_part(argument: &Argument, place: Option<usize>, part: String) -> Vec<String> {
    let Some(place) = place else { return vec![part] };
    let mut parts: Vec<String> = argument.typed().split(',').map(str::to_owned).collect();
    parts[place] = part;
    parts
}

fn too_many_starts(limit: usize) -> Error {
    Error::limit(sentence!("sweep.sweep-more-starts", limit = thousands(limit)))
        .advise(sentence!("sweep.sweep-shorter-range-pattern"))
        .advise(sentence!("sweep.enough-memory-raise"))
}

fn read_assignments(parameters: &[Parameter], assignments: &[&str]) -> Result<Vec<Option<Assignment>>> {
    let mut given: Vec<Vec<&str>> = vec![Vec::new(); parameters.len()];
    let names = || parameters.iter().map(|parameter| &parameter.name);
    for text in assignments {
        let Some((name, value)) = text.split_once('=') else {
            let example = names().next().map_or("name", String::as_str);
            return Err(Error::input(sentence!("sweep.not-form-name", text))
                .advise(sentence!("sweep.write-without-spaces", example)));
        };
        let alike = |known: &String| known.replace('_', "-") == name.trim().replace('_', "-");
        let index = names().position(alike).ok_or_else(|| Error::unknown("parameter", name, names()))?;
        given[index].push(value);
    }
    let read = |(parameter, texts): (&Parameter, Vec<&str>)| {
        (!texts.is_empty()).then(|| assignment::read_all(parameter, &texts)).transpose()
    };
    parameters.iter().zip(given).map(read).collect()
}

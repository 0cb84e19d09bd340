//! From Python's values to positions, and back in the types that they came in.

use std::hash::{Hash, Hasher};

use gametree::unstable::{Element, Elements, Literal, Notation, ScriptPosition};
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFrozenSet, PyInt, PyList, PySet, PyString, PyTuple};

use crate::failures::{Answer, Failure, exception};

/// What a value inside an object counts as, towards the limits on memory.
const BYTES_PER_VALUE: usize = 16;

/// The first two of `Objects.makers`.
const LIST: usize = 0;
const SET: usize = 1;

/// A list is the same position as a tuple, as in a `.star` file, and a set the same as a frozenset.
#[derive(Clone, Default)]
pub struct Position {
    pub literal: Literal,
    /// `None` where the literal says all.
    extras: Option<Box<Extras>>,
}

#[derive(Clone, Default)]
struct Extras {
    /// The tuples and objects that were of another type: each one's number among all, and its maker.
    makers: Vec<(usize, usize)>,
    values_in_objects: usize,
    can_change: bool,
    /// Of a position that has fallen apart, in the order of the literal.
    parts: Vec<Position>,
}

impl Position {
    /// Whether each function needs a copy of its own.
    pub fn can_change(&self) -> bool {
        self.extras.as_ref().is_some_and(|extras| extras.can_change)
    }

    fn note_maker(&mut self, place: usize, maker: usize) {
        let extras = self.extras.get_or_insert_default();
        extras.makers.push((place, maker));
        extras.can_change |= maker == LIST || maker == SET;
    }
}

impl ScriptPosition for Position {
    fn literal(&self) -> &Literal {
        &self.literal
    }

    #[inline]
    fn parts(&self) -> Option<Vec<Self>> {
        let literals = self.literal.parts()?;
        Some(match &self.extras {
            Some(extras) => extras.parts.clone(),
            None => literals.into_iter().map(Self::from).collect(),
        })
    }

    fn of_parts(parts: Vec<Self>) -> gametree::Result<Self> {
        if parts.iter().all(|part| part.extras.is_none()) {
            return Literal::of_parts(parts.into_iter().map(|part| part.literal).collect()).map(Self::from);
        }
        let mut parts: Vec<Self> =
            parts.into_iter().flat_map(|part| part.parts().unwrap_or_else(|| vec![part])).collect();
        let literal = Literal::of_parts(parts.iter().map(|part| part.literal.clone()).collect())?;
        let Some(order) = literal.parts() else { return Ok(parts.swap_remove(0)) };
        parts.sort_by_cached_key(|part| order.iter().position(|other| *other == part.literal));
        let values_in_objects =
            parts.iter().flat_map(|part| &part.extras).map(|its| its.values_in_objects).sum();
        Ok(Self { literal, extras: Some(Box::new(Extras { parts, values_in_objects, ..Extras::default() })) })
    }
}

impl From<Literal> for Position {
    fn from(literal: Literal) -> Self {
        Self { literal, extras: None }
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.literal == other.literal
    }
}

impl Eq for Position {}

/// The limits measure a position by what it feeds a hasher.
impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.literal.hash(hasher);
        for _ in 0..self.extras.as_ref().map_or(0, |extras| extras.values_in_objects) {
            hasher.write(&[0; BYTES_PER_VALUE]);
        }
    }
}

/// The positions of one game. What a literal cannot hold is kept by a `gametree._objects.Objects`.
#[pyclass(frozen, module = "gametree._native")]
pub struct Positions {
    objects: Py<PyAny>,
    /// Parts of `objects`, which are read without a call.
    unchangeable: Py<PyDict>,
    values: Py<PyList>,
    makers: Py<PyList>,
}

#[pymethods]
impl Positions {
    #[new]
    pub fn new(py: Python<'_>) -> PyResult<Self> {
        let objects = py.import("gametree._objects")?.call_method0("Objects")?;
        Ok(Self {
            unchangeable: objects.getattr("unchangeable")?.cast_into()?.unbind(),
            values: objects.getattr("values")?.cast_into()?.unbind(),
            makers: objects.getattr("makers")?.cast_into()?.unbind(),
            objects: objects.unbind(),
        })
    }

    /// The value's spelling in a game that starts with the likes of `start`.
    fn spell(this: &Bound<'_, Self>, value: &Bound<'_, PyAny>, start: &Bound<'_, PyAny>) -> PyResult<String> {
        let position = |value| {
            this.get().position(value).map_err(|failure| match failure {
                Failure::Raised(raised) => raised,
                Failure::Refused(error) => exception(this.py(), &error),
            })
        };
        Ok(Self::spelling(this, &position(value)?, Notation::of(&position(start)?.literal)))
    }
}

impl Positions {
    pub fn has_objects(&self, py: Python<'_>) -> bool {
        !self.values.bind(py).is_empty()
    }

    pub fn spelling(this: &Bound<'_, Self>, position: &Position, notation: Notation) -> String {
        notation.spell_with(&position.literal, &|number| {
            let spelling = this.get().objects.bind(this.py()).call_method1("spelling", (number, this));
            // A spelling cannot fail, so an object whose `repr` does goes by its number.
            spelling.and_then(|text| text.extract()).unwrap_or_else(|_| format!("#{number}"))
        })
    }

    #[inline]
    pub fn position(&self, value: &Bound<'_, PyAny>) -> Answer<Position> {
        let mut position = Position::default();
        if let Some(number) = small_number(value) {
            position.literal.push_number(number);
            return Ok(position);
        }
        self.push(value, &mut position, &mut 0, 0)?;
        match position.literal.parts() {
            None => Ok(position),
            Some(parts) if position.extras.is_none() => Ok(Literal::of_parts(parts)?.into()),
            Some(_) => {
                let parts = value.try_iter()?.skip(1).map(|part| self.position(&part?));
                Ok(Position::of_parts(parts.collect::<Answer<_>>()?)?)
            }
        }
    }

    /// `places` counts the tuples and objects so far. The literal limits the depth.
    fn push(
        &self,
        value: &Bound<'_, PyAny>,
        into: &mut Position,
        places: &mut usize,
        depth: usize,
    ) -> Answer<()> {
        if let Ok(tuple) = value.cast_exact::<PyTuple>() {
            *places += 1;
            into.literal.push_tuple(tuple.len(), depth)?;
            for member in tuple.iter_borrowed() {
                match small_number(&member) {
                    Some(number) => into.literal.push_number(number),
                    None => self.push(&member, into, places, depth + 1)?,
                }
            }
        } else if let Ok(text) = value.cast_exact::<PyString>() {
            into.literal.push_text(text.to_str()?)?;
        } else if value.is_exact_instance_of::<PyInt>() {
            into.literal.push_big(&value.extract()?)?;
        } else if let Ok(flag) = value.cast_exact::<PyBool>() {
            into.literal.push_flag(flag.is_true());
        } else if value.is_none() {
            into.literal.push_none();
        } else if let Ok(list) = value.cast_exact::<PyList>() {
            into.note_maker(*places, LIST);
            self.push(&list.to_tuple(), into, places, depth)?;
        } else if let Ok(set) = value.cast_exact::<PySet>() {
            into.note_maker(*places, SET);
            self.push(&value.py().get_type::<PyFrozenSet>().call1((set,))?, into, places, depth)?;
        } else {
            self.push_other(value, into, places, depth)?;
        }
        Ok(())
    }

    /// What `Objects.keep` has said of an equal value that cannot be changed.
    fn known<'py>(&self, value: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let Some(of_its_type) = self.unchangeable.bind(value.py()).get_item(value.get_type())? else {
            return Ok(None);
        };
        match of_its_type.cast::<PyDict>()?.get_item(value) {
            // A frozen dataclass may hold a list, and then has no hash.
            Err(raised) if raised.is_instance_of::<PyTypeError>(value.py()) => Ok(None),
            found => found,
        }
    }

    fn push_other(
        &self,
        value: &Bound<'_, PyAny>,
        into: &mut Position,
        places: &mut usize,
        depth: usize,
    ) -> Answer<()> {
        let py = value.py();
        let objects = self.objects.bind(py);
        let kept =
            self.known(value)?.map_or_else(|| objects.call_method1(intern!(py, "keep"), (value,)), Ok)?;
        if kept.is_none() {
            let (plain, maker): (Bound<'_, PyAny>, Option<usize>) =
                objects.call_method1(intern!(py, "plain"), (value,))?.extract()?;
            maker.into_iter().for_each(|maker| into.note_maker(*places, maker));
            return self.push(&plain, into, places, depth);
        }
        let (number, size, copier): (i32, usize, Option<usize>) = kept.extract()?;
        into.literal.push_object(number, size)?;
        copier.into_iter().for_each(|copier| into.note_maker(*places, copier));
        let extras = into.extras.get_or_insert_default();
        extras.values_in_objects += size;
        extras.can_change |= copier.is_some();
        *places += 1;
        Ok(())
    }

    pub fn value<'py>(&self, py: Python<'py>, position: &Position) -> PyResult<Bound<'py, PyAny>> {
        let makers = position.extras.as_ref().map_or(&[][..], |extras| &extras.makers);
        self.next_value(py, &mut Reading { rest: position.literal.elements(), makers, places: 0 })
    }

    fn next_value<'py>(&self, py: Python<'py>, reading: &mut Reading<'_>) -> PyResult<Bound<'py, PyAny>> {
        let (maker, plain) = match reading.rest.read() {
            Element::None => return Ok(py.None().into_bound(py)),
            Element::Flag(flag) => return Ok(PyBool::new(py, flag).to_owned().into_any()),
            Element::Number(number) => return Ok(PyInt::new(py, number).into_any()),
            Element::Big(number) => return Ok(number.into_pyobject(py)?.into_any()),
            Element::Text(text) => return Ok(PyString::new(py, text).into_any()),
            Element::Object(number) => {
                (reading.next_maker(), self.values.bind(py).get_item(number as usize)?)
            }
            Element::Tuple(length) => {
                let maker = reading.next_maker();
                let mut members = Vec::with_capacity(length);
                for _ in 0..length {
                    members.push(self.next_value(py, reading)?);
                }
                if maker == Some(LIST) {
                    return Ok(PyList::new(py, members)?.into_any());
                }
                (maker, PyTuple::new(py, members)?.into_any())
            }
        };
        match maker {
            Some(maker) => self.makers.bind(py).get_item(maker)?.call1((plain,)),
            None => Ok(plain),
        }
    }
}

struct Reading<'a> {
    rest: Elements<'a>,
    makers: &'a [(usize, usize)],
    places: usize,
}

impl Reading<'_> {
    /// The maker of the tuple or object that has just begun.
    fn next_maker(&mut self) -> Option<usize> {
        self.places += 1;
        let (&(_, maker), rest) =
            self.makers.split_first().filter(|((place, _), _)| place + 1 == self.places)?;
        self.makers = rest;
        Some(maker)
    }
}

#[inline]
fn small_number(value: &Bound<'_, PyAny>) -> Option<i32> {
    value.is_exact_instance_of::<PyInt>().then(|| value.extract().ok()).flatten()
}

//! Counts the numbers below a limit. Buckets of equal width are quicker to make than a sorted list.

use std::ops::Range;

pub struct Buckets {
    least: f64,
    per_point: f64,
    /// Where each bucket begins in `numbers`, and where the last one ends.
    starts: Vec<u32>,
    numbers: Vec<f64>,
}

impl Buckets {
    /// `span` should hold the numbers. It affects only the speed.
    pub fn new(numbers: impl ExactSizeIterator<Item = f64> + Clone, span: &Range<f64>) -> Self {
        let (count, least) = (numbers.len(), span.start);
        let per_point = count as f64 / (span.end - least + 1.0);
        let mut buckets = Self { least, per_point, starts: vec![0; count + 2], numbers: vec![0.0; count] };
        for number in numbers.clone() {
            let bucket = buckets.bucket_of(number);
            buckets.starts[bucket] += 1;
        }
        let mut total = 0;
        for start in &mut buckets.starts {
            total += *start;
            *start = total;
        }
        for number in numbers {
            let bucket = buckets.bucket_of(number);
            buckets.starts[bucket] -= 1;
            buckets.numbers[buckets.starts[bucket] as usize] = number;
        }
        buckets
    }

    #[inline]
    fn bucket_of(&self, number: f64) -> usize {
        (((number - self.least) * self.per_point) as u32 as usize).min(self.numbers.len())
    }

    /// How many numbers are below `limit`, where `is_below` says what that means.
    #[inline]
    pub fn count(&self, limit: f64, is_below: impl Fn(&f64, &f64) -> bool) -> usize {
        let bucket = self.bucket_of(limit);
        let (start, end) = (self.starts[bucket] as usize, self.starts[bucket + 1] as usize);
        start + self.numbers[start..end].iter().filter(|number| is_below(number, &limit)).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_exact_with_ties_and_outside_the_span() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..60 {
            let numbers: Vec<f64> = (0..length).map(|_| f64::from(random.i32(-30..30)) / 2.0).collect();
            let buckets = Buckets::new(numbers.iter().copied(), &(-10.0..10.0));
            for limit in (-32..32).map(|halves| f64::from(halves) / 2.0) {
                for is_below in [f64::lt, f64::le] {
                    let expected = numbers.iter().filter(|number| is_below(number, &limit)).count();
                    assert_eq!(buckets.count(limit, is_below), expected);
                }
            }
        }
    }
}

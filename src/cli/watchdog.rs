//! The last resort against a rule file whose built-in functions take time or memory that is not counted.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;

use crate::base::error::Error;
use crate::base::monitor::Monitor;
use crate::base::sentence::{Sentence, sentence};
use crate::graph::Search;

const LIMITS: Limits = Limits {
    call: Duration::from_secs(4),
    // Unoptimised, the same counted work takes some 30 times as long.
    total: Duration::from_secs(if cfg!(debug_assertions) { 9 * 30 } else { 9 }),
    megabytes: 512,
};
const TICK: Duration = Duration::from_millis(10);

struct Limits {
    /// Processor time for one call.
    call: Duration,
    /// Processor time for a request with the default limit on work.
    total: Duration,
    /// Growth of the process during one call.
    megabytes: usize,
}

/// A monitor for one request's [`Host`](crate::unstable::Host), watched by a thread for as long as it is in use.
pub fn watchdog() -> Arc<Monitor> {
    watch(LIMITS)
}

fn watch(limits: Limits) -> Arc<Monitor> {
    let monitor = Arc::new(Monitor::default());
    let watched = Arc::downgrade(&monitor);
    // Where no thread can be had, the counted limits still hold.
    let _ = thread::Builder::new().spawn(move || {
        let (mut busy, mut passed) = (Duration::ZERO, Duration::ZERO);
        let (mut last_call, mut early_in_call) = (0, None);
        loop {
            let (wall, processor) = (Instant::now(), ProcessTime::try_now());
            thread::sleep(TICK);
            let Some(monitor) = watched.upgrade() else { return };
            if monitor.is_running.load(Relaxed) {
                busy += processor.and_then(|start| start.try_elapsed()).unwrap_or(TICK);
                passed += wall.elapsed();
            }
            // Waiting for a processor or a pipe does not count, nor do several threads count twice.
            let spent = busy.min(passed);
            let raised = monitor.max_work.load(Relaxed) as f64 / Search::default().max_effort() as f64;
            let deadline = limits.total.mul_f64(raised.max(1.0));
            if spent > deadline {
                monitor.stop.get_or_init(|| {
                    let raise = sentence!("watchdog.try-smaller-start");
                    too_slow(deadline, sentence!("watchdog.all-positions")).advise(raise)
                });
            }
            // Between calls the graph grows, which is not the file's doing.
            let call = monitor.call.load(Relaxed);
            if call != std::mem::replace(&mut last_call, call) || call.is_multiple_of(2) {
                early_in_call = None;
                continue;
            }
            let size = memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem);
            let (spent_before, first_size) = *early_in_call.get_or_insert((spent, size));
            if size.saturating_sub(first_size) >> 20 >= limits.megabytes {
                monitor.stop.get_or_init(|| too_large(limits.megabytes));
            } else if spent - spent_before > limits.call {
                monitor.stop.get_or_init(|| too_slow(limits.call, sentence!("watchdog.stretch")));
            }
        }
    });
    monitor
}

fn too_slow(limit: Duration, span: Sentence) -> Error {
    Error::limit(sentence!("watchdog.rule-file-passes", seconds = limit.as_secs(), span))
        .advise(sentence!("watchdog.searching-long-list"))
}

fn too_large(megabytes: usize) -> Error {
    Error::limit(sentence!("watchdog.rule-file-passes-limit", megabytes))
        .advise(sentence!("watchdog.look-large-dicts"))
}

#[cfg(feature = "rule-files")]
#[cfg(test)]
mod tests {
    use super::*;
    use crate::request::{Command, Host, Request, run};

    const MOMENT: Duration = Duration::from_millis(50);

    fn refusal(limits: Limits, moves: &str) -> String {
        let text = format!(
            "XS = [0] * 100000\nD = dict(enumerate(XS[:10000]))\nstart = lambda: 1\nmoves = lambda n: {moves}"
        );
        let files = vec![(std::path::PathBuf::from("g.star"), text.into_bytes())];
        let request =
            Request { command: Command::Solve, game: vec!["g.star".to_owned()], options: Vec::new() };
        run(&request, &Host { monitor: Some(watch(limits)), ..Host::new(&files) }).unwrap_err().to_string()
    }

    #[test]
    fn uncounted_time_meets_a_deadline() {
        let message = refusal(Limits { call: MOMENT, ..LIMITS }, "[i for i in range(1, 9999) if i in XS]");
        assert!(message.contains("seconds at a stretch"), "{message}");
        let message = refusal(Limits { total: MOMENT, ..LIMITS }, "[] if n in XS else [n + 1]");
        assert!(message.contains("seconds for all positions"), "{message}");
    }

    #[test]
    fn uncounted_memory_meets_the_guard() {
        let message =
            refusal(Limits { megabytes: 16, call: LIMITS.total, ..LIMITS }, "[dict(D) for i in range(5000)]");
        assert!(message.contains("16 MB of memory in one call"), "{message}");
    }
}

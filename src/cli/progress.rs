//! A spinner on the terminal, for work that lasts over a second.

use std::io::IsTerminal;
use std::sync::Arc;
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::graph::Watcher;

const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(120);

pub struct Progress(ProgressBar);

impl Progress {
    pub fn start() -> Self {
        let bar = ProgressBar::hidden();
        if std::io::stderr().is_terminal() {
            let waiting = bar.clone();
            std::thread::spawn(move || {
                std::thread::sleep(PATIENCE);
                if !waiting.is_finished() {
                    let style = ProgressStyle::with_template("{spinner} {wide_msg} {elapsed}");
                    waiting.set_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
                    waiting.set_draw_target(ProgressDrawTarget::stderr());
                    waiting.enable_steady_tick(TICK);
                }
            });
        }
        Self(bar)
    }

    pub fn watcher(&self) -> Watcher {
        let bar = self.0.clone();
        Arc::new(move |positions, moves| {
            bar.set_message(format!(
                "working: {} positions, {} moves",
                HumanCount(positions as u64),
                HumanCount(moves as u64)
            ));
            Ok(())
        })
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

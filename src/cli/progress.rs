//! A spinner on the terminal, for work that lasts over a second.

use std::io::IsTerminal;
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};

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

    pub fn reporter(&self) -> impl Fn(usize, usize) + Send + Sync + 'static {
        let bar = self.0.clone();
        move |positions, moves| {
            bar.set_message(format!(
                "exploring: {} positions, {} moves",
                HumanCount(positions as u64),
                HumanCount(moves as u64)
            ));
        }
    }

    pub fn say(&self, stage: &'static str) {
        self.0.set_message(stage);
    }

    pub fn stop(&self) {
        self.0.finish_and_clear();
    }
}

//! The growth chart: the tree's size against the graph's, over a sweep or depth by depth.

use super::pruned::rules_of_search;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::present::counts;
use crate::present::figure::{Body, Chart, Figure, Frame, Panel, Series};
use crate::present::options::Part;
use crate::present::subject::Subject;
use crate::solve::pruning::SearchCost;
use crate::solve::{Count, Effort, first_levels};

pub fn growth(subject: &Subject<'_>) -> Result<Figure> {
    let (language, analysis) = (subject.language, subject.analysis);
    let (mut searched, mut cost): (Vec<(i64, Count)>, _) = (Vec::new(), None);
    let (x_label, sizes): (String, Vec<(i64, Count, Count)>) = match &analysis.sweep.axes[..] {
        _ if analysis.len() == 1 || analysis.is_whole_graph() => {
            let effort = &mut Effort::new(analysis.search.max_moves);
            cost = subject
                .options
                .pruned
                .then(|| counts::search_by_depth(subject, subject.start, effort))
                .transpose()?;
            searched.extend((0..).zip(cost.iter().flat_map(|cost| &cost.visited).map(|&nodes| nodes.into())));
            let levels = (0..).zip(first_levels(subject.start).0);
            (
                language.text("column.depth"),
                levels.map(|(x, level)| (x, level.nodes, level.positions.into())).collect(),
            )
        }
        [axis] if axis.is_numeric() => {
            subject
                .check_size(analysis.len(), 0, || sentence!("growth.chart-points", count = analysis.len()))?;
            let all = counts::sizes(subject)?;
            searched.extend(
                axis.values
                    .iter()
                    .zip(&all)
                    .filter_map(|(&x, sizes)| Some((x, sizes.search.as_ref()?.leaves.clone()))),
            );
            let counts = axis.values.iter().zip(all.into_iter().map(|sizes| sizes.counts));
            (
                subject.axis_names().remove(0),
                counts.map(|(&x, counts)| (x, counts.nodes.clone(), counts.positions().into())).collect(),
            )
        }
        _ => {
            return Err(Error::input(sentence!("growth.growth-chart-room"))
                .advise(sentence!("growth.fix-others-ask")));
        }
    };
    let series = |key: &str, counts: Vec<(i64, &Count)>| {
        let finite: Vec<(i64, &Count)> =
            counts.into_iter().filter(|(_, count)| **count != Count::Infinite).collect();
        let &(x, last) = finite.last()?;
        let last = language.say(
            "chart.last",
            &[("n", &language.number(last.within_digits(7))), ("name", &x_label), ("x", &x)],
        );
        Some(Series {
            name: language.text(key),
            points: finite.iter().map(|(x, count)| (*x, count.log10())).collect(),
            last,
        })
    };
    let tree = series("column.tree_nodes", sizes.iter().map(|(x, nodes, _)| (*x, nodes)).collect());
    let graph = series("column.positions", sizes.iter().map(|(x, _, positions)| (*x, positions)).collect());
    let read = series(
        if analysis.len() == 1 || analysis.is_whole_graph() {
            "column.nodes_visited"
        } else {
            "column.leaves_read"
        },
        searched.iter().map(|(x, count)| (*x, count)).collect(),
    );
    let chart = Chart {
        x_label,
        y_label: language.text("chart.size"),
        series: tree.into_iter().chain(graph).chain(read).collect(),
    };

    let mut frame =
        Frame { panels: vec![Panel { caption: None, body: Body::Chart(chart) }], ..Frame::default() };
    frame.title = subject.options.shows(Part::Title, true).then(|| subject.title());
    frame.lead.extend(subject.options.shows_in_heading(Part::Verdict).then(|| language.text("chart.lead")));
    if sizes.iter().any(|(_, nodes, _)| *nodes == Count::Infinite) {
        frame.notes.push(language.text("chart.infinite"));
    }
    if analysis.len() == 1 {
        let counts = analysis.counts_of(subject.start)?;
        let [nodes, games] = [("count.nodes", &counts.nodes), ("count.games", &counts.leaves)]
            .map(|(key, count)| language.count(key, count.within_digits(12)));
        frame.notes.push(language.say("caption.tree", &[("nodes", &nodes), ("games", &games)]));
        frame.notes.extend(cost.map(|SearchCost { leaves, visited, .. }| {
            let (visited, read) = (language.number(visited.iter().sum::<usize>()), language.number(leaves));
            language.say("chart.searched", &[("visited", &visited), ("read", &read)])
        }));
        frame.notes.push(
            language.say(
                "caption.merged",
                &[("positions", &language.count("count.positions", counts.positions()))],
            ),
        );
    }
    frame.notes.extend(subject.options.pruned.then(|| rules_of_search(subject)));
    frame.notes.extend(analysis.search.horizon.map(|moves| language.count("sizes.horizon", moves)));
    Ok(Figure { name: subject.title(), frames: vec![frame] })
}

//! Runs that are recorded line by line, to be watched on the board.

use super::program::Call;
use super::testing::Tests;
use super::{Ending, Outcome, RecordedRun, Report, Status, When, words};
use crate::engine::Options;
use crate::i18n::{Lang, Phrase, Say};

const BUDGET_TO_WATCH: u32 = 200_000;
/// As in js/python/observer.py.
const MOST_EVENTS: usize = 10_000;

/// On the input nearest to `setup`, and on the one that failed.
pub async fn record(tests: &mut Tests, setup: &Options, report: &Report) -> [Option<RecordedRun>; 2] {
    let (assignment, chosen) = (tests.program.assignment, &tests.chosen);
    let nearest = chosen.only_input.clone().unwrap_or_else(|| assignment.nearest(setup, chosen.way));
    let failed = report.input.clone().filter(|failed| *failed != nearest);
    let mut runs = [None, None];
    for (run, input) in runs.iter_mut().zip([Some(nearest), failed]) {
        let Some(input) = input.filter(|_| !tests.program.is_dead) else { continue };
        let call = tests.program.call(&tests.chosen.entry, tests.chosen.way, &input);
        // An input that was tested has the verdict that it had then.
        let is_tested = report.input.as_ref() == Some(&input) && report.status != Status::Timeout;
        let budget = if is_tested { call.budget } else { call.budget.min(BUDGET_TO_WATCH) };
        let outcome = tests.program.ask(vec![Call { budget, is_recorded: true, ..call }]).await.pop();
        *run = outcome.map(|outcome| recorded(tests, input, outcome, report.status == Status::Passed));
    }
    runs
}

fn recorded(tests: &Tests, input: Options, outcome: Outcome, has_passed: bool) -> RecordedRun {
    let (judged, finding) = tests.judge(&input, &outcome);
    let call = tests.call_of(&input);
    let verdict = Phrase::new(|lang| match &finding {
        Some(_) if has_passed && outcome.ending == Ending::OutOfSteps => words::too_long_to_show(lang).into(),
        Some(finding) => finding.say(lang),
        None => {
            let work = judged.tally.as_ref().map(|work| work.say(lang)).unwrap_or_default();
            lang.paragraph(&[&words::is_right_on(lang, call.say(lang)), &work])
        }
    });
    let Outcome { mut events, frames, mut printed, .. } = outcome;
    // It ends before an illegal act has its effect.
    if let Some(end) = judged.illegal_act.and_then(|act| events.iter().position(|event| event.acts > act)) {
        printed = printed.chars().take(events[end].printed).collect();
        events.truncate(end);
    }
    events.truncate(MOST_EVENTS);
    let lengths = printed.split_inclusive('\n').map(|line| line.chars().count());
    let line_starts: Vec<usize> =
        lengths.scan(0, |start, length| Some(std::mem::replace(start, *start + length))).collect();
    let event_of = |when| {
        let next = match when {
            When::Act(act) => events.partition_point(|event| event.acts <= act),
            When::Line(line) => {
                let start = line_starts.get(line - 1).copied().unwrap_or(usize::MAX);
                events.partition_point(|event| event.printed <= start)
            }
            When::End => events.len(),
        };
        if next == events.len() { next } else { next.saturating_sub(1) }
    };
    // The squares of a grid are printed row by row, and not in the order of their jumps.
    let steps = judged.steps.iter().scan(0, |latest, step| {
        *latest = event_of(step.when).max(*latest);
        Some((*latest, step.made))
    });
    RecordedRun {
        steps: steps.collect(),
        input: input.merged(&judged.shown.without("moves")),
        call: if tests.chosen.entry.form.contains('(') { call.say(Lang::En) } else { "program.py".into() },
        status: finding.as_ref().map_or(Status::Passed, |finding| finding.status),
        line: finding.filter(|_| !has_passed).map_or(0, |finding| finding.place[0]),
        verdict,
        events,
        frames,
        printed,
    }
}

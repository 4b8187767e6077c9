//! Holds a program to one way on every input, and finds the smallest on which it fails.

use super::choice::{Chosen, Decision, choose, marked};
use super::entry::Entry;
use super::finding::Finding;
use super::program::{Call, Program};
use super::recording::record;
use super::{Channel, Ending, Fit, Judged, Judgement, Kind, Outcome, Report, Status, Takes, words};
use crate::engine::{Options, text};
use crate::i18n::{Lang, Phrase, Say};

/// Once endless or slow calls have used so many steps, the larger inputs count as not passed.
const PATIENCE: u32 = 300_000;
/// A command is started anew for each input, so only so many are tried in search of a smaller failure.
const MOST_COMMANDS_TO_NARROW: usize = 100;
const PRINTED_LINES_QUOTED: usize = 12;

/// What is to be judged.
pub enum Candidate {
    Python {
        source: String,
    },
    /// `most` is the largest size to try.
    Command {
        most: Option<u32>,
    },
    /// One output. Without `is_for_setup`, it has to show which position it is for.
    Output {
        is_for_setup: bool,
    },
}

pub async fn judge(mut program: Program, candidate: Candidate, setup: Options) -> Judgement {
    let fixed = Entry::new(Kind::Fixed, Takes::Nothing);
    let (entries, source, most) = match &candidate {
        Candidate::Python { source } => {
            let listing =
                program.run(Call { entry: None, arguments: String::new(), budget: 0, is_recorded: false }).await;
            if listing.ending != Ending::Returned {
                return Judgement { report: unloadable(&listing), ..Judgement::default() };
            }
            (Entry::read_all(&listing.returned), source.as_str(), None)
        }
        Candidate::Command { most } => {
            let command = Entry::new(Kind::Command, program.assignment.outline().takes);
            // A program of one size may still wait for an input, so it is given the one that it has had.
            let way = program.assignment.ways(&command)[0];
            let form = program.assignment.arguments(&program.assignment.probes(way)[0], way);
            (vec![command, Entry { form, ..fixed }], "", *most)
        }
        Candidate::Output { is_for_setup } => {
            (vec![Entry { name: "given".repeat((*is_for_setup).into()), ..fixed }], "", None)
        }
    };
    let is_command = !matches!(candidate, Candidate::Python { .. });
    let offer = |label: fn(Lang, String) -> String, name: &String| {
        (Phrase::new(|lang| label(lang, name.clone())), marked(source, name))
    };
    let report = match choose(&mut program, &entries, source, &setup).await {
        Decision::Test(chosen, others) => {
            let mut tests = Tests { program, chosen, is_command, is_growing: false };
            let mut report = tests.run(most).await;
            report.edits = others.iter().map(|name| offer(words::test_instead, name)).collect();
            let runs = if is_command { Default::default() } else { record(&mut tests, &setup, &report).await };
            return Judgement { report, runs };
        }
        Decision::Ask(names) => Report {
            edits: names.iter().map(|name| offer(words::test_this, name)).collect(),
            ..Report::error(Phrase::new(|lang| words::which_function(lang, lang.list(&names), &names[0])))
        },
        Decision::Nothing(outcome) => unreadable(&program, &outcome, is_command),
    };
    Judgement { report, ..Judgement::default() }
}

fn unloadable(outcome: &Outcome) -> Report {
    let Some(finding) = Finding::of(outcome, &Judged::default(), false) else { return Report::default() };
    let mended = Some(outcome.returned.clone()).filter(|mended| !mended.is_empty());
    let edits = mended.map(|mended| (Phrase::new(words::replace_strays), mended)).into_iter().collect();
    Report { status: finding.status, place: finding.place, edits, ..Report::error(Phrase::of(&finding)) }
}

fn unreadable(program: &Program, outcome: &Outcome, is_command: bool) -> Report {
    let lines: Vec<String> =
        outcome.printed.lines().take(PRINTED_LINES_QUOTED).map(|line| text::abridged(line, 100)).collect();
    let signature = program.assignment.outline().signature;
    Report {
        detail: Phrase::new(|lang| {
            if is_command { words::print_plainly(lang).into() } else { words::needs_solve(lang, signature) }
        }),
        printed: lines.join("\n"),
        ..Report::error(Phrase::new(if lines.is_empty() { words::gave_nothing } else { words::gave_no_answer }))
    }
}

pub struct Tests {
    pub program: Program,
    pub chosen: Chosen,
    is_command: bool,
    /// An input that passed took a good part of its budget, as no loop that is simply endless makes it do.
    is_growing: bool,
}

struct Failure {
    input: Options,
    finding: Finding,
    shown: Options,
}

/// What some inputs came to.
#[derive(Default)]
struct Tally {
    passed: usize,
    /// Free inputs that passed. They join `passed` once any other input does, so a starter or `pass` earns nothing.
    unearned: usize,
    excused: Vec<Failure>,
    first_failure: Option<Failure>,
    /// For the largest input that passed.
    work: Option<(Options, Phrase)>,
}

impl Tests {
    pub fn call_of(&self, input: &Options) -> Phrase {
        self.chosen.entry.call(&self.program.call(&self.chosen.entry, self.chosen.way, input).arguments)
    }

    pub fn judge(&self, input: &Options, outcome: &Outcome) -> (Judged, Option<Finding>) {
        let judged = self.program.assignment.judge(input, self.chosen.way, outcome);
        let mut finding = Finding::of(outcome, &judged, self.is_command);
        let is_out_of_time =
            outcome.ending == Ending::OutOfSteps || outcome.ending == Ending::Killed && self.is_command;
        if let Some(finding) = finding.as_mut().filter(|finding| finding.status == Status::Timeout && is_out_of_time)
            && let Some(slowness) = self.program.assignment.slowness(input, self.is_growing)
        {
            (finding.place, finding.message) = ([0, 0], slowness);
        }
        (judged, finding)
    }

    async fn run(&mut self, most: Option<u32>) -> Report {
        let (assignment, way) = (self.program.assignment, self.chosen.way);
        let inputs = self.chosen.only_input.clone().map_or_else(|| assignment.tests(way, most), |input| vec![input]);
        let mut tally = self.try_all(&inputs, false).await;
        // It does not refuse the smallest input, if it breaks down on all.
        if tally.passed == 0 && tally.first_failure.as_ref().is_none_or(|first| first.finding.status == Status::Error) {
            tally.first_failure = std::mem::take(&mut tally.excused).into_iter().next().or(tally.first_failure);
        }
        let is_smallest = self.narrow(&mut tally.first_failure, &inputs).await;
        let total = inputs.len() - tally.excused.len();
        let is_general = way.takes != Takes::Nothing;
        let mut report =
            Report { status: Status::Passed, passed: tally.passed, total, is_general, ..Report::default() };
        report.headline = Phrase::new(|lang| self.headline(&tally, total, is_smallest, lang));
        report.assumptions = self.assumptions(&tally.excused);
        let mut fault = Phrase::default();
        if let Some(Failure { input, finding, shown }) = tally.first_failure {
            fault = Phrase::of(&finding);
            (report.status, report.place, report.shown) = (finding.status, finding.place, input.clone().merged(&shown));
            report.input = Some(input);
        }
        // Beside a wrong answer, the work on some other input would only distract.
        let is_right_so_far = report.status == Status::Passed || report.status == Status::Timeout && self.is_growing;
        let work = tally.work.filter(|_| is_right_so_far && !self.is_command);
        report.detail = Phrase::new(|lang| {
            let work =
                work.as_ref().map(|(input, work)| words::work_on(lang, self.call_of(input).say(lang), work.say(lang)));
            lang.paragraph(&[&fault.say(lang), &work.unwrap_or_default()])
        });
        report
    }

    async fn try_all(&mut self, inputs: &[Options], stops_at_failure: bool) -> Tally {
        let (assignment, way) = (self.program.assignment, self.chosen.way);
        let (mut tally, mut done, mut wasted) = (Tally::default(), 0, 0);
        while done < inputs.len() && wasted < PATIENCE && !(stops_at_failure && tally.first_failure.is_some()) {
            self.program.progress = self.program.progress.max(done as f32 / inputs.len() as f32);
            for outcome in self.program.run_some(&self.chosen.entry, way, &inputs[done..]).await {
                let input = &inputs[done];
                done += 1;
                let (judged, finding) = self.judge(input, &outcome);
                let Some(finding) = finding else {
                    self.is_growing |= outcome.steps > assignment.budget(input, way) / 10;
                    tally.unearned += 1;
                    if tally.passed > 0 || !assignment.is_free(input) || !way.is_documented {
                        tally.passed += std::mem::take(&mut tally.unearned);
                    }
                    tally.work = judged.tally.map(|work| (input.clone(), work));
                    continue;
                };
                let has_no_answer = outcome.ending != Ending::Returned || judged.fit == Fit::Unreadable;
                let failure = Failure { input: input.clone(), finding, shown: judged.shown };
                if has_no_answer && way.takes != Takes::Nothing && assignment.excuses(input, way, &outcome) {
                    tally.excused.push(failure);
                    continue;
                }
                if outcome.was_stopped() {
                    wasted += if outcome.ending == Ending::OutOfSteps { outcome.steps } else { PATIENCE };
                }
                tally.first_failure.get_or_insert(failure);
            }
        }
        tally
    }

    /// Looks among the inputs that the tests passed over. Gives whether no smaller one fails.
    async fn narrow(&mut self, failure: &mut Option<Failure>, tested: &[Options]) -> bool {
        let Some(failed) = failure else { return true };
        let Some(mut smaller) = self.program.assignment.smaller(&failed.input, self.chosen.way) else { return false };
        smaller.retain(|input| !tested.contains(input) && self.chosen.only_input.is_none());
        let is_too_slow = failed.finding.status == Status::Timeout || smaller.len() > MOST_COMMANDS_TO_NARROW;
        if self.program.is_dead || self.is_command && is_too_slow {
            return smaller.is_empty();
        }
        if let Some(smallest) = self.try_all(&smaller, true).await.first_failure {
            *failed = smallest;
        }
        true
    }

    fn headline(&self, tally: &Tally, total: usize, is_smallest: bool, lang: Lang) -> String {
        let is_fixed = self.chosen.only_input.is_some();
        let Some(Failure { input, finding, .. }) = &tally.first_failure else {
            return match total {
                _ if is_fixed => words::one_run_passed(lang).into(),
                1 => words::only_input_passed(lang).into(),
                _ => words::all_passed(lang, total),
            };
        };
        let call = self.call_of(input).say(lang);
        let count = match tally.unearned {
            _ if is_fixed => return words::one_run_failed(lang).into(),
            0 => words::some_passed(lang, tally.passed, total),
            _ => words::earns_nothing(lang).into(),
        };
        let which = match (finding.status == Status::Timeout, is_smallest) {
            (false, true) => words::smallest_to_fail(lang, call),
            (false, false) => words::first_to_fail(lang, call),
            (true, true) => words::smallest_unfinished(lang, call),
            (true, false) => words::first_unfinished(lang, call),
        };
        lang.paragraph(&[&count, &which])
    }

    fn assumptions(&self, excused: &[Failure]) -> Vec<Phrase> {
        let Chosen { entry, way, only_input, .. } = &self.chosen;
        let mut all = Vec::new();
        let is_one_output = self.is_command && entry.kind == Kind::Fixed && entry.form.is_empty();
        if !way.is_documented && !is_one_output {
            all.push(Phrase::new(|lang| entry.assumption(lang)));
        }
        if let Some(input) = only_input {
            let options: Vec<String> =
                input.iter().map(|(name, value)| format!("{name}={}", text::excerpt(value))).collect();
            all.extend((!options.is_empty()).then(|| Phrase::new(|lang| words::judged_for(lang, lang.list(&options)))));
        } else if !way.is_documented && !self.is_command {
            all.push(Phrase::new(|lang| match way.channel {
                Channel::InPlace => "",
                Channel::Returned => words::read_returned(lang),
                Channel::Printed => words::read_printed(lang),
            }));
        }
        all.extend(self.program.assignment.assumption(*way).filter(|_| only_input.is_none()));
        if let Some(first) = excused.first() {
            let sentence = if first.finding.status == Status::Timeout { words::too_large } else { words::not_counted };
            let calls = |lang: Lang| lang.list(excused.iter().map(|each| self.call_of(&each.input).say(lang)));
            all.push(Phrase::new(|lang| sentence(lang, calls(lang))));
        }
        all.retain(|assumption| *assumption != Phrase::default());
        all
    }
}

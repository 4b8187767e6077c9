//! Chooses how a program is entered and read. Only small inputs have a say, so no reading can flatter a large one.

use super::entry::Entry;
use super::program::Program;
use super::{Ending, Fit, Kind, Outcome, Takes, Way};
use crate::engine::{Choice, Options};
use std::rc::Rc;

/// A function whose name has one of these in it is meant for the puzzle, where another may only be a helper.
const TELLING_NAMES: &[&str] =
    &["fib", "hanoi", "tower", "pascal", "triangle", "binom", "tour", "knight", "sort", "flag"];
/// The comment with which a student says which function to test.
const MARK: &str = "# test:";

/// How a program did on the probes, in one way.
pub struct Chosen {
    pub entry: Entry,
    pub way: Way,
    /// For a program of one size, the input that it answers.
    pub only_input: Option<Options>,
    fits: Vec<Fit>,
    /// Its answer differs from one input to another.
    responds: bool,
    /// How the first probe that broke down ended.
    breakdown: Option<Ending>,
    /// It broke down in a way that no other form of input would mend.
    has_own_error: bool,
}

pub enum Decision {
    /// With the other functions that would do as well.
    Test(Chosen, Vec<String>),
    /// These functions disagree.
    Ask(Vec<String>),
    /// Nothing that it does is an answer. This is its run as it is.
    Nothing(Rc<Outcome>),
}

impl Chosen {
    fn is_right(&self) -> bool {
        self.responds && self.fits.iter().all(|&fit| fit == Fit::Right)
    }

    fn is_readable(&self) -> bool {
        self.fits.iter().any(|&fit| fit > Fit::Unreadable)
    }

    /// A script that has answered would leave any further lines unread.
    fn needs_less_than(&self, other: &Entry) -> bool {
        let is_longer = other.form.strip_prefix(&self.entry.form).is_some_and(|rest| !rest.is_empty());
        other.kind == Kind::Script && is_longer && self.is_readable() && self.breakdown.is_none()
    }

    fn fits_the_puzzle(&self) -> bool {
        if self.way.is_documented {
            self.is_readable() || self.breakdown.is_some()
        } else {
            self.is_readable() && self.responds || self.has_own_error
        }
    }

    /// What the docs describe comes first, so that a program which follows them is never read in another way.
    fn rank(&self) -> (bool, bool, usize) {
        let points: usize = self.fits.iter().map(|&fit| [0, 1, 2, 6][fit as usize]).sum();
        (self.fits_the_puzzle(), self.fits_the_puzzle() && self.way.is_documented, 60 * points / self.fits.len().max(1))
    }
}

/// `source` with the comment that makes `function` the one to test.
pub fn marked(source: &str, function: &str) -> String {
    let others: Vec<&str> = source.trim_end().lines().filter(|line| !line.starts_with(MARK)).collect();
    format!("{}\n{MARK} {function}\n", others.join("\n"))
}

pub async fn choose(program: &mut Program, entries: &[Entry], source: &str, setup: &Options) -> Decision {
    let wanted = source.lines().rev().find_map(|line| Some(line.strip_prefix(MARK)?.trim()));
    let is_wanted = |entry: &&Entry| Some(entry.name.as_str()) == wanted;
    let has_wanted = entries.iter().any(|entry| is_wanted(&entry));
    let mut misfits = Vec::new();
    for &(_, kind) in Kind::NAMED {
        let of_kind: Vec<&Entry> =
            entries.iter().filter(|entry| entry.kind == kind && (!has_wanted || is_wanted(entry))).collect();
        let mut fitting = Vec::new();
        for alike in of_kind.chunk_by(|one, other| one.name == other.name) {
            match best_way(program, alike, setup).await {
                Some(best) if best.fits_the_puzzle() => fitting.push(best),
                misfit => misfits.extend(misfit),
            }
        }
        if let Some(decision) = decide(fitting) {
            return decision;
        }
    }
    let Some(own) = entries.iter().find(|entry| entry.kind == Kind::Fixed) else {
        return Decision::Nothing(Rc::default());
    };
    let way = program.assignment.ways(own)[0];
    let as_it_is = program.run(program.call(own, way, setup)).await;
    // An error that only our own guess at a call has caused is not the student's.
    let is_theirs = |misfit: &Chosen| match (misfit.entry.kind, misfit.breakdown) {
        (Kind::Solve, _) => true,
        (Kind::Command | Kind::Script, breakdown) => breakdown.is_some() || misfit.is_readable(),
        (_, Some(ending)) => {
            [ending, Ending::Returned].contains(&as_it_is.ending) && as_it_is.printed.is_empty()
                || ending == as_it_is.ending
        }
        (_, None) => misfit.is_readable() && as_it_is.ending == Ending::Returned,
    };
    misfits
        .into_iter()
        .find(is_theirs)
        .map_or(Decision::Nothing(as_it_is.clone()), |misfit| Decision::Test(misfit, Vec::new()))
}

fn decide(mut fitting: Vec<Chosen>) -> Option<Decision> {
    if fitting.first()?.entry.kind != Kind::Function {
        let best = fitting.into_iter().rev().max_by_key(Chosen::rank)?;
        return Some(Decision::Test(best, Vec::new()));
    }
    let has_telling_name =
        |chosen: &Chosen| TELLING_NAMES.iter().any(|part| chosen.entry.name.to_ascii_lowercase().contains(part));
    if fitting.iter().any(has_telling_name) {
        fitting.retain(|chosen| has_telling_name(chosen) || chosen.is_right());
    }
    let mut names: Vec<String> = fitting.iter().map(|chosen| chosen.entry.name.clone()).collect();
    if fitting.len() > 1 && !fitting.iter().all(Chosen::is_right) {
        return Some(Decision::Ask(names));
    }
    // The last is most often the improved one.
    names.pop();
    Some(Decision::Test(fitting.pop()?, names))
}

/// The earliest among equals. The plainest reading is tried on every entry before the next is.
async fn best_way(program: &mut Program, entries: &[&Entry], setup: &Options) -> Option<Chosen> {
    let ways_of = |&entry| program.assignment.ways(entry).into_iter().map(move |way| (entry, way));
    let mut ways: Vec<(&Entry, Way)> = entries.iter().flat_map(ways_of).collect();
    ways.sort_by_key(|(_, way)| (!way.is_documented, way.reading));
    let mut best: Option<Chosen> = None;
    for (entry, way) in ways {
        if best.as_ref().is_some_and(|best| best.needs_less_than(entry)) {
            continue;
        }
        let tried = match way.takes {
            Takes::Nothing => try_once(program, entry, way, setup).await,
            _ => try_on_probes(program, entry, way).await,
        };
        if tried.is_right() {
            return Some(tried);
        }
        if best.as_ref().is_none_or(|best| tried.rank() > best.rank()) {
            best = Some(tried);
        }
        if best.as_ref().is_some_and(|best| best.way.is_documented && best.fits_the_puzzle()) && !way.is_documented {
            break;
        }
    }
    best
}

async fn try_on_probes(program: &mut Program, entry: &Entry, way: Way) -> Chosen {
    let (mut fits, mut answers, mut breakdown) = (Vec::new(), Vec::new(), None);
    // A script is typed only text, but a function may have been given what it does not take.
    let own_errors = if entry.kind == Kind::Script { &["TypeError", "NameError"][..] } else { &["NoneType"] };
    let mut has_own_error = entry.kind != Kind::Command;
    for input in program.assignment.probes(way) {
        let outcome = program.run(program.call(entry, way, &input)).await;
        has_own_error &= outcome.ending == Ending::Raised && own_errors.iter().any(|name| outcome.text.contains(name));
        answers.push((outcome.answer(way.channel).to_owned(), outcome.acts.len()));
        if program.assignment.excuses(&input, way, &outcome) {
            continue;
        }
        let fit = program.assignment.judge(&input, way, &outcome).fit;
        if outcome.ending == Ending::Returned {
            fits.push(fit);
        } else {
            fits.push(Fit::Unreadable);
            breakdown = breakdown.or(Some(outcome.ending));
        }
        if outcome.was_stopped() {
            break;
        }
    }
    let responds = !fits.is_empty() && (answers.len() == 1 || answers.iter().any(|answer| *answer != answers[0]));
    Chosen { entry: entry.clone(), way, only_input: None, fits, responds, breakdown, has_own_error }
}

/// Takes the input that the output is right for, or else the likeliest that it can be read for.
async fn try_once(program: &mut Program, entry: &Entry, way: Way, setup: &Options) -> Chosen {
    let outcome = program.run(program.call(entry, way, setup)).await;
    let breakdown = Some(outcome.ending).filter(|&ending| ending != Ending::Returned);
    // For one output, the user may have said which position it is for.
    let guesses =
        if entry.name.is_empty() { program.assignment.guesses(setup, &outcome.printed) } else { vec![setup.clone()] };
    let mut best = (Fit::Unreadable, setup.clone());
    for input in guesses.into_iter().filter(|_| breakdown.is_none()) {
        let fit = program.assignment.judge(&input, way, &outcome).fit;
        if fit > best.0 {
            best = (fit, input);
        }
    }
    Chosen {
        entry: entry.clone(),
        way,
        only_input: Some(best.1),
        fits: vec![best.0],
        responds: true,
        breakdown,
        has_own_error: false,
    }
}

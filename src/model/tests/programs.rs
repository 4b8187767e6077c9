//! A student's program is judged outside its sandbox, whatever comes back from there.

use super::user::{User, assert_says, open};
use crate::engine::Options;
use crate::i18n::{Lang, Say};
use crate::model::Action;
use crate::model::jobs::{News, encode};
use crate::puzzles::ASSIGNMENTS;
use crate::teaching::checker::Pasteboard;
use crate::teaching::judge::{Call, Candidate, Ending, Judgement, Outcome, Report, Stage, Status, Trial};
use crate::teaching::python::{self, ProgramAction, ReadOnly};

/// A call's report in the form of js/python/observer.py: it returned `value`, having done `acts`.
fn report(value: &str, acts: &[[i32; 4]]) -> Vec<u8> {
    let acts: Vec<u8> = acts.as_flattened().iter().flat_map(|number| number.to_le_bytes()).collect();
    let parts: [&[u8]; 8] = [&[0; 20], &acts, b"", value.as_bytes(), value.as_bytes(), b"", b"", b""];
    parts.iter().flat_map(|part| [&(part.len() as u32).to_le_bytes(), *part].concat()).collect()
}

fn judge(puzzle: &str, candidate: Candidate, setup: Options, mut run: impl FnMut(&Call) -> Outcome) -> Judgement {
    let assignment = ASSIGNMENTS.iter().find(|assignment| assignment.outline().name == puzzle).unwrap();
    let (mut trial, mut outcomes) = (Trial::new(*assignment, candidate, setup), Vec::new());
    loop {
        match trial.step(outcomes) {
            Stage::Asking(calls, _) => outcomes = calls.iter().map(&mut run).collect(),
            Stage::Done(judgement) => return *judgement,
        }
    }
}

/// Plays the sandbox's part for a `solve` that `takes` something, and whose report on its arguments is `solve`'s.
fn answer_as(user: &mut User, takes: &str, mut solve: impl FnMut(&str) -> Vec<u8>) {
    let (id, request) = user.python.take().unwrap();
    let python = Candidate::Python { source: request.get("source").unwrap().into() };
    let setup = request.iter().filter_map(|(name, value)| Some((name.strip_prefix("setup.")?, value))).collect();
    let entries = format!("solve\t{takes}\tsolve\tsolve(§)\nfixed\tnothing\t\t");
    let judgement = judge(request.get("puzzle").unwrap(), python, setup, |call| {
        let reply = if call.entry == Some(0) { solve(&call.arguments) } else { report(&entries, &[]) };
        Outcome::read_all(&reply).remove(0)
    });
    user.act(Action::Job(id, News::Done(encode(&judgement).into())));
}

/// Presses Run on a `solve` with one parameter.
fn run(user: &mut User, solve: impl Fn(u32) -> Vec<u8>) {
    user.act(Action::lesson(ProgramAction::Run { source: "def solve(n): ...".into(), ticket: 1 }));
    answer(user, solve);
}

fn answer(user: &mut User, solve: impl Fn(u32) -> Vec<u8>) {
    answer_as(user, "size", |argument| solve(argument.parse().unwrap()));
}

/// A command that prints this for each size.
fn check(puzzle: &str, most: Option<u32>, printed: impl Fn(u32) -> String) -> Report {
    let run = |call: &Call| Outcome::of_command(Ending::Returned, printed(call.arguments.parse().unwrap()), "".into());
    judge(puzzle, Candidate::Command { most }, Options::default(), run).report
}

fn tower(discs: u32, [from, to, spare]: [char; 3]) -> String {
    let Some(smaller) = discs.checked_sub(1) else { return String::new() };
    format!("{}{from} -> {to}\n{}", tower(smaller, [from, spare, to]), tower(smaller, [spare, to, from]))
}

#[test]
fn the_smallest_input_that_fails_is_named() {
    let mut student = open("hanoi");
    run(&mut student, |_| report("None", &[[0, 2, 0, 2]]));
    let report = python::report(&student.model, 1).unwrap();
    assert_eq!((report.passed, report.input.unwrap().get("start")), (0, Some("AA")));
}

#[test]
fn a_wrong_value_is_shown_on_the_board() {
    let mut student = open("fibonacci");
    run(&mut student, |n| report(&n.min(1).to_string(), &[]));
    assert_says(&student.press("Show it on the board").status(), "F(3) is 2, but it gave 1");
}

#[test]
fn a_failure_is_narrowed_to_the_first_overflow() {
    let in_32_bits = |n| (0..n).fold((0, 1), |(a, b): (i32, i32), _| (b, a.wrapping_add(b))).0;
    let report = check("fibonacci", None, |n| format!("Enter n: F({n}) = {}", in_32_bits(n)));
    assert_eq!(report.input.as_ref().unwrap().get("n"), Some("47"));
    assert_says(&report.say(Lang::En), "overflow");
    assert_eq!(check("fibonacci", Some(46), |n| in_32_bits(n).to_string()).status, Status::Passed);
}

#[test]
fn a_reading_is_chosen_once_and_flatters_no_input() {
    let goal = |discs| if discs == 6 { ['A', 'B', 'C'] } else { ['A', 'C', 'B'] };
    let report = check("hanoi", None, |discs| tower(discs, goal(discs)));
    assert_eq!((report.passed, report.input.unwrap().get("start")), (9, Some("AAAAAA")));
}

#[test]
fn a_program_of_one_size_is_judged_once_and_one_that_refuses_a_disc_is_excused() {
    let fixed = check("hanoi", None, |_| tower(4, ['A', 'C', 'B']));
    assert_eq!((fixed.status, fixed.total, fixed.is_general), (Status::Passed, 1, false));
    let fussy = check("hanoi", None, |discs| if discs < 2 { "Too few!".into() } else { tower(discs, ['A', 'C', 'B']) });
    assert_eq!((fussy.status, fussy.total), (Status::Passed, 9));
}

#[test]
fn an_exercise_keeps_its_best_run_through_a_reload_and_a_course_site() {
    let mut student = open("fibonacci?mode=program");
    // Right for 0, 1 and 2.
    run(&mut student, |n| report(&n.min(1).to_string(), &[]));
    run(&mut student, |_| report("None", &[]));
    let mut resumed = open("fibonacci?mode=program");
    resumed.act(Action::Restore { saved: student.model.save(4096).unwrap(), trusted: true });
    for student in [resumed, student.reloaded(), student] {
        assert_eq!(student.stats(), "Score 12%");
    }
}

#[test]
fn inputs_that_the_starter_passes_count_only_beside_another() {
    let fibonacci = |n| (0..n).fold((0.0, 1.0), |(a, b): (f64, f64), _| (b, a + b)).0;
    let score = |solve: &dyn Fn(u32) -> f64| {
        let mut student = open("fibonacci?mode=program");
        run(&mut student, |n| report(&solve(n).to_string(), &[]));
        student.stats()
    };
    assert_eq!(score(&f64::from), "Score 0%");
    // The last two inputs are too long for a float.
    assert_eq!(score(&fibonacci), "Score 92%");
    assert_eq!(score(&|n| fibonacci(n.max(1))), "Score 88%");
}

#[test]
fn forged_reports_pass_nothing_and_break_nothing() {
    let mut rng = fastrand::Rng::with_seed(1);
    let puzzles =
        [("hanoi", "size"), ("flags", "list"), ("knight", "board"), ("pascal", "cell"), ("fibonacci", "size")];
    for (puzzle, takes) in puzzles {
        for _ in 0..10 {
            let mut student = open(puzzle);
            student.act(Action::lesson(ProgramAction::Run { source: "forged".into(), ticket: 1 }));
            let mut number = || [rng.i32(-2..6), rng.i32(..)][usize::from(rng.u8(..9) == 0)];
            answer_as(&mut student, takes, |_| report("123", &[(); 3].map(|()| [(); 4].map(|()| number()))));
            let report = python::report(&student.press("Last step").model, 1).unwrap();
            assert!(report.input.is_some(), "{puzzle}");
        }
    }
}

#[test]
fn without_python_the_draft_stays_and_the_paste_box_is_offered() {
    let mut student = open("flags?panel=program");
    student.act(Action::lesson(ProgramAction::Run { source: "def solve(flags): pass".into(), ticket: 1 }));
    let (id, _) = student.python.take().unwrap();
    student.act(Action::Job(id, News::Failed));
    assert!(student.widget::<Pasteboard>().is_some());
    assert_says(&student.panel(), "python/");
    assert_eq!(&*student.widget::<ReadOnly>().unwrap().0, "def solve(flags): pass");
    assert_eq!(student.reloaded().option("source"), "def solve(flags): pass");
}

#[test]
fn a_refused_file_leaves_the_draft_ready_to_run() {
    let mut student = open("fibonacci?mode=program");
    student.act(Action::lesson(ProgramAction::Open(Ok("#".repeat(20_001).into()))));
    assert_says(&student.panel(), "20,000");
    student.act(Action::lesson(ProgramAction::RunDraft));
    assert!(student.python.is_some());
}

#[test]
fn the_starter_code_earns_nothing() {
    let mut student = open("fibonacci?mode=program&starter=def solve(n): ...");
    run(&mut student, |n| report(&n.to_string(), &[]));
    assert_eq!((student.stats().as_str(), student.model.work().get("source")), ("Score 0%", None));
}

fn type_in(user: &mut User, source: &str) {
    user.act(Action::lesson(ProgramAction::Type(source.into())));
}

#[test]
fn starter_code_can_be_undone_even_after_a_reload() {
    let mut student = open("fibonacci?mode=program");
    type_in(&mut student, "mine");
    assert_eq!(student.press("Starter code").option("source"), "");
    assert_eq!(student.reloaded().press("Undo starter code").option("source"), "mine");
}

#[test]
fn a_hand_in_holds_the_best_run_and_the_newest_draft() {
    let mut student = open("fibonacci?mode=program");
    run(&mut student, |n| report(&n.min(1).to_string(), &[]));
    type_in(&mut student, "later");
    let work = student.model.work();
    assert_eq!((work.get("source"), work.get("best")), (Some("later"), Some("def solve(n): ...")));

    assert!(student.press("Hand in").model.page().share.unwrap().options.is_err(), "it waits for the run");
    answer(&mut student, |_| report("None", &[]));
    let mut teacher = student.hand_in();
    assert_eq!(teacher.option("source"), "def solve(n): ...");
    assert_eq!(teacher.press("Other draft").option("source"), "later");
}

#[test]
fn a_hand_in_promises_no_score_where_python_cannot_run() {
    let mut teacher = open("fibonacci?mode=program&source=mine");
    assert_says(&teacher.act(Action::lesson(ProgramAction::OutOfReach)).status(), "has no score");
}

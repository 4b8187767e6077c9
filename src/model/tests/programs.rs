//! A student's program is judged outside its sandbox, whatever comes back from there.

use super::user::{User, assert_says, open};
use crate::model::Action;
use crate::model::jobs::News;
use crate::teaching::checker::Pasteboard;
use crate::teaching::python::{self, ProgramAction, ReadOnly};

/// A call's report in the form of js/python/harness.py: it returned `text`, having done `acts`.
fn report(text: &str, acts: &[[i32; 4]]) -> Vec<u8> {
    let acts: Vec<u8> = acts.as_flattened().iter().flat_map(|number| number.to_le_bytes()).collect();
    let parts: [&[u8]; 7] = [&[0; 12], text.as_bytes(), b"", &acts, b"", b"", b""];
    parts.iter().flat_map(|part| [&(part.len() as u32).to_le_bytes(), *part].concat()).collect()
}

/// Presses Run on a `solve` with one parameter, whose report on each argument is `solve`'s.
fn run(user: &mut User, solve: impl Fn(u32) -> Vec<u8>) {
    user.act(Action::lesson(ProgramAction::Run { source: "def solve(n): ...".into(), ticket: 1 }));
    answer(user, solve);
}

fn answer(user: &mut User, solve: impl Fn(u32) -> Vec<u8>) {
    while let Some((id, request)) = user.python.take() {
        let answer = |call: &str| match call.split_once(' ') {
            Some((_, argument)) => solve(argument.parse().unwrap()),
            None => report("1", &[]),
        };
        let reply: Vec<u8> = request.get("calls").unwrap().lines().flat_map(answer).collect();
        user.act(Action::Job(id, News::Done(reply.into())));
    }
}

#[test]
fn the_smallest_input_that_fails_is_named() {
    let mut student = open("hanoi");
    run(&mut student, |_| report("None", &[[0, 2, 0, 2]]));
    let report = python::report(&student.model, 1).unwrap();
    assert_eq!((report.passed, report.input.unwrap().1.as_str()), (0, "solve(2)"));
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
    for puzzle in ["hanoi", "flags", "knight", "pascal", "fibonacci"] {
        for _ in 0..20 {
            let mut student = open(puzzle);
            student.act(Action::lesson(ProgramAction::Run { source: "forged".into(), ticket: 1 }));
            while let Some((id, request)) = student.python.take() {
                let mut number = || [rng.i32(-2..6), rng.i32(..)][usize::from(rng.u8(..9) == 0)];
                let forged = |_| report("123", &[(); 3].map(|()| [(); 4].map(|()| number())));
                let reply: Vec<u8> = request.get("calls").unwrap().lines().flat_map(forged).collect();
                student.act(Action::Job(id, News::Done(reply.into())));
            }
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

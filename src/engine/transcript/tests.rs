//! Legal and faulty runs, printed in random forms among random other lines, never get a wrong verdict.

use super::{Examined, Printed, Unreadable, examine};
use crate::engine::work::finish;
use crate::engine::{Budget, Count, Options, Puzzle};
use crate::i18n::{Lang, Say};
use crate::puzzles::{flags::Rope, hanoi::Hanoi, knight::Knight};
use fastrand::Rng;

const RUNS: u64 = 1500;

const HEADINGS: &[&str] = &[
    "Enter the number of disks: 3",
    "/usr/bin/python3.12 /home/sam/lab2/main.py",
    "C:\\Users\\sam\\source\\repos\\lab 2\\Debug\\lab2.exe",
    "PS D:\\cs101> java Main",
    "Assignment 2, question 4 (2026-03-14 10:15:02)",
    "=== RESTART: lab2.py ===",
    "The sequence of moves is:",
    "请输入数量：3",
    "Python 3.12.1 (main, Dec 7 2023, 20:45:44) [GCC 11.4.0] on linux",
    "------------------------",
];
const ENDINGS: &[&str] = &[
    "Process finished with exit code 0",
    "Total moves: 7",
    "Done in 0.002 s",
    "[Finished in 51ms]",
    "Press any key to continue . . .",
    "共移动 15 次",
    "BUILD SUCCESSFUL (total time: 0 seconds)",
];
const TRACES: &[&str] = &["", "", "", "depth = {n}", "  (checking…)", "calls so far: {n}", "---"];

/// `{n}` counts the lines, `{a}` and `{b}` are a move's two values, and `{c}` is a third where there is one.
const HANOI_FORMS: &[&str] = &[
    "Move disk {c} from {a} to {b}",
    "{n}. {a} -> {b}",
    "Step {n}: disk {c} moves from peg {a} to peg {b}",
    "Mover disco {c} de {a} a {b}",
    "Lege Scheibe {c} von {a} nach {b}.",
    "第{n}步：把{c}号盘从{a}移到{b}",
    "({a}, {b})",
    "{a}\t{b}",
    "{a} ==> {b}",
    "move to {b} from {a}",
    "[INFO] {a} → {b} (disc {c})",
];
const PEG_NAMES: &[[&str; 3]] = &[
    ["A", "B", "C"],
    ["a", "b", "c"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["X", "Y", "Z"],
    ["left", "middle", "right"],
    ["Source", "Auxiliary", "Destination"],
];
const FLAG_FORMS: &[&str] = &[
    "swap {a} and {b}",
    "swap({a}, {b})",
    "{n}: swapping index {a} with index {b}",
    "Exchange a[{a}] <-> a[{b}]",
    "交换 {a} 和 {b}",
    "Tausche {a} mit {b}",
    "{a} {b}",
    "({a}; {b})",
];
const KNIGHT_FORMS: &[&str] = &[
    "{c}",
    "{n}. {c}",
    "Move {n}: knight to {c}",
    "({a}, {b})",
    "[{b}, {a}]",
    "Step {n}: row {b}, column {a}",
    "x={a} y={b}",
    "第{n}步：({a},{b})",
];

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// One line for each of `values`, with whatever else a program and its console might add.
fn print(rng: &mut Rng, form: &str, values: &[[String; 3]]) -> String {
    let trace = pick(rng, TRACES);
    let mut lines: Vec<String> = (0..rng.usize(..3)).map(|_| pick(rng, HEADINGS).into()).collect();
    for (number, [a, b, c]) in (1..).zip(values) {
        let fill = |form: &str| form.replace("{n}", &number.to_string());
        lines.push(fill(form).replace("{a}", a).replace("{b}", b).replace("{c}", c));
        lines.extend((!trace.is_empty()).then(|| fill(trace)));
    }
    lines.extend((0..rng.usize(..3)).map(|_| pick(rng, ENDINGS).into()));
    lines.join(pick(rng, &["\n", "\r\n", "\n\n"]))
}

/// A best solution as it is, cut short, or with one move left out or put in.
fn attempt<P: Puzzle>(rng: &mut Rng, start: &P, stray: P::Move) -> Vec<P::Move> {
    let plan = finish(start.solve(Budget::STANDARD)).solution().expect("a solution");
    let mut moves = plan.list(0..Count::MAX);
    let place = rng.usize(moves.len() / 2..moves.len());
    match rng.usize(..6) {
        0 => moves.truncate(place),
        1 => drop(moves.remove(place)),
        2 => moves.insert(place, stray),
        _ => {}
    }
    moves
}

/// How many moves are legal, whether they solve it, and whether an illegal one follows.
fn truth<P: Puzzle>(start: &P, moves: &[P::Move]) -> (usize, bool, bool) {
    let mut position = start.clone();
    let legal = moves.iter().take_while(|&&step| position.play(step).is_ok()).count();
    (legal, position.is_solved(), legal < moves.len())
}

fn read<P: Printed>(options: &Options, printed: &str) -> Examined<P> {
    finish(examine::<P>(options, printed)).expect("text within the limits")
}

/// `case` gives a task, the moves that were made, and what was printed.
fn hold<P: Printed>(case: impl Fn(&mut Rng) -> (Options, Vec<P::Move>, String)) {
    let (mut wrong, mut refused) = (Vec::new(), Vec::new());
    for seed in 0..RUNS {
        let (options, moves, printed) = case(&mut Rng::with_seed(seed));
        let expected = truth(&P::from_options(&options).unwrap(), &moves);
        let Examined { replay, unreadable, .. } = read::<P>(&options, &printed);
        let found = (replay.moves.len(), replay.solved, replay.illegal.is_some());
        match unreadable {
            Some((_, why)) => refused.push(format!("seed {seed}: {}\n{printed}", why.say(Lang::default()))),
            None if found != expected => wrong.push(format!("seed {seed}: {found:?}, not {expected:?}\n{printed}")),
            None => {}
        }
    }
    let first = |cases: &[String]| cases.iter().take(4).cloned().collect::<Vec<_>>().join("\n\n");
    assert!(wrong.is_empty(), "{} wrong verdicts:\n{}", wrong.len(), first(&wrong));
    assert!(refused.len() as u64 <= RUNS / 50, "{} refused:\n{}", refused.len(), first(&refused));
}

#[test]
fn hanoi_in_any_form() {
    hold::<Hanoi>(|rng| {
        let options = Options::default().with("discs", rng.usize(3..=5));
        let mut position = Hanoi::from_options(&options).unwrap();
        let stray = Hanoi::parse_moves(pick(rng, &["AB", "BC", "CA"])).unwrap()[0];
        let moves = attempt(rng, &position, stray);
        let names = pick(rng, PEG_NAMES);
        let mut values = Vec::new();
        for &step in &moves {
            let disc = position.stacks().top(step.from).unwrap_or(1);
            values.push([
                names[usize::from(step.from.0)].into(),
                names[usize::from(step.to.0)].into(),
                disc.to_string(),
            ]);
            let _ = position.play(step);
        }
        let form = pick(rng, HANOI_FORMS);
        (options, moves, print(rng, form, &values))
    });
}

#[test]
fn flags_in_any_form() {
    hold::<Rope>(|rng| {
        let flags: String = (0..rng.usize(6..14)).map(|_| pick(rng, &['r', 'w', 'b'])).collect();
        // These ends have to be swapped, so a 0 shows where places count from 0.
        let options = Options::default().with("flags", format!("rrw{flags}wbb"));
        let start = Rope::from_options(&options).unwrap();
        let moves = attempt(rng, &start, Rope::parse_moves("4-7").unwrap()[0]);
        let base = if moves.iter().any(|swap| swap.left == 0) { rng.usize(..2) } else { 1 };
        let place = |place: usize| (place + base).to_string();
        let values: Vec<_> = moves.iter().map(|swap| [place(swap.left), place(swap.right), String::new()]).collect();
        let form = pick(rng, FLAG_FORMS);
        (options, moves, print(rng, form, &values))
    });
}

#[test]
fn a_knight_in_any_form() {
    hold::<Knight>(|rng| {
        let options = Options::default().with("size", pick(rng, &["5", "6", "6x5"])).with("start", "a1");
        let start = Knight::from_options(&options).unwrap();
        let moves = attempt(rng, &start, Knight::parse_moves("c3").unwrap()[0]);
        let base = rng.u16(..2);
        let path = start.path().iter().chain(&moves);
        let values: Vec<_> = path
            .map(|square| [(square.x + base).to_string(), (square.y + base).to_string(), square.to_string()])
            .collect();
        let form = pick(rng, KNIGHT_FORMS);
        (options, moves, print(rng, form, &values))
    });
}

fn refusal<P: Printed>(options: &[(&str, &str)], printed: &str) -> Option<Unreadable> {
    read::<P>(&options.iter().copied().collect(), printed).unreadable.map(|(why, _)| why)
}

#[test]
fn output_for_another_task_is_not_judged() {
    let grid = "1 4 7 10\n12 9 2 5\n3 6 11 8";
    let Some(Unreadable::OtherTask(other)) = refusal::<Knight>(&[("size", "8")], grid) else { panic!("judged") };
    assert_eq!(other.get("size"), Some("4x3"));
    assert!(!read::<Knight>(&Options::from([("size", "8")]), "1 x x\nx x x\nx x x").replay.solved);
    let three_discs = "A C\nA B\nC B\nA C\nB A\nB C\nA C";
    assert!(matches!(refusal::<Hanoi>(&[("discs", "4")], three_discs), Some(Unreadable::OtherTask(_))));
}

#[test]
fn source_code_is_told_from_output() {
    let source = "def hanoi(n, a, b, c):\n    if n == 0:\n        return\n    print(a, c)\nhanoi(3, 'A', 'B', 'C')";
    assert_eq!(refusal::<Hanoi>(&[], source), Some(Unreadable::SourceCode));
    assert_eq!(refusal::<Hanoi>(&[], "Hello, world"), Some(Unreadable::NoMoves));
}

#[test]
fn an_unfinished_run_is_diagnosed() {
    let diagnosis = |printed| read::<Hanoi>(&Options::from([("discs", "2")]), printed).diagnosis.unwrap();
    assert!(diagnosis("A C\nA B\nC B").say(Lang::default()).starts_with("Your tower ended on B"));
    assert_eq!(diagnosis("A B\nB C").say(Lang::default()), "Disc 2 never moves.");
}

#[test]
fn an_export_of_a_wide_board_reads_back() {
    let options = Options::from([("size", "400x5"), ("start", "a1")]);
    let start = Knight::from_options(&options).unwrap();
    let moves = finish(start.solve(Budget::STANDARD)).solution().unwrap().list(0..Count::MAX);
    for format in [super::Format::Text, super::Format::Csv] {
        let fresh = options.clone().without("start");
        let replay = read::<Knight>(&fresh, &super::export(&start, &moves, format)).replay;
        assert!(replay.solved && replay.start == start, "{format:?}");
    }
}

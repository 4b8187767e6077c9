//! Output that is easily taken for something else.

use crate::options;
use algoplay::engine::transcript::{Examined, Printed, Unreadable, examine};
use algoplay::engine::work::finish;
use algoplay::i18n::{Lang, Say};
use algoplay::puzzles::flags::{Method, Rope};
use algoplay::puzzles::{hanoi::Hanoi, knight::Knight};

#[derive(Debug, PartialEq)]
enum Verdict {
    Solved(usize),
    Unsolved(usize),
    /// The move's number.
    Illegal(usize),
    NoMoves,
    Refused,
}
use Verdict::*;

fn read<P: Printed>(query: &str, printed: &str) -> Examined<P> {
    finish(examine(&options(query), printed)).unwrap()
}

#[track_caller]
fn expect<P: Printed>(query: &str, printed: &str, expected: Verdict) {
    let Examined { replay, unreadable, .. } = read::<P>(query, printed);
    let verdict = match (unreadable, replay.illegal) {
        (Some((Unreadable::NoMoves, _)), _) => NoMoves,
        (Some(_), _) => Refused,
        (_, Some(fault)) => Illegal(fault.move_number),
        _ if replay.solved => Solved(replay.moves.len()),
        _ => Unsolved(replay.moves.len()),
    };
    assert_eq!(verdict, expected, "\n{printed}");
}

/// Each is a disc, the peg that it leaves, and the peg that it goes to.
const TO_C: [[usize; 3]; 7] = [[1, 0, 2], [2, 0, 1], [1, 2, 1], [3, 0, 2], [1, 1, 0], [2, 1, 2], [1, 0, 2]];
const TO_B: [[usize; 3]; 7] = [[1, 0, 1], [2, 0, 2], [1, 1, 2], [3, 0, 1], [1, 2, 0], [2, 2, 1], [1, 0, 1]];

type Pegs = [Vec<usize>; 3];

fn positions(moves: &[[usize; 3]]) -> Vec<Pegs> {
    let mut all = vec![[vec![3, 2, 1], vec![], vec![]]];
    for &[disc, from, to] in moves {
        let mut pegs = all[all.len() - 1].clone();
        pegs[from].pop();
        pegs[to].push(disc);
        all.push(pegs);
    }
    all
}

fn spaced(discs: &[usize]) -> String {
    discs.iter().map(|disc| format!(" {disc}")).collect()
}

const LAYOUTS: [fn(&str, &[usize]) -> String; 5] = [
    |name, discs| format!("{name}: {discs:?}  "),
    |name, discs| format!("{name} = {discs:?}\n"),
    |name, discs| format!("{name}:{}\n", spaced(discs)),
    |name, discs| format!("'{name}': {discs:?}, "),
    |name, discs| format!("({discs:?}, '{name}') "),
];

#[test]
fn pegs_are_read_by_their_labels_in_any_order() {
    let names = [
        ["A", "B", "C"],
        ["Tower 1", "Tower 2", "Tower 3"],
        ["peg0", "peg1", "peg2"],
        ["X has", "Y has", "Z has"],
        ["Source", "Auxiliary", "Target"],
        ["left", "middle", "right"],
        ["A柱", "B柱", "C柱"],
        ["起始柱", "辅助柱", "目标柱"],
    ];
    for (names, layout) in names.into_iter().flat_map(|names| LAYOUTS.map(|layout| (names, layout))) {
        for order in [[0, 1, 2], [0, 2, 1], [2, 1, 0], [1, 0, 2]] {
            let show = |pegs: &Pegs| order.map(|peg| layout(names[peg], &pegs[peg])).concat();
            let step = |(step, pegs): (usize, &Pegs)| format!("Step {step}:\n{}\n", show(pegs));
            let run = |moves| positions(moves).iter().enumerate().map(step).collect::<String>();
            expect::<Hanoi>("discs=3", &run(&TO_C), Solved(7));
            expect::<Hanoi>("discs=3", &run(&TO_B), Unsolved(7));
            expect::<Hanoi>("discs=3", &show(&positions(&TO_C)[7]), NoMoves);
        }
    }
}

#[test]
fn labels_that_say_nothing_are_asked_about() {
    let show = |[a, b, c]: &Pegs| format!("foo: {a:?} bar: {b:?} baz: {c:?}\n");
    expect::<Hanoi>("discs=3", &positions(&TO_C).iter().map(show).collect::<String>(), Solved(7));
    expect::<Hanoi>("discs=3", &positions(&TO_B).iter().map(show).collect::<String>(), Refused);
}

/// `{d}` is the disc, `{p}` and `{P}` are the peg that it goes to, and `{F}` is the one that it leaves.
fn line(form: &str, [disc, from, to]: [usize; 3]) -> String {
    let numbered = form.replace("{d}", &disc.to_string()).replace("{p}", &(to + 1).to_string());
    numbered.replace("{P}", ["A", "B", "C"][to]).replace("{F}", ["A", "B", "C"][from]) + "\n"
}

#[test]
fn a_move_may_be_a_disc_and_where_it_goes() {
    let forms = "Disc {d} to peg {p}|Move disk {d} to {P}|{d} -> {P}|{d} {p}|Peg {p} gets disc {d}|\
        Mover disco {d} a {P}|Scheibe {d} nach Turm {p}|Siirrä kiekko {d} tappiin {p}|把{d}号盘移到{p}号柱";
    for form in forms.split('|') {
        let run = |moves: [[usize; 3]; 7]| moves.map(|step| line(form, step)).concat();
        expect::<Hanoi>("discs=3", &run(TO_C), Solved(7));
        expect::<Hanoi>("discs=3", &run(TO_B), Unsolved(7));
        let mut faulty = TO_C;
        faulty[3] = [3, 0, 1];
        expect::<Hanoi>("discs=3", &run(faulty), Illegal(4));
    }
    expect::<Hanoi>("discs=3", "Disc 1 to peg 3\nDisc 3 to peg 2", Illegal(2));
    expect::<Hanoi>("discs=3", "Disc 1 to peg 3\nDisc 4 to peg 2", Illegal(2));
    expect::<Hanoi>("discs=2", "Disc 0 to middle\nDisc 1 to right\nDisc 0 to right", Solved(3));
}

#[test]
fn a_drawing_has_no_moves_and_hides_none() {
    let discs: [fn(usize) -> String; 5] = [
        |disc| disc.to_string(),
        |disc| format!("[{disc}]"),
        |disc| format!("{0}{disc}{0}", "-".repeat(disc)),
        |disc| "=".repeat(2 * disc - 1),
        |disc| "x".repeat(2 * disc - 1),
    ];
    for (disc, pole) in discs.into_iter().flat_map(|disc| ["|", "0", "I"].map(|pole| (disc, pole))) {
        for foot in ["", "A  B  C", "1  2  3", "Peg A  Peg B  Peg C", "--A--  --B--  --C--"] {
            let draw = |pegs: &Pegs| {
                let cell = |peg: &Vec<usize>, level: usize| peg.get(level).map_or(pole.into(), |&size| disc(size));
                let row = |level| pegs.each_ref().map(|peg| format!("{:^11}", cell(peg, level))).concat();
                format!("{}\n{foot}\n", [2, 1, 0].map(row).join("\n"))
            };
            let pictures: Vec<String> = positions(&TO_C).iter().map(draw).collect();
            expect::<Hanoi>("discs=3", &pictures.concat(), NoMoves);
            expect::<Hanoi>("discs=3", &pictures[7], NoMoves);
            let beside = |moves: [[usize; 3]; 7]| -> String {
                moves.iter().zip(&pictures[1..]).map(|(&step, picture)| line("{F} -> {P}", step) + picture).collect()
            };
            expect::<Hanoi>("discs=3", &beside(TO_C), Solved(7));
            expect::<Hanoi>("discs=3", &beside([0, 1, 1, 3, 4, 5, 6].map(|index| TO_C[index])), Illegal(3));
        }
    }
    let sideways = |[a, b, c]: &Pegs| format!("A |{}\nB |{}\nC |{}\n", spaced(a), spaced(b), spaced(c));
    expect::<Hanoi>("discs=3", &positions(&TO_C).iter().map(sideways).collect::<String>(), NoMoves);
}

#[test]
fn a_move_that_is_printed_again_and_again_is_illegal_the_second_time() {
    for step in ["Move disk from 1 to 3", "1 3", "1 1 3", "A -> C", "Mover disco 1 de A a C", "Scheibe von 1 nach 3"] {
        expect::<Hanoi>("discs=3", &[step; 7].join("\n"), Illegal(2));
    }
    for step in ["b3", "a1 -> b3", "(1, 2)"] {
        expect::<Knight>("size=5&start=a1", &[step; 7].join("\n"), Illegal(2));
    }
}

#[test]
fn a_place_off_the_rope_is_the_illegal_move() {
    for form in ["swap {a} {b}", "i={a} j={b}", "Step {n}: i={a}, j={b}", "Tausche {a} mit {b}", "交换{a}和{b}"] {
        for stray in [10, 12, -1] {
            let line = |(n, (a, b)): (i32, (i32, i32))| {
                form.replace("{n}", &n.to_string()).replace("{a}", &a.to_string()).replace("{b}", &b.to_string()) + "\n"
            };
            let printed: String = (1..).zip([(0, 9), (1, 2), (3, 7), (2, stray), (3, 4)]).map(line).collect();
            expect::<Rope>("flags=2102011020", &printed, Illegal(4));
        }
    }
}

#[test]
fn a_single_zero_in_a_grid_is_the_start_unless_the_task_starts_on_the_one() {
    for query in ["", "size=4x3&start=a3", "size=4x3&start=a1"] {
        expect::<Knight>(query, "0 3 6 9\n1 8 11 4\n2 5 10 7", Illegal(1));
    }
    expect::<Knight>("size=4x3&start=a3", "1 4 7 10\n0 9 2 5\n3 6 11 8", Unsolved(10));
}

#[test]
fn only_a_likely_order_is_blamed_on_the_task() {
    let diagnosis = |query, printed| read::<Rope>(query, printed).diagnosis.unwrap().say(Lang::En);
    assert!(diagnosis("flags=rbw", "swap 0 2").starts_with("It ends as WBR"));
    assert!(diagnosis("flags=rwbbrw", "swap 0 5").starts_with("It ends as WWBBRR"));
    assert!(diagnosis("flags=brwwbr", "swap 0 5").contains("in the order RWB"));
}

#[test]
fn the_two_partitions_are_told_apart_by_their_ropes() {
    let query = "flags=rwbrbwwrbwbrbwrbrw";
    let start = crate::position::<Rope>(query);
    for method in [Method::OnePass, Method::Dijkstra] {
        let swaps = start.swaps(method).unwrap();
        let mut flags = start.flags().to_vec();
        let mut printed = String::new();
        for swap in &swaps {
            flags.swap(swap.left, swap.right);
            printed.extend(flags.iter().map(|flag| flag.letter()).chain(['\n']));
        }
        let Examined { replay, follows, .. } = read::<Rope>(query, &printed);
        assert_eq!((replay.moves, follows), (swaps, vec![method]));
        let twice: String = printed.lines().map(|rope| format!("{rope}\n{rope}\n")).collect();
        assert_eq!(read::<Rope>(query, &twice).follows, []);
    }
}

#[test]
fn a_step_and_a_disc_are_not_pegs_where_the_pegs_have_letters() {
    for step in ["Step {n}: ", "{n}. ", "第{n}步："] {
        let numbered = |(made, n): ([usize; 3], usize)| {
            step.replace("{n}", &n.to_string()) + &line("move disk {d} from {F} to {P}", made)
        };
        let printed: String = [[1, 0, 2], [2, 0, 2], [1, 1, 2]].into_iter().zip(1..).map(numbered).collect();
        expect::<Hanoi>("discs=2", &printed, Illegal(2));
    }
}

#[test]
fn a_program_that_never_moves_the_smallest_disc_is_wrong_at_once() {
    expect::<Hanoi>("start=C&goal=A", "n? Total moves: 0", NoMoves);
    expect::<Hanoi>("discs=2", "n? Step 1: move disk 2 from A to C\nTotal moves: 1", Illegal(1));
    let run =
        |moves: &[[usize; 3]]| -> String { moves.iter().map(|&made| line("Disk {d} from {F} to {P}", made)).collect() };
    expect::<Hanoi>("discs=3", &run(&[[2, 0, 1], [3, 0, 2], [2, 1, 2]]), Illegal(1));
    expect::<Hanoi>("discs=3", &run(&TO_C.map(|[disc, from, to]| [4 - disc, from, to])), Solved(7));
}

#[test]
fn a_prompt_for_the_discs_hides_no_move() {
    expect::<Hanoi>("discs=1", "Enter number of disks: Move disk 1 from A to C", Solved(1));
    expect::<Hanoi>("discs=1", "How many disks? Step 1: move disk 1 from A to C\nTotal moves: 1", Solved(1));
    expect::<Hanoi>("discs=1", "Moving 1 disks: from A to C", NoMoves);
}

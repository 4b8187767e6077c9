use super::{Marked, Objection, TaskSet};
use crate::engine::work::finish;
use crate::engine::{Budget, Count, Game, Options, Puzzle};
use crate::puzzles::{flags::Rope, hanoi::Hanoi, knight::Knight};
use std::collections::BTreeSet;

fn options(query: &str) -> Options {
    query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, ""))).collect()
}

fn set(tasks: &[&str]) -> TaskSet {
    let task = |(index, task): (usize, &&str)| options(&format!("puzzle={task}")).nested(&(index + 1).to_string());
    let all = tasks.iter().enumerate().map(task).fold(Options::default(), |all, task| all.merged(&task));
    TaskSet::from_options(&all, crate::puzzles::SUBJECTS).unwrap()
}

fn written(options: &Options) -> String {
    options.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("&")
}

fn scores(marked: &Marked) -> Vec<Option<f64>> {
    marked.attempts.iter().map(|attempt| attempt.as_ref()?.score).collect()
}

/// Ann's, with each of `works` added to its task.
fn anns(set: &TaskSet, works: &[&str]) -> Vec<Options> {
    (0..).zip(works).map(|(task, work)| set.draw(task, "ann").merged(&options(work))).collect()
}

fn solution<P: Puzzle>(task: &Options) -> Vec<String> {
    let plan = finish(P::from_options(task).unwrap().solve(Budget::STANDARD)).solution().expect("a solution");
    plan.list(0..Count::MAX).into_iter().map(P::move_text).collect()
}

/// Draws for a class, holds each draw to the exact solver, and gives how many differ.
fn variety<P: Puzzle>(query: &str) -> usize {
    let set = set(&[&format!("{}&{query}&vary", P::NAME)]);
    let original = P::from_options(&options(query)).unwrap().to_options();
    let fewest = solution::<P>(&original).len();
    let mut seen = BTreeSet::new();
    for learner in 0..60 {
        let drawn = set.draw(0, &format!("s{learner}"));
        assert_eq!(solution::<P>(&drawn).len(), fewest, "{drawn:?}");
        for name in ["size", "pegs", "rule", "order"] {
            assert_eq!(drawn.get(name), original.get(name));
        }
        for name in ["start", "flags", "blocked"] {
            assert_eq!(drawn.get(name).map(str::len), original.get(name).map(str::len));
        }
        seen.insert(written(&drawn));
    }
    seen.len()
}

#[test]
fn a_class_gets_many_positions_that_are_all_as_hard() {
    let varieties = [
        variety::<Hanoi>("start=CCCBB&goal=CACBC"),
        variety::<Hanoi>("discs=6"),
        variety::<Hanoi>("start=ABCA&goal=CCAB&rule=cyclic"),
        variety::<Hanoi>("start=ABCA&goal=CCAB&rule=adjacent"),
        variety::<Hanoi>("start=ABCDAB&goal=DDABCC&pegs=4"),
        variety::<Hanoi>("start=ABCDABCDA&goal=DDABCCABB&pegs=4"),
        variety::<Rope>("flags=rwbrbwwrbwbrbwrbrw"),
        variety::<Rope>("flags=bwbwbrbwwrwrrwr&rule=adjacent"),
        variety::<Rope>("flags=gwbrbwgrbw&method=optimal"),
        variety::<Knight>("size=8x8&start=a1"),
        variety::<Knight>("size=6x6&start=a1&blocked=c3,d3"),
        variety::<Knight>("size=8x8&start=a1&target=h8&blocked=c2"),
        variety::<Knight>("size=6x6&start=a1&closed"),
    ];
    assert!(varieties.iter().all(|&variety| variety >= 15), "{varieties:?}");
}

/// A set that was handed out must give the same tasks in every later release.
#[test]
fn the_draw_never_changes() {
    let set = set(&[
        "hanoi&start=CCCBB&goal=CACBC&vary",
        "hanoi&start=CCCBB&goal=CACBC&vary",
        "hanoi&start=ABCDAB&goal=DDABCC&pegs=4&vary",
        "hanoi&discs=3&method=recursive&mode=follow&vary",
        "flags&method=dijkstra&mode=follow&vary",
        "flags&flags=rwbrwb&rule=adjacent&vary",
        "knight&size=6&start=a1&blocked=c3,d3&vary",
        "knight&size=8&start=a1&target=h8&vary",
        "knight&size=5&start=a1&method=warnsdorff&mode=follow&vary",
        "pascal&row=8&col=4&vary",
    ]);
    let drawn: Vec<String> = (0..set.length()).map(|task| written(&set.draw(task, "s1001"))).collect();
    let pinned = [
        "start=ACBAB&goal=CBBAA&mode=exercise",
        "start=ABBAC&goal=AACBA&mode=exercise",
        "start=DDADBA&goal=CCDABB&pegs=4&mode=exercise",
        "start=BBB&goal=AAA&method=recursive&mode=follow",
        "flags=wrrbrbwbwwrrbwrbwb&method=dijkstra&mode=follow",
        "flags=wrwrbb&rule=adjacent&mode=exercise",
        "size=6x6&start=e5&blocked=d1,f2&mode=exercise",
        "size=8x8&start=h1&target=a8&mode=exercise",
        "size=5x5&start=a1&method=warnsdorff&mode=follow",
        "blanks=6,1 6,2 6,4 7,3 7,5 8,6&mode=exercise",
    ];
    assert_eq!((set.id().as_str(), drawn), ("wfqqhsyw", pinned.map(String::from).into()));
}

#[test]
fn a_name_is_compared_without_case_width_or_spacing() {
    for name in ["Émile Li", " émile  LI\t", "Ｅ\u{301}ｍｉｌｅ\u{3000}Ｌｉ"] {
        assert_eq!(TaskSet::learner(name).unwrap(), "émileli");
    }
    assert!(TaskSet::learner(" ").is_err());
}

#[test]
fn titles_and_order_change_no_position() {
    let (hanoi, flags) = ("hanoi&start=CCCBB&goal=CACBC&vary", "flags&vary");
    let (first, second) = (set(&[hanoi, flags]), set(&[flags, &format!("{hanoi}&title=Mended")]));
    assert_eq!(second.draw(1, "ann").without("title"), first.draw(0, "ann"));
    assert_eq!(set(&[&format!("{hanoi}&title=Mended"), flags]).id(), first.id());
    assert_ne!(second.id(), first.id());
}

#[test]
fn scores_come_from_the_moves() {
    let set = set(&[
        "hanoi&discs=2",
        "hanoi&discs=2&method=recursive&mode=follow",
        "knight&size=3x4",
        "pascal&blanks=4,1 4,2",
        "fibonacci&n=5&mode=count",
        "fibonacci&mode=program",
    ]);
    let works = [
        "moves=AC,CB,AC,BC",
        "moves=AC,AC,BC",
        "start=a1&moves=b3,c1,a2,b4,c2,a3,c4,b2,a4,c3,b1",
        "answers=4,5",
        "answers=3,5,9&reviewed",
        "source=pass",
    ];
    let works = anns(&set, &works);
    let marked = set.mark(&set.hand_in("Ann", &works).with(&format!("{}.score", set.task_id(0)), 1));
    assert_eq!(marked.score, None);
    assert_eq!(scores(&marked), [Some(0.75), Some(2.0 / 3.0), Some(1.0), Some(0.5), Some(0.75), None]);
}

#[test]
fn what_does_not_count_is_flagged() {
    let (set, other) = (set(&["hanoi&start=CCCBB&goal=CACBC&vary"]), set(&["flags"]));
    let task = set.draw(0, "ann");
    let anns = set.hand_in("Ann", &[task.clone().with("moves", solution::<Hanoi>(&task).join(","))]);
    let objection = |hand_in: Options| set.mark(&hand_in).objection;
    assert_eq!(objection(anns.clone().without("end")), Some(Objection::Damaged));
    assert_eq!(objection(anns.clone().with("learner", " ANN")), None);
    assert_eq!(objection(anns.clone().with("learner", "Bo")), Some(Objection::OtherPosition(1)));
    assert_eq!(objection(other.hand_in("Ann", &[other.draw(0, "ann")])), Some(Objection::OtherSet));
    assert_eq!(objection(options("hello")), Some(Objection::NotAHandIn));
    let illegal = set.hand_in("Ann", &[task.with("moves", "AB,AB,AB,AB,AB,AB")]);
    assert!(matches!(objection(illegal), Some(Objection::Unreadable(1, _))));
}

const SOLVE: &str = "hanoi&discs=2";
const FOLLOW: &str = "hanoi&discs=2&method=recursive&mode=follow";
const CELLS: &str = "pascal&blanks=4,1 4,2";
const PROGRAM: &str = "hanoi&discs=2&mode=program";

#[test]
fn unchanged_tasks_keep_their_marks_in_a_mended_set() {
    let old = set(&[SOLVE, "flags", CELLS]);
    let hand_in = old.hand_in("Ann", &anns(&old, &["moves=AC,CB,AC,BC", "moves=", "answers=4,5"]));
    let marked = set(&[CELLS, FOLLOW, SOLVE]).mark(&hand_in);
    assert_eq!((scores(&marked), marked.score), (vec![Some(0.5), None, Some(0.75)], Some(0.625)));
    assert!(marked.attempts[1].is_none());
}

#[test]
fn the_first_version_is_matched_by_position_where_that_is_safe() {
    let marks = |old: &[&str], works: &str, mended: &[&str]| {
        let hand_in = options(&format!("v=1&learner=Ann&set={}&{works}&end={}", set(old).id(), old.len()));
        scores(&set(mended).mark(&hand_in))
    };
    let (old, works) = (&[SOLVE, CELLS], "1.start=AA&1.goal=CC&1.moves=AC,CB,AC,BC&2.blanks=4,1 4,2&2.answers=4,5");
    assert_eq!(marks(old, works, &[CELLS, "flags", SOLVE]), [Some(0.5), None, Some(0.75)]);
    assert_eq!(marks(old, works, &["hanoi&discs=3", CELLS]), [None, Some(0.5)]);
    assert_eq!(marks(old, works, &[PROGRAM, CELLS]), [None, Some(0.5)]);
    // Moves that solved it must not be marked as tries at a method.
    assert_eq!(marks(old, works, &[FOLLOW, CELLS]), []);
    assert_eq!(marks(old, works, &[FOLLOW, SOLVE, CELLS]), [None, None, Some(0.5)]);

    let (old, works) = (&[SOLVE, FOLLOW], "1.start=AA&1.goal=CC&2.start=AA&2.goal=CC&2.moves=AB,AC,BC");
    assert_eq!(marks(old, works, &[CELLS, SOLVE, FOLLOW]), [None, Some(0.0), Some(1.0)]);
    assert_eq!(marks(old, works, &[FOLLOW, SOLVE]), []);
}

#[test]
fn a_program_is_carried_whole_and_its_counts_are_not_believed() {
    let (set, work) = (set(&[PROGRAM]), "source=draft&best=run&passed=10&tests=10");
    let attempt = set.mark(&set.hand_in("Ann", &anns(&set, &[work]))).attempts.remove(0).unwrap();
    assert_eq!((attempt.score, attempt.work), (None, Some(options(work))));
    assert_eq!((attempt.options, attempt.replay.get("source")), (set.draw(0, "ann"), Some("run")));
}

#[test]
fn a_hand_in_says_when_it_stops_short() {
    let set = set(&[SOLVE]);
    let mut game = Game::<Hanoi>::from_options(&set.draw(0, "ann").with("moves", ["AB,BA"; 5_000].join(","))).unwrap();
    let shortened = |game: &Game<Hanoi>| set.mark(&set.hand_in("Ann", &[game.work_options()])).shortened;
    assert!(shortened(&game).is_empty());
    for step in Hanoi::parse_moves("AB,AC,BC").unwrap() {
        assert!(game.play(step).is_ok());
    }
    assert_eq!(shortened(&game), [1]);
    game.restart();
    assert_eq!(shortened(&game), [1]);
}

#[test]
fn a_given_start_cannot_be_traded_for_an_easier_one() {
    let set = set(&["knight&size=3x4&start=b2"]);
    let work = options("size=3x4&start=b2&placed&bestfrom=a1&best=b3,c1,a2,b4,c2,a3,c4,b2,a4,c3,b1");
    assert!(set.mark(&set.hand_in("Ann", &[work])).objection.is_some());
}

#[test]
fn a_bad_set_is_refused_by_the_option_at_fault() {
    let cases = [
        ("title=Empty", "1.puzzle"),
        ("1.puzzle=hanoi&3.puzzle=flags", "2.puzzle"),
        ("1.puzzle=hanoi&1.start=AXE", "1.start"),
        ("1.puzzle=flags&1.mode=follow", "1.method"),
        ("1.puzzle=pascal&1.row=40", "1.row"),
        ("21.puzzle=hanoi", "tasks"),
        ("tasks=5", "tasks"),
    ];
    for (query, option) in cases {
        assert_eq!(TaskSet::from_options(&options(query), crate::puzzles::SUBJECTS).err().unwrap().option, option);
    }
}

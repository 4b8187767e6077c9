//! Laws that hold for every `Puzzle`. Each puzzle's tests call `check` with their own random positions and moves.

use algoplay::engine::transcript::Printed;
use algoplay::engine::work::finish;
use algoplay::engine::{Budget, Choice, Count, Plan, Puzzle, Remaining, Verdict};
use fastrand::Rng;

/// Makes a random starting position.
pub type Starts<P> = fn(&mut Rng) -> P;
/// Makes a random move for a position; it should be legal fairly often, but need not be.
pub type Moves<P> = fn(&mut Rng, &P) -> <P as Puzzle>::Move;

pub fn check<P: Printed>(starts: Starts<P>, moves: Moves<P>) {
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let start = starts(rng);
        assert_eq!(P::from_options(&start.to_options()).as_ref(), Ok(&start), "options round trip, seed {seed}");
        let walk = random_walk(rng, &start, moves);
        moves_survive_as_text::<P>(&walk);
        survey_agrees_with_the_solver(&start, &walk);
        crate::game_laws::check(rng, &start, &walk, moves);
        trace_is_consistent(rng, &start, &start.record(walk));
        if let Verdict::Solved(plan) = finish(start.solve(Budget::STANDARD)) {
            trace_is_consistent(rng, &start, &plan);
            assert!(plan.position_at(plan.length()).is_solved(), "a plan ends solved, seed {seed}");
        }
        for trace in P::Method::NAMED.iter().filter_map(|&(_, method)| start.run_method(method)) {
            trace_is_consistent(rng, &start, &trace);
        }
    }
}

fn random_walk<P: Puzzle>(rng: &mut Rng, start: &P, moves: Moves<P>) -> Vec<P::Move> {
    let mut position = start.clone();
    let mut walk = Vec::new();
    for _ in 0..rng.usize(0..40) {
        let (before, step) = (position.clone(), moves(rng, &position));
        match position.play(step) {
            Ok(()) => walk.push(step),
            Err(_) => assert_eq!(position, before, "a refused move changes nothing"),
        }
    }
    walk
}

fn moves_survive_as_text<P: Puzzle>(walk: &[P::Move]) {
    let text: Vec<String> = walk.iter().map(|&step| P::move_text(step)).collect();
    assert_eq!(P::parse_moves(&text.join(",")).as_deref(), Ok(walk));
}

fn survey_agrees_with_the_solver<P: Puzzle>(start: &P, walk: &[P::Move]) {
    let recording = start.record(walk.to_vec());
    let solved_afresh = |step| match finish(recording.position_at(step).solve(Budget::STANDARD)) {
        Verdict::Solved(plan) => Remaining::Moves(plan.length()),
        Verdict::Impossible(_) => Remaining::Impossible,
        Verdict::Undecided | Verdict::PastLimit => Remaining::Unknown,
    };
    let expected: Vec<Remaining> = (0..=recording.length()).map(solved_afresh).collect();
    assert_eq!(finish(start.survey(walk)), expected, "from {start:?} by {walk:?}");
}

fn trace_is_consistent<P: Puzzle>(rng: &mut Rng, start: &P, trace: &Plan<P>) {
    let length = trace.length();
    assert_eq!(&trace.position_at(0), start);
    assert_eq!(trace.position_at(Count::MAX), trace.position_at(length));
    assert_eq!(trace.move_at(length), None);
    for step in (0..length.min(50)).map(|early| if early < 25 { early } else { rng.u128(0..length) }) {
        let mut position = trace.position_at(step);
        let made = trace.move_at(step).inspect(|&made| assert_eq!(position.play(made), Ok(()), "step {step}"));
        assert_eq!(position, trace.position_at(step + 1), "step {step} from {start:?}");
        assert_eq!(trace.moves_before(step + 1) - trace.moves_before(step), Count::from(made.is_some()));
    }
}

//! The count of moves to go is steady, with a proof or without: a move raises it by one at most, and a hinted move
//! lowers it.

use super::user::{User, assert_says, open};
use crate::engine::{Count, Puzzle};
use crate::model::Action;
use crate::model::play::Scene;
use crate::puzzles::hanoi::{Hanoi, Move, Peg};
use fastrand::Rng;

/// A game of Hanoi under the classic rule, at a moment when it shows a count.
#[derive(Debug)]
pub struct Counts {
    position: Hanoi,
    moves_made: Count,
    count: Count,
    is_proved: bool,
    hint: Option<Move>,
}

impl Counts {
    pub fn of(user: &User) -> Option<Self> {
        let (game, scene) = (user.model.game()?, user.scene::<Scene<Hanoi>>()?);
        let facts = game.facts();
        let is_classic = user.option("rule").is_empty();
        (is_classic && !scene.stage.arranging).then_some(Counts {
            position: scene.position,
            moves_made: facts.moves_made,
            count: facts.remaining.or(facts.best_known)?,
            is_proved: facts.remaining.is_some(),
            hint: game.best_move_text().and_then(|text| Hanoi::parse_moves(&text).ok()?.pop()),
        })
    }

    /// The law, for one act that made a move or took one back.
    pub fn check_way_to(&self, after: &Counts) {
        let leads_there = |step: &Move| {
            let mut position = self.position;
            position.play(*step).is_ok() && position == after.position
        };
        let Some(made) = every_move().find(leads_there) else { return };
        if self.moves_made.abs_diff(after.moves_made) == 1 {
            assert!(after.count <= self.count + 1, "{self:?} {after:?}");
            assert!(self.hint != Some(made) || after.count < self.count, "{self:?} {after:?}");
            assert!(!self.is_proved || after.count + 1 >= self.count, "{self:?} {after:?}");
            assert!(!self.is_proved || after.count >= self.count || after.is_proved, "{self:?} {after:?}");
        }
    }
}

fn every_move() -> impl Iterator<Item = Move> {
    (0..25).map(|pair| Move { from: Peg(pair / 5), to: Peg(pair % 5) })
}

fn count(user: &User) -> (Count, bool) {
    let counts = Counts::of(user).expect("a count");
    (counts.count, counts.is_proved)
}

fn hint(user: &User) -> String {
    user.model.game().unwrap().best_move_text().expect("a hint")
}

fn legal_moves(user: &User) -> Vec<String> {
    let position = Counts::of(user).unwrap().position;
    every_move().filter(|&step| position.clone().play(step).is_ok()).map(Hanoi::move_text).collect()
}

#[test]
fn a_near_goal_is_proved_at_any_height() {
    let mut user = open("hanoi?pegs=4&start=ABABABABABABABABABAC&goal=CCABABABABABABABABAD");
    assert_eq!(count(&user), (3, true));
    assert!(!user.press("Hint").status().contains("not proved"));
    assert_eq!(count(user.play("AD")), (4, true));
    assert_says(&user.press("Undo; Solve; Last step").status(), "the fewest possible");
}

#[test]
fn a_move_that_is_as_good_by_symmetry_keeps_its_proof() {
    for opening in ["AB", "AC", "AD"] {
        let mut user = open("hanoi?pegs=4&discs=20");
        user.waits = false;
        assert_eq!(count(user.play(opening)), (288, true), "{opening}");
        for _ in 0..40 {
            user.play(&hint(&user));
        }
        assert!(user.is_idle());
        for user in [&user.reloaded(), &user.send(user.model.options()), &user] {
            assert_eq!(count(user), (248, true));
        }
        assert_eq!(count(user.press("Undo; Undo; Redo")), (249, true));
        assert_eq!(count(user.press("Solve; Pause; First step; Step forward")), (288, true));
    }
}

#[test]
fn a_stray_move_costs_one_at_most_and_the_way_back_has_its_proof_again() {
    let mut user = open("hanoi?pegs=4&discs=20");
    user.press("Solve; Pause").enter("step", "100");
    for stray in legal_moves(&user) {
        let mut user = user.reloaded();
        user.play(&stray);
        for user in [&user.reloaded(), &user.send(user.model.options()), &user] {
            assert!((188..=190).contains(&count(user).0), "{stray}");
        }
        assert_eq!(count(user.play(&stray.chars().rev().collect::<String>())), (189, true));
    }
}

#[test]
fn the_count_is_steady_on_a_long_ramble() {
    for (seed, query) in (0..).zip(["pegs=4&discs=20", "pegs=5&discs=14", "pegs=5&start=CABEDDACBEAB"]) {
        let (mut user, mut rng) = (open(&format!("hanoi?{query}")), Rng::with_seed(seed));
        for _ in 0..100 {
            let before = Counts::of(&user).expect("a count");
            match rng.u8(..8) {
                0 => user.act(Action::Undo),
                1 => user.act(Action::Redo),
                2..=4 if before.count > 0 => user.play(&hint(&user)),
                _ => user.play(&rng.choice(legal_moves(&user)).unwrap()),
            };
            before.check_way_to(&Counts::of(&user).expect("a count"));
        }
    }
}

#[test]
fn an_unproved_plan_is_proved_as_the_goal_comes_near_and_solve_plays_the_count() {
    let mut user = open("hanoi?pegs=5&start=CABEDDACBEABDA&goal=EDDABCCEABBDCB");
    user.press("Solve; Pause");
    assert!(!count(&user).1);
    for step in (0..count(&user).0).step_by(7) {
        let mut user = user.reloaded();
        let (left, is_proved) = count(user.enter("step", &step.to_string()));
        assert!(is_proved || left > 6);
        assert_eq!(user.press("Solve; Last step").progress().moves, (step + left).to_string());
    }
}

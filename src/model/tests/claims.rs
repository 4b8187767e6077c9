//! Every claim is true.

use super::user::{assert_says, open};
use crate::engine::transcript::{Format, export};
use crate::engine::{Options, Puzzle};
use crate::model::Action;
use crate::puzzles::hanoi::Hanoi;

#[test]
fn a_link_that_starts_later_says_so_and_keeps_the_real_task() {
    let mut user = open("hanoi?discs=14");
    user.press("Solve; Last step");
    let mut other = user.send(user.model.options());
    assert_says(&other.status(), "starts from a later position");
    assert_eq!(other.progress().moves, "16383");
    assert_says(&other.press("Step back; Step forward").status(), "cannot be checked");

    let tower = Hanoi::from_options(&Options::from([("discs", "14")])).unwrap();
    let plan = tower.solve_at_once().unwrap().solution().unwrap();
    other.press("Check my program").check(&export(&tower, &plan.list(0..plan.length()), Format::Text));
    assert_says(&other.panel(), "solved in 16,383, the fewest possible");
}

#[test]
fn only_the_users_own_moves_are_praised() {
    let mut user = open("hanoi?discs=2");
    assert!(user.play("AB AC BC").screen().celebrating);

    let mut user = open("hanoi?discs=2&panel=why");
    user.play("AB").press("Solve; Last step");
    assert!(!user.screen().celebrating);
    assert_says(&user.status(), "The solver made 2 of them.");
    assert_says(&user.panel(), "Yours so far: 1");

    user.press("Step back").play("BC");
    assert!(!user.screen().celebrating);
    assert!(!user.send(user.model.options()).status().contains('!'));
}

#[test]
fn a_method_is_not_finished_until_it_has_looked_at_everything() {
    let mut user = open("flags?flags=wbwwrr&method=dijkstra");
    user.press("Step forward; Step forward");
    assert!(user.progress().solved && !user.screen().celebrating);
    assert_eq!(user.steps(), "2 / 6");
    assert_says(&user.status(), "has not finished looking");
}

#[test]
fn a_verdict_goes_with_its_set_up() {
    let mut user = open("hanoi?discs=1&panel=program");
    assert_says(&user.check("A -> C").panel(), "the fewest possible");
    user.press("Arrange; Increase: Discs; Check my program");
    assert!(!user.panel().contains("the fewest possible"));
}

#[test]
fn an_illegal_answer_takes_the_last_ones_solution_off_the_board() {
    let mut user = open("hanoi?discs=1&panel=program");
    user.check("A -> C").check("B -> C");
    assert_says(&user.panel(), "is not legal");
    assert!(!user.progress().solved && !user.status().contains("Solved"));
}

#[test]
fn hint_and_solve_say_why_they_can_do_nothing() {
    let mut searching = open("hanoi");
    searching.waits = false;
    searching
        .act(Action::Open(Ok([("pegs", "4"), ("start", "ABCDABCDAAA"), ("goal", "DCBADCBADDD")].into())))
        .press("Cancel");
    let stuck = open("knight?size=5&start=c3&moves=a2,c1,b3,d4,c2,e3");
    for (user, reason) in [(searching, "No solution is known"), (stuck, "There is no solution")] {
        for control in [user.control("Hint"), user.control("Solve")] {
            assert!(!control.enabled);
            assert_says(control.reason, reason);
        }
    }
}

#[test]
fn a_hint_offers_only_a_start_that_has_a_tour() {
    assert!(!open("knight?size=4").control("Hint").enabled);
    let mut user = open("knight?size=3x7");
    let hint = user.press("Hint").status();
    user.play(hint.trim_start_matches("Try starting on ").trim_end_matches('.'));
    assert_eq!(user.progress().remaining.as_deref(), Some("20"));
}

#[test]
fn no_tour_is_called_the_fewest() {
    let mut user = open("knight?size=5&start=a1");
    assert_eq!(user.stats(), "Moves 0, To go 24");
    user.press("Solve; Last step");
    assert!(!(user.status() + &user.stats()).to_lowercase().contains("fewest"));
}

#[test]
fn past_the_size_of_a_proof_the_best_known_way_is_played_and_never_called_the_fewest() {
    let mut user = open(&format!("hanoi?pegs=4&start=B{}&method=best-known", "A".repeat(19)));
    assert_says(&user.stats(), "Best known");
    assert_says(&user.press("Hint").status(), "not proved shortest");
    user.press("Step forward; Step forward");
    for mut user in [user.reloaded(), user] {
        assert_says(&user.stats(), "Best known");
        assert_eq!(user.progress().remaining, None);
        assert!(user.press("Last step").progress().solved);
        assert_says(&user.status(), "The fewest is not known.");
        assert_says(&user.press("Why").panel(), "A shorter way may well exist.");
    }
}

#[test]
fn a_review_tells_mistakes_from_the_moves_that_they_cost() {
    let panel = open("hanoi?discs=2&moves=AB,BA,AB,AC,BC&panel=review").panel();
    assert_says(&panel, "Mistakes: 1. Extra moves that they cost: 2. The first was move 2.");
}

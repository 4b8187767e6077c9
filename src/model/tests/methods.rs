//! A run belongs to its method.

use super::user::{assert_says, open};
use crate::model::Action;

#[test]
fn choosing_a_method_replaces_the_earlier_run_undoably() {
    let mut user = open("flags?panel=code");
    user.press("One pass; Last step");
    assert_eq!(user.progress().moves, "10");
    user.press("Dijkstra");
    assert_eq!(user.steps(), "0 / 18");
    assert_eq!(user.panel(), open("flags?panel=code&method=dijkstra").panel());
    user.press("Undo");
    assert_eq!((user.progress().moves.as_str(), user.option("method").as_str()), ("10", "one-pass"));
    assert_eq!(user.press("Redo; Last step").progress().moves, "12");
}

#[test]
fn a_method_starts_from_the_last_position_reached_by_hand() {
    let mut user = open("flags?flags=rwbrb&panel=why");
    let by_hand = user.play("1-2").progress().position;
    user.press("Solve; Last step; Dijkstra");
    assert_eq!((user.progress().position, user.steps().as_str()), (by_hand, "1 / 6"));
}

#[test]
fn an_examples_method_is_named_and_is_one_press_from_off() {
    let mut user = open("flags");
    user.press("Arrange; Watch Dijkstra");
    assert_eq!(user.control("Solve").label, "Solve by Dijkstra");
    user.press("Turn off Dijkstra; Solve; Last step");
    assert_says(&user.status(), "the fewest possible");
}

#[test]
fn an_example_without_a_method_turns_the_last_one_off() {
    let mut user = open("knight");
    user.press("Arrange; Warnsdorff gets stuck");
    assert_eq!(user.option("method"), "warnsdorff");
    user.act(Action::Example(0));
    assert_eq!(user.control("Solve").label, "Solve");
}

#[test]
fn a_stuck_rule_is_rescued_by_the_exact_solver() {
    let mut user = open("knight?start=f5&method=warnsdorff");
    user.press("Last step");
    assert!(!user.control("Step forward").enabled && !user.control("Solve").enabled);
    user.press("Rescue; Last step");
    assert_eq!((user.progress().solved, user.option("method").as_str()), (true, ""));
}

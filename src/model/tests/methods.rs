//! A run belongs to its method.

use super::user::{assert_says, open};
use crate::model::Action;

#[test]
fn choosing_a_method_replaces_the_earlier_run_undoably() {
    let mut user = open("flags?panel=code");
    user.press("By move; One pass; Last step");
    assert_eq!(user.progress().moves, "10");
    user.press("Dijkstra");
    assert_eq!(user.steps(), "0 / 18");
    assert_eq!(user.panel(), open("flags?panel=code&method=dijkstra").press("By move").panel());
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

#[test]
fn a_link_holds_a_textbook_run_at_its_step() {
    let mut sender = open("flags?method=dijkstra");
    sender.play("1-2").press("Step forward; Step forward; Step forward; Step forward; Step forward");
    let mut receiver = sender.send(sender.model.options());
    assert_eq!((receiver.option("step"), receiver.steps()), ("5".into(), sender.steps()));
    assert_eq!(receiver.press("Last step").stats(), sender.press("Last step").stats());
}

#[test]
fn a_step_too_far_on_to_list_is_still_a_short_link() {
    let slide = open("hanoi?discs=64&method=tower-first&step=1000000000000");
    assert_eq!(slide.send(slide.model.options()).progress(), slide.progress());
    assert_eq!(slide.progress().moves, "1000000000000");
}

#[test]
fn a_step_needs_a_textbook_method_that_goes_so_far() {
    assert!(open("hanoi?step=3").refusal().unwrap().contains("textbook"));
    assert!(open("hanoi?discs=2&method=tower-first&step=4").refusal().unwrap().contains("0 to 3"));
    let slide = open("hanoi?discs=2&method=tower-first&step=2");
    assert_eq!(slide.send(slide.model.options().without("method")).progress().moves, "2");
}

#[test]
fn redo_returns_to_where_a_run_was_undone() {
    let mut user = open("hanoi?discs=3&method=recursive");
    user.press("Step forward; Step forward; Undo");
    for mut user in [user.reloaded(), user] {
        assert_eq!(user.press("Redo").steps(), "2 / 7");
    }
}

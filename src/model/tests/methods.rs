//! A run belongs to its method.

use super::user::{User, assert_says, open};
use crate::i18n::Lang;
use crate::model::Action;
use crate::model::play::Facts;
use crate::teaching::code::CodeView;

/// The monkey's law: the button, the panels and the link name one method.
pub fn check_one_method(user: &User) {
    let (game, screen) = (user.model.game().unwrap(), user.screen());
    let Some(solve) = user.find("Solve") else { return };
    let facts = game.facts();
    let name = game.method_name(facts.method, Lang::En);
    assert_eq!(solve.label, if facts.method == 0 { "Solve".into() } else { format!("Solve by {name}") });
    for choice in screen.controls().into_iter().filter(|control| control.is_on == Some(true)) {
        assert!(!matches!(choice.action, Action::ChooseMethod(shown) if shown != facts.method), "{}", choice.label);
    }
    if let Some(shown) = user.widget::<CodeView>() {
        assert_ne!(facts.method, 0, "the exact solver has no listing");
        let chosen = game.setup_options().with("method", user.option("method")).with("code", user.option("code"));
        if let Some(own) = user.send(chosen.with("panel", "code")).widget::<CodeView>() {
            // Hanoi's listing quotes the position that it runs from, and `own` has made no moves.
            let opening = |view: &CodeView| {
                let lines = view.source.0[..3].iter();
                lines.map(|(text, name)| (text.split('"').next().map(String::from), *name)).collect::<Vec<_>>()
            };
            let is_same = opening(&shown) == opening(&own);
            assert!(is_same || user.option("method").is_empty(), "the listing is another method's");
        }
    } else {
        assert_eq!(user.option("method").is_empty(), facts.method == 0);
    }
}

/// The rest of that law, once Solve has been pressed.
pub fn check_solve_ran_its_method(user: &User, before: Facts) {
    let after = user.model.game().unwrap().facts();
    if before.is_unplaced || !after.is_in_run {
        return;
    }
    assert_eq!((after.method, user.option("method").is_empty()), (before.method, before.method == 0));
    if let Some(remaining) = before.remaining.filter(|_| before.method == 0) {
        assert_eq!(after.length, before.cursor + remaining, "plain Solve takes the fewest moves");
    }
}

#[test]
fn open_code_names_the_method_that_solve_runs_and_only_for_that_run() {
    let mut user = open("hanoi?start=BBA&goal=AAB");
    assert_eq!(user.press("Code").control("Solve").label, "Solve by Tower first");
    assert_eq!(user.press("Solve; Last step").progress().moves, "7");
    for mut user in [user.reloaded(), user] {
        assert_eq!(user.press("Code; Restart").control("Solve").label, "Solve");
        assert_eq!(user.press("Solve; Last step").progress().moves, "5");
    }
    let mut user = open("hanoi?start=BBA&goal=AAB&panel=code");
    assert_eq!(user.press("Step forward; Code").control("Solve").label, "Solve");
    assert_eq!(user.press("Code; Turn off Tower first; Solve; Last step").progress().moves, "5");
}

#[test]
fn the_solvers_moves_never_play_under_a_listing() {
    for link in ["flags", "knight?start=a1"] {
        let mut user = open(link);
        user.press("Solve; Last step; Code; Play");
        assert_says(&user.panel(), "no code to follow");
        assert_eq!(user.control("Solve").label, "Solve");
    }
}

#[test]
fn only_a_proof_says_that_there_is_no_tour() {
    let panel = open("knight?start=f5&panel=why").panel();
    assert!(panel.contains("gives up") && panel.contains("gets stuck") && !panel.contains("no tour"), "{panel}");
    assert_says(&open("knight?size=4&start=a1&panel=why").panel(), "no tour exists");
}

#[test]
fn going_back_turns_off_the_rule_that_went_wrong() {
    for link in ["knight?start=f5&method=warnsdorff", "knight?start=f5&panel=code"] {
        let mut user = open(link);
        assert_says(&user.press("Last step; Go back").status(), "Warnsdorff went wrong here");
        assert!(user.press("Solve; Last step").progress().solved);
        assert!(open(link).press("Last step; Rescue; Last step").progress().solved);
    }
}

#[test]
fn a_method_that_no_longer_fits_is_turned_off_aloud() {
    let mut knight = open("knight?size=30&start=a1&method=backtrack&panel=arrange");
    assert_says(&knight.enter("width", "31").status(), "Backtracking does not fit");
    assert_eq!(knight.enter("width", "30").option("method"), "");
    assert_eq!(knight.press("Undo; Undo").option("method"), "backtrack");

    let mut hanoi = open("hanoi?discs=3&method=recursive&moves=AB");
    assert_says(&hanoi.press("Arrange; Start from").status(), "Recursive does not fit");
}

#[test]
fn pascals_code_keeps_to_the_chosen_cell() {
    let mut user = open("pascal?row=100000&col=50000&panel=code");
    assert_says(&user.code().source.text(), "100000, 50000");
    assert_says(&user.panel(), "stepped through up to row 4,999");
    user.act(Action::Solve).press("Why");
    assert_eq!(user.option("row"), "100000");
    assert_says(&user.panel(), "counted up to row 60");
}

#[test]
fn pascals_method_is_one_press_from_off() {
    let mut user = open("pascal?panel=code");
    assert_eq!(user.press("Recursive; Code; Turn off Recursive").option("method"), "");
}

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

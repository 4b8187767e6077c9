//! Nothing is lost: a reload, or a change of how a game is shown, keeps all of it.

use super::user::{STORAGE, assert_says, open};
use crate::model::Action;
use crate::teaching::checker::{CheckAction, Pasteboard};

#[test]
fn a_reload_keeps_redo_and_the_undo_of_a_restart() {
    let mut user = open("hanoi?discs=3");
    user.play("AC AB CB").press("Undo; Restart").play("AB").press("Undo");
    let mut user = user.reloaded();
    assert_eq!(user.press("Redo").progress().position, "BAA");
    assert_eq!(user.press("Undo; Undo").progress().position, "CBA");
}

#[test]
fn a_reload_keeps_the_moves_after_the_one_looked_at() {
    let mut user = open("hanoi?discs=3&moves=AB,BC,AB,CB,AC,BA,BC,AC");
    user.enter("step", "2");
    assert_eq!(user.reloaded().steps(), "2 / 8");
}

#[test]
fn a_reload_keeps_a_methods_step() {
    let mut user = open("flags?method=dijkstra&panel=code");
    user.enter("step", "8");
    let mut reloaded = user.reloaded();
    assert_eq!(reloaded.panel(), user.panel());
    assert_eq!(reloaded.press("Last step").progress().moves, "12");
}

#[test]
fn a_reload_keeps_a_count_that_no_link_holds() {
    let mut user = open("hanoi?discs=14");
    user.press("Solve; Last step");
    assert_says(&user.reloaded().status(), "Solved in 16,383, the fewest possible.");
}

#[test]
fn the_method_attribute_keeps_the_history_and_the_count() {
    let mut user = open("hanoi?discs=20");
    user.press("Solve; Last step; Restart").set_attribute("method", "tower-first").press("Undo");
    assert_eq!(user.progress().moves, "1048575");
}

#[test]
fn language_theme_and_controls_keep_the_game() {
    let mut user = open("hanoi?discs=3");
    user.play("AC AB").press("Undo");
    for (name, value) in [("lang", "zh-Hant"), ("theme", "dark"), ("controls", "none"), ("title", "Week 2")] {
        user.set_attribute(name, value).set_attribute(name, "");
    }
    assert_eq!(user.press("Redo").progress().position, "CBA");
}

#[test]
fn a_refused_link_leaves_the_game_to_be_kept() {
    let mut user = open("hanoi?discs=3");
    user.play("AC").act(Action::Open(Ok([("colour", "red")].into())));
    assert_says(&user.refusal().unwrap(), "no such option");
    assert_eq!(user.act(Action::Dismiss).reloaded().progress().position, "CAA");
}

#[test]
fn the_checkers_text_outlives_arrange_and_a_reload() {
    let mut user = open("hanoi");
    user.press("Check my program").act(Action::lesson(CheckAction::Type("A to B, so far".into())));
    user.press("Arrange; Increase: Discs; Check my program");
    assert_eq!(&*user.reloaded().widget::<Pasteboard>().unwrap().text, "A to B, so far");
}

#[test]
fn where_storage_is_short_the_oldest_games_go_first() {
    let mut user = open(&format!("hanoi?discs=3&moves={}", "AB,BA,".repeat(2000)));
    user.press("Restart").play("AC");
    let whole = user.model.snapshot(STORAGE).unwrap();
    let short = user.model.snapshot(whole.len() / 2).unwrap();
    let mut user = open("hanoi");
    assert_eq!(user.act(Action::Resume(short)).progress().position, "CAA");
    assert!(!user.press("Undo").control("Undo").enabled);
}

#[test]
fn a_damaged_snapshot_never_panics() {
    let mut rng = fastrand::Rng::with_seed(5);
    for link in ["hanoi?discs=3&moves=AB", "flags?method=dijkstra", "knight?size=5&start=a1", "pascal", "fibonacci"] {
        let mut user = open(link);
        let snapshot = user.act(Action::Solve).act(Action::Tick(1.0)).model.snapshot(STORAGE).unwrap();
        for _ in 0..150 {
            let mut damaged = snapshot.clone();
            damaged[rng.usize(..snapshot.len())] = rng.u8(..);
            user.act(Action::Resume(damaged)).act(Action::Undo).act(Action::Redo);
            assert_eq!(user.send(user.model.options()).refusal(), None);
        }
    }
}

#[test]
fn each_file_holds_the_moves_that_stood_when_it_was_asked_for() {
    let mut user = open("hanoi?discs=2&moves=AB&panel=review");
    user.waits = false;
    user.press("Text").play("AC").press("CSV; Restart");
    user.finish_jobs();
    user.files.sort();
    let lines: Vec<_> = user.files.iter().map(|(name, text)| (name.as_str(), text.lines().count())).collect();
    assert_eq!(lines, [("hanoi.csv", 3), ("hanoi.txt", 1)]);
}

#[test]
fn a_file_that_could_not_be_written_is_reported() {
    let mut user = open("hanoi?discs=2&moves=AB&panel=review");
    user.waits = false;
    user.press("Text").fail_jobs();
    assert_says(&user.status(), "before the file was written");
    assert!(user.files.is_empty());
}

#[test]
fn taps_that_come_before_the_page_is_drawn_again_all_count() {
    let tapped_thrice = |link: &str, label: &str| {
        let mut user = open(link);
        let action = user.control(label).action.clone();
        user.act(action.clone()).act(action.clone()).act(action);
        user
    };
    assert_eq!(tapped_thrice("hanoi?discs=5&panel=arrange", "Increase: Discs").progress().position.len(), 8);
    assert_eq!(tapped_thrice("knight?size=8&panel=arrange", "Decrease: Width").option("size"), "5x8");
    assert_eq!(tapped_thrice("fibonacci?n=20", "Increase: n").option("n"), "23");

    let at_the_limit = tapped_thrice("hanoi?discs=63&panel=arrange", "Increase: Discs");
    assert_eq!(at_the_limit.progress().position.len(), 64);
    assert_says(&at_the_limit.panel(), "value: \"64\", complaint: None");

    let listed = tapped_thrice("hanoi?discs=7&method=recursive&step=127&panel=review", "Earlier moves");
    assert!(listed.find("49 ").is_some() && listed.find("73 ").is_none());
}

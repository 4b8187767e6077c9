//! An attempt belongs to its set-up, and a hand-in always opens.

use super::user::{User, assert_says, open};
use crate::engine::Options;
use crate::model::{Action, Panel, SaveStatus};

const TOUR_OF_3_BY_4: &str = "a1 b3 c1 a2 b4 c2 a3 c4 b2 a4 c3 b1";

#[test]
fn a_finished_tour_is_handed_in_with_its_own_start() {
    let mut learner = open("knight?size=3x4&mode=exercise");
    assert!(learner.play(TOUR_OF_3_BY_4).progress().solved);
    while learner.control("Undo").enabled {
        learner.press("Undo");
    }
    learner.play("c4");
    for mut learner in [learner.reloaded(), learner.send(learner.model.options()), learner] {
        let teacher = learner.hand_in();
        assert_eq!((teacher.option("start").as_str(), teacher.stats().as_str()), ("a1", "Moves 11, Score 100%"));
    }
}

#[test]
fn a_route_needs_a_start_to_be_an_exercise() {
    assert_says(&open("knight?size=8&target=h8&mode=exercise").refusal().unwrap(), "start");
}

#[test]
fn restart_lifts_a_knight_that_the_learner_placed() {
    let mut learner = open("knight?size=5&mode=exercise");
    learner.play("b1 c3");
    let saved = learner.model.game().unwrap().save(4096);
    let mut resumed = open("knight?size=5&mode=exercise");
    resumed.act(Action::Restore { saved, trusted: false });
    for mut learner in [resumed, learner.reloaded(), learner.send(learner.model.options()), learner] {
        assert_eq!(learner.press("Restart").play("a1").progress().position, "a1");
    }
    let mut given = open("knight?size=5&start=a1&mode=exercise");
    assert_eq!(given.play("b3").press("Restart").progress().position, "a1");
}

#[test]
fn giving_up_warns_first_and_hands_in_the_real_attempt() {
    let mut learner = open("hanoi?discs=2&mode=exercise");
    learner.play("AC CB").press("Give up");
    assert_says(&learner.status(), "fixes your score at 0%");
    assert_eq!(learner.press("Keep trying").option("reviewed"), "");

    learner.press("Restart; Give up; Give up now").play("AB AC BC");
    assert_eq!(learner.stats(), "Moves 3, Score 0%");
    let teacher = learner.hand_in();
    assert_eq!((teacher.option("moves").as_str(), teacher.stats().as_str()), ("AC,CB", "Moves 2, Score 0%"));
}

#[test]
fn nothing_opens_an_answer_before_the_score_is_final() {
    let mut learner = open("hanoi?discs=2&mode=exercise&panel=why");
    for action in [Action::Hint, Action::Solve, Action::Rescue, Action::Example(0), Action::ChooseMethod(1)] {
        learner.act(action);
    }
    learner.set_attribute("panel", "review").check("A -> B");
    assert!(learner.screen().panel.is_none());
    assert_eq!(learner.steps(), "0 / 0");
    assert_eq!(learner.model.options(), Options::from([("start", "AA"), ("goal", "CC"), ("mode", "exercise")]));
}

#[test]
fn an_exercise_shows_its_name_and_can_be_undone_and_finished_with_any_controls() {
    for controls in ["full", "basic", "none"] {
        let mut learner = open(&format!("hanoi?discs=1&mode=exercise&activity=Week 1&controls={controls}"));
        assert_eq!(learner.screen().activity, "Week 1");
        learner.play("AB").press("Undo").play("AC");
        assert!(learner.control("Hand in").enabled);
    }
}

fn saved_by(learner: &User) -> Action {
    Action::Restore { saved: learner.model.game().unwrap().save(4096), trusted: false }
}

#[test]
fn a_late_restore_keeps_the_board_and_the_better_attempt() {
    let task = "hanoi?discs=2&mode=exercise";
    let longer = saved_by(open(task).play("AC CB AC BC"));
    assert_eq!(open(task).play("AB").act(longer.clone()).stats(), "Moves 1, Score 75%");
    assert_eq!(open(task).play("AB AC BC").act(longer).stats(), "Moves 3, Score 100%");
}

#[test]
fn a_late_restore_of_a_final_score_is_final() {
    let task = "hanoi?discs=2&mode=exercise";
    let given_up = saved_by(open(task).act(Action::GiveUp).act(Action::Finish(Panel::Review)));
    assert_eq!(open(task).play("AB AC BC").act(given_up).stats(), "Moves 3, Score 0%");
}

#[test]
fn a_score_that_was_not_recorded_is_not_called_the_learners_score() {
    let mut learner = open("hanoi?discs=1&mode=exercise");
    assert_says(&learner.play("AC").act(Action::SaveStatus(SaveStatus::Saved)).status(), "Your score is 100%");
    for record in [SaveStatus::Refused, SaveStatus::ReviewMode, SaveStatus::NoHost] {
        assert!(!learner.act(Action::SaveStatus(record)).status().contains("Your score"));
        assert_says(&learner.screen().record.unwrap().text, "Not saved");
    }
}

#[test]
fn an_exercise_can_be_restarted_whatever_its_controls() {
    assert_eq!(open("hanoi?discs=2&mode=exercise&controls=none").play("AC").press("Restart").progress().moves, "0");
}

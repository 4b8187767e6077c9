//! A drill is scored by the first tries, and puts a wrong answer right.

use super::user::{User, assert_says, open};
use crate::model::{Action, NextStep, Signal};

fn score(user: &User) -> f64 {
    user.model.grade().unwrap().score.unwrap()
}

fn answer(user: &mut User, answers: &str) {
    for answer in answers.split(' ') {
        user.enter("answer", answer);
    }
}

#[test]
fn a_perfect_trace_of_dijkstra_scores_in_full() {
    let swaps = open("flags?method=dijkstra").press("Last step").option("moves").replace(',', " ");
    let mut learner = open("flags?method=dijkstra&mode=follow");
    assert!(learner.play(&swaps).progress().solved);
    assert_eq!(learner.hand_in().stats(), "Right at first try 12 / 12, Score 100%");
}

#[test]
fn a_wrong_move_is_explained_and_put_right_and_only_the_first_try_counts() {
    let mut learner = open("hanoi?discs=2&method=recursive&mode=follow");
    assert_says(&learner.play("AC").status(), "Not AC.");
    assert_says(&learner.status(), "carrying the top 2 from A to C");
    assert_eq!(learner.progress().position, "BA");
    // A move against the rules is no try.
    learner.play("AB").press("Undo").play("AB AC BC");
    for learner in [learner.reloaded(), learner.hand_in(), learner] {
        assert_eq!((score(&learner), learner.option("moves").as_str()), (2.0 / 3.0, "AC,AC,BC"));
    }
}

#[test]
fn backtracking_is_followed_through_its_retreats() {
    let mut run = open("knight?size=5&start=a1&method=backtrack");
    let mut learner = open("knight?size=5&start=a1&method=backtrack&mode=follow");
    for _ in 0..56 {
        learner.play(&run.press("Step forward").progress().position);
    }
    assert_eq!(score(&learner), 1.0);
}

#[test]
fn what_cannot_be_followed_is_refused() {
    for (link, cause) in [
        ("hanoi?mode=follow", "textbook method"),
        ("hanoi?discs=9&method=recursive&mode=follow", "255"),
        ("knight?size=5&method=warnsdorff&mode=follow", "given start"),
        ("knight?size=8&start=d4&method=backtrack&mode=follow", "255"),
        ("flags?flags=bw&method=dijkstra&mode=follow", "no move"),
        ("fibonacci?method=iterative&mode=exercise", "recursive"),
    ] {
        assert_says(&open(link).refusal().unwrap(), cause);
    }
}

#[test]
fn cells_and_calls_give_partial_credit() {
    let mut pascal = open("pascal?row=4&col=2&mode=exercise");
    answer(&mut pascal, "２ 3 x 4");
    assert_says(&pascal.status(), "Not 4. From the two above: 2 + 1 = 3.");
    assert_eq!(score(pascal.enter("answer", "6")), 0.75);

    let mut returns = open("fibonacci?n=3&mode=exercise");
    answer(&mut returns, "1 0 1 1 3");
    assert_eq!(score(&returns), 0.8);

    let mut counts = open("fibonacci?n=5&method=memo&mode=count");
    answer(&mut counts, "3 5 7");
    counts.press("Give up; Give up now").enter("answer", "9");
    assert_eq!(score(&counts.hand_in()), 0.75);
}

#[test]
fn a_course_site_keeps_the_score_in_any_room() {
    let link = "hanoi?discs=7&method=recursive&mode=follow";
    let moves = open("hanoi?discs=7&method=recursive").press("Last step").option("moves").replacen("AB", "AC", 5);
    let learner = open(&format!("{link}&moves={moves}"));
    for room in [4096, 150] {
        let saved = learner.model.save(room).unwrap();
        assert!(saved.json_length() <= room);
        let mut resumed = open(link);
        resumed.act(Action::Restore { saved: saved.clone(), trusted: true });
        assert_eq!(score(&resumed.reloaded()), 122.0 / 127.0);
        let believes = score(open(link).act(Action::Restore { saved, trusted: false })) > 0.0;
        assert_eq!(believes, room == 4096);
    }
}

#[test]
fn a_finished_game_leads_on_where_the_page_has_more() {
    let mut player = open("fibonacci?n=3");
    assert!(player.act(Action::NextStep(NextStep::Challenge)).find("Next").is_none());
    assert_eq!(player.press("Last step").control("Next challenge").action, Action::Signal(Signal::Next));

    let mut learner = open("hanoi?discs=1&mode=exercise");
    learner.act(Action::NextStep(NextStep::Task)).play("AC");
    assert!(learner.find("Hand in").is_none() && learner.find("Share").is_none());
    assert_eq!(learner.control("Next").action, Action::Signal(Signal::Next));
}

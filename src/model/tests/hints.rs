//! A hint gives the idea and then the move, and slow playback gives the same idea.

use super::user::{assert_says, open};
use crate::engine::dice::Dice;
use crate::engine::{Options, Puzzle, Transport};
use crate::model::play::Scene;
use crate::model::{Action, Block};
use crate::puzzles::hanoi::Hanoi;
use crate::puzzles::hanoi::play::Subgoals;

#[test]
fn the_first_press_gives_the_idea_and_the_second_the_move() {
    for (link, idea, advice) in [
        ("hanoi", "Disc 4 must reach C, so discs 1 to 3 must first be on B.", "Move disc 1 from A to B."),
        ("flags?flags=rwb", "this red flag and this blue one", "Swap flags 1 and 3."),
        ("flags?flags=wrb", "Flags 1, 3, 2 form a cycle", "Swap flags"),
        ("flags?flags=rgwb", "Flags 1, 4, 2, 3 form a cycle", "Swap flags"),
        ("flags?flags=wbrwbrb&method=dijkstra", "not for Dijkstra", "Swap flags 1 and 5."),
        ("hanoi?discs=2&rule=cyclic", "The rule sends disc 2", "Move disc 1 from A to B."),
        ("knight?size=5&start=a1&moves=b3", "about to be cut off", "Jump to a5."),
        ("knight?size=5&start=a1&target=b2", "Work backwards", "Jump to"),
    ] {
        let mut user = open(link);
        let first = user.press("Hint").status();
        assert!(first.contains(idea) && !first.contains(advice) && user.progress().assisted, "{first}");
        assert_says(&user.press("Hint: more").status(), advice);
        assert_says(&open(link).act(Action::ShowMove).status(), advice);
    }
}

#[test]
fn the_board_draws_the_subgoals_and_then_the_arrow() {
    let mut user = open("hanoi");
    let scene = user.press("Hint").scene::<Scene<Hanoi>>().unwrap();
    let subgoals: Vec<String> =
        scene.pointed.iter().map(|spot| format!("{}{}", spot.disc.unwrap(), spot.peg)).collect();
    assert!(subgoals == ["4C", "3B", "2C"] && scene.hint.is_none());
    assert!(user.press("Hint").scene::<Scene<Hanoi>>().unwrap().hint.is_some());
    assert!(user.play("AB").scene::<Scene<Hanoi>>().unwrap().pointed.is_empty());
}

#[test]
fn slow_playback_gives_the_reason_that_a_hint_would() {
    let mut watcher = open("hanoi");
    watcher.press("Solve").act(Action::Tick(0.1));
    assert_eq!(watcher.status(), open("hanoi?moves=AB").press("Hint").status());
    assert_says(&watcher.act(Action::Transport(Transport::Speed(4))).status(), "Playing.");
}

#[test]
fn why_opens_with_the_subgoals() {
    let figures = open("hanoi?panel=why").screen().panel.unwrap().blocks.into_iter().filter_map(|block| match block {
        Block::Figure(figure) => Some(figure.get::<Subgoals>().is_some()),
        _ => None,
    });
    assert_eq!(figures.collect::<Vec<_>>(), [true, false]);
}

/// Against a plain walk through the plan.
#[test]
fn each_subgoal_is_the_largest_disc_to_move_before_the_last() {
    let mut dice = Dice::new("subgoals");
    for rule in ["classic", "cyclic", "adjacent"].repeat(40) {
        let options =
            Options::from([("rule", rule)]).with("start", dice.word("ABC", 5)).with("goal", dice.word("ABC", 5));
        let plan = Hanoi::from_options(&options).unwrap().solve_at_once().unwrap().solution().unwrap();
        let disc_at = |step| plan.position_at(step).stacks().top(plan.move_at(step).unwrap().from).unwrap();
        let (mut expected, mut end) = (Vec::new(), plan.length());
        while let Some(first) = (0..end).rev().max_by_key(|&step| disc_at(step)) {
            expected.push((disc_at(first), first));
            end = first;
        }
        let found =
            Subgoals::of(&plan).map(|found| found.0.iter().map(|each| (each.disc, each.after)).collect::<Vec<_>>());
        assert_eq!(found.unwrap_or_default(), expected, "{options:?}");
    }
}

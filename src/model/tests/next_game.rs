//! There is always a next game.

use super::user::{User, assert_says, laptop, open};
use crate::engine::Options;
use crate::model::{Action, Block, Model, NextStep, Surroundings};

const TODAY: &str = "2027-03-01";

fn on_the_site(link: &str, width: f64, days: &[(&str, &str)]) -> User {
    let mut user = open(link);
    let days = days.iter().copied().collect();
    let around = Surroundings { width, height: Some(680.0), days, daily_link: "site#daily".into(), ..laptop() };
    user.act(Action::Surround(around)).act(Action::NextStep(NextStep::Challenge));
    user
}

fn daily(puzzle: &str, date: &str) -> User {
    let mut user = on_the_site(puzzle, 1280.0, &[(date, "")]);
    user.act(Action::Open(Ok(Options::from([("daily", "")]))));
    user
}

fn play_best(user: &mut User) {
    while let Some(best) = user.model.game().unwrap().best_move_text() {
        user.play(&best);
    }
}

fn offers(user: &User) -> Vec<String> {
    let label = |block: &Block| match block {
        Block::Copy(label, _) => label.to_string(),
        block => block.controls()[0].label.clone(),
    };
    user.screen().status.offers.iter().map(label).collect()
}

fn size(model: &Model) -> u16 {
    model.game().unwrap().facts().size.unwrap().value
}

#[test]
fn a_new_puzzle_is_another_of_the_same_size_and_has_a_solution() {
    let hanoi = ["", "discs=1", "discs=64", "start=AB&goal=BA&rule=cyclic", "discs=6&pegs=4"].map(|set| ("hanoi", set));
    let flags = ["", "flags=rwb", "flags=rgbw&rule=adjacent", "flags=bbbb"].map(|set| ("flags", set));
    let tours = ["", "size=3", "size=4", "size=3x7", "size=12", "size=13", "size=4x40", "size=41"];
    let others = ["size=6&closed", "size=7&closed", "size=4&closed", "size=3&target=b2", "size=40&target=b2"];
    let knight = tours.into_iter().chain(others).map(|set| ("knight", set));
    for (puzzle, setup) in hanoi.into_iter().chain(flags).chain(knight) {
        let mut user = open(&format!("{puzzle}?{setup}"));
        let wanted = size(&user.model);
        for _ in 0..12 {
            let before = user.model.options();
            let dealt = user.press("New puzzle").model.options();
            assert_ne!(dealt, before);
            assert_eq!(size(&user.model), wanted);
            assert!(user.progress().remaining.is_some_and(|moves| moves != "0"), "{dealt:?}");
            assert_eq!(user.press("Undo").model.options(), before);
            user.press("Redo");
        }
    }
}

#[test]
fn undo_brings_back_the_game_that_a_new_puzzle_replaced() {
    let mut user = open("hanoi");
    user.play("AB AC").press("New puzzle; Undo");
    assert_eq!(user.option("moves"), "AB,AC");
}

#[test]
fn a_tower_stays_a_tower_and_every_size_can_be_solved() {
    let mut user = open("hanoi?start=BBB&goal=AAA");
    assert_eq!(user.play("BA").press("Increase: Discs; Increase: Discs").option("start"), "BBBBB");
    assert!(!open("hanoi?discs=1").control("Decrease").enabled && !open("hanoi?discs=64").control("Increase").enabled);
    for link in ["knight?start=d4", "knight?start=a1&closed", "knight?start=a1&target=h8", "flags?flags=rwbrwbrw"] {
        let mut user = open(link);
        for wanted in (3..8).rev() {
            assert_eq!(size(&user.press("Decrease").model), wanted);
            assert!(user.progress().remaining.is_some_and(|moves| moves != "0"), "{:?}", user.model.options());
        }
    }
}

#[test]
fn a_win_offers_what_is_naturally_next() {
    let mut user = open("hanoi?discs=2");
    assert_eq!(offers(user.play("AB AC BC")), ["One size up", "A scrambled one"]);
    assert_eq!(user.press("One size up").option("start"), "AAA");

    let mut user = open("hanoi?discs=2");
    assert_eq!(offers(user.play("AC CB AC BC")), ["Show the best way", "Try again"]);
    assert_says(&user.status(), "The fewest is 3");
    user.press("Show the best way").act(Action::Tick(30.0));
    assert_eq!((user.progress().moves.as_str(), user.progress().solved), ("3", true));
    assert_eq!(offers(&user), ["Try it yourself", "One size up"]);
    assert_eq!(user.press("Undo; Undo").option("moves"), "AC,CB,AC,BC");

    assert!(offers(open("hanoi?discs=1&mode=exercise").play("AC")).is_empty());
}

#[test]
fn a_slip_is_not_remarked_on_unless_that_is_asked_for() {
    assert_eq!(open("hanoi").play("AC").status(), "Disc 1: A to C.");
    assert_says(&open("hanoi?panel=why").press("Say whether").play("AC").status(), "off the shortest path");
}

#[test]
fn a_days_puzzle_never_changes() {
    let setup = |puzzle| daily(puzzle, TODAY).model.options();
    let all = ["hanoi", "flags", "knight"]
        .map(|puzzle| setup(puzzle).iter().map(|(_, value)| value).collect::<Vec<_>>().join(" "));
    assert_eq!(all, ["ABBAC BCCCA", "gbwwrbgrbgbwgrwr", "8x8 c5 a4,a6,b4,b5,b6,b7,b8,d4,d5,d6,d7,d8,e4,e6,f4,f6 c7"]);
}

#[test]
fn each_day_has_another_puzzle_of_some_length() {
    for (puzzle, least) in [("hanoi", 17), ("flags", 8), ("knight", 8)] {
        let mut seen = Vec::new();
        for day in 1..=28 {
            let user = daily(puzzle, &format!("2027-02-{day:02}"));
            assert!(user.model.game().unwrap().facts().fewest >= Some(least));
            assert!(!seen.contains(&user.model.options()));
            seen.push(user.model.options());
        }
    }
}

#[test]
fn the_daily_tower_needs_its_largest_disc_moved_twice() {
    let mut user = daily("hanoi", TODAY);
    let mut pegs = vec![user.progress().position.pop()];
    while let Some(best) = user.model.game().unwrap().best_move_text() {
        pegs.push(user.play(&best).progress().position.pop());
    }
    pegs.dedup();
    assert_eq!(pegs.len(), 3);
}

#[test]
fn only_a_better_result_without_help_is_kept() {
    let mut user = on_the_site("flags", 390.0, &[(TODAY, "")]);
    play_best(user.press("Today’s puzzle; Hint"));
    user.press("Restart; Solve").act(Action::Tick(30.0));
    assert!(!offers(&user).contains(&"Copy result".into()));
    play_best(user.press("Restart"));
    assert_says(&format!("{:?}", user.screen().status.offers), "I had help.");
    assert!(user.best_results.is_empty());

    let mut user = daily("flags", TODAY);
    play_best(&mut user);
    let moves = user.progress().moves;
    let result = format!("Algoplay · Flag rope · {TODAY}\nMy moves: {moves}. The fewest: {moves}.\nsite#daily");
    assert_eq!(user.screen().status.offers.first(), Some(&Block::Copy("Copy result", result.into())));
    play_best(user.press("Restart"));
    assert_eq!(user.best_results, [format!("{TODAY} {moves}")]);
}

#[test]
fn a_game_that_runs_past_midnight_counts_for_its_own_day() {
    let mut user = daily("knight", TODAY);
    let days = Options::from([("2027-03-02", ""), (TODAY, "99")]);
    play_best(user.act(Action::Surround(Surroundings { days, ..laptop() })));
    assert_eq!(user.best_results, [format!("{TODAY} {}", user.progress().moves)]);
}

#[test]
fn arrange_ends_in_a_game_from_the_position_that_it_shows() {
    let mut user = open("hanoi?discs=2");
    user.play("AB AC BC").press("Arrange");
    assert_eq!(user.counts_at_end_of_panel(), "Fewest 3");
    assert!(user.find("Start from").is_none());
    user.press("Play this position");
    assert_eq!((user.progress().position.as_str(), user.model.page().screen.unwrap().panel.is_none()), ("AA", true));
    assert!(user.press("Undo").progress().solved);
    user.press("Arrange; Solve").act(Action::Tick(30.0));
    assert_says(&user.status(), "The solver made every move");
}

#[test]
fn a_field_of_arrange_names_no_option() {
    let mut user = open("knight?start=a1&panel=arrange");
    let complaint = user.enter("blocked", "a1").screen().field("blocked").unwrap().complaint.clone().unwrap();
    assert!(complaint.contains("a1") && !complaint.contains("Option"), "{complaint}");
    assert_says(&user.status(), &complaint);
    assert!(!user.control("Play this").enabled && user.act(Action::Abandon).control("Play this").enabled);
}

#[test]
fn the_playbar_waits_until_there_is_something_to_play_back() {
    let is_shown = |user: &User| user.screen().playbar.unwrap().is_shown;
    for link in ["hanoi", "flags", "knight", "pascal", "fibonacci"] {
        assert!(!is_shown(&open(link)));
        for option in ["present", "controls=basic", "panel=code"] {
            assert!(is_shown(&open(&format!("{link}?{option}"))), "{link}?{option}");
        }
    }
    assert!(is_shown(open("hanoi").play("AB")) && is_shown(&open("fibonacci?method=recursive")));
    assert!(is_shown(open("fibonacci").press("Last step; First step")));
}

#[test]
fn a_few_speeds_suit_the_length_of_the_run() {
    let speeds = |link| {
        let speeds = open(link).press("Solve").screen().playbar.unwrap().speeds;
        speeds.iter().map(|speed| speed.label.replace("/s", "")).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(speeds("hanoi"), "½ 1 2 4");
    assert_eq!(speeds("hanoi?discs=10"), "1 2 8 100 1000");
    assert_eq!(speeds("hanoi?discs=64"), "1 2 8 10⁴ 10¹⁵ 10¹⁹");
}

#[test]
fn on_a_phone_one_door_leads_to_every_panel() {
    let mut user = on_the_site("hanoi", 390.0, &[]);
    assert!(user.find("Code").is_none() && user.find("Present").is_none());
    user.press("Learn; Code; Review; Check my program; Why");
    user.act(Action::ShowPanel(None)).press("Arrange; Play this position; New puzzle");
    user.act(Action::NextStep(NextStep::Nowhere));
    assert!(user.find("Share").is_some() && user.find("Present").is_some());
}

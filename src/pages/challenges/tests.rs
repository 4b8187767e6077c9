//! Every challenge is climbed through the element's own model, by someone who only follows its hints.

use super::{Challenge, Help, LADDERS, Progress, Try};
use crate::engine::Options;
use crate::i18n::Lang;
use crate::model::play::Scene;
use crate::model::tests::user::{User, assert_says, open};
use crate::model::{Action, NextStep, Style};
use crate::pages::options_of;
use crate::pages::storage::{Area, tests::empty};
use crate::puzzles::{flags::Rope, knight::Knight};

fn all() -> impl Iterator<Item = Challenge> {
    LADDERS.iter().flat_map(|ladder| ladder.challenges())
}

fn challenge(address: &str, won: &str, progress: &Progress) -> Challenge {
    Challenge::named(&options_of(address), &options_of(won), progress).unwrap()
}

fn start(challenge: Challenge, options: Options) -> User {
    let mut user = open(challenge.puzzle());
    user.act(Action::NextStep(NextStep::Rung)).act(Action::Open(Ok(options)));
    assert_eq!(user.refusal(), None, "{}", challenge.link());
    user
}

/// Does what the second press of Hint says.
fn take_hint(user: &mut User) {
    let idea = user.press("Hint").status();
    assert!(!idea.is_empty());
    let hint = user.press("Hint").status();
    let words: Vec<&str> = hint.split([' ', '.', ',', ':']).filter(|word| !word.is_empty()).collect();
    let choices = user.screen().readout.unwrap_or_default();
    let chosen = user.screen().controls().into_iter().find(|control| control.style == Style::Primary).cloned();
    match words[..] {
        _ if chosen.is_some() && !choices.is_empty() => user.act(chosen.unwrap().action.clone()),
        ["Move", "disc", _, "from", from, "to", to, ..] => user.play(&format!("{from}{to}")),
        ["Swap", "flags", one, "and", other, ..] => user.play(&format!("{one}-{other}")),
        ["Jump", "to", square, ..] | ["Try", "starting", "on", square] => user.play(square),
        ["Nothing", "is", "left", ..] => {
            let knight = user.scene::<Scene<Knight>>().unwrap();
            user.play(&knight.position.path()[knight.position.path().len() - 2].to_string())
        }
        [.., "returns", answer, "at", "once"] | [.., "leaves", answer, "on", "division", "by", _] => {
            user.enter("answer", answer)
        }
        [.., answer] => user.enter("answer", answer),
        [] => panic!("no hint"),
    };
}

#[test]
fn hints_lead_to_a_full_score_on_every_try() {
    for (challenge, round) in all().filter(|challenge| !challenge.is_program()).flat_map(|each| [(each, 0), (each, 1)])
    {
        let mut user = start(challenge, challenge.exercise(round));
        assert!(user.find("Give up").is_none() && user.find("Show me").is_some());
        for _ in 0..100 {
            if user.find("Try again").is_none() {
                take_hint(&mut user);
            }
        }
        assert_eq!(user.model.grade().unwrap().score, Some(1.0), "{} {}", challenge.link(), user.status());
        let options = challenge.exercise(round);
        let is_counted = options.get("mode") == Some("exercise")
            && (challenge.puzzle() != "knight" || options.get("target").is_some());
        if let Some(progress) = user.model.progress().filter(|_| is_counted) {
            Lang::ALL
                .iter()
                .for_each(|&lang| assert_says((challenge.rung().ask)(lang), &format!(" {} ", progress.moves)));
        }
    }
}

#[test]
fn show_me_plays_to_the_end_and_every_link_opens() {
    for challenge in all() {
        let mut user = start(challenge, challenge.answer(0));
        user.act(Action::Solve).act(Action::Tick(1000.0));
        assert!(user.screen().is_finished && user.find("Try again").is_some(), "{}", challenge.link());
        assert_eq!(user.control("Try again").style, Style::Primary);
        (0..2).for_each(|round| drop(start(challenge, challenge.code(round))));
    }
}

#[test]
fn each_asks_in_one_sentence_and_names_its_idea_in_two() {
    for rung in all().map(Challenge::rung) {
        let sentences = |text: &str| text.split(". ").count();
        assert_eq!([rung.ask, rung.found].map(|words| sentences(words(Lang::En))), [1, 2], "{}", rung.task);
    }
}

#[test]
fn a_new_try_has_a_fresh_position_where_there_is_one() {
    for challenge in all().filter(|challenge| challenge.puzzle() != "fibonacci" && challenge.link() != "knight?size=5")
    {
        assert!((0..3).all(|round| challenge.exercise(round) != challenge.exercise(round + 1)), "{}", challenge.link());
    }
}

#[test]
fn each_of_dijkstras_choices_counts_and_the_last_round_is_played() {
    let challenge = challenge("puzzle=flags&task=6", "", &Progress(empty()));
    let mut user = start(challenge, challenge.exercise(0));
    assert_says(&user.press("Swap with hi").status(), "only i advances");
    user.press("Swap with lo; Swap with hi; Swap with lo; Leave it; Swap with lo");
    assert_eq!(user.stats(), "Right at first try 3 / 4");
    let frame = user.scene::<Scene<Rope>>().unwrap().frame.unwrap();
    assert_eq!(frame.i, frame.end);
}

#[test]
fn a_hint_at_a_dead_end_says_why() {
    let challenge = challenge("puzzle=knight&task=8", "", &Progress(empty()));
    let mut user = start(challenge, challenge.exercise(0));
    assert!(!user.play("a2").status().contains("colour"));
    assert_says(&user.press("Hint").status(), "Undo takes you back");
}

#[test]
fn help_costs_stars_and_never_the_next_try() {
    let progress = Progress(empty());
    let first = challenge("puzzle=hanoi", "", &progress);
    let hinted = progress.help(first, Try::default(), Help::Hint);
    assert_eq!(
        [1.0, 0.7, 0.2].map(|score| (Try::default().stars(score), hinted.stars(score))),
        [(3, 2), (2, 1), (1, 1)]
    );
    progress.earn(first, hinted.stars(1.0));
    let shown = progress.help(first, hinted, Help::Shown);
    assert_eq!((progress.current_try(first).stars(1.0), progress.stars(first)), (0, 2));
    progress.earn(first, progress.try_again(first, shown).stars(1.0));
    assert_eq!(progress.stars(first), 3);
}

#[test]
fn released_progress_carries_over_and_can_be_cleared_and_put_back() {
    let progress = Progress(empty());
    let stored =
        r#"{"hanoi?discs=1":1,"hanoi?discs=2":0.75,"knight?size=5&start=a1&method=warnsdorff&mode=follow":0.5}"#;
    progress.0.write(Area::Device, "challenges", Some(stored));
    let earned = || all().map(|challenge| progress.stars(challenge)).filter(|&stars| stars > 0).collect::<Vec<_>>();
    assert_eq!(earned(), [3, 2, 1]);
    let cleared = progress.clear();
    assert!(progress.is_empty());
    progress.put_back(&cleared);
    assert_eq!((earned(), challenge("puzzle=hanoi", "", &progress).index), (vec![3, 2, 1], 2));
}

#[test]
fn a_won_game_leads_to_the_first_rung_with_something_to_teach() {
    let best = "discs=3&moves=AC,AB,CB,AC,BA,BC,AC";
    let helped = format!("{best}&assisted=true");
    for (won, index) in [("", 0), ("discs=2&moves=AC,CB,AC,BC", 2), (best, 3), (&helped, 0)] {
        assert_eq!(challenge("puzzle=hanoi", won, &Progress(empty())).index, index, "{won}");
    }
}

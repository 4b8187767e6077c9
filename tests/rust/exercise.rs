use crate::options;
use algoplay::engine::{Game, Options, Puzzle};
use algoplay::puzzles::hanoi::Hanoi;
use algoplay::puzzles::knight::Knight;

const PERFECT: &str = "AB,AC,BC";
const WASTEFUL: &str = "AC,CB,AC,BC";

fn exercise<P: Puzzle>(query: &str) -> Game<P> {
    Game::from_options(&options(query).with("mode", "exercise")).unwrap()
}

fn play(game: &mut Game<Hanoi>, moves: &str) {
    Hanoi::parse_moves(moves).unwrap().into_iter().for_each(|step| game.play(step).unwrap());
}

#[test]
fn undone_moves_do_not_count_and_the_best_attempt_stands() {
    let mut game = exercise("discs=2");
    play(&mut game, "AC,AB");
    assert_eq!((game.best_score(), game.progress().remaining), (Some(0.0), None));
    game.undo();
    game.undo();
    play(&mut game, WASTEFUL);
    assert_eq!(game.best_score(), Some(0.75));
    for moves in [PERFECT, WASTEFUL] {
        game.restart();
        play(&mut game, moves);
        assert_eq!(game.best_score(), Some(1.0));
    }
}

#[test]
fn after_the_review_no_try_raises_the_score_even_through_a_link_or_a_save() {
    for (first, score) in [(WASTEFUL, 0.75), ("AC", 0.0)] {
        let mut game = exercise("discs=2");
        play(&mut game, first);
        game.exercise.as_mut().unwrap().reviewed = true;
        game.restart();
        play(&mut game, PERFECT);
        let mut restored = exercise::<Hanoi>("discs=2");
        assert!(restored.restore(&game.save(4096), false));
        let linked = [game.to_options(), game.answer_options()]
            .map(|link| Game::<Hanoi>::from_options(&link).unwrap().best_score());
        assert_eq!([game.best_score(), restored.best_score(), linked[0], linked[1]], [Some(score); 4]);
    }
}

#[test]
fn an_answer_link_holds_moves_and_no_score() {
    let mut game = exercise("discs=2");
    play(&mut game, WASTEFUL);
    assert_eq!(game.answer_options(), options("start=AA&goal=CC&mode=exercise&moves=AC,CB,AC,BC&reviewed=true"));
}

#[test]
fn a_save_is_replayed_against_this_set_up_only() {
    let mut other = exercise("start=BC");
    play(&mut other, "BC");
    let own = exercise::<Hanoi>("discs=2").save(4096);
    let forged = [
        other.save(4096),
        own.clone().with("moves", "AC,AC"),
        own.clone().with("v", 2),
        own.with("made", 1).with("from.start", "CC"),
        Options::default(),
    ];
    for saved in forged {
        let mut game = exercise::<Hanoi>("discs=2&moves=AB");
        assert!(!game.restore(&saved, false), "{saved:?}");
        assert_eq!((game.progress().position.as_str(), game.best_score()), ("BA", Some(0.0)));
    }
}

#[test]
fn a_long_attempt_is_saved_as_a_position_and_a_count() {
    let mut game = exercise("discs=2");
    play(&mut game, &format!("{}AB", "AB,BA,".repeat(1000)));
    let saved = game.save(4096);
    assert!(saved.iter().map(|(name, value)| name.len() + value.len() + 6).sum::<usize>() < 4096);
    let mut resumed = exercise("discs=2");
    assert!(resumed.restore(&saved, true));
    play(&mut resumed, "AC,BC");
    assert_eq!(resumed.best_score(), Some(3.0 / 2003.0));
}

#[test]
fn a_knight_that_the_learner_placed_is_restored() {
    let mut game = exercise::<Knight>("size=5");
    assert!(game.restore(&exercise::<Knight>("size=5&start=c3&moves=a2").save(4096), false));
    assert_eq!(game.progress().position, "a2");
    assert!(!exercise::<Knight>("size=5&start=a1").restore(&game.save(4096), false));
}

#[test]
fn going_back_in_a_review_loses_no_move_from_a_link_or_a_save() {
    let mut game = exercise::<Hanoi>("discs=3&moves=AB,AC,BC&reviewed=true");
    game.begin_review();
    game.seek(1);
    let mut restored = exercise::<Hanoi>("discs=3");
    assert!(restored.restore(&game.save(4096), false));
    for mut reopened in [Game::<Hanoi>::from_options(&game.to_options()).unwrap(), restored] {
        assert_eq!((reopened.progress().position.as_str(), reopened.begin_review()), ("BAA", 3));
        assert_eq!(reopened.answer_options().get("moves"), Some("AB,AC,BC"));
        play(&mut reopened, "BC");
        assert_eq!(reopened.to_options().get("ahead"), None);
    }
}

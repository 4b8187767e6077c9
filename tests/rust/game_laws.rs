//! Laws of the timeline, of links and of exports, for every `Puzzle`.

use crate::laws::Moves;
use algoplay::engine::transcript::{self, Format, Printed, export};
use algoplay::engine::work::finish;
use algoplay::engine::{Budget, Choice, Game, Puzzle, Trace};
use fastrand::Rng;

pub fn check<P: Printed>(rng: &mut Rng, start: &P, walk: &[P::Move], moves: Moves<P>) {
    exports_read_back(start, walk);
    let mut game = Game::new(start.clone());
    for _ in 0..25 {
        act(rng, &mut game, moves);
        while let Some((position, made)) = game.question().map(|(position, made)| (position.clone(), made)) {
            game.learn(position.clone(), made, finish(position.solve(Budget::STANDARD)));
        }
        assert_eq!(
            game.remaining(),
            finish(game.position().solve(Budget::STANDARD)).remaining().moves(),
            "a known answer is the true one"
        );
        if game.link_loss().is_none() {
            link_restores(&game);
        }
    }
}

fn act<P: Puzzle>(rng: &mut Rng, game: &mut Game<P>, moves: Moves<P>) {
    let (before, made) = (game.position().clone(), game.timeline().moves_made());
    let undoes = |game: &mut Game<P>| {
        let after = game.position().clone();
        game.undo();
        assert_eq!((game.position(), game.timeline().moves_made()), (&before, made), "undo goes back");
        game.redo();
        assert_eq!(game.position(), &after, "redo comes forward again");
    };
    match rng.u8(..8) {
        0 => game.undo(),
        1 => game.seek(rng.u128(..=game.timeline().length())),
        2 => game.choose_method(P::Method::NAMED[rng.usize(..P::Method::NAMED.len())].1),
        3 if game.can_restart() => {
            game.restart();
            assert_eq!((game.position(), game.timeline().moves_made()), (game.timeline().setup(), 0));
            undoes(game);
        }
        4 if game.timeline().run().is_none() && game.queue_solution() => {
            game.seek(u128::MAX);
            assert!(game.progress().assisted);
            undoes(game);
        }
        _ if game.play(moves(rng, &before)).is_ok() => {
            assert_eq!((game.timeline().moves_made(), game.can_redo()), (made + 1, false));
            undoes(game);
        }
        _ => assert_eq!(game.position(), &before),
    }
}

fn link_restores<P: Puzzle>(game: &Game<P>) {
    let reopened = Game::<P>::from_options(&game.to_options()).unwrap();
    assert_eq!((reopened.position(), reopened.timeline().setup()), (game.position(), game.timeline().setup()));
    assert_eq!(reopened.timeline().moves_made(), game.timeline().moves_made());
    assert_eq!(reopened.to_options(), game.to_options());
}

fn exports_read_back<P: Printed>(start: &P, walk: &[P::Move]) {
    for format in [Format::Text, Format::Csv] {
        let text = export(start, walk, format);
        let replay = finish(transcript::replay::<P>(&start.to_options(), &text)).unwrap();
        assert_eq!((&replay.moves[..], &replay.start, replay.illegal), (walk, start, None), "{text}");
    }
}

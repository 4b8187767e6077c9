//! Arbitrary text in every option, pasted list and saved state: it is refused with a message or taken whole.

use crate::options;
use algoplay::engine::transcript::Printed;
use algoplay::engine::work::finish;
use algoplay::engine::{GAME_OPTIONS, Game, InputError, Look, Options, mark};
use algoplay::i18n::{Lang, Say};
use algoplay::puzzles::{fibonacci::Run, flags::Rope, hanoi::Hanoi, knight::Knight, pascal::Triangle};
use fastrand::Rng;

const PIECES: &str = "A|B|C|d|ab|AC|b|w|r|g|red|红|a1|b3|c2|zz99|0|1|2|3|4|5|12|64|65|65536|4294967296|340282366920938463463374607431768211456|\
    -|->|←|,|、| | |\n|\n|\r|\t|[|]|(|)|x|×|^|e|.|:|to|from|disk|move|swap|true|exercise|cyclic|dijkstra|Ａ|１|İ|ß|ﷺ|😀|\u{0}|\u{301}|\u{feff}|<b>|{x}|\"";

fn noise(rng: &mut Rng, longest: usize) -> String {
    let pieces: Vec<&str> = PIECES.split('|').collect();
    let longest = rng.usize(1..=longest);
    (0..rng.usize(..=longest)).map(|_| pieces[rng.usize(..pieces.len())]).collect()
}

fn noisy(rng: &mut Rng, base: &Options, names: &[&str]) -> Options {
    (0..rng.usize(1..3)).fold(base.clone(), |options, _| options.with(names[rng.usize(..names.len())], noise(rng, 5)))
}

fn assert_explained(error: &InputError) {
    assert!(Lang::ALL.iter().all(|&lang| error.say(lang).contains(&error.option) && (5..400).contains(&error.say(lang).chars().count())), "{error}");
}

fn rattle<P: Printed>(query: &str) {
    let (rng, base, mut accepted) = (&mut Rng::with_seed(1), options(query), 0);
    let saved_names =
        ["v", "moves", "best", "bestCount", "made", "reviewed", "task.start", "from.start", "from.flags", "from.size"];
    for _ in 0..6000 {
        match Game::<P>::from_options(&noisy(rng, &base, &[P::OPTIONS, GAME_OPTIONS].concat())) {
            Ok(game) => {
                assert_eq!(Game::<P>::from_options(&game.to_options()).unwrap().position(), game.position());
                accepted += 1;
            }
            Err(error) => assert_explained(&error),
        }
        match finish(mark::<P>(&base, &noise(rng, 40))) {
            Ok(marks) => assert_eq!(marks.review.remaining.len(), marks.replay.moves.len() + 1),
            Err(error) => assert_explained(&error),
        }
        let mut game = Game::<P>::from_options(&base.clone().with("mode", "exercise")).unwrap();
        let before = game.to_options();
        assert!(game.restore(&noisy(rng, &game.save(4096), &saved_names), rng.bool()) || game.to_options() == before);
        assert!(game.best_score().is_none_or(|score| (0.0..=1.0).contains(&score)));
    }
    assert!(accepted > 200, "the noise should sometimes make sense");
}

#[test]
fn puzzles_withstand_noise() {
    rattle::<Hanoi>("discs=3");
    rattle::<Rope>("flags=rwbrb");
    rattle::<Knight>("size=5&start=a1");
}

#[test]
fn explorers_and_looks_withstand_noise() {
    let (rng, none) = (&mut Rng::with_seed(2), Options::default());
    for _ in 0..6000 {
        let triangle = Triangle::from_options(&noisy(rng, &none, Triangle::OPTIONS))
            .map(|read| assert_eq!(Triangle::from_options(&read.to_options()), Ok(read)));
        let run = Run::from_options(&noisy(rng, &none, Run::OPTIONS))
            .map(|read| assert_eq!(Run::from_options(&read.to_options()), Ok(read)));
        let look = Look::from_options(&noisy(rng, &none, Look::OPTIONS))
            .map(|read| assert_eq!(Look::from_options(&read.to_options()), Ok(read)));
        [triangle, run, look].into_iter().filter_map(Result::err).for_each(|error| assert_explained(&error));
    }
}

//! Every action, mixed from a seed, with the laws checked after each. `MONKEY_RUNS` sets how many seeds are tried.

use super::counts::Counts;
use super::user::{ROOM, User, open};
use crate::engine::Progress;
use crate::model::play::AnyGame;
use crate::model::pointer::Phase;
use crate::model::viewport::ViewAction;
use crate::model::{Action, Block, Control, Point, Screen};
use crate::teaching::checker::CheckAction;
use fastrand::Rng;

const ACTS: usize = 120;
const TYPED: &[&str] =
    &["", "0", "1", "2", "3", "5", "-1", "ABC", "CAB", "BB", "rwb", "wgrb", "a1", "b3", "c2,b1", "<b>"];
const FIELDS: &[&str] = &[
    "discs", "start", "goal", "count", "flags", "width", "height", "target", "blocked", "row", "col", "mod", "n",
    "answer", "size",
];
const PRINTED: &[&str] = &["A -> C", "A -> B\nA -> C\nB -> C", "swap 1 2\nswap 2 3", "a1\nb3\nc1", "hello"];
const ATTRIBUTES: &[(&str, &[&str])] = &[
    ("theme", &["dark", "", "blue"]),
    ("controls", &["full", "full", "basic", "none"]),
    ("conceal", &["true", "false"]),
    ("panel", &["arrange", "code", "why", "review", "program", ""]),
    ("method", &["", "tower-first", "dijkstra", "one-pass", "warnsdorff", "recursive", "backtrack"]),
    ("code", &["java", "c", ""]),
];

#[test]
fn hanoi() {
    let links = ["discs=2", "start=BBA&goal=ACB", "discs=3&pegs=4", "discs=2&rule=cyclic", "discs=1&mode=exercise"];
    torment("hanoi", &links);
    torment("hanoi", &["discs=2&mode=output"]);
}

#[test]
fn hanoi_past_the_size_of_a_general_proof() {
    torment("hanoi", &["discs=20&pegs=4", "discs=11&pegs=5", "pegs=5&start=ABABABABABAC&goal=CDEBABABABAD"]);
}

#[test]
fn flags() {
    let links = ["flags=rwb", "flags=wbwrr&method=dijkstra", "flags=rgbw&rule=adjacent", "flags=rbw&mode=exercise"];
    torment("flags", &links);
    torment("flags", &["flags=rwb&mode=output"]);
}

#[test]
fn knight() {
    let exercises = ["size=3&blocked=b2&mode=exercise", "size=4&start=a1&target=d4&mode=exercise"];
    torment(
        "knight",
        &[&["size=3x4", "size=5&start=a1&method=warnsdorff", "size=4&target=d4"][..], &exercises].concat(),
    );
}

#[test]
fn a_puzzle_with_no_lessons() {
    torment("queens", &["size=4", "size=5&queens=b1", "size=4&mode=exercise"]);
}

#[test]
fn explorers() {
    torment("pascal", &["", "row=10^12&col=7&mod=5", "pattern=fibonacci&conceal"]);
    torment("fibonacci", &["", "n=90&method=memo"]);
}

#[test]
fn drills() {
    torment("hanoi", &["start=CAB&method=tower-first&mode=follow"]);
    torment("flags", &["flags=rwbrb&method=dijkstra&mode=follow"]);
    torment("knight", &["size=3x4&start=a1&method=backtrack&mode=follow"]);
    torment("pascal", &["row=5&col=2&mode=exercise"]);
    torment("fibonacci", &["n=4&mode=exercise", "n=5&mode=count"]);
}

fn torment(puzzle: &str, queries: &[&str]) {
    let usual = if std::env::var_os("ALGOPLAY_LONG").is_some() { 4 } else { 1 };
    let runs = std::env::var("MONKEY_RUNS").map_or(usual, |runs| runs.parse().expect("a number of runs"));
    for query in queries {
        for seed in 0..runs {
            println!("\n{puzzle}?{query}, seed {seed}");
            let mut monkey = Monkey { user: open(&format!("{puzzle}?{query}")), rng: Rng::with_seed(seed) };
            for _ in 0..ACTS {
                monkey.act();
                check_laws(&mut monkey.user);
            }
        }
    }
}

struct Monkey {
    user: User,
    rng: Rng,
}

impl Monkey {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())].clone()
    }

    fn point(&mut self) -> Point {
        [self.rng.f64() * ROOM[0], self.rng.f64() * ROOM[1]]
    }

    /// What is printed is shown only if the test fails, and is then the way to the fault.
    fn perform(&mut self, action: Action) {
        println!("{action:?}");
        self.user.act(action);
    }

    fn act(&mut self) {
        let score = self.user.model.grade().and_then(|grade| grade.score);
        let method = self.user.option("method");
        let was_final = self.user.option("reviewed") == "true";
        let counts = Counts::of(&self.user);
        let mut is_reloaded = false;
        // Now and then a job is still running when the next act comes.
        self.user.waits = self.rng.u8(..5) > 0;
        match self.rng.u8(..20) {
            0..=6 => self.press(),
            7..=11 => self.touch(),
            12 => {
                println!("Reload");
                self.user = self.user.reloaded();
                is_reloaded = true;
            }
            _ => {
                let action = self.other_action();
                self.perform(action);
            }
        }
        if let Some((before, after)) = counts.zip(Counts::of(&self.user)).filter(|_| !is_reloaded) {
            before.check_way_to(&after);
        }
        // Another method to follow is another exercise.
        let score = score.filter(|_| self.user.model.game().is_some() || self.user.option("method") == method);
        if let (Some(before), Some(after)) = (score, self.user.model.grade().and_then(|grade| grade.score)) {
            assert!(after == before || (after > before && !was_final), "the score went from {before} to {after}");
        }
    }

    fn press(&mut self) {
        let screen = self.user.screen();
        // The examples include boards that are too large to check at every step.
        let is_quick = |control: &&Control| !matches!(control.action, Action::Example(3..));
        let controls: Vec<&Control> = screen.controls().into_iter().filter(is_quick).collect();
        let Some(control) = self.rng.choice(controls).filter(|control| control.enabled) else { return };
        println!("Press {}", control.label);
        let before = self.user.model.game().map(|game| game.progress());
        // From Arrange, Solve begins at the set-up.
        let facts = self.user.model.game().map(|game| game.facts()).filter(|_| self.user.option("panel") != "arrange");
        self.user.act(control.action.clone());
        if let Some(facts) = facts.filter(|_| control.action == Action::Solve) {
            super::methods::check_solve_ran_its_method(&self.user, facts);
        }
        if let Some(before) = before {
            check_press(&mut self.user, &control.action, &screen, before);
        }
    }

    fn touch(&mut self) {
        let (from, to) = (self.point(), self.point());
        let best = self.user.model.game().and_then(|game| game.best_move_text());
        println!("Touch {from:?} {to:?} or play {best:?}");
        match (self.rng.u8(..6), best) {
            (0..=2, Some(best)) => self.user.play(&best),
            (0..=3, _) => self.user.tap_at(from),
            (4, _) => self.user.drag(from, to),
            _ => self.user.point(Phase::Down, from).point(Phase::Move, to),
        };
    }

    fn other_action(&mut self) -> Action {
        match self.rng.u8(..10) {
            0 | 1 => Action::Tick(self.pick(&[0.02, 0.6, 30.0])),
            2 => Action::Submit { field: "step", text: self.pick(TYPED).into() },
            3 | 4 => {
                let screen = self.user.screen();
                let shown =
                    format!("{:?} {:?} {:?}", screen.actions, screen.readout, screen.panel.map(|open| open.blocks));
                let fields = FIELDS.iter().filter(|field| shown.contains(&format!("name: {field:?}")));
                let field = self.rng.choice(fields.collect::<Vec<_>>());
                field.map_or(Action::Choose, |field| Action::Submit { field, text: self.pick(TYPED).into() })
            }
            5 => Action::lesson(CheckAction::Check(Ok(self.pick(PRINTED).into()))),
            6 => {
                let (name, values) = self.pick(ATTRIBUTES);
                Action::SetOption { name: name.into(), value: self.pick(values).into() }
            }
            7 => Action::Cursor([self.rng.i32(-1..=1), self.rng.i32(-1..=1)]),
            8 => Action::View(ViewAction::Zoom(self.pick(&[0.1, 3.0]), None)),
            _ => self.pick(&[Action::Hint, Action::Solve, Action::Restart, Action::Choose, Action::PutBack]),
        }
    }
}

fn check_press(user: &mut User, action: &Action, screen: &Screen, before: Progress) {
    let place = |progress: Progress| (progress.position, progress.moves);
    match action {
        Action::Hint | Action::Solve => {
            let is_idle = user.screen() == *screen && !user.model.is_animating();
            let says_the_same = *action == Action::Hint && before.assisted;
            assert!(!is_idle || says_the_same || !user.waits, "{action:?} was enabled and did nothing");
        }
        Action::Restart
        | Action::Deal(_)
        | Action::PlaySetup
        | Action::ShowBest
        | Action::Edit(_)
        | Action::Example(_)
        | Action::ChooseMethod(_)
        | Action::StartHere => {
            let mut copy = user.reloaded();
            let is_back = (0..3).any(|undone| {
                if undone > 0 {
                    copy.act(Action::Undo);
                }
                place(copy.progress()) == place(before.clone())
            });
            assert!(is_back, "{action:?} cannot be undone");
        }
        _ => {}
    }
}

fn check_laws(user: &mut User) {
    if user.refusal().is_some() {
        user.act(Action::Dismiss);
    }
    check_link(user);
    check_reload(user);
    if user.model.game().is_some() {
        check_claims(user);
    }
    if user.model.grade().is_some() {
        check_exercise(user);
    }
}

fn check_link(user: &User) {
    let other = user.send(user.model.options());
    assert_eq!(other.refusal(), None, "{:?}", user.model.options());
    if let Some(game) = user.model.game() {
        let (theirs, ours) = (other.progress(), game.progress());
        assert_eq!((theirs.position, theirs.moves, theirs.assisted), (ours.position, ours.moves, ours.assisted));
    }
}

/// The monkey goes on from a reloaded game now and then, which tries the rest of its history.
fn check_reload(user: &User) {
    let reloaded = user.reloaded();
    assert_eq!(reloaded.model.options(), user.model.options());
    let (Some(ours), Some(theirs)) = (user.model.game(), reloaded.model.game()) else {
        return assert_eq!(reloaded.steps(), user.steps());
    };
    let summary = |game: &dyn AnyGame| {
        let facts = game.facts();
        let counts = [facts.cursor, facts.recorded, facts.own_moves, facts.solver_moves];
        (counts, facts.can_undo, facts.can_redo, facts.can_restart, facts.method, facts.is_mid_method)
    };
    assert_eq!(summary(theirs), summary(ours));
}

fn check_claims(user: &User) {
    let (screen, facts) = (user.screen(), user.model.game().unwrap().facts());
    let is_own_solution = facts.is_solved && facts.own_moves == facts.moves_made;
    assert!(!screen.celebrating || is_own_solution);
    assert!(!screen.status.text.contains('!') || is_own_solution, "{}", screen.status.text);
    if screen.status.text.contains("the fewest possible") {
        assert_eq!((facts.is_solved, facts.fewest), (true, Some(facts.moves_made)));
    }
    assert!(facts.own_moves + facts.solver_moves <= facts.moves_made);
    assert!(facts.solver_moves == 0 || user.progress().assisted);
    super::methods::check_one_method(user);
    let has_progress = |block: &Block| matches!(block, Block::Progress(_));
    assert!(!user.is_idle() || !screen.status.offers.iter().any(has_progress), "it waits for nothing");
}

fn check_exercise(user: &mut User) {
    let score_of = |user: &User| user.model.grade().unwrap().score;
    let Some(score) = score_of(user) else { return };
    let teacher = user.hand_in();
    assert_eq!((teacher.refusal(), score_of(&teacher)), (None, Some(score)));

    let saved = user.model.save(4096).unwrap();
    let mut resumed = user.send(user.model.options());
    resumed.act(Action::Restore { saved, trusted: false });
    assert_eq!(score_of(&resumed), Some(score));
    if user.model.game().is_some() {
        assert_eq!(teacher.progress().solved, score > 0.0);
        assert_eq!(resumed.progress(), user.progress());
    }
}

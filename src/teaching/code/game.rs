//! The Code panel of a puzzle that is played.

use super::{CodeView, Listing, words};
use crate::engine::{Choice, Plan};
use crate::i18n::Lang;
use crate::model::blocks::{buttons, note};
use crate::model::lines::Execution;
use crate::model::play::{Code, Play, Playable, Scene, Travel, method_index};
use crate::model::{Action, Block, Board, Context, Control, Env, Lesson, LessonKind, Panel, Screen, Style};
use std::rc::Rc;

/// The textbook methods as real code.
pub trait Coded: Playable {
    /// The method that the Code panel shows from here, until one is chosen.
    fn method_to_show(&self) -> Option<Self::Method>;

    /// The method's files, set to run from here.
    fn listing(&self, method: Self::Method) -> Option<Listing>;

    /// The lines that the listing runs, as it takes the steps of `run`.
    fn execution(method: Self::Method, run: &Plan<Self>) -> Option<Rc<dyn Execution>>;

    /// Pictures that go with the code.
    fn figures(_scene: &Scene<Self>, _env: &Env) -> Vec<Block> {
        Vec::new()
    }
}

pub const fn for_game<P: Coded>() -> LessonKind {
    super::lesson(|_, board| {
        if let Some(session) = board.as_mut::<Play>().and_then(Play::session_mut::<P>) {
            session.code = Some(Code { usual_method: P::method_to_show, execution: P::execution });
        }
        Ok(Box::new(GameCode { look_up: look_up::<P> }))
    })
}

struct GameCode {
    look_up: fn(&Play, &Env) -> Option<Shown>,
}

/// What the puzzle has for this moment. Methods are given by their indices.
struct Shown {
    listing: Option<(usize, Listing)>,
    /// Those that have code for this set-up.
    methods: Vec<usize>,
    figures: Vec<Block>,
}

/// Restarts, with this method chosen.
#[derive(PartialEq)]
struct RunFromStart(usize);

fn look_up<P: Coded>(play: &Play, env: &Env) -> Option<Shown> {
    let session = play.session::<P>()?;
    let setup = session.game.timeline().setup();
    let has_code = |&method: &P::Method| setup.check_method(method).is_ok() && setup.listing(method).is_some();
    let listing = |(method, start): (P::Method, P)| Some((method_index::<P>(method), start.listing(method)?));
    Some(Shown {
        listing: session.method_beside_code().and_then(listing),
        methods: P::Method::NAMED.iter().map(|&(_, method)| method).filter(has_code).map(method_index::<P>).collect(),
        figures: P::figures(&session.typed_scene(play.stage(env)), env),
    })
}

impl Lesson for GameCode {
    fn update(&mut self, action: Action, board: &mut dyn Board, _: &mut Context) -> Option<Action> {
        let Some(run) = action.for_lesson::<RunFromStart>() else { return Some(action) };
        let play = board.as_mut::<Play>().filter(|play| !play.is_exercise())?;
        play.travel(Travel::Restart);
        play.game.switch_method(run.0);
        None
    }

    fn describe(&self, screen: &mut Screen, board: &dyn Board, env: &Env) {
        let Some((blocks, play)) = screen.blocks_of(Panel::Code).zip(board.as_ref::<Play>()) else { return };
        let Some(Shown { listing, methods, figures }) = (self.look_up)(play, env) else { return };
        let Some((shown, listing)) = listing else {
            *blocks = code_to_run(play, &methods, env.lang);
            return;
        };
        blocks.push(view(play, shown, &listing, &methods, env).block());
        if !env.has_room_below {
            blocks.extend(figures);
        } else if !figures.is_empty() {
            screen.readout = Some(figures);
        }
    }
}

fn view(play: &Play, shown: usize, listing: &Listing, methods: &[usize], env: &Env) -> CodeView {
    let (lang, facts) = (env.lang, play.game.facts());
    let choice = |&index: &usize| {
        Control::new(play.game.method_name(index, lang), Action::ChooseMethod(index)).on(index == shown)
    };
    let choices = methods.iter().filter(|_| !play.is_exercise()).map(choice).collect();
    let mut view = CodeView::new(&play.debugger, choices, listing.source(env.code), words::by_move(lang), env);
    if play.debugger.moment().is_none() {
        view.state = match (facts.is_unplaced, facts.watched_grid) {
            _ if play.is_exercise() => vec![note(words::code_is_not_run(lang, play.game.method_name(shown, lang)))],
            (true, _) => vec![note(words::place_to_run(lang))],
            (_, Some(_)) => vec![note(words::too_large_for_lines(lang))],
            _ => code_to_run(play, methods, lang),
        };
    }
    view
}

/// In place of a listing, while the moves on the board are not a textbook method's.
fn code_to_run(play: &Play, methods: &[usize], lang: Lang) -> Vec<Block> {
    if methods.is_empty() {
        return vec![note(words::no_listing(lang))];
    }
    let run = |&index: &usize| {
        let label = words::run_from_start(lang, play.game.method_name(index, lang));
        Control::new(label, Action::lesson(RunFromStart(index))).style(Style::Small)
    };
    vec![Block::Section(words::no_code_runs_here(lang), vec![buttons(methods.iter().map(run).collect())])]
}

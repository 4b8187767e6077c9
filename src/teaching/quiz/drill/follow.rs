//! `mode=follow`: a board on which a move is an answer, and only the method's own moves are played.

use super::{Offers, Sheet, words};
use crate::engine::{Choice, Count, Game, InputError, Options, Plan};
use crate::i18n::{Lang, Phrase, Say};
use crate::model::blocks::buttons;
use crate::model::play::{
    Feedback, Glide, Hint, Play, Playable, Scene, Sentence, Session, Spot, Travel, Tried, method_index,
};
use crate::model::screen::Status;
use crate::model::share::Offer;
use crate::model::{Action, Block, Board, Content, Context, Control, Env, LessonKind, Screen, Style, TaskMode, Tone};
use crate::teaching::quiz::following::Following;
use crate::teaching::quiz::{Quiz, UNRECORDED, Worksheet};

/// What a puzzle may add for someone who practises a method. `step` is the step of `run` that comes next.
pub trait Followed: Playable {
    fn choices(_method: Self::Method, _run: &Plan<Self>, _step: Count) -> Option<Choices> {
        None
    }

    fn figure(_scene: &Scene<Self>, _run: &Plan<Self>, _step: Count) -> Option<Block> {
        None
    }
}

/// What may be done in a step, as buttons. With them, the steps that move nothing are decided too.
pub struct Choices {
    pub labels: &'static [fn(Lang) -> &'static str],
    pub right: usize,
}

#[derive(PartialEq)]
struct Chosen(usize);

#[derive(Default)]
struct Aids {
    choices: Option<Choices>,
    figure: Option<Block>,
}

struct Follow {
    play: Play,
    worksheet: Box<dyn Worksheet>,
    method: usize,
    moves: Vec<(Count, String)>,
    cursor: usize,
    /// Of a right move, from where the hand let go.
    glide: Option<Glide<Spot>>,
    aids: fn(&Play, &Env) -> Option<Aids>,
    hint: Option<Hint>,
    has_slipped: bool,
}

pub const fn for_game<P: Followed>() -> LessonKind {
    LessonKind {
        modes: &[(TaskMode::Follow, Some(|options| super::open(open::<P>, options)))],
        ..LessonKind::new("quiz", |_, _| Ok(Box::new(Offers(offers::<P>))))
    }
}

/// One for each textbook method.
fn offers<P: Playable>(board: &dyn Board) -> Vec<Offer> {
    let Some(session) = board.as_ref::<Play>().and_then(Play::session::<P>) else { return Vec::new() };
    let offer = |&(_, method): &(&str, P::Method)| {
        let following = Following::new(session.game.timeline().setup().clone(), method);
        Offer {
            purpose: TaskMode::Follow,
            title: Phrase::new(|lang| words::follow(lang, P::method_name(method, lang))),
            task: following.map(|following| following.options()).map_err(InputError::into_cause),
        }
    };
    P::Method::NAMED[1..].iter().map(offer).collect()
}

fn open<P: Followed>(options: &Options) -> Result<Box<dyn Sheet>, InputError> {
    let following = Following::<P>::from_options(options)?;
    let mut game = Game::new(following.setup.clone());
    game.choose_method(following.method);
    let play = Play::for_trying(Box::new(Session::new(game)));
    let (method, moves) = (method_index::<P>(following.method), following.moves.clone());
    Ok(Box::new(Follow {
        play,
        worksheet: Box::new(following),
        method,
        moves,
        cursor: 0,
        glide: None,
        aids: aids::<P>,
        hint: None,
        has_slipped: false,
    }))
}

fn aids<P: Followed>(play: &Play, env: &Env) -> Option<Aids> {
    let session = play.session::<P>()?;
    let ((method, run, _), step) = (session.run_here()?, session.game.timeline().cursor());
    let figure = P::figure(&session.typed_scene(play.stage(env)), run, step);
    Some(Aids { choices: P::choices(method, run, step), figure })
}

impl Follow {
    fn aids(&self, env: &Env) -> Aids {
        env.is_practice.then(|| (self.aids)(&self.play, env)).flatten().unwrap_or_default()
    }

    /// Only a move is a question. A wrong choice on the way to it counts against that move.
    fn choose(&mut self, choice: usize, env: &Env) -> Option<String> {
        let is_right = self.aids(env).choices?.right == choice;
        let (step, (asked, answer)) = (self.play.game.facts().cursor, self.moves.get(self.cursor)?);
        if step == *asked {
            return Some(if is_right { answer } else { UNRECORDED }.into());
        }
        self.play.travel(Travel::Seek(step + 1));
        let (verdict, tone): (fn(Lang) -> &'static str, _) =
            if is_right { (words::right, Tone::Good) } else { (words::was_wrong, Tone::Bad) };
        let reason = |lang| self.play.say(Sentence::LastMove, &Env { lang, ..Env::default() }).unwrap_or_default();
        self.play.feedback =
            Feedback::Notice(Phrase::new(|lang| lang.paragraph(&[verdict(lang), &reason(lang)])), tone);
        self.has_slipped |= !is_right;
        None
    }
}

impl Sheet for Follow {
    fn worksheet(&self) -> &dyn Worksheet {
        &*self.worksheet
    }

    fn task(&self, lang: Lang) -> String {
        words::follow_task(lang, self.play.game.method_name(self.method, lang))
    }

    fn rule(&self, lang: Lang) -> String {
        self.play.game.method_rule(self.method, lang).into()
    }

    fn show(&mut self, cursor: usize, hint: Option<Hint>) {
        if std::mem::replace(&mut self.hint, hint) != hint && hint.is_some() {
            self.play.feedback = Feedback::None;
        }
        self.play.game.refresh();
        if std::mem::replace(&mut self.cursor, cursor) == cursor {
            return;
        }
        let last_move = cursor.checked_sub(1).map(|last| self.moves[last].0);
        // Steps that only look are passed over, so that the move itself glides.
        self.play.travel(Travel::Seek(last_move.unwrap_or(0)));
        self.play.travel(Travel::Seek(last_move.map_or(0, |step| step + 1)));
        let glide = self.glide.take().or(self.play.glide);
        if cursor == self.moves.len() {
            self.play.travel(Travel::Seek(Count::MAX));
        }
        (self.play.glide, self.has_slipped) = (glide, false);
    }

    fn has_slipped(&self) -> bool {
        self.has_slipped
    }

    fn reason(&self, question: usize, env: &Env) -> String {
        self.play.say(Sentence::Reason(self.moves[question].0), env).unwrap_or_default()
    }

    fn question(&self, _: Lang) -> Option<String> {
        None
    }

    fn screen(&self, _: &Quiz, env: &Env) -> Screen {
        let status = match &self.play.feedback {
            Feedback::Notice(notice, tone) => Status::new(notice.say(env.lang), *tone),
            &Feedback::Hint(hint) => self.play.hint_status(hint, env),
            _ => Status::default(),
        };
        let Aids { choices, figure } = self.aids(env);
        let button = |choices: &Choices, choice: usize| {
            let is_shown = self.hint == Some(Hint::Move) && choice == choices.right;
            let control = Control::new(choices.labels[choice](env.lang), Action::lesson(Chosen(choice)));
            control.style(if is_shown { Style::Primary } else { Style::Plain }).enabled(self.cursor < self.moves.len())
        };
        let choices =
            choices.map(|choices| buttons((0..choices.labels.len()).map(|choice| button(&choices, choice)).collect()));
        Screen {
            scene: Some(self.play.game.scene(self.play.stage(env))),
            spoken: self.play.spoken(env).unwrap_or_default(),
            status,
            readout: figure.or(choices).map(|aid| vec![aid]),
            ..Screen::default()
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<String> {
        if let Some(chosen) = action.for_lesson::<Chosen>() {
            return self.choose(chosen.0, &context.env);
        }
        self.play.update(action, context);
        let Tried { text, refusal, glide } = self.play.tried.take()?;
        // A retreat is against the rules, and yet may be the method's move.
        let is_right = self.moves.get(self.cursor)?.1 == text;
        if let Some(why) = refusal.filter(|_| !is_right) {
            self.play.feedback = Feedback::Notice(why, Tone::Bad);
            return None;
        }
        self.glide = is_right.then_some(glide);
        Some(text)
    }

    fn settle(&mut self, env: &Env) {
        self.play.game.refresh();
        if let Some(hint) = self.hint.filter(|_| !matches!(self.play.feedback, Feedback::Notice(_, Tone::Bad))) {
            // The hint is for the next move, past any steps that only look.
            let asked = self.moves[self.cursor].0;
            if self.aids(env).choices.is_none() && self.play.game.facts().cursor != asked {
                self.play.travel(Travel::Seek(asked));
            }
            self.play.give_hint(hint);
        }
        self.play.heed_reduced_motion(env);
    }

    fn is_animating(&self) -> bool {
        self.play.is_animating()
    }

    fn position(&self) -> Option<String> {
        Some(self.play.game.progress().position)
    }
}

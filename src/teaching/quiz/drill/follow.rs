//! `mode=follow`: a board on which a move is an answer, and only the method's own moves are played.

use super::{Offers, Sheet, words};
use crate::engine::{Choice, Count, Game, InputError, Options};
use crate::i18n::{Lang, Phrase, Say};
use crate::model::play::{Feedback, Glide, Play, Playable, Sentence, Session, Spot, Travel, Tried, method_index};
use crate::model::screen::Status;
use crate::model::share::Offer;
use crate::model::{Action, Board, Content, Context, Env, LessonKind, Screen, TaskMode, Tone};
use crate::teaching::quiz::following::Following;
use crate::teaching::quiz::{Quiz, Worksheet};

struct Follow {
    play: Play,
    worksheet: Box<dyn Worksheet>,
    method: usize,
    moves: Vec<(Count, String)>,
    cursor: usize,
    /// Of a right move, from where the hand let go.
    glide: Option<Glide<Spot>>,
}

pub const fn for_game<P: Playable>() -> LessonKind {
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

fn open<P: Playable>(options: &Options) -> Result<Box<dyn Sheet>, InputError> {
    let following = Following::<P>::from_options(options)?;
    let mut game = Game::new(following.setup.clone());
    game.choose_method(following.method);
    let play = Play::for_trying(Box::new(Session::new(game)));
    let (method, moves) = (method_index::<P>(following.method), following.moves.clone());
    Ok(Box::new(Follow { play, worksheet: Box::new(following), method, moves, cursor: 0, glide: None }))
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

    fn show(&mut self, cursor: usize) {
        self.play.game.refresh();
        if std::mem::replace(&mut self.cursor, cursor) == cursor {
            return;
        }
        let last_move = cursor.checked_sub(1).map(|last| self.moves[last].0);
        // Steps that only look are passed over, so that the move itself glides.
        self.play.travel(Travel::Seek(last_move.unwrap_or(0)));
        self.play.travel(Travel::Seek(last_move.map_or(0, |step| step + 1)));
        self.play.glide = self.glide.take().or(self.play.glide);
    }

    fn reason(&self, env: &Env) -> String {
        self.play.say(Sentence::Reason, env).unwrap_or_default()
    }

    fn question(&self, _: Lang) -> Option<String> {
        None
    }

    fn screen(&self, _: &Quiz, env: &Env) -> Screen {
        let status = match &self.play.feedback {
            Feedback::Notice(notice, tone) => Status::new(notice.say(env.lang), *tone),
            _ => Status::default(),
        };
        let scene = Some(self.play.game.scene(self.play.stage(env)));
        Screen { scene, spoken: self.play.spoken(env).unwrap_or_default(), status, ..Screen::default() }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<String> {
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
        self.play.heed_reduced_motion(env);
    }

    fn is_animating(&self) -> bool {
        self.play.is_animating()
    }

    fn position(&self) -> Option<String> {
        Some(self.play.game.progress().position)
    }
}

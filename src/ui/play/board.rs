//! What a puzzle's view must supply. Gestures, undo, playback, hints and panels are shared, and built on this.

use super::{Glide, Hand, Play};
use crate::engine::{Game, Playback, Puzzle};
use crate::i18n::{Lang, Phrase};
use crate::ui::parts::Lesson;
use crate::ui::svg::Point;
use crate::ui::{Env, Ui};
use yew::{Html, NodeRef};

pub type MoveOf<B> = <<B as Board>::Puzzle as Puzzle>::Move;
pub type MethodOf<B> = <<B as Board>::Puzzle as Puzzle>::Method;

/// A board draws a [`Scene`], and says what a gesture means. It decides no rules.
pub trait Board: Default + 'static {
    type Puzzle: Puzzle;
    /// A place that a finger or the keyboard's cursor can be on.
    type Spot: Copy + PartialEq + 'static;

    fn view(&self, scene: &Scene<Self>, ui: &Ui<Play<Self>>) -> Html;

    /// The contents of the Arrange panel.
    fn arrange_view(&self, scene: &Scene<Self>, ui: &Ui<Play<Self>>) -> Html;

    /// Figures that show why the answer is the best, below the lesson.
    fn why_view(&self, scene: &Scene<Self>, ui: &Ui<Play<Self>>) -> Html;

    /// Runs after every change, before drawing.
    fn settle(&mut self, _scene: &Scene<Self>) {}

    /// Runs after drawing: the place to paint a canvas.
    fn rendered(&mut self, _scene: &Scene<Self>, _env: &Env) {}

    fn spot_at(&self, scene: &Scene<Self>, point: Point) -> Option<Self::Spot>;

    /// Where the cursor goes from `spot` by `[right, down]`. Without a spot, where it begins.
    fn neighbour(&self, scene: &Scene<Self>, spot: Option<Self::Spot>, by: [i32; 2]) -> Self::Spot;

    fn can_lift(&self, scene: &Scene<Self>, spot: Self::Spot) -> bool;

    /// What a tap with an empty hand does. `None` lifts the piece there.
    fn tap(&self, scene: &Scene<Self>, spot: Self::Spot) -> Option<Deed<Self::Puzzle>>;

    /// What carrying the piece at `from` to `to` does. `None` puts it back.
    fn put(&self, scene: &Scene<Self>, from: Self::Spot, to: Self::Spot) -> Option<Deed<Self::Puzzle>>;

    /// The spots that a move goes between.
    fn ends(before: &Self::Puzzle, step: MoveOf<Self>) -> [Self::Spot; 2];

    /// One spot, for a screen reader.
    fn describe(&self, scene: &Scene<Self>, spot: Self::Spot, lang: Lang) -> String;

    /// An exercise's task, in a sentence.
    fn task(setup: &Self::Puzzle, lang: Lang) -> String;

    /// What to do next, when there is nothing else to say.
    fn invitation(&self, scene: &Scene<Self>, lang: Lang) -> String;

    /// A move that was made, as a sentence.
    fn narrate(before: &Self::Puzzle, step: MoveOf<Self>, lang: Lang) -> String;

    /// The best move, with its reason.
    fn hint(scene: &Scene<Self>, step: MoveOf<Self>, lang: Lang) -> String;

    /// Where every solution is equally long: the sentence that one is still possible.
    fn still_possible(_position: &Self::Puzzle, _lang: Lang) -> Option<&'static str> {
        None
    }

    /// Why nothing can be proved about this position.
    fn past_limit(_position: &Self::Puzzle) -> Option<Phrase> {
        None
    }

    fn method_name(method: MethodOf<Self>, lang: Lang) -> &'static str;

    fn lesson(scene: &Scene<Self>, lang: Lang) -> Lesson;

    /// A line that a student's program might print.
    const PRINTED_EXAMPLE: &'static str;
}

/// What a gesture comes to.
pub enum Deed<P: Puzzle> {
    Move(P::Move),
    Arrange(P),
    Refuse(Phrase),
}

/// Everything that a board draws.
pub struct Scene<B: Board> {
    pub game: Game<B::Puzzle>,
    pub playback: Playback,
    pub hand: Hand<B::Spot>,
    pub glide: Option<Glide<B::Spot>>,
    /// A move to point out as the best.
    pub hint: Option<MoveOf<B>>,
    /// A move to point out as a mistake.
    pub mistake: Option<MoveOf<B>>,
    pub arranging: bool,
    /// The most width and height that the board may take.
    pub room: Point,
    pub surface: NodeRef,
}

impl<B: Board> Scene<B> {
    pub(super) fn new(game: Game<B::Puzzle>) -> Self {
        let (playback, hand, surface) = Default::default();
        Scene {
            game,
            playback,
            hand,
            glide: None,
            hint: None,
            mistake: None,
            arranging: false,
            room: [0.0; 2],
            surface,
        }
    }

    pub fn position(&self) -> &B::Puzzle {
        self.game.position()
    }

    /// False in an exercise, until the learner has seen the review.
    pub fn shows_answers(&self) -> bool {
        self.game.exercise.as_ref().is_none_or(|exercise| exercise.reviewed)
    }

    /// What the chosen method is thinking here.
    pub fn frame(&self) -> Option<<B::Puzzle as Puzzle>::Frame> {
        match self.game.timeline().run() {
            _ if !self.shows_answers() => None,
            Some((method, trace, step)) if method == self.game.method() => trace.frame_at(step),
            _ => self.game.method_plan()?.frame_at(0),
        }
    }

    /// What Arrange edits: the position shown where options can describe it, and otherwise the set-up.
    pub fn editable(&self) -> B::Puzzle {
        self.position().as_start().unwrap_or_else(|| self.game.timeline().setup().clone())
    }
}

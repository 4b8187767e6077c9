//! What a puzzle supplies in order to be played. Undo, playback, hints, panels and snapshots are built on these.

use super::hand::Spot;
use super::{Dealer, Scene, Stage};
use crate::engine::{Budget, Count, Game, InputError, Plan, Puzzle, Verdict};
use crate::i18n::{Lang, Phrase};
use crate::model::blocks::Example;
use crate::model::jobs::{decode, encode};
use crate::model::{Block, Env, Point};
use fastrand::Rng;

/// Changes to a set-up. Each gives a valid one, or says why not.
pub trait Editing: Puzzle {
    /// The tool in hand, such as a brush.
    type Editor: Clone + Default + PartialEq + 'static;
    type Edit: PartialEq + 'static;

    /// Their options may include `method`.
    const EXAMPLES: &'static [Example];

    /// The Arrange panel.
    fn form(&self, editor: &Self::Editor, env: &Env) -> Vec<Block>;

    fn edit(&self, edit: &Self::Edit, editor: &mut Self::Editor, rng: &mut Rng) -> Result<Edited<Self>, InputError>;

    /// Takes the text of one of the form's fields.
    fn submit(
        &self,
        field: &str,
        text: &str,
        editor: &mut Self::Editor,
        rng: &mut Rng,
    ) -> Result<Edited<Self>, InputError>;
}

pub struct Edited<P> {
    pub setup: P,
    /// Whatever else had to change with it, which the user is told.
    pub remark: Option<Phrase>,
}

impl<P> From<P> for Edited<P> {
    fn from(setup: P) -> Self {
        Edited { setup, remark: None }
    }
}

/// What a touch or a key on the board means. It decides no rules.
pub trait Gestures: Editing {
    /// A place that a finger or the keyboard's cursor can be on.
    type Spot: Copy + PartialEq + From<Spot> + Into<Spot> + 'static;

    fn spot_at(scene: &Scene<Self>, point: Point) -> Option<Self::Spot>;

    /// Where the cursor goes from `spot` by `[right, down]`, always on the board. Without a spot, where it begins.
    fn neighbour(scene: &Scene<Self>, spot: Option<Self::Spot>, by: [i32; 2]) -> Self::Spot;

    fn can_lift(_scene: &Scene<Self>, _spot: Self::Spot) -> bool {
        false
    }

    /// A tap with an empty hand.
    fn tap(scene: &Scene<Self>, spot: Self::Spot) -> Intent<Self>;

    /// Carrying the piece at `from` to `to`.
    fn put(_scene: &Scene<Self>, _from: Self::Spot, _to: Self::Spot) -> Intent<Self> {
        Intent::Nothing
    }

    /// The spots that a move from here goes between.
    fn ends(&self, step: Self::Move) -> [Self::Spot; 2];

    /// Its columns and rows, if it is too large to play by hand and is watched through a camera.
    fn watched_grid(&self) -> Option<[u16; 2]> {
        None
    }
}

pub enum Intent<P: Editing> {
    Nothing,
    Lift,
    Move(P::Move),
    /// Puts down a piece that the set-up left to the user.
    Place(P),
    Edit(P::Edit),
    Refuse(Phrase),
}

pub struct Idea<P: Gestures> {
    pub text: String,
    /// What the board points out.
    pub spots: Vec<P::Spot>,
}

/// What is said about a game.
pub trait Narration: Gestures {
    /// What this set-up asks for.
    fn task(&self, lang: Lang) -> String;

    /// The rules, for someone who has never met them.
    fn rules(&self, lang: Lang) -> String;

    /// What to do next, when there is nothing else to say.
    fn invitation(scene: &Scene<Self>, lang: Lang) -> String;

    /// One spot, for a screen reader.
    fn describe(scene: &Scene<Self>, spot: Self::Spot, lang: Lang) -> String;

    /// A move from here, once it is made.
    fn narrate(&self, step: Self::Move, stage: &Stage, lang: Lang) -> String;

    /// What step `step` of a textbook method's run did and why, where that is more than its move says.
    fn explain(_run: &Plan<Self>, _step: Count, _lang: Lang) -> Option<String> {
        None
    }

    /// The move at step `step` of a textbook method's run, and why it is that one. For someone who is following it.
    fn justify(_run: &Plan<Self>, _step: Count, _stage: &Stage, _lang: Lang) -> Option<String> {
        None
    }

    /// All that is needed to carry a textbook method out by hand.
    fn method_rule(_method: Self::Method, _lang: Lang) -> &'static str {
        ""
    }

    /// What leads to the first move of `plan`. It is a hint's first half, so it does not say the move.
    fn idea(_plan: &Plan<Self>, _stage: &Stage, _lang: Lang) -> Option<Idea<Self>> {
        None
    }

    /// A move from here, as something to do.
    fn advice(&self, step: Self::Move, stage: &Stage, lang: Lang) -> String;

    /// Where every solution is equally long, so that "fewest" says nothing: the sentence that one is left.
    fn still_solvable(&self, _lang: Lang) -> Option<&'static str> {
        None
    }

    fn method_name(method: Self::Method, lang: Lang) -> &'static str;

    /// The Why panel.
    fn why(game: &Game<Self>, scene: &Scene<Self>, lang: Lang) -> Vec<Block>;
}

pub trait Playable: Narration {
    /// In full, and in one word.
    const TITLES: [fn(Lang) -> &'static str; 2];

    /// Without one there is no New puzzle, size or daily puzzle.
    const DEALER: Option<Dealer<Self>> = None;

    /// For a set-up that waits for its piece to be placed: a placement that has a solution, or proof that none has.
    fn find_start(&self, _budget: Budget) -> impl Future<Output = Verdict<Self, ()>> {
        async { Verdict::PastLimit }
    }

    /// Legal `moves` from here, for a snapshot or a reply.
    fn pack(&self, moves: Vec<Self::Move>) -> Vec<u8> {
        encode(&moves)
    }

    fn unpack(&self, packed: &[u8]) -> Option<Vec<Self::Move>> {
        decode(packed)
    }
}

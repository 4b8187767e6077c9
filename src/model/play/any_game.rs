//! A game of any puzzle. [`super::Play`] is written against this alone, so it is compiled once.

use super::hand::Spot;
use super::snapshot::SavedGame;
use super::{Size, Stage};
use crate::engine::transcript::Format;
use crate::engine::{Budget, Count, InputError, Options, Progress};
use crate::i18n::{Lang, Phrase};
use crate::model::lines::Execution;
use crate::model::share::Sharing;
use crate::model::{Block, Env, Erased, Panel, Point};
use fastrand::Rng;
use std::any::Any;
use std::rc::Rc;

/// The counts and switches of a game, as they stand.
#[derive(Clone, Copy)]
pub struct Facts {
    pub cursor: Count,
    /// The steps on the timeline.
    pub recorded: Count,
    /// Those, and the steps that the method in use is known to take after them.
    pub length: Count,
    /// Goes up whenever the steps change.
    pub revision: u32,
    pub moves_made: Count,
    /// Of those, the ones that the user made, the solver made, and a link had no room for.
    pub own_moves: Count,
    pub solver_moves: Count,
    pub forgotten: Count,
    pub fewest: Option<Count>,
    pub remaining: Option<Count>,
    /// In place of those two, where nothing is proved.
    pub best_known: Option<Count>,
    pub best_known_of_setup: Option<Count>,
    pub is_solved: bool,
    /// The set-up waits for its piece to be placed.
    pub is_unplaced: bool,
    /// A hint or the solver was used on this set-up, in this try or an earlier one.
    pub was_helped: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_restart: bool,
    /// Whether the position reached differs from the set-up, and could take its place.
    pub can_start_here: bool,
    /// The method in use, as an index into [`AnyGame::method_name`]. The exact solver is 0.
    pub method: usize,
    /// Whether that textbook method has a step to take from here.
    pub method_has_steps: bool,
    /// The cursor is inside a textbook method's run, and not at its end.
    pub is_mid_method: bool,
    /// The step ahead of the cursor is a solver's.
    pub is_in_run: bool,
    /// The moves that a search has taken back, once one is on the timeline.
    pub retreats: Option<Count>,
    /// The cursor is in such a search, and it has not succeeded.
    pub is_searching: bool,
    pub exercise: Option<ExerciseState>,
    pub watched_grid: Option<[u16; 2]>,
    /// Of the set-up, where the puzzle deals new games.
    pub size: Option<Size>,
}

impl Facts {
    /// There are moves, and all are known to be the user's.
    pub fn is_own(&self) -> bool {
        self.own_moves == self.moves_made && self.moves_made > 0
    }
}

#[derive(Clone, Copy)]
pub struct ExerciseState {
    pub has_solved: bool,
    pub is_final: bool,
    /// Its moves come from a program's output, and never from the hand.
    pub is_pasted: bool,
}

/// What is known about the way on.
#[derive(PartialEq)]
pub enum Outlook {
    Searching,
    Solvable,
    Impossible(Phrase),
    Undecided,
}

#[derive(Clone, Copy)]
pub enum Travel {
    Undo,
    Redo,
    Restart,
    Seek(Count),
}

/// What came of a gesture or an edit.
pub enum Outcome {
    Nothing,
    Lifted,
    Moved([Spot; 2]),
    /// A move that was not played, as text, with its ends and any rule that it breaks.
    Tried(String, [Spot; 2], Option<Phrase>),
    /// With a remark, if more changed than was asked for.
    Arranged(Option<Phrase>),
    Refused(Phrase),
}

#[derive(Clone, Copy)]
pub enum Sentence {
    Task,
    Rules,
    Invitation,
    /// The move that led to the cursor.
    LastMove,
    /// The move at that step, and why its method makes it.
    Reason(Count),
    /// The two halves of a hint.
    Idea,
    Advice,
    StillSolvable,
    Spot(Spot),
}

pub struct MethodChoice {
    pub index: usize,
    pub is_active: bool,
    /// From the set-up, where that is known.
    pub work: Option<Work>,
}

#[derive(Clone, Copy)]
pub struct Work {
    /// Those that were taken back are among them.
    pub moves: Count,
    pub retreats: Count,
    pub ending: Ending,
}

/// How a method's run ends. Only a search that has tried everything proves that there is no solution.
#[derive(Clone, Copy)]
pub enum Ending {
    Solved,
    Stuck,
    GaveUp,
    Exhausted,
}

/// The search that should be running.
pub enum Question {
    None,
    Same,
    New(Vec<u8>),
}

pub trait AnyGame: Any {
    fn facts(&self) -> Facts;
    fn outlook(&self, of_setup: bool) -> Outlook;
    /// Brings what is kept between redraws up to date. It must follow every change.
    fn refresh(&mut self);
    /// While code is shown, a textbook method stands in for the exact solver, which has none.
    fn show_code(&mut self, is_shown: bool);

    // For the page around the element.
    fn progress(&self) -> Progress;
    /// An exercise's best score, once the fewest moves are known.
    fn score(&self) -> Option<f64>;
    fn options(&self) -> Options;
    fn work(&self) -> Options;
    fn setup_options(&self) -> Options;
    /// The set-up as an exercise, without whatever the learner was left to choose.
    fn task(&self) -> Options;
    fn activity(&self) -> String;
    fn sharing(&self) -> Sharing;
    fn save(&self, room: usize) -> Options;
    fn restore(&mut self, saved: &Options, trusted: bool) -> bool;
    fn merge(&mut self, saved: &Options, trusted: bool) -> bool;
    fn snapshot(&self) -> Option<SavedGame>;
    fn resume(&mut self, saved: &SavedGame) -> Option<()>;

    // The board.
    fn scene(&self, stage: Stage) -> Erased;
    fn spot_at(&self, stage: Stage, point: Point) -> Option<Spot>;
    fn neighbour(&self, stage: Stage, spot: Option<Spot>, by: [i32; 2]) -> Spot;
    fn can_lift(&self, stage: Stage, spot: Spot) -> bool;
    /// A tap on `to`, or carrying a piece there `from` another spot.
    fn gesture(&mut self, stage: Stage, from: Option<Spot>, to: Spot, rng: &mut Rng) -> Outcome;
    fn say(&self, sentence: Sentence, stage: Stage, lang: Lang) -> Option<String>;
    /// The puzzle's own part of a panel.
    fn panel(&self, panel: Panel, stage: Stage, env: &Env) -> Vec<Block>;

    // The timeline.
    /// If that went one move forwards or back, gives the spots that its piece goes between.
    fn travel(&mut self, travel: Travel) -> Option<[Spot; 2]>;
    fn moves_before(&self, step: Count) -> Count;
    fn step_of_move(&self, index: Count) -> Count;
    fn move_text(&self, step: Count) -> Option<String>;
    fn best_move_text(&self) -> Option<String>;
    /// The moves that a file would hold.
    fn exported_moves(&self) -> Count;
    /// A file's name, and the request for its text.
    fn export_request(&self, format: Format) -> Option<(String, Vec<u8>)>;
    fn end_attempts(&mut self);

    // Arranging.
    fn edit(&mut self, edit: &Erased, rng: &mut Rng) -> Outcome;
    fn submit(&mut self, field: &str, text: &str, rng: &mut Rng) -> Result<Outcome, InputError>;
    fn open_example(&mut self, index: usize);
    fn open_setup(&mut self, options: &Options) -> Result<Outcome, InputError>;
    fn start_here(&mut self) -> Outcome;
    /// A new game, so many sizes larger.
    fn deal(&mut self, by: i8, rng: &mut Rng) -> Outcome;

    // The methods.
    fn methods(&self) -> Vec<MethodChoice>;
    fn method_name(&self, index: usize, lang: Lang) -> &'static str;
    fn method_rule(&self, index: usize, lang: Lang) -> &'static str;
    /// The lines of the run that the cursor is in, with the step at which it began.
    fn execution(&self) -> Option<(Rc<dyn Execution>, Count)>;
    /// As the page chooses: from the last position reached by hand.
    fn switch_method(&mut self, index: usize);
    /// As the attribute chooses: from the position shown.
    fn set_method(&mut self, name: &str) -> Result<(), InputError>;
    /// Lays the method's steps ahead of the cursor, and places the piece if need be. False if there are none.
    fn queue_solution(&mut self) -> bool;
    fn note_assistance(&mut self);

    // Jobs.
    fn question(&mut self, only_of_setup: bool, budget: Budget) -> Question;
    /// Takes the reply to the last question; without one it stays undecided.
    fn learn(&mut self, reply: Option<&[u8]>);
    fn reopen_questions(&mut self);
    /// The steps to review: up to the cursor, or to the end of the attempt that it went back in.
    fn begin_review(&mut self) -> Count;
    fn review_request(&self, steps: Count) -> Result<Vec<u8>, Phrase>;
}

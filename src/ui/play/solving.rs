//! Questions for the solver, and the wishes that wait for its answers.

use super::{Board, MethodOf, Panel, Play, words};
use crate::engine::transcript::MOST_MOVES;
use crate::engine::work::Task;
use crate::engine::{Budget, Choice, Count, Puzzle, Review, Trace, Transport, Verdict};
use crate::i18n::Phrase;
use crate::ui::parts::Tone;
use crate::ui::{Env, Job, News, serve};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wish {
    Hint,
    Solve,
    /// Lay the solution, and obey this control on it.
    Step(Transport),
    /// Return to the last position that could be finished.
    GoBack,
    /// Go back, and have the exact solver finish.
    Rescue,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
enum Request<P: Puzzle> {
    Search(P, Budget),
    Review(P, Vec<P::Move>),
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
enum Reply<P: Puzzle> {
    Search(Verdict<Vec<P::Move>, P::Reason>),
    Review(Review),
}

pub(super) fn work<P: Puzzle>(request: &[u8]) -> Option<Task<Vec<u8>>> {
    serve(request, async |request: Request<P>| match request {
        Request::Search(position, budget) => Reply::<P>::Search(position.search(budget).await),
        Request::Review(start, moves) => Reply::Review(Review::of(&start, &moves).await),
    })
}

pub(super) struct Search<P> {
    position: P,
    moves_made: Count,
    pub job: Job,
}

/// The review of the timeline's first `steps`.
pub(super) struct Reviewing {
    revision: u32,
    pub steps: Count,
    pub job: Option<Job>,
    /// `None` once the job has ended means that there is too much to review, or that it was cancelled.
    pub review: Option<Review>,
}

impl<B: Board> Play<B> {
    pub(super) fn ask_for(&mut self, wish: Wish) {
        if self.scene.game.exercise.is_none() || (wish == Wish::GoBack && self.scene.shows_answers()) {
            self.calm();
            self.panel.take_if(|panel| *panel == Panel::Arrange);
            self.reviewing.take_if(|reviewing| reviewing.job.is_none() && reviewing.review.is_none());
            self.wish = Some(wish);
        }
    }

    pub(super) fn cancel_search(&mut self) {
        self.wish = None;
        self.reviewing.iter_mut().for_each(|reviewing| reviewing.job = None);
        if let Some(Search { position, moves_made, .. }) = self.search.take() {
            self.scene.game.learn(position, moves_made, Verdict::Undecided);
        }
    }

    pub(super) fn search_longer(&mut self) {
        self.budget = self.budget.raised();
        self.scene.game.reopen_questions();
    }

    /// Takes the answers that have come, grants what can be granted, and asks what is still open.
    pub(super) fn follow_up(&mut self, env: &Env) {
        self.take_search_answer();
        self.keep_reviewing(env);
        // One wish may lead to another.
        while let Some(wish) = self.wish.take() {
            if !self.grant(wish) {
                self.wish = Some(wish);
                break;
            }
        }
        self.keep_searching(env);
        self.point_out_mistake();
    }

    fn take_search_answer(&mut self) {
        let verdict = match self.search.as_ref().map(|search| search.job.news()) {
            None | Some(News::Running) => return,
            Some(News::Done(Reply::<B::Puzzle>::Search(verdict))) => verdict,
            Some(_) => Verdict::Undecided,
        };
        if let Some(Search { position, moves_made, .. }) = self.search.take() {
            let answer = verdict.map(|moves| position.record(moves));
            self.scene.game.learn(position, moves_made, answer);
        }
    }

    fn keep_searching(&mut self, env: &Env) {
        let scene = &self.scene;
        let wants_every_answer = scene.shows_answers() && !scene.playback.is_playing();
        let question = scene.game.question().filter(|&(_, moves_made)| moves_made == 0 || wants_every_answer);
        if question.map(|(position, _)| position) != self.search.as_ref().map(|search| &search.position) {
            self.search = None;
            self.search = question.map(|(position, moves_made)| {
                let job = Job::start(env, &Request::Search(position.clone(), self.budget), false);
                Search { position: position.clone(), moves_made, job }
            });
        }
    }

    fn keep_reviewing(&mut self, env: &Env) {
        let (game, is_shown) = (&mut self.scene.game, self.panel == Some(Panel::Review));
        let wanted = is_shown || matches!(self.wish, Some(Wish::GoBack | Wish::Rescue));
        // Going back through an attempt leaves its review as it is.
        let cursor = game.timeline().cursor();
        self.reviewing.take_if(|old| !wanted || old.revision != game.revision() || old.steps < cursor);
        if wanted && self.reviewing.is_none() && !self.scene.playback.is_playing() {
            let steps = if is_shown { game.begin_review() } else { cursor };
            let (timeline, start) = (game.timeline(), game.timeline().position_at(0));
            let fits = timeline.moves_before(steps) <= MOST_MOVES as Count && start.check_markable().is_ok();
            let job = fits.then(|| Job::start(env, &Request::Review(start, timeline.list(0..steps)), false));
            self.reviewing = Some(Reviewing { revision: game.revision(), steps, job, review: None });
        }
        let Some(reviewing) = &mut self.reviewing else { return };
        match reviewing.job.as_ref().map(Job::news) {
            None | Some(News::Running) => {}
            Some(News::Done(Reply::<B::Puzzle>::Review(review))) => {
                (reviewing.job, reviewing.review) = (None, Some(review))
            }
            Some(_) => reviewing.job = None,
        }
    }

    /// False while it must wait.
    fn grant(&mut self, wish: Wish) -> bool {
        let game = &mut self.scene.game;
        match (wish, game.position().placed()) {
            (Wish::GoBack | Wish::Rescue, _) => return self.go_back(wish == Wish::Rescue),
            (Wish::Hint, Some(placed)) => {
                game.note_assistance();
                self.notice =
                    Some((Phrase::new(|lang| words::try_starting_on(lang, placed.position_text())), Tone::Plain));
            }
            (_, Some(placed)) => {
                game.arrange(placed);
                self.wish = Some(wish);
            }
            _ if game.answer().is_none() && (wish == Wish::Hint || game.method() == MethodOf::<B>::DEFAULT) => {
                return false;
            }
            (Wish::Hint, _) => {
                self.scene.hint = game.best_move().inspect(|_| game.note_assistance());
            }
            _ if !game.lay_solution() => {}
            (Wish::Step(control), _) => self.obey(control),
            (Wish::Solve, _) => self.scene.playback.start(game.timeline().length() - game.timeline().cursor()),
        }
        true
    }

    fn go_back(&mut self, then_solve: bool) -> bool {
        let Some(reviewing) = self.reviewing.as_ref().filter(|reviewing| reviewing.job.is_none()) else { return false };
        let proved = |review: &Review| review.remaining.iter().rposition(|remaining| remaining.moves().is_some());
        let moves = reviewing.review.as_ref().and_then(proved).unwrap_or(0);
        self.seek(self.scene.game.timeline().step_of_move(moves as Count));
        self.notice = Some((Phrase::new(|lang| words::went_back(lang, moves)), Tone::Plain));
        if then_solve {
            self.scene.game.choose_method(MethodOf::<B>::DEFAULT);
            (self.notice, self.wish) = (None, Some(Wish::Solve));
        }
        true
    }
}

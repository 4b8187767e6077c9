//! The Review panel: where an attempt went wrong, and its moves.

use super::any_game::{Facts, Sentence};
use super::requests::Reviewed;
use super::solving::Pending;
use super::{Play, words};
use crate::engine::{Count, Review, Transport};
use crate::i18n::{Lang, Phrase, Say, grouped};
use crate::model::blocks::{Chart, Span, buttons, note, waiting};
use crate::model::jobs::{Job, decode};
use crate::model::{Action, Block, Content, Context, Control, Env, Icon, Panel, Style, Tone};
use std::rc::Rc;

/// How many mistakes have a button.
const MISTAKES_LISTED: usize = 16;
/// More marks than this would fall on each other in the chart.
const MOST_MARKS: usize = 160;
/// The list is shown a page at a time, so that its length costs nothing.
const PAGE: Count = 24;

/// The review of the timeline's first `steps`.
pub struct Reviewing {
    revision: u32,
    steps: Count,
    state: State,
}

enum State {
    Working(Job),
    /// With the textbook methods whose moves these are.
    Done(Rc<Review>, Vec<usize>),
    Refused(Phrase),
    Cancelled,
}

/// Where the move list stands.
struct Paging {
    /// The moves before the cursor.
    made: Count,
    /// The moves on all pages.
    total: Count,
    page: Count,
    last_page: Count,
}

impl Reviewing {
    pub fn cancel(&mut self) {
        if let State::Working(_) = self.state {
            self.state = State::Cancelled;
        }
    }

    pub fn was_cancelled(&self) -> bool {
        matches!(self.state, State::Cancelled)
    }
}

impl Play {
    pub(super) fn review(&self) -> Option<&Rc<Review>> {
        if let State::Done(review, _) = &self.reviewing.as_ref()?.state { Some(review) } else { None }
    }

    pub(super) fn review_job(&self) -> Option<&Job> {
        if let State::Working(job) = &self.reviewing.as_ref()?.state { Some(job) } else { None }
    }

    pub(super) fn keep_reviewing(&mut self, context: &mut Context) {
        let facts = self.game.facts();
        let is_shown = self.panel() == Some(Panel::Review);
        let is_wanted = is_shown || matches!(self.pending, Some(Pending::GoBack | Pending::Rescue));
        // Going back through an attempt leaves its review as it is.
        self.reviewing.take_if(|old| !is_wanted || old.revision != facts.revision || old.steps < facts.cursor);
        if is_wanted && self.reviewing.is_none() && !self.playback.is_playing() {
            let steps = if is_shown { self.game.begin_review() } else { facts.cursor };
            let state = match self.game.review_request(steps) {
                _ if steps == 0 => State::Refused(Phrase::new(words::nothing_to_review)),
                Ok(request) => State::Working(context.start_job(request, false)),
                Err(why) => State::Refused(why),
            };
            self.reviewing = Some(Reviewing { revision: facts.revision, steps, state });
        }
        if let Some(reviewing) = &mut self.reviewing
            && let State::Working(job) = &reviewing.state
            && job.has_ended()
        {
            reviewing.state = match job.reply().and_then(|reply| decode::<Reviewed>(&reply)) {
                Some((review, follows)) => State::Done(Rc::new(review), follows),
                None => State::Cancelled,
            };
        }
    }

    /// While the cursor stands before a mistake, the board shows it beside a better move.
    pub(super) fn is_before_mistake(&self) -> bool {
        let Some(Reviewing { state: State::Done(review, follows), .. }) = &self.reviewing else { return false };
        let next_move = self.game.moves_before(self.game.facts().cursor) as usize + 1;
        self.panel() == Some(Panel::Review) && !is_textbook(review, follows) && review.is_mistake(next_move)
    }

    /// Names the textbook methods with these indices, if there are any.
    pub fn followed(&self, methods: &[usize], lang: Lang) -> Option<String> {
        let names: Vec<&str> = methods.iter().map(|&index| self.game.method_name(index, lang)).collect();
        (!names.is_empty()).then(|| words::follows(lang, lang.list(&names)))
    }

    pub(super) fn review_blocks(&self, facts: &Facts, env: &Env) -> Vec<Block> {
        let lang = env.lang;
        let mut blocks = match self.reviewing.as_ref().map(|reviewing| &reviewing.state) {
            None => vec![note(words::review_waits(lang))],
            Some(State::Working(job)) => vec![Block::Row(waiting(Some(job.progress()), lang))],
            Some(State::Cancelled) => vec![note(words::review_cancelled(lang))],
            Some(State::Refused(why)) => vec![note(why.say(lang))],
            Some(State::Done(review, follows)) => self.findings(review, follows, facts, env),
        };
        if self.is_exercise() && facts.recorded == 0 {
            blocks.extend(self.say(Sentence::Advice, env).map(note));
        }
        // The findings keep a room of their own, so that the list holds still while they are worked out again.
        let mut blocks = vec![Block::Findings(blocks)];
        if facts.recorded > 0 && facts.retreats.is_none() {
            blocks.push(Block::Section(words::move_list(lang), self.move_list(facts, env)));
        }
        blocks.push(Block::Section(words::save(lang), self.save_buttons(facts, lang)));
        if self.is_exercise() {
            blocks.push(note(words::score_is_final(lang)));
        }
        blocks
    }

    fn findings(&self, review: &Rc<Review>, follows: &[usize], facts: &Facts, env: &Env) -> Vec<Block> {
        let lang = env.lang;
        let now = self.game.moves_before(facts.cursor) as usize;
        let is_textbook = is_textbook(review, follows);
        let mistakes: Vec<usize> = review.mistakes().filter(|_| !is_textbook).collect();
        let show = |number: usize| Action::Transport(Transport::Seek(self.game.step_of_move(number as Count - 1)));
        let mut marked = mistakes.clone();
        marked.dedup_by_key(|number| *number / (review.remaining.len() / MOST_MARKS + 1));
        let marks = marked.into_iter().map(|number| (number, show(number))).collect();
        let mut blocks = Vec::new();
        // The chart's scale is the number of moves to go.
        if !env.conceal || facts.is_solved {
            blocks.push(Block::Chart(Chart { review: review.clone(), now, marks }));
        }
        blocks.extend(self.followed(follows, lang).map(Block::Paragraph));
        match review.fewest().filter(|_| is_textbook && review.first_mistake().is_some()) {
            Some(fewest) => blocks.push(note(words::method_takes_more(lang, grouped(fewest)))),
            None => blocks.push(Block::Paragraph(summary(review, mistakes.len(), lang))),
        }
        if mistakes.is_empty() {
            return blocks;
        }
        let button = |&number: &usize| {
            Control::new(words::move_number(lang, grouped(number)), show(number))
                .style(Style::Small)
                .on(number == now + 1)
        };
        let page = mistakes.partition_point(|&number| number <= now).min(mistakes.len() - 1) / MISTAKES_LISTED;
        let listed = mistakes[page * MISTAKES_LISTED..].iter().take(MISTAKES_LISTED).map(button).collect();
        blocks.push(Block::Segments(words::choose_mistake(lang), listed));
        let played = self.game.move_text(facts.cursor).filter(|_| self.is_before_mistake());
        let comparison = played.map(|played| {
            let better = self.game.best_move_text().unwrap_or_else(|| "…".into());
            words::played_and_better(lang, grouped(now + 1), played, better)
        });
        blocks.push(Block::Verdict(comparison.unwrap_or_default(), Tone::Plain));
        blocks
    }

    fn paging(&self, facts: &Facts, env: &Env) -> Paging {
        let made = self.game.moves_before(facts.cursor);
        let total = if env.conceal { made } else { self.game.moves_before(Count::MAX) };
        let last_page = total.saturating_sub(1) / PAGE;
        let page = self.list_page.unwrap_or(made.saturating_sub(1) / PAGE).min(last_page);
        Paging { made, total, page, last_page }
    }

    pub(super) fn turn_list_page(&mut self, by: i8, env: &Env) {
        let page = self.paging(&self.game.facts(), env).page;
        self.list_page = Some(page.saturating_add_signed(by.into()));
    }

    fn move_list(&self, facts: &Facts, env: &Env) -> Vec<Block> {
        let Paging { made, total, page, last_page } = self.paging(facts, env);
        let entry = |index: Count| {
            let step = self.game.step_of_move(index);
            let (number, text) = (facts.forgotten + index + 1, self.game.move_text(step).unwrap_or_default());
            Control::new(format!("{number} {text}"), Action::Transport(Transport::Seek(step + 1)))
                .face(vec![Span::Quiet(format!("{number} ")), Span::Text(text)])
                .on(index + 1 == made)
        };
        let turn = |icon, label: &'static str, by: i8| {
            Control::bare(icon, label, Action::TurnListPage(by)).style(Style::BareFramed)
        };
        let mut blocks = Vec::new();
        if last_page > 0 {
            blocks.push(buttons(vec![
                turn(Icon::Back, words::earlier_moves(env.lang), -1).enabled(page > 0),
                turn(Icon::Forward, words::later_moves(env.lang), 1).enabled(page < last_page),
            ]));
        }
        blocks.push(Block::MoveList((page * PAGE..total.min((page + 1) * PAGE)).map(entry).collect()));
        blocks
    }
}

/// A textbook method does not aim at the fewest moves, so its longer way is no mistake. Getting stuck is one.
fn is_textbook(review: &Review, follows: &[usize]) -> bool {
    !follows.is_empty() && review.remaining.last().is_some_and(|left| left.moves().is_some())
}

fn summary(review: &Review, mistakes: usize, lang: Lang) -> String {
    match review.first_mistake() {
        _ if review.is_impossible() => words::impossible_from_start(lang).into(),
        Some(number) if review.remaining[number].moves().is_none() => words::lost_at(lang, grouped(number)),
        Some(number) => words::mistakes_found(lang, grouped(mistakes), grouped(review.extra_moves()), grouped(number)),
        None if review.is_proved() => words::no_mistakes(lang).into(),
        None => words::review_unproved(lang).into(),
    }
}

//! The answers found so far for one set-up, so that a game never gives a worse way on than one it has given.

use super::{Answer, Choice, Count, Plan, Puzzle, Remaining, Timeline, Trace, Verdict};
use std::ops::Range;
use std::rc::Rc;

const KEPT: usize = 32;

struct Fact<P: Puzzle> {
    position: P,
    moves_made: Count,
    answer: Answer<P>,
}

pub struct Knowledge<P: Puzzle> {
    pub setup: P,
    /// The set-up's own answer is first, and is never dropped.
    facts: Vec<Fact<P>>,
    /// The plan that was given last, and the step of the timeline that it was for.
    latest: Option<(Count, Plan<P>)>,
}

impl<P: Puzzle> Knowledge<P> {
    pub fn new(setup: P) -> Self {
        let facts = setup.solve_at_once().map(|answer| Fact { position: setup.clone(), moves_made: 0, answer });
        Knowledge { setup, facts: facts.into_iter().collect(), latest: None }
    }

    pub fn of_setup(&self) -> Option<&Answer<P>> {
        self.facts.first().filter(|fact| fact.position == self.setup).map(|fact| &fact.answer)
    }

    /// The best answer at the cursor that needs no search. With `amends`, that may be an earlier plan, amended.
    pub fn answer(&mut self, timeline: &Timeline<P>, amends: bool) -> Option<Answer<P>> {
        let (position, moves_made) = (timeline.position(), timeline.moves_made());
        let mut answer = solvers_run(timeline, timeline.cursor()).map(Verdict::Solved);
        if !is_final(&answer) {
            answer = better(answer, self.recall(position, moves_made));
        }
        if amends && !is_final(&answer) && !self.keeps_pace(timeline.cursor(), &answer) {
            // Where a search is sure to give a proof, a count without one would only flicker.
            let is_sure = position.may_prove(Count::MAX);
            let is_wanted =
                |plan: &Plan<P>| !is_sure || plan.is_proved() || plan.length() <= self.lower_bound(timeline);
            answer = better(answer, self.amended(timeline).filter(is_wanted).map(Verdict::Solved));
        }
        if let Some(Verdict::Solved(plan)) = &mut answer {
            if !plan.is_proved() && plan.length() <= self.lower_bound(timeline) {
                *plan = claimed(plan.clone(), true);
                self.learn(position.clone(), moves_made, Verdict::Solved(plan.clone()));
            }
            self.latest = Some((timeline.cursor(), plan.clone()));
        }
        answer
    }

    /// Whether a search might do better than `plan`, which has no proof. One that a search has given is only looked at
    /// again where a proof may be in reach, so that following it is quick.
    pub fn doubts(&self, timeline: &Timeline<P>, plan: &Plan<P>) -> bool {
        let position = timeline.position();
        self.fact(position).is_none() && (position.may_prove(plan.length()) || !self.has_planned(timeline, plan))
    }

    /// Whether a search has given `plan`, or one as short that passes the cursor.
    pub fn has_planned(&self, timeline: &Timeline<P>, plan: &Plan<P>) -> bool {
        solvers_run(timeline, timeline.cursor()).is_some() || self.joined(timeline.position(), plan.length()).is_some()
    }

    fn fact(&self, position: &P) -> Option<&Fact<P>> {
        self.facts.iter().find(|fact| fact.position == *position)
    }

    fn plans(&self) -> impl Iterator<Item = (Count, &Plan<P>)> {
        self.facts.iter().filter_map(|fact| match &fact.answer {
            Verdict::Solved(plan) => Some((fact.moves_made, plan)),
            _ => None,
        })
    }

    /// For a position reached in `moves_made` moves.
    fn recall(&self, position: &P, moves_made: Count) -> Option<Answer<P>> {
        let mut answer = None;
        for (begun, plan) in self.plans() {
            let rest = moves_made.checked_sub(begun).and_then(|along| rest_from(plan, along, position));
            answer = better(answer, rest.map(Verdict::Solved));
            if is_final(&answer) {
                return answer;
            }
        }
        answer = better(answer, self.fact(position).map(|fact| fact.answer.clone()));
        if is_final(&answer) { answer } else { better(answer, position.solve_at_once()) }
    }

    /// The rest of a known plan that passes `position` with `left` moves to go, a proved one if there is any.
    fn joined(&self, position: &P, left: Count) -> Option<Plan<P>> {
        let rests = self.plans().filter_map(|(_, plan)| rest_from(plan, plan.length().checked_sub(left)?, position));
        rests.max_by_key(|rest| rest.is_proved())
    }

    /// Whether `answer` has gained a move with every step since the latest plan, which no amending could beat.
    fn keeps_pace(&self, cursor: Count, answer: &Option<Answer<P>>) -> bool {
        let (Some((step, latest)), Some(Verdict::Solved(plan))) = (&self.latest, answer) else { return false };
        *step < cursor && plan.length() + (cursor - step) <= latest.length()
    }

    /// The latest plan, brought to the cursor. After a reload there is none, and the timeline's own is taken.
    fn amended(&self, timeline: &Timeline<P>) -> Option<Plan<P>> {
        let (position, cursor) = (timeline.position(), timeline.cursor());
        let is_on_timeline = |(step, plan): &(Count, Plan<P>)| {
            *step <= timeline.length() && plan.position_at(0) == timeline.position_at(*step)
        };
        let last_run = || {
            let mut begun = timeline.segments().iter().rev().map(|segment| segment.steps_before);
            begun.find_map(|step| Some((step, solvers_run(timeline, step).filter(|_| step <= cursor)?)))
        };
        let first = || Some((0, self.recall(&timeline.position_at(0), timeline.forgotten())?.solution()?));
        let (step, plan) = self.latest.clone().filter(is_on_timeline).or_else(last_run).or_else(first)?;
        // A known plan that leads here needs no amending, and keeps its frames.
        let followed = (plan.length() + step).checked_sub(cursor).and_then(|left| self.joined(position, left));
        followed.filter(|_| step <= cursor).or_else(|| {
            let moves = position.amend(&plan, timeline, step, cursor)?;
            self.joined(position, moves.len() as Count).or_else(|| Some(unproved(position.record(moves))))
        })
    }

    /// Plans without proof are for puzzles whose every step is a move that can be taken back. So k steps from a
    /// position at distance d, the distance is at least d − k.
    fn lower_bound(&self, timeline: &Timeline<P>) -> Count {
        let facts = self.plans().filter_map(|(begun, plan)| Some((begun.checked_sub(timeline.forgotten())?, plan)));
        let mut bound = 0;
        for (step, plan) in facts.chain(self.latest.iter().map(|(step, plan)| (*step, plan))) {
            if plan.is_proved() && plan.position_at(0) == timeline.position_at(step) {
                bound = bound.max(plan.length().saturating_sub(step.abs_diff(timeline.cursor())));
            }
        }
        bound
    }

    pub fn learn(&mut self, position: P, moves_made: Count, answer: Answer<P>) {
        self.facts.retain(|fact| fact.position != position);
        if self.facts.len() == KEPT {
            // A proof may not be found again.
            let is_unproved = |fact: &Fact<P>| matches!(&fact.answer, Verdict::Solved(plan) if !plan.is_proved());
            self.facts.remove(1 + self.facts[1..].iter().position(is_unproved).unwrap_or(0));
        }
        let place = if position == self.setup { 0 } else { self.facts.len() };
        self.facts.insert(place, Fact { position, moves_made, answer });
    }

    pub fn forget_undecided(&mut self) {
        self.facts.retain(|fact| !matches!(fact.answer, Verdict::Undecided));
    }
}

/// The rest of the exact solver's run, if `step` is in one.
fn solvers_run<P: Puzzle>(timeline: &Timeline<P>, step: Count) -> Option<Plan<P>> {
    let last = || timeline.segments().last();
    let run = timeline.segment_after(step).or_else(last).filter(|run| run.method() == Some(P::Method::DEFAULT))?;
    Some(rest_of(&run.trace, step - run.steps_before))
}

/// Whether no answer could be better.
fn is_final<P: Puzzle>(answer: &Option<Answer<P>>) -> bool {
    answer.as_ref().is_some_and(|answer| answer.remaining() != Remaining::Unknown)
}

/// The first, unless the second has a proof that it lacks, or is a shorter plan.
pub fn better<P: Puzzle>(first: Option<Answer<P>>, second: Option<Answer<P>>) -> Option<Answer<P>> {
    let length = |answer: &Answer<P>| if let Verdict::Solved(plan) = answer { plan.length() } else { Count::MAX };
    match (&first, &second) {
        (Some(_), _) if is_final(&first) => first,
        (Some(one), Some(other)) if !is_final(&second) && length(one) <= length(other) => first,
        _ => second.or(first),
    }
}

/// What is left of a shortest plan after `skipped` moves, which is a shortest plan too.
pub fn rest_of<P: Puzzle>(plan: &Plan<P>, skipped: Count) -> Plan<P> {
    Rc::new(Rest { plan: plan.clone(), skipped: skipped.min(plan.length()), is_proved: plan.is_proved() })
}

/// As [`rest_of`], if that begins at `position`.
fn rest_from<P: Puzzle>(plan: &Plan<P>, skipped: Count, position: &P) -> Option<Plan<P>> {
    (plan.position_at(skipped) == *position).then(|| rest_of(plan, skipped))
}

/// The same plan, which says that it is not proved to be a shortest.
pub fn unproved<P: Puzzle>(plan: Plan<P>) -> Plan<P> {
    claimed(plan, false)
}

fn claimed<P: Puzzle>(plan: Plan<P>, is_proved: bool) -> Plan<P> {
    Rc::new(Rest { plan, skipped: 0, is_proved })
}

struct Rest<P: Puzzle> {
    plan: Plan<P>,
    skipped: Count,
    is_proved: bool,
}

impl<P: Puzzle> Trace<P> for Rest<P> {
    fn length(&self) -> Count {
        self.plan.length() - self.skipped
    }

    fn position_at(&self, step: Count) -> P {
        self.plan.position_at(step.saturating_add(self.skipped))
    }

    fn move_at(&self, step: Count) -> Option<P::Move> {
        self.plan.move_at(step.saturating_add(self.skipped))
    }

    fn list(&self, steps: Range<Count>) -> Vec<P::Move> {
        self.plan.list(steps.start.saturating_add(self.skipped)..steps.end.saturating_add(self.skipped))
    }

    fn retreats(&self) -> bool {
        self.plan.retreats()
    }

    fn is_proved(&self) -> bool {
        self.is_proved || self.length() == 0
    }

    fn frame_at(&self, step: Count) -> Option<P::Frame> {
        self.plan.frame_at(step.saturating_add(self.skipped))
    }
}

//! Keeps a learner's work on the device. The page only reads and writes; what to show and what to store is decided here.
//!
//! [`Model::sync`] compares the work on the screen with what the device holds. The page calls it after any change to
//! either, and again after each write, so a write that failed is simply asked for again.

mod notice;
mod versions;

pub use notice::{Notice, removal, save_button};
pub(crate) use notice::{earlier_work, remove, start_afresh};
pub use versions::has_work;

use super::play::words::percent;
use super::{Action, Content, Effect, Model, NextStep, SaveStatus, Signal};
use crate::engine::Options;
use crate::engine::dice::Dice;
use serde::{Deserialize, Serialize};
use versions::Version;

/// Characters of JSON for one version, which hold the longest program twice or 10,000 moves.
const ROOM: usize = 200_000;
/// The part of a saved state that a link shows too.
const IN_A_LINK: &[&str] = &["moves", "answers", "source", "reviewed"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeepAction {
    /// Opens the task clean. The earlier work is still offered.
    StartAfresh,
    /// One of the device's versions, from the newest at 0.
    Open(usize),
    /// The device's best version, if it is better than what is shown.
    OpenBetter,
    /// A course site holds nothing for this learner, so what the tab or the device had may be another's. It is only offered.
    SetAside,
    /// What is shown is the learner's own, though it came as a link does: from their hand-in, say.
    Claim,
    /// A script has chosen what is shown, so the device's work is only offered.
    StandApart,
    MarkSent,
    Remove,
    SaveFile,
    CloseNotice,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Stance {
    /// It shows the device's newest work, and writes every change.
    #[default]
    Following,
    /// It shows a link's attempt, and writes nothing until the learner goes on from there.
    Apart,
    /// A teacher's replay, or work that the learner has taken off the device.
    Off,
}

/// Whose word the work on the screen rests on.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Origin {
    #[default]
    Opened,
    /// The tab or the device, which another learner may have used.
    Inherited,
    CourseSite,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Keeping {
    task: Options,
    stance: Stance,
    /// The work as it opened or as the device has it, and the time of that version.
    known: Options,
    time: Option<u64>,
    /// The work as it was handed in.
    sent: Options,
    /// When the work was done that was found on the device.
    earlier: Option<String>,
    is_notice_closed: bool,
    #[serde(skip)]
    is_removal_due: bool,
    #[serde(skip)]
    versions: Vec<Version>,
}

impl Keeping {
    pub fn new(content: &dyn Content) -> Self {
        let known = work_of(content);
        let stance = match known.get("reviewed") {
            Some(_) => Stance::Off,
            None if has_work(&known) => Stance::Apart,
            None => Stance::Following,
        };
        Keeping { task: content.task(), stance, known, ..Keeping::default() }
    }

    /// Running a link's program, as a teacher does, is not going on from it.
    fn has_changed(&self, work: &Options) -> bool {
        match self.stance {
            Stance::Apart => work.only(IN_A_LINK) != self.known.only(IN_A_LINK),
            Stance::Following | Stance::Off => *work != self.known,
        }
    }

    /// Whether the work on the screen is the device's newest version, or a change to it.
    fn is_on_newest(&self) -> bool {
        self.versions.first().is_some_and(|newest| Some(newest.time) == self.time)
    }

    /// The work on the screen is to be a version of its own.
    fn branch(&mut self) {
        (self.stance, self.known, self.time) = (Stance::Following, Options::default(), None);
    }

    fn others(&self) -> &[Version] {
        &self.versions[usize::from(self.is_on_newest())..]
    }

    /// The other versions with their places, the best first.
    fn on_offer(&self) -> Vec<(usize, &Version)> {
        let mut offered = Vec::new();
        for (index, version) in self.versions.iter().enumerate().skip(usize::from(self.is_on_newest())) {
            if has_work(&version.work) && self.stance != Stance::Off {
                let place = offered.partition_point(|(_, other): &(_, &Version)| other.points() >= version.points());
                offered.insert(place, (index, version));
            }
        }
        offered
    }

    /// What the device should hold, with `work` as its newest version.
    fn written(&self, work: Options, score: String, now: u64, when: &str) -> Options {
        let same = self.versions.iter().find(|version| version.work == work);
        let newest = Version {
            time: self.versions.first().map_or(now, |newest| now.max(newest.time.saturating_add(1))),
            when: same.map_or(when, |same| &same.when).into(),
            score,
            is_sent: self.sent == work || same.is_some_and(|same| same.is_sent),
            work,
        };
        versions::write(&newest, self.others())
    }
}

fn work_of(content: &dyn Content) -> Options {
    content.save(ROOM).unwrap_or_default()
}

impl Model {
    /// What the device keeps this task under, where no set names it.
    pub fn task_key(&self) -> Option<String> {
        let task: String =
            self.content.as_ref()?.task().iter().map(|(name, value)| format!("{name}={value};")).collect();
        Some(format!("{} {}", self.kind.name, Dice::new(&task).word("abcdefghijklmnopqrstuvwxyz", 10)))
    }

    /// Takes what the device holds, at the time `now` that reads as `when`. Gives what it should hold instead, if anything.
    pub fn sync(&mut self, stored: &Options, now: u64, when: &str) -> Option<Options> {
        let content = self.content.as_deref()?;
        if content.task() != self.keeping.task {
            self.keeping = Keeping::new(content);
        }
        let work = work_of(content);
        let score = content.grade().and_then(|grade| grade.score).map(percent).unwrap_or_default();
        let keeping = &mut self.keeping;
        keeping.versions = versions::read(stored);
        if std::mem::take(&mut keeping.is_removal_due) {
            // A set's work is all under the learner's name. Elsewhere, the other versions may be other people's.
            if self.next_step == NextStep::Task && self.context.env.record.is_local() {
                return Some(Options::default());
            }
            return keeping.is_on_newest().then(|| keeping.written(Options::default(), score, now, when));
        }
        if keeping.stance == Stance::Off || !self.context.env.record.is_local() {
            return None;
        }
        let Some(newest) = keeping.versions.first().cloned() else {
            let is_due = keeping.has_changed(&work) && has_work(&work);
            // Another tab has removed it.
            if !is_due && has_work(&work) && keeping.time.take().is_some() {
                keeping.stance = Stance::Apart;
            }
            return is_due.then(|| keeping.written(work, score, now, when));
        };
        if keeping.has_changed(&work) {
            // What the learner has just finished is no longer earlier work.
            keeping.earlier.take_if(|_| content.grade().is_some_and(|grade| grade.is_finished));
            if newest.work != work {
                return Some(keeping.written(work, score, now, when));
            }
            (keeping.stance, keeping.known, keeping.time) = (Stance::Following, work.clone(), Some(newest.time));
        }
        let is_newer = match keeping.stance {
            Stance::Apart => has_work(&work) && newest.work.only(IN_A_LINK) == work.only(IN_A_LINK),
            _ => Some(newest.time) > keeping.time,
        };
        if is_newer {
            self.show_version(&newest);
            self.settle();
            return None;
        }
        let is_newly_sent = keeping.is_on_newest() && keeping.sent == work && !newest.is_sent;
        is_newly_sent.then(|| keeping.written(work, score, now, when))
    }

    fn show_version(&mut self, version: &Version) {
        // The same work again keeps what can be undone in it.
        if self.content.as_deref().is_some_and(|content| work_of(content) != version.work) {
            self.show_work(&version.work, true);
        }
        let known = self.content.as_deref().map(work_of).unwrap_or_default();
        let keeping = &mut self.keeping;
        if keeping.time.is_none() || !has_work(&known) {
            keeping.earlier = has_work(&known).then(|| version.when.clone());
        }
        if version.is_sent {
            keeping.sent = known.clone();
        }
        (keeping.stance, keeping.known, keeping.time) = (Stance::Following, known, Some(version.time));
        self.inherit();
    }

    /// What is shown came from the tab or the device. A clean task is nobody's.
    pub(super) fn inherit(&mut self) {
        let is_begun = self.content.as_deref().is_some_and(|content| has_work(&work_of(content)));
        self.origin = if is_begun { Origin::Inherited } else { Origin::Opened };
    }

    /// Puts `saved` in place of the work on the screen. False if it is another task's, which changes nothing.
    fn show_work(&mut self, saved: &Options, trusted: bool) -> bool {
        let Some(content) = &mut self.content else { return false };
        let restore = Action::Restore { saved: saved.clone(), trusted };
        if content.grade().is_none() {
            // A draft stands beside a game, which stays.
            content.update(restore, &mut self.context);
            return true;
        }
        let Ok(mut other) = self.kind.content(&content.task()) else { return false };
        other.update(restore, &mut self.context);
        let is_taken = has_work(&work_of(&*other)) || !has_work(saved);
        if is_taken {
            *content = other;
        }
        is_taken
    }

    /// A course site's state outranks the tab and the device. It is merged only with moves made since the task opened clean.
    pub(super) fn restore(&mut self, saved: Options, trusted: bool) {
        if self.origin == Origin::Opened && self.has_moved() {
            self.pass_on(Action::Merge { saved, trusted });
        } else if saved.get("v").is_some() && self.show_work(&saved, trusted) {
            self.origin = Origin::CourseSite;
            (self.keeping.time, self.keeping.earlier) = (None, None);
        }
    }

    pub(super) fn note_record(&mut self, record: SaveStatus) {
        // The course site has it now, and the next learner at this computer should not.
        if record.is_with_host() {
            (self.keeping.is_removal_due, self.keeping.earlier) = (true, None);
        }
        self.context.env.record = record;
    }

    pub(super) fn keep(&mut self, action: KeepAction) {
        let Some(work) = self.content.as_deref().map(work_of) else { return };
        match action {
            KeepAction::StartAfresh => {
                self.show_work(&Options::default(), true);
                self.keeping.branch();
                (self.origin, self.keeping.earlier) = (Origin::Opened, None);
            }
            KeepAction::Open(index) => {
                let Some(version) = self.keeping.versions.get(index).cloned() else { return };
                self.keeping.time = None;
                self.show_version(&version);
                if index > 0 {
                    self.keeping.branch();
                }
            }
            KeepAction::OpenBetter => {
                if let Some(index) = self.better_version() {
                    self.keep(KeepAction::Open(index));
                }
            }
            // With nowhere to offer it from, it would be lost.
            KeepAction::SetAside if self.is_inherited() && self.context.env.record != SaveStatus::Nowhere => {
                self.keep(KeepAction::StartAfresh);
                self.keeping.known = self.content.as_deref().map(work_of).unwrap_or_default();
                self.keeping.stance = Stance::Apart;
            }
            KeepAction::Claim => self.keeping.branch(),
            KeepAction::StandApart if self.keeping.stance == Stance::Following => self.keeping.stance = Stance::Apart,
            KeepAction::StandApart | KeepAction::SetAside => {}
            KeepAction::MarkSent => self.keeping.sent = work,
            KeepAction::Remove => {
                (self.keeping.stance, self.keeping.is_removal_due, self.keeping.earlier) = (Stance::Off, true, None);
            }
            KeepAction::SaveFile => self.save_file(work),
            KeepAction::CloseNotice => self.keeping.is_notice_closed = true,
        }
    }

    /// Work that is replaced whole stays on offer.
    pub(super) fn keep_replaced_work(&mut self) {
        if self.keeping.stance == Stance::Following && self.keeping.is_on_newest() {
            self.keeping.branch();
        }
    }

    /// The device's best version, where it scores more than what is shown, or nothing has been done there.
    pub fn better_version(&self) -> Option<usize> {
        let content = self.content.as_deref().filter(|_| self.context.env.record.is_local())?;
        let (index, best) = *self.keeping.on_offer().first()?;
        let shown = content.grade()?.score.map(percent).unwrap_or_default();
        (best.points() > versions::points(&shown) || !has_work(&work_of(content))).then_some(index)
    }

    /// A file to go on from. Unlike a hand-in, it leaves the score open.
    fn save_file(&mut self, work: Options) {
        self.context.effects.push(match work.get("source") {
            _ if self.next_step == NextStep::Task => Effect::Signal(Signal::SaveSet),
            Some(source) => Effect::SaveText { file_name: "solve.py".into(), text: source.as_bytes().into() },
            None => Effect::SaveAnswer(self.options()),
        });
        self.keeping.sent = work;
    }

    /// Where the work is, which is not the device while nothing is being written there.
    pub(super) fn record(&self) -> SaveStatus {
        let Keeping { stance, known, .. } = &self.keeping;
        match self.context.env.record {
            SaveStatus::Device | SaveStatus::Fragile if *stance == Stance::Off => SaveStatus::Tab,
            SaveStatus::Device | SaveStatus::Fragile if *stance == Stance::Apart && has_work(known) => SaveStatus::Tab,
            record => record,
        }
    }

    /// Whether leaving now could lose work that has not been sent.
    pub fn is_at_risk(&self) -> bool {
        let Some(content) = self.content.as_deref().filter(|_| self.context.env.record.is_unsafe()) else {
            return false;
        };
        let (work, keeping) = (work_of(content), &self.keeping);
        let is_own = keeping.stance == Stance::Following || keeping.has_changed(&work);
        keeping.stance != Stance::Off && is_own && has_work(&work) && work != keeping.sent
    }

    /// When the work was done that was found on the device.
    pub fn earlier(&self) -> Option<String> {
        self.keeping.earlier.clone()
    }

    pub fn is_inherited(&self) -> bool {
        self.origin == Origin::Inherited && self.content.as_deref().is_some_and(|content| has_work(&work_of(content)))
    }

    /// For the store, which draws again only if a sync has changed this.
    pub fn keeping(&self) -> &Keeping {
        &self.keeping
    }
}

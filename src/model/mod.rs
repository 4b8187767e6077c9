//! An element with no browser in it. It changes only by an [`Action`], asks for [`Effect`]s, and describes a [`Page`].

mod action;
mod appearance;
pub mod blocks;
pub mod calls;
mod content;
pub mod control;
mod daily;
mod erased;
pub mod exact;
pub mod geometry;
mod grade;
pub mod jobs;
pub mod keeping;
mod kind;
mod layout;
mod lesson;
pub mod lines;
mod next_step;
mod opening;
mod page;
pub mod play;
pub mod playbar;
pub mod pointer;
mod save_status;
pub mod screen;
pub mod share;
pub mod stepper;
#[cfg(test)]
pub(crate) mod tests;
pub mod viewport;
pub mod words;

pub use action::{Action, Effect};
pub use appearance::{Appearance, Language, Surroundings};
pub use blocks::Block;
pub use content::{Board, Content, Context, Env, Panel};
pub use control::{Control, Icon, Style};
pub use daily::Day;
pub use erased::Erased;
pub use geometry::Point;
pub use grade::Grade;
pub use kind::Kind;
pub use lesson::{Answer, Lesson, LessonKind, OpenLesson};
pub use next_step::{NextStep, Signal};
pub use page::{Page, RefusalNotice};
pub use save_status::SaveStatus;
pub use screen::{Screen, Tone};

pub(crate) use crate::engine::TaskMode;

use crate::engine::{Controls, InputError, Look, Options, Progress};
use crate::i18n::Lang;
use keeping::{KeepAction, Keeping, Origin};
use lesson::WithLessons;
use share::{Offer, ShareAction, ShareForm};
use std::any::Any;

/// A snapshot of another version is passed over, and the link opens in its place.
const SNAPSHOT_VERSION: u8 = 5;
/// For a host that connects an element at no size at all.
const LEAST_ROOM: Point = [200.0, 100.0];

pub struct Model {
    kind: Kind,
    /// `None` until some options have opened.
    content: Option<Box<dyn Content>>,
    /// Options that could not be opened. The content is as it was before them.
    refused: Option<(Options, InputError)>,
    /// The content's options as it opened, which tell whether the user has moved since.
    opened: Options,
    origin: Origin,
    keeping: Keeping,
    appearance: Appearance,
    surroundings: Surroundings,
    /// Until the board's room is known, no board is shown, so that it never appears at another size first.
    is_measured: bool,
    /// The options named a method, even the usual one, so its steps are what the reader came for.
    names_method: bool,
    /// The field whose text was refused, until the user does something else.
    refused_field: Option<&'static str>,
    share: Option<ShareForm>,
    next_step: NextStep,
    context: Context,
}

impl Model {
    pub fn new(kind: Kind, seed: u64) -> Self {
        let env = Env { room: LEAST_ROOM, panels: kind.all_panels(), ..Env::default() };
        Model {
            kind,
            content: None,
            refused: None,
            opened: Options::default(),
            origin: Origin::default(),
            keeping: Keeping::default(),
            appearance: Appearance::default(),
            surroundings: Surroundings::default(),
            is_measured: false,
            names_method: false,
            refused_field: None,
            share: None,
            next_step: NextStep::default(),
            context: Context {
                env,
                rng: fastrand::Rng::with_seed(seed),
                effects: Vec::new(),
                has_replaced_work: false,
                jobs: Default::default(),
            },
        }
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Open(Ok(options)) => self.open(options),
            Action::Open(Err(error)) => self.refused = Some((self.appearance.to_options(), error)),
            Action::SetOption { name, value } => self.set_option(&name, &value),
            Action::Resume(snapshot) => self.resume(&snapshot),
            Action::Surround(surroundings) => self.surround(surroundings),
            Action::Resize([width, height]) => {
                self.context.env.room = [width.max(LEAST_ROOM[0]), height.max(LEAST_ROOM[1])];
                self.is_measured = true;
            }
            Action::Job(id, news) => self.context.jobs.hear(id, news),
            Action::Nothing => {}
            Action::LeaveOut => self.leave_out(),
            Action::Abandon => self.refused_field = None,
            Action::Dismiss => self.dismiss(),
            Action::Present => self.toggle_presenting(),
            Action::Share(action) => self.share(action),
            Action::SavePicture => self.context.effects.push(Effect::SavePicture),
            Action::SaveListing(text) => {
                let file_name = self.appearance.code.file_name().into();
                self.context.effects.push(Effect::SaveText { file_name, text: text.into() });
            }
            Action::Submit { field, text } => self.submit(field, &text),
            Action::Nudge { field, by } => self.nudge(field, by),
            Action::NextStep(next_step) => self.next_step = next_step,
            Action::Signal(signal) => self.context.effects.push(Effect::Signal(signal)),
            Action::SaveStatus(record) => self.note_record(record),
            Action::Keep(action) => self.keep(action),
            Action::Restore { saved, trusted } => self.restore(saved, trusted),
            Action::Tick(_) => self.pass_on(action),
            _ if self.content.is_some() => {
                // Playing on is one way to leave a refusal behind.
                (self.refused, self.refused_field) = (None, None);
                if action == Action::Hint && self.context.env.is_practice {
                    self.context.effects.push(Effect::Signal(Signal::Helped));
                }
                self.pass_on(action);
                if std::mem::take(&mut self.context.has_replaced_work) {
                    self.keep_replaced_work();
                }
            }
            _ => {}
        }
        self.settle();
        std::mem::take(&mut self.context.effects)
    }

    /// The element's `state`.
    pub fn options(&self) -> Options {
        let Some(content) = &self.content else {
            return self.refused.as_ref().map(|(options, _)| options.clone()).unwrap_or_default();
        };
        let options = content.options().merged(&self.appearance.to_options());
        match content.panel() {
            Some(panel) => options.with("panel", panel.name()),
            None => options,
        }
    }

    /// `None` for an explorer, and while options stand refused.
    pub fn progress(&self) -> Option<Progress> {
        self.accepted()?.progress()
    }

    #[cfg(test)]
    pub fn game(&self) -> Option<&dyn play::AnyGame> {
        let content = (self.accepted()? as &dyn Any).downcast_ref::<WithLessons>()?;
        Some(&*(*content.board).as_ref::<play::Play>()?.game)
    }

    /// What a set hands in of it.
    pub fn work(&self) -> Options {
        self.content.as_ref().map(|content| content.work()).unwrap_or_default()
    }

    /// The exercises that its set-up would make. None is made while a field holds what was refused.
    pub fn offers(&self) -> Vec<Offer> {
        let mut offers = self.accepted().map(|content| content.sharing().exercises).unwrap_or_default();
        if let Some((_, why)) = self.context.env.complaints.iter().find(|(field, _)| Some(*field) == self.refused_field)
        {
            offers.iter_mut().for_each(|offer| offer.task = Err(why.clone()));
        }
        offers
    }

    /// `None` outside an exercise.
    pub fn grade(&self) -> Option<Grade> {
        self.accepted()?.grade()
    }

    /// What [`Action::Restore`] takes, in at most `room` characters of JSON.
    pub fn save(&self, room: usize) -> Option<Options> {
        self.accepted()?.save(room)
    }

    /// The lesson of this type, if one is open.
    pub fn lesson<T: Lesson>(&self) -> Option<&T> {
        let content = (self.content.as_deref()? as &dyn Any).downcast_ref::<WithLessons>()?;
        content.lessons.iter().find_map(|lesson| (&**lesson as &dyn Any).downcast_ref())
    }

    /// Why the last options could not be opened.
    pub fn refusal(&self) -> Option<&InputError> {
        self.refused.as_ref().map(|(_, error)| error)
    }

    pub fn lang(&self) -> Lang {
        self.context.env.lang
    }

    fn accepted(&self) -> Option<&dyn Content> {
        self.content.as_deref().filter(|_| self.refused.is_none())
    }

    pub fn is_animating(&self) -> bool {
        self.content.as_ref().is_some_and(|content| content.is_animating())
    }

    /// What [`Action::Resume`] takes.
    pub fn snapshot(&self, room: usize) -> Option<Vec<u8>> {
        let content = self.content.as_ref()?;
        let mut snapshot = jobs::encode(&(content.base(), &self.keeping));
        snapshot.extend(content.snapshot(room.saturating_sub(snapshot.len())));
        snapshot.push(SNAPSHOT_VERSION);
        Some(snapshot).filter(|snapshot| snapshot.len() <= room)
    }

    fn resume(&mut self, snapshot: &[u8]) {
        let Some((&SNAPSHOT_VERSION, snapshot)) = snapshot.split_last() else { return };
        let Ok(((base, keeping), snapshot)) = postcard::take_from_bytes(snapshot) else { return };
        let Ok(mut content) = self.kind.content(&base) else { return };
        if content.resume(snapshot).is_some() {
            self.content = Some(content);
            self.refused = None;
            self.keeping = keeping;
            self.inherit();
        }
    }

    fn has_moved(&self) -> bool {
        self.content.as_ref().is_some_and(|content| content.options() != self.opened)
    }

    fn pass_on(&mut self, action: Action) {
        if let Some(content) = &mut self.content {
            content.update(action, &mut self.context);
        }
    }

    fn settle(&mut self) {
        let look = self.appearance.look;
        let inherited = self.surroundings.languages.iter().find_map(|tag| Lang::from_tag(tag));
        let is_compact = self.layout(None).is_compact();
        let has_room_below = self.has_room_below();
        let env = &mut self.context.env;
        env.has_room_below = has_room_below;
        env.code = self.appearance.code;
        env.is_compact = is_compact;
        env.is_practice = self.next_step == NextStep::Rung;
        env.omits_score = env.is_practice || self.next_step == NextStep::Replay;
        env.lang = look.lang.or(inherited).unwrap_or_default();
        env.controls = look.controls;
        env.conceal = self.appearance.conceal;
        env.present = self.appearance.present;
        env.reduced_motion = self.surroundings.reduced_motion;
        env.look = Look { controls: Controls::Full, ..look }.to_options();
        if let Some(content) = &mut self.content {
            if look.controls == Controls::None && content.panel() == Some(Panel::Arrange) {
                content.update(Action::ShowPanel(None), &mut self.context);
            }
            content.settle(&mut self.context);
        }
        self.context.jobs.cancel_dropped(&mut self.context.effects);
    }

    fn surround(&mut self, surroundings: Surroundings) {
        if self.surroundings.is_full_screen && !surroundings.is_full_screen {
            self.appearance.present = false;
        }
        self.context.env.days = self.kind.days(&surroundings, &self.context.env.days);
        self.surroundings = surroundings;
    }

    /// A link may ask for large type, but only a press can fill the screen.
    fn is_presenting(&self) -> bool {
        self.appearance.present && (self.surroundings.is_full_screen || !self.surroundings.can_go_full_screen)
    }

    fn toggle_presenting(&mut self) {
        self.appearance.present = !self.is_presenting();
        self.context.effects.push(Effect::FullScreen(self.appearance.present));
    }

    fn submit(&mut self, field: &'static str, text: &str) {
        let outcome = match (&mut self.share, &mut self.content) {
            (Some(form), _) if form.is_open && ShareForm::FIELDS.contains(&field) => form.submit(field, text),
            (_, Some(content)) => content.submit(field, text, &mut self.context),
            (_, None) => return,
        };
        (self.refused, self.refused_field) = (None, outcome.is_err().then_some(field));
        let complaints = &mut self.context.env.complaints;
        complaints.retain(|(refused, _)| *refused != field);
        if let Err(error) = outcome {
            complaints.push((field, error.into_cause()));
        }
    }

    fn nudge(&mut self, field: &'static str, by: i64) {
        if let Some(number) = self.page().screen.and_then(|screen| screen.field(field)?.nudged(by)) {
            self.submit(field, &number.to_string());
        }
    }

    fn share(&mut self, action: ShareAction) {
        let Some(content) = &self.content else { return };
        match (action, &mut self.share) {
            (ShareAction::Open, _) => {
                let fresh = ShareForm::new(&**content, &self.appearance, self.context.env.lang);
                self.share = Some(fresh.after(self.share.take()));
                self.pass_on(Action::Share(ShareAction::Open));
            }
            (action, Some(form)) => {
                let sharing = content.sharing();
                self.context.effects.extend(form.update(action, &sharing));
                if sharing.is_answer && action == ShareAction::Download {
                    self.keep(KeepAction::MarkSent);
                }
            }
            (_, None) => {}
        }
    }
}

//! The Share dialog: choose how it looks, see it, and take it away.

use super::blocks::{Span, buttons, field, note};
use super::{Action, Appearance, Block, Content, Control, Effect, Env, Panel, SaveStatus, TaskMode, keeping, words};
use crate::engine::text::limited;
use crate::engine::{ACTIVITY_LENGTH, Choice, Controls, InputError, Options, TITLE_LENGTH, Theme};
use crate::i18n::{Lang, Phrase, Say};
use std::rc::Rc;

/// What content offers to share.
pub struct Sharing {
    pub options: Options,
    /// The options are a learner's answer, which is handed in as it is.
    pub is_answer: bool,
    /// A puzzle always lists the same kinds, in the same order.
    pub exercises: Vec<Offer>,
    /// The program in the editor, which an exercise may start from.
    pub draft: Option<Rc<str>>,
    /// What the options leave out.
    pub caveat: Option<Phrase>,
    /// How far the run has come that an answer waits for.
    pub running: Option<f64>,
}

/// The set-up as one kind of exercise.
pub struct Offer {
    pub purpose: TaskMode,
    pub title: Phrase,
    /// Or why it would make none.
    pub task: Result<Options, Phrase>,
}

impl Offer {
    pub fn new(purpose: TaskMode, title: fn(Lang) -> &'static str, task: Result<Options, Phrase>) -> Self {
        Offer { purpose, title: Phrase::new(title), task }
    }
}

impl Sharing {
    pub fn plain(options: Options) -> Self {
        Sharing { options, is_answer: false, exercises: Vec::new(), draft: None, caveat: None, running: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Link,
    Iframe,
    Element,
    File,
    Scorm,
}

impl Form {
    pub fn name(self) -> &'static str {
        match self {
            Form::Link => "link",
            Form::Iframe => "iframe",
            Form::Element => "element",
            Form::File => "file",
            Form::Scorm => "scorm",
        }
    }
}

pub fn forms(lang: Lang) -> [(Form, &'static str); 5] {
    [
        (Form::Link, words::form_link(lang)),
        (Form::Iframe, words::form_iframe(lang)),
        (Form::Element, words::form_element(lang)),
        (Form::File, words::form_file(lang)),
        (Form::Scorm, "SCORM"),
    ]
}

pub fn themes(lang: Lang) -> [(Theme, &'static str); 3] {
    [
        (Theme::Auto, words::theme_auto(lang)),
        (Theme::Light, words::theme_light(lang)),
        (Theme::Dark, words::theme_dark(lang)),
    ]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShareAction {
    Open,
    Close,
    /// One of the exercises, or else free play.
    Mode(Option<usize>),
    StartFromDraft(bool),
    Lang(Lang),
    Theme(Theme),
    Controls(Controls),
    Panel(Option<Panel>),
    Present(bool),
    Conceal(bool),
    Form(Form),
    Download,
}

/// The choices made so far.
pub struct ShareForm {
    pub is_open: bool,
    /// How the element looked when the dialog opened.
    shown: Appearance,
    appearance: Appearance,
    panel: Option<Panel>,
    mode: Option<usize>,
    starts_from_draft: bool,
    form: Form,
    activity: String,
}

#[derive(Clone, PartialEq)]
pub struct ShareDialog {
    pub is_answer: bool,
    /// What is shared and in which form, above the result; and how it looks, below.
    pub choices: Vec<Block>,
    pub looks: Vec<Block>,
    pub form: Form,
    /// What is shared, or why nothing can be.
    pub options: Result<Options, String>,
    pub about: &'static str,
    pub caveat: Option<String>,
}

impl ShareForm {
    pub const FIELDS: [&str; 2] = ["activity", "title"];

    pub fn new(content: &dyn Content, appearance: &Appearance, lang: Lang) -> Self {
        let mut appearance = appearance.clone();
        appearance.look.lang = Some(lang);
        ShareForm {
            is_open: true,
            shown: appearance.clone(),
            appearance,
            // Arrange is how the teacher got here, and seldom what they want to show.
            panel: content.panel().filter(|&panel| panel != Panel::Arrange),
            mode: None,
            // The draft may be the teacher's own answer.
            starts_from_draft: false,
            form: Form::Link,
            activity: content.options().get("activity").unwrap_or_default().to_owned(),
        }
    }

    /// A teacher may close the dialog to mend the position, and finds their choices as they left them.
    pub fn after(self, earlier: Option<ShareForm>) -> Self {
        let Some(earlier) = earlier else { return self };
        let title = earlier.appearance.title.clone();
        let appearance = match &earlier.shown {
            shown if *shown == self.shown => earlier.appearance.clone(),
            shown if shown.title == self.shown.title => Appearance { title, ..self.appearance },
            _ => self.appearance,
        };
        ShareForm { is_open: true, shown: self.shown, appearance, panel: self.panel, ..earlier }
    }

    pub fn update(&mut self, action: ShareAction, sharing: &Sharing) -> Option<Effect> {
        match action {
            ShareAction::Mode(mode) => self.mode = mode,
            ShareAction::StartFromDraft(starts_from_draft) => self.starts_from_draft = starts_from_draft,
            ShareAction::Lang(lang) => self.appearance.look.lang = Some(lang),
            ShareAction::Theme(theme) => self.appearance.look.theme = theme,
            ShareAction::Controls(controls) => self.appearance.look.controls = controls,
            ShareAction::Panel(panel) => self.panel = panel,
            ShareAction::Present(present) => self.appearance.present = present,
            ShareAction::Conceal(conceal) => self.appearance.conceal = conceal,
            ShareAction::Form(form) => self.form = form,
            ShareAction::Download if sharing.is_answer => return Some(Effect::SaveAnswer(self.options(sharing).ok()?)),
            ShareAction::Download => return Some(Effect::SavePackage(self.form, self.options(sharing).ok()?)),
            ShareAction::Open => self.is_open = true,
            ShareAction::Close => self.is_open = false,
        }
        None
    }

    pub fn submit(&mut self, field: &str, text: &str) -> Result<(), InputError> {
        if field == "title" {
            self.appearance.title = limited(field, text, TITLE_LENGTH)?;
        } else {
            self.activity = limited(field, text, ACTIVITY_LENGTH)?;
        }
        Ok(())
    }

    fn offer<'a>(&self, sharing: &'a Sharing) -> Option<&'a Offer> {
        sharing.exercises.get(self.mode?)
    }

    fn purpose(&self, sharing: &Sharing) -> TaskMode {
        self.offer(sharing).map_or(TaskMode::Play, |offer| offer.purpose)
    }

    fn options(&self, sharing: &Sharing) -> Result<Options, Phrase> {
        if sharing.running.is_some() {
            return Err(Phrase::default());
        }
        if sharing.is_answer {
            // The teacher needs every control to review an answer, and the question that was set.
            let question = Appearance { title: self.shown.title.clone(), ..Appearance::default() };
            return Ok(sharing.options.clone().merged(&question.to_options()));
        }
        if (self.purpose(sharing), self.form) == (TaskMode::Program, Form::File) {
            return Err(Phrase::new(words::file_lacks_python));
        }
        let options = match (self.offer(sharing), self.panel) {
            (Some(offer), _) => self.exercise(offer.task.clone()?, sharing),
            (None, Some(panel)) => sharing.options.clone().with("panel", panel.name()),
            (None, None) => sharing.options.clone(),
        };
        Ok(options.merged(&self.appearance.to_options()))
    }

    fn exercise(&self, task: Options, sharing: &Sharing) -> Options {
        let mut task = task.without("activity");
        if !self.activity.is_empty() {
            task.set("activity", self.activity.clone());
        }
        match &sharing.draft {
            Some(draft) if self.purpose(sharing) == TaskMode::Program && self.starts_from_draft => {
                task.with("starter", draft)
            }
            _ => task,
        }
    }

    pub fn dialog(&self, sharing: &Sharing, panels: &[Panel], env: &Env) -> ShareDialog {
        let lang = env.lang;
        let about = match self.form {
            _ if sharing.is_answer && env.record.is_with_host() => words::answer_is_recorded(lang),
            _ if sharing.is_answer && sharing.options.get("mode") == Some(TaskMode::Program.name()) => {
                words::about_program_answer(lang)
            }
            _ if sharing.is_answer => words::about_answer(lang),
            Form::Link => "",
            Form::Iframe => words::about_iframe(lang),
            Form::Element => words::about_element(lang),
            Form::File => words::about_file(lang),
            Form::Scorm if self.mode.is_some() => words::about_scorm(lang),
            Form::Scorm => words::about_unmarked_scorm(lang),
        };
        ShareDialog {
            is_answer: sharing.is_answer,
            choices: match sharing.running {
                Some(share) => vec![note(words::running_first(lang)), Block::Progress(Some(share))],
                None if sharing.is_answer => Vec::new(),
                None => self.choices(sharing, env),
            },
            looks: match env.record {
                _ if !sharing.is_answer => self.looks(panels, env),
                SaveStatus::Device | SaveStatus::Fragile => vec![buttons(vec![keeping::removal(lang)])],
                _ => vec![note(env.record.label(lang).text)],
            },
            form: self.form,
            options: self.options(sharing).map_err(|objection| objection.say(lang)),
            about,
            caveat: match (self.purpose(sharing), self.form) {
                (TaskMode::Program, Form::Scorm) if env.lacks_python => Some(words::out_of_reach(lang).into()),
                (TaskMode::Play, _) => sharing.caveat.as_ref().map(|caveat| caveat.say(lang)),
                _ => None,
            },
        }
    }

    fn choices(&self, sharing: &Sharing, env: &Env) -> Vec<Block> {
        let lang = env.lang;
        let mut blocks = Vec::new();
        let choice = |title, mode| Control::new(title, Action::Share(ShareAction::Mode(mode))).on(mode == self.mode);
        let mut modes = vec![choice(words::mode_play(lang).to_owned(), None)];
        modes.extend(
            sharing.exercises.iter().enumerate().map(|(index, offer)| choice(offer.title.say(lang), Some(index))),
        );
        blocks.push(Block::Segments(words::mode(lang), modes));
        if self.purpose(sharing) == TaskMode::Program && sharing.draft.is_some() {
            let action = Action::Share(ShareAction::StartFromDraft(!self.starts_from_draft));
            blocks
                .push(Block::Checkbox(Control::new(words::start_from_draft(lang), action).on(self.starts_from_draft)));
        }
        if self.mode.is_some() {
            blocks.push(field(env, "activity", words::activity(lang), self.activity.clone()));
        }
        let forms = forms(lang).map(|(form, name)| (ShareAction::Form(form), name));
        blocks.push(segments(words::form(lang), &forms, ShareAction::Form(self.form)));
        blocks
    }

    fn looks(&self, panels: &[Panel], env: &Env) -> Vec<Block> {
        let mut blocks = vec![field(env, "title", words::title(env.lang), self.appearance.title.clone())];
        blocks.extend(self.look_choices(env.lang));
        if self.mode.is_none() {
            blocks.extend(self.lecture_choices(panels, env.lang));
        }
        blocks
    }

    fn look_choices(&self, lang: Lang) -> [Block; 3] {
        let look = self.appearance.look;
        let language = |choice: Lang| {
            let control = Control::new(choice.name(), Action::Share(ShareAction::Lang(choice)));
            control.face(vec![Span::Language(choice)]).on(look.lang == Some(choice))
        };
        let themes = themes(lang).map(|(theme, name)| (ShareAction::Theme(theme), name));
        let controls = [
            (ShareAction::Controls(Controls::Full), words::controls_full(lang)),
            (ShareAction::Controls(Controls::Basic), words::controls_basic(lang)),
            (ShareAction::Controls(Controls::None), words::controls_none(lang)),
        ];
        [
            Block::Segments(words::language(lang), Lang::ALL.into_iter().map(language).collect()),
            segments(words::theme(lang), &themes, ShareAction::Theme(look.theme)),
            segments(words::controls(lang), &controls, ShareAction::Controls(look.controls)),
        ]
    }

    fn lecture_choices(&self, panels: &[Panel], lang: Lang) -> [Block; 2] {
        let choice = |panel: Option<Panel>| {
            let label = panel.map_or(words::no_panel(lang), |panel| panel.title(lang));
            Control::new(label, Action::Share(ShareAction::Panel(panel))).on(panel == self.panel)
        };
        let choices = [None].into_iter().chain(panels.iter().copied().map(Some)).map(choice).collect();
        let Appearance { present, conceal, .. } = self.appearance;
        let large = Control::new(words::large_type(lang), Action::Share(ShareAction::Present(!present)));
        let hidden = Control::new(words::conceal(lang), Action::Share(ShareAction::Conceal(!conceal)));
        [
            Block::Dropdown(words::open_panel(lang), choices),
            Block::Row(vec![Block::Checkbox(large.on(present)), Block::Checkbox(hidden.on(conceal))]),
        ]
    }
}

/// Who could not open what is offered. `reach` is as the host gives it.
pub fn caution(reach: &str, form: Form, lang: Lang) -> &'static str {
    match (reach, form) {
        ("local", Form::Element) => words::script_is_local(lang),
        ("local", _) => words::address_is_local(lang),
        ("beside", Form::Link | Form::Iframe) => words::site_beside_script(lang),
        ("unknown", Form::Link) => words::fragment_only(lang),
        _ => "",
    }
}

fn segments(label: &'static str, choices: &[(ShareAction, &str)], chosen: ShareAction) -> Block {
    let control =
        |&(action, name): &(ShareAction, &str)| Control::new(name, Action::Share(action)).on(action == chosen);
    Block::Segments(label, choices.iter().map(control).collect())
}

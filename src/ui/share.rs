//! The Share dialog: choose how it looks, see it, and take it away.

use super::parts::{Button, CopyButton, Icon, choice, field, note, segments};
use super::{Host, words};
use crate::api::object_from;
use crate::engine::{ACTIVITY_LENGTH, Choice, Controls, Look, Mode, Options, Theme, text};
use crate::i18n::{Lang, Phrase, Say};
use web_sys::{Element, HtmlDialogElement, HtmlTextAreaElement};
use yew::prelude::*;

/// What a widget offers to share.
#[derive(Clone, PartialEq)]
pub struct Sharing {
    pub options: Options,
    /// The options are a learner's answer, which is shared only as a link.
    pub is_answer: bool,
    /// The same set-up as an exercise, or why it would make none.
    pub exercise: Option<Result<Options, Phrase>>,
    /// What the options leave out.
    pub caveat: Option<Phrase>,
}

impl Sharing {
    pub fn plain(options: Options) -> Self {
        Sharing { options, is_answer: false, exercise: None, caveat: None }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Link,
    Iframe,
    Element,
    File,
    Scorm,
}

impl Choice for Form {
    const NAMED: &'static [(&'static str, Self)] = &[
        ("link", Form::Link),
        ("iframe", Form::Iframe),
        ("element", Form::Element),
        ("file", Form::File),
        ("scorm", Form::Scorm),
    ];
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub host: Host,
    pub sharing: Sharing,
    /// The look of the element that opened the dialog.
    pub look: Look,
    pub close: Callback<()>,
}

pub struct ShareDialog {
    look: Look,
    mode: Mode,
    form: Form,
    activity: Option<String>,
    previewed: Option<Options>,
    dialog: NodeRef,
    snippet: NodeRef,
    preview: NodeRef,
}

impl Component for ShareDialog {
    type Message = Box<dyn FnOnce(&mut Self)>;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (dialog, snippet, preview) = Default::default();
        let look = context.props().look;
        ShareDialog {
            look,
            mode: Mode::Play,
            form: Form::Link,
            activity: None,
            previewed: None,
            dialog,
            snippet,
            preview,
        }
    }

    fn update(&mut self, _: &Context<Self>, change: Self::Message) -> bool {
        change(self);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { sharing, look, close, .. } = context.props();
        let lang = look.lang.unwrap_or_default();
        let dialog = self.dialog.clone();
        let shut =
            Callback::from(move |()| dialog.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close));
        let title = if sharing.is_answer { words::share_answer(lang) } else { words::share(lang) };
        let options = self.options(sharing);
        html! {
            <dialog
                ref={&self.dialog}
                class={classes!("share", sharing.is_answer.then_some("answer"))}
                aria-label={title}
                onclose={close.reform(|_| ())}
            >
                <div class="head">
                    <p class="title">{ title }</p>
                    { Button::bare(Icon::CLOSE, words::close(lang), shut).view() }
                </div>
                <div class="choices">
                    if sharing.is_answer { <p>{ words::about_answer(lang) }</p> } else { { self.choices(context, lang) } }
                    { match &options {
                        Ok(options) => self.takeaway(context.props(), options, lang),
                        Err(objection) => html! { <p class="complaint" role="alert">{objection.say(lang)}</p> },
                    } }
                </div>
                <div class="sample" hidden={sharing.is_answer || options.is_err()}>
                    <p class="heading">{ words::preview(lang) }</p>
                    <div ref={&self.preview} class="preview" inert=true aria-hidden="true" />
                </div>
            </dialog>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        let Props { host, sharing, .. } = context.props();
        if first {
            self.dialog.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
        }
        let options =
            self.options(sharing).ok().filter(|options| !sharing.is_answer && self.previewed.as_ref() != Some(options));
        if let (Some(options), Some(container)) = (options, self.preview.cast::<Element>()) {
            host.preview(&container, &object_from(&options));
            self.previewed = Some(options);
        }
    }
}

impl ShareDialog {
    fn options(&self, sharing: &Sharing) -> Result<Options, Phrase> {
        let options = match (&sharing.exercise, self.mode) {
            (Some(task), Mode::Exercise) => {
                self.activity.iter().fold(task.clone()?, |task, name| task.with("activity", name))
            }
            // The teacher needs every control to review an answer.
            _ if sharing.is_answer => return Ok(sharing.options.clone()),
            _ => sharing.options.clone(),
        };
        Ok(options.merged(&self.look.to_options()))
    }

    fn choices(&self, context: &Context<Self>, lang: Lang) -> Html {
        fn set<T: 'static>(context: &Context<ShareDialog>, change: fn(&mut ShareDialog, T)) -> Callback<T> {
            context.link().callback(move |value| {
                Box::new(move |dialog: &mut ShareDialog| change(dialog, value)) as Box<dyn FnOnce(&mut _)>
            })
        }
        let sharing = &context.props().sharing;
        let languages = Lang::ALL.map(|lang| html! { <span lang={lang.tag()}>{ lang.name() }</span> }).into();
        let theme = |theme: Theme| [words::theme_auto, words::theme_light, words::theme_dark][theme as usize](lang);
        let controls = |controls: Controls| {
            [words::controls_full, words::controls_basic, words::controls_none][controls as usize](lang)
        };
        let mode = |mode: Mode| [words::mode_play, words::mode_exercise][mode as usize](lang);
        let form = |form: Form| {
            [words::form_link, words::form_iframe, words::form_element, words::form_file, |_| "SCORM"][form as usize](
                lang,
            )
        };
        let rename = set(context, |dialog, name: String| dialog.activity = Some(name.trim().to_owned()));
        let rename = Callback::from(move |name: String| {
            let too_long = text::abridged(&name, ACTIVITY_LENGTH) != name;
            if !too_long {
                rename.emit(name);
            }
            too_long.then(|| Phrase::new(|lang| crate::engine::words::too_long(lang, ACTIVITY_LENGTH)))
        });
        let activity = self.activity.as_deref().or(sharing.options.get("activity")).unwrap_or_default().to_owned();
        let language_choice = segments(
            words::language(lang),
            languages,
            self.look.lang.map(|lang| lang as usize),
            set(context, |dialog, index: usize| dialog.look.lang = Some(Lang::ALL[index])),
        );
        let controls_choice = choice(
            words::controls(lang),
            controls,
            self.look.controls,
            set(context, |dialog, controls| dialog.look.controls = controls),
        );
        html! {
            <>
                if sharing.exercise.is_some() {
                    { choice(words::mode(lang), mode, self.mode, set(context, |dialog, mode| dialog.mode = mode)) }
                }
                if self.mode == Mode::Exercise {
                    { field(lang, words::activity(lang), activity, rename) }
                }
                { language_choice }
                { choice(words::theme(lang), theme, self.look.theme, set(context, |dialog, theme| dialog.look.theme = theme)) }
                { controls_choice }
                { choice(words::form(lang), form, self.form, set(context, |dialog, form| dialog.form = form)) }
            </>
        }
    }

    fn takeaway(&self, Props { host, sharing, .. }: &Props, options: &Options, lang: Lang) -> Html {
        let (form, object) = (self.form, object_from(options));
        let about = match form {
            Form::Link => "",
            Form::Iframe => words::about_iframe(lang),
            Form::Element => words::about_element(lang),
            Form::File => words::about_file(lang),
            Form::Scorm if self.mode == Mode::Exercise => words::about_scorm(lang),
            Form::Scorm => words::about_unmarked_scorm(lang),
        };
        let offer = if matches!(form, Form::File | Form::Scorm) {
            let host = host.clone();
            let save = Callback::from(move |()| host.save_package(form.name(), &object));
            html! {
                <div class="row">
                    { Button::new(words::download(lang), save).icon(Icon::SAVE).class("primary").view() }
                </div>
            }
        } else {
            self.snippet_view(host, host.snippet(form.name(), &object), sharing.is_answer, lang)
        };
        let is_bare_exercise = self.mode == Mode::Exercise && self.look.controls != Controls::Full;
        let caveat = sharing.caveat.as_ref().filter(|_| self.mode == Mode::Play);
        html! {
            <>
                if !about.is_empty() { { note(about) } }
                { offer }
                if is_bare_exercise { <p class="caution">{ words::exercise_without_buttons(lang) }</p> }
                { caveat.map(|caveat| note(caveat.say(lang))).unwrap_or_default() }
            </>
        }
    }

    fn snippet_view(&self, host: &Host, snippet: Option<String>, is_answer: bool, lang: Lang) -> Html {
        let Some(snippet) = snippet.map(AttrValue::from) else {
            return html! { <p class="caution">{ words::no_address(lang) }</p> };
        };
        let caution = match (host.reach().as_str(), self.form) {
            ("local", _) if is_answer => words::answer_is_local(lang),
            ("local", Form::Element) => words::script_is_local(lang),
            ("local", _) => words::address_is_local(lang),
            ("beside", Form::Link | Form::Iframe) => words::site_beside_script(lang),
            ("unknown", Form::Link) => words::fragment_only(lang),
            _ => "",
        };
        let area = self.snippet.clone();
        let fallback = Callback::from(move |()| {
            if let Some(area) = area.cast::<HtmlTextAreaElement>() {
                let _ = area.focus();
                area.select();
            }
            words::selected_instead(lang)
        });
        html! {
            <>
                <textarea
                    ref={&self.snippet}
                    rows="5"
                    readonly=true
                    aria-label={words::text_to_copy(lang)}
                    value={&snippet}
                />
                <div class="row">
                    <CopyButton host={host.clone()} {lang} label={words::copy(lang)} text={snippet} {fallback} />
                </div>
                if !caution.is_empty() { <p class="caution">{ caution }</p> }
            </>
        }
    }
}

//! The dialogs that show a set as learners will get it, and give it in each form that a course site takes.

use super::board::{Board, Setup};
use super::parts::{button, no_python, nothing, segments};
use super::use_site;
use crate::engine::{Options, Theme};
use crate::i18n::Lang;
use crate::model::share::{Form, caution, forms, themes};
use crate::model::words;
use crate::pages::building::needs_python;
use crate::pages::teachers::sample_learner;
use crate::pages::{set_in, topic_of};
use crate::teaching::sets::TaskSet;
use crate::ui::components::copy::copyable;
use crate::ui::components::dialog::Dialog;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

const LEARNERS_SHOWN: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub set: Options,
    pub closed: Callback<()>,
}

#[component]
pub fn Preview(Props { set: options, closed }: &Props) -> Html {
    let lang = use_site().lang;
    // With no task, the whole set is tried.
    let (task, first) = (use_state(|| Some(0)), use_state(|| 1));
    let Ok(set) = set_in(options) else { return nothing() };
    let tasks = (0..set.length()).map(|index| (Some(index), (index + 1).to_string()));
    let choose = task.setter();
    let choices = tasks.chain([(None, try_it(lang).into())]);
    let tabs = segments(which_task(lang), choices, *task, Callback::from(move |task| choose.set(task)));
    let draw = |index, number| {
        let name = sample_learner(lang, number);
        let options =
            set.draw(index, &TaskSet::learner(&name).unwrap_or_default()).without("title").with("controls", "none");
        let setup = Setup { puzzle: topic_of(&set.task(index)).name.into(), options, ..Setup::default() };
        html! { <figure><figcaption>{ name }</figcaption><div inert=true><Board {setup} /></div></figure> }
    };
    let shown = match *task {
        Some(index) => {
            html! { <div class="draws">{ for (*first..*first + LEARNERS_SHOWN).map(|number| draw(index, number)) }</div> }
        }
        None => {
            let options = options.clone().with("learner", sample_learner(lang, *first));
            html! { <Board setup={Setup { puzzle: "set".into(), options, ..Setup::default() }} /> }
        }
    };
    html! {
        <Dialog {lang} title={super::builder::preview(lang)} class="share stage-dialog" {closed}>
            <div class="row">{ tabs }{ button(other_learners(lang), "small", move || first.set(*first + LEARNERS_SHOWN)) }</div>
            { shown }
        </Dialog>
    }
}

#[component]
pub fn Sharing(Props { set, closed }: &Props) -> Html {
    let (site, area) = (use_site(), use_node_ref());
    let (form, theme, has_failed) = (use_state(|| Form::Link), use_state(|| Theme::Auto), use_state(|| false));
    let lang = site.lang;
    let set = set.clone().merged(&site.look.only(&["lang"])).with_choice("theme", *theme);
    let save = {
        let (host, set, form, has_failed) = (site.host.clone(), set.clone(), *form, has_failed.setter());
        move || {
            let (host, set, has_failed) = (host.clone(), set.clone(), has_failed.clone());
            spawn_local(async move { has_failed.set(!host.save_package(form, &set).await) });
        }
    };
    let (takeaway, warning) = match *form {
        Form::File if needs_python(&set) => (Html::default(), file_lacks_python(lang)),
        Form::File | Form::Scorm => {
            let warning = if *has_failed { no_python(lang) } else { "" };
            (html! { <div class="row">{ button(words::download(lang), "primary", save) }</div> }, warning)
        }
        form => (
            copyable(lang, site.host.snippet(form, &set).into(), area, Callback::noop()),
            caution(&site.host.reach(), form, lang),
        ),
    };
    let (choose_form, choose_theme) = (form.setter(), theme.setter());
    html! {
        <Dialog {lang} title={super::builder::share(lang)} class="share answer" {closed}>
            <div class="choices">
                { segments(words::form(lang), forms(lang), *form, Callback::from(move |form| choose_form.set(form))) }
                <div class="takeaway">
                    { takeaway }
                    if !warning.is_empty() { <p class="caution">{ warning }</p> }
                    <p class="note">{ about(*form, &set, lang) }</p>
                </div>
                <div class="field choice">
                    <span class="label" aria-hidden="true">{ words::theme(lang) }</span>
                    { segments(words::theme(lang), themes(lang), *theme, Callback::from(move |theme| choose_theme.set(theme))) }
                </div>
            </div>
        </Dialog>
    }
}

fn about(form: Form, set: &Options, lang: Lang) -> &'static str {
    match form {
        Form::Link => about_link(lang),
        Form::Iframe => about_iframe(lang),
        Form::Element if needs_python(set) => about_element_with_python(lang),
        Form::Element => about_element(lang),
        Form::File => about_file(lang),
        Form::Scorm => about_scorm(lang),
    }
}

crate::i18n::sentences! {
    which_task: "Task", "题目", "題目";
    try_it: "Try it", "试做", "試做";
    other_learners: "Other learners", "换一批学生", "換一批學生";
    about_link: "Keep this link: marking and editing both need it.", "请保留这个链接：批改和修改都要用到它。", "請保留這個連結：批改和修改都要用到它。";
    about_iframe:
        "Paste it into your course page’s HTML. A SPLICE site, such as Runestone, gets the score.",
        "请粘贴到课程页面的 HTML 里。Runestone 等 SPLICE 平台会收到成绩。",
        "請貼到課程頁面的 HTML 裡。Runestone 等 SPLICE 平台會收到成績。";
    about_element:
        "For a page that may run scripts, with algoplay.js beside it.",
        "适用于可以运行脚本的页面，需要一并放上 algoplay.js。",
        "適用於可以執行指令碼的頁面，需要一併放上 algoplay.js。";
    about_element_with_python:
        "For a page that may run scripts, with algoplay.js and the folder python/ beside it.",
        "适用于可以运行脚本的页面，需要一并放上 algoplay.js 和 python/ 文件夹。",
        "適用於可以執行指令碼的頁面，需要一併放上 algoplay.js 和 python/ 資料夾。";
    about_file:
        "One page that works with no network. Keep the link too, for marking.",
        "一个不联网也能用的网页。批改时还要用到链接，请一并保留。",
        "一個不連網也能用的網頁。批改時還要用到連結，請一併保留。";
    about_scorm:
        "The course site names the learner, keeps their work and gets one score.",
        "课程平台会提供学生的编号、保存作答，并收到一个总分。",
        "課程平台會提供學生的編號、儲存作答，並收到一個總分。";
    file_lacks_python:
        "One file cannot run Python. Take another form, or remove the program tasks.",
        "单个文件无法运行 Python。请改用其他形式，或删除编程题。",
        "單一檔案無法執行 Python。請改用其他形式，或刪除程式題。";
}

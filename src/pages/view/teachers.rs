//! The page that takes a newcomer to a first class.

use super::board::{Board, Setup};
use super::parts::{build_a_set, mark_a_class, teachers_page};
use super::{Site, handout, use_site};
use crate::engine::Options;
use crate::model::words;
use crate::pages::Words;
use crate::pages::teachers::{LECTURES, Lecture, READY_SETS, ReadySet};
use yew::prelude::*;

#[component]
pub fn Teachers() -> Html {
    let site = use_site();
    let (lang, none) = (site.lang, Options::default());
    let link = |style: &'static str, label: &'static str, page: &str, options: &Options| {
        html! { <a class={classes!("button", style)} href={site.link(page, options)}>{ label }</a> }
    };
    let ways: [(Words, Words); 5] = [
        (words::form_link, about_link),
        (words::form_iframe, handout::about_iframe),
        (words::form_element, handout::about_element),
        (words::form_file, handout::about_file),
        (|_| "SCORM", handout::about_scorm),
    ];
    let contents = html! {
        <>
            <p class="lead">{ about(lang) }</p>
            <ol class="cards steps">
                <li class="card">
                    <h3>{ first(lang) }</h3><p>{ about_first(lang) }</p>
                    <div class="row">{ link("primary", build_a_set(lang), "build", &none) }</div>
                </li>
                <li class="card"><h3>{ second(lang) }</h3><p>{ about_second(lang) }</p></li>
                <li class="card">
                    <h3>{ third(lang) }</h3><p>{ about_third(lang) }</p>
                    <div class="row">
                        { link("", mark_a_class(lang), "mark", &none) }
                        { link("", see_sample(lang), "mark", &Options::from([("sample", "true")])) }
                    </div>
                </li>
            </ol>
            <h3 class="section">{ ready_sets(lang) }</h3>
            <div class="ladders">{ for READY_SETS.iter().map(|set| ready_set(&site, set)) }</div>
            <h3 class="section">{ lectures(lang) }</h3>
            <p class="lead">{ about_lectures(lang) }</p>
            <div class="cards">{ for LECTURES.iter().map(|shown| lecture(&site, shown)) }</div>
            <h3 class="section">{ embedding(lang) }</h3>
            <p class="lead">{ about_embedding(lang) }</p>
            <dl class="ladders">{ for ways.map(|(name, about)| html! { <div class="card"><dt>{ name(lang) }</dt><dd>{ about(lang) }</dd></div> }) }</dl>
        </>
    };
    teachers_page(&site, "teachers", &none, contents)
}

fn ready_set(site: &Site, set: &ReadySet) -> Html {
    let lang = site.lang;
    html! {
        <a class="card" href={site.link("build", &set.options(lang))}>
            <b>{ (set.name)(lang) }</b>
            <ul class="note">{ for set.descriptions(lang).map(|task| html! { <li>{ task }</li> }) }</ul>
        </a>
    }
}

fn lecture(site: &Site, lecture: &Lecture) -> Html {
    let setup = Setup { puzzle: lecture.topic.name.into(), options: lecture.picture(), ..Setup::default() };
    html! {
        <a class="card lecture" href={site.link(lecture.topic.name, &lecture.options())}>
            <div class="picture" inert=true><Board {setup} /></div>
            <b>{ (lecture.name)(site.lang) }</b>
            <span class="note">{ (lecture.about)(site.lang) }</span>
        </a>
    }
}

crate::i18n::sentences! {
    about:
        "Set homework in five minutes, with no account and no server.",
        "五分钟就能布置一次作业，不需要账号，也不需要服务器。",
        "五分鐘就能派一次作業，不需要帳號，也不需要伺服器。";
    first: "1. Build", "1. 出题", "1. 出題";
    about_first:
        "Arrange your own tasks, or start from a ready-made set below. Each learner can get another position that is as hard.",
        "自己摆题，或从下面现成的题组改起。每位学生可以拿到难度相同的不同局面。",
        "自己擺題，或從下面現成的題組改起。每位學生可以拿到難度相同的不同局面。";
    second: "2. Share", "2. 分享", "2. 分享";
    about_second:
        "Put the set’s link in an assignment. Learners press “Hand in”, and submit the line or the small file that it gives them.",
        "把题组的链接放进作业。学生做完后点“提交”，再把得到的一行文字或小文件交上来。",
        "把題組的連結放進作業。學生做完後點「繳交」，再把得到的一行文字或小檔案交上來。";
    third: "3. Mark", "3. 批改", "3. 批改";
    about_third:
        "Drop the zip of all submissions and your gradebook’s export. You get the gradebook back, ready to import.",
        "把全部作业的压缩包和导出的成绩册拖进来，就能取回可以直接导入的成绩册。",
        "把全部作業的壓縮檔和匯出的成績冊拖進來，就能取回可以直接匯入的成績冊。";
    see_sample: "See a made-up class", "看虚构的示例班级", "看虛構的範例班級";
    ready_sets: "Ready-made sets", "现成的题组", "現成的題組";
    lectures: "Lectures", "课堂演示", "課堂示範";
    about_lectures:
        "Each opens with its code beside the board. Choose Present for a projector, and step with the arrow keys or a clicker.",
        "每一个都在棋盘旁显示代码。投影时选“演示”，用方向键或翻页笔逐步前进。",
        "每一個都在棋盤旁顯示程式碼。投影時選「簡報」，用方向鍵或簡報筆逐步前進。";
    embedding: "In your course site", "放进课程平台", "放進課程平台";
    about_embedding:
        "Share gives any puzzle or set in five forms. Canvas takes a link or an iframe, and Moodle grades SCORM by itself.",
        "任何谜题或题组都能用“分享”取得五种形式。Canvas 可用链接或内嵌框架；Moodle 能自动给 SCORM 记分。",
        "任何謎題或題組都能用「分享」取得五種形式。Canvas 可用連結或內嵌框架；Moodle 能自動為 SCORM 記分。";
    about_link: "It works anywhere: in an assignment, a mail or a chat.", "哪里都能用：作业、邮件或聊天里。", "哪裡都能用：作業、郵件或聊天裡。";
}

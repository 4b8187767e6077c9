//! The list of challenges, and one challenge with its board.

use super::board::{Board, Setup};
use super::host::Embedded;
use super::parts::{button, focus};
use super::{Site, Visit, use_site};
use crate::engine::Options;
use crate::i18n::Lang;
use crate::model::{NextStep, Signal};
use crate::pages::challenges::{Challenge, Cleared, Help, LADDERS, Ladder, MOST_STARS, Progress, Try};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
}

#[component]
pub fn Challenges(Props { visit }: &Props) -> Html {
    let site = use_site();
    // Chosen once for each visit, or a win would move it on.
    let shown = use_memo(visit.clone(), |Visit { options, .. }| {
        let won = site.host.options_in(options.get("won").unwrap_or_default());
        let shown = Challenge::named(options, &won, &Progress(site.storage()));
        site.host.set_address(&shown.map(Challenge::address).unwrap_or_default());
        shown
    });
    match *shown {
        Some(challenge) => html! { <Climb {challenge} /> },
        None => html! { <List /> },
    }
}

#[component]
fn List() -> Html {
    let site = use_site();
    let (lang, progress) = (site.lang, Progress(site.storage()));
    let cleared = use_state(|| None::<Cleared>);
    let is_offered = cleared.is_some() || !progress.is_empty();
    let ladders: Html = LADDERS.iter().map(|ladder| card(&site, ladder, &progress)).collect();
    let label = if cleared.is_some() { put_back(lang) } else { clear(lang) };
    let toggle = move || match &*cleared {
        Some(held) => {
            progress.put_back(held);
            cleared.set(None);
        }
        None => cleared.set(Some(progress.clear())),
    };
    html! {
        <div class="page">
            <h2>{ title(lang) }</h2>
            <p>{ about(lang) }</p>
            <div class="ladders">{ ladders }</div>
            <div class="row">
                <p class="note">{ about_progress(lang) }</p>
                if is_offered { { button(label, "small", toggle) } }
            </div>
        </div>
    }
}

fn card(site: &Site, ladder: &'static Ladder, progress: &Progress) -> Html {
    let next = progress.next(ladder, None);
    let rung = |challenge: Challenge| {
        let earned = progress.stars(challenge);
        html! {
            <li>
                <a href={site.link("challenges", &challenge.address())} aria-current={(next == Some(challenge)).then_some("step")}>
                    <span class="note">{ challenge.index + 1 }</span>
                    <span>{ (challenge.rung().name)(site.lang) }</span>
                    if earned > 0 { { stars(earned, site.lang) } }
                </a>
            </li>
        }
    };
    let done = ladder.challenges().filter(|&challenge| progress.stars(challenge) > 0).count();
    html! {
        <section class="card">
            <h3>{ (ladder.topic.short_title)(site.lang) }<span class="note">{ format!("{done} / {}", ladder.rungs.len()) }</span></h3>
            <ol class="rungs">{ for ladder.challenges().map(rung) }</ol>
        </section>
    }
}

fn stars(earned: u8, lang: Lang) -> Html {
    let shapes: String = (0..MOST_STARS).map(|star| if star < earned { '★' } else { '☆' }).collect();
    html! { <span class="stars" role="img" aria-label={stars_of(lang, earned, MOST_STARS)}>{ shapes }</span> }
}

#[derive(PartialEq, Properties)]
struct ClimbProps {
    challenge: Challenge,
}

/// The try on the screen. It is held here too, since the device may keep nothing.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    challenge: Challenge,
    current: Try,
    score: Option<f64>,
}

#[component]
fn Climb(&ClimbProps { challenge }: &ClimbProps) -> Html {
    let site = use_site();
    let (progress, banner) = (Progress(site.storage()), use_node_ref());
    let held = use_state_eq(|| None::<Shown>);
    let shown = held.filter(|shown| shown.challenge == challenge);
    let shown = shown.unwrap_or_else(|| Shown { challenge, current: progress.current_try(challenge), score: None });
    let (round, is_answered) = (shown.current.round, shown.current.help == Help::Shown);
    let setup = use_memo((challenge, round, is_answered), |_| Setup {
        puzzle: challenge.puzzle().into(),
        options: if is_answered { challenge.answer(round) } else { challenge.exercise(round) },
        kept_as: (!is_answered).then(|| [progress.game(challenge, round), challenge.work(round)]),
        next_step: NextStep::Rung,
        solves: is_answered && !challenge.is_program(),
    });
    let onchange = {
        let (site, banner) = (site.clone(), banner.clone());
        move |(board, signal): (Embedded, Option<Signal>)| {
            held.set(Some(answer(&site, shown, board.score(), signal)));
            // The button that had the focus goes with its board.
            if signal.is_some_and(|signal| signal != Signal::Helped) {
                focus(&banner);
            }
        }
    };
    html! {
        <>
            { bar(&site, challenge, &progress) }
            <div ref={banner} class="banner" tabindex="-1" aria-live="polite">{ question_or_finding(&site, shown) }</div>
            <Board setup={(*setup).clone()} {onchange} />
        </>
    }
}

/// What comes of a signal from the board, or of a change in it.
fn answer(site: &Site, mut shown: Shown, score: Option<f64>, signal: Option<Signal>) -> Shown {
    let (progress, challenge) = (Progress(site.storage()), shown.challenge);
    match signal {
        // Each score is noted once, so that this tab does not put back what another has cleared.
        None if score != shown.score => {
            shown.score = score;
            progress.earn(challenge, shown.current.stars(score.unwrap_or(0.0)));
        }
        Some(Signal::Helped) => shown.current = progress.help(challenge, shown.current, Help::Hint),
        Some(Signal::ShowMe) => shown.current = progress.help(challenge, shown.current, Help::Shown),
        Some(Signal::TryAgain) => (shown.current, shown.score) = (progress.try_again(challenge, shown.current), None),
        Some(Signal::Next) => {
            site.host.go(&site.link("challenges", &challenge.following().map(Challenge::address).unwrap_or_default()));
        }
        None | Some(Signal::SaveSet) => {}
    }
    shown
}

fn bar(site: &Site, current: Challenge, progress: &Progress) -> Html {
    let lang = site.lang;
    let step = |challenge: Challenge| {
        let (number, earned) = (challenge.index + 1, progress.stars(challenge));
        let (shapes, name) = ("★".repeat(earned.into()), (challenge.rung().name)(lang));
        let label = format!("{number}. {name} · {}", stars_of(lang, earned, MOST_STARS));
        html! {
            <a
                class="task-button"
                href={site.link("challenges", &challenge.address())}
                title={name}
                aria-label={label}
                aria-current={(challenge == current).then_some("step")}
            >
                { number }<span class="stars">{ shapes }</span>
            </a>
        }
    };
    html! {
        <div class="set-bar">
            <p class="title">{ (current.ladder.topic.title)(lang) }</p>
            <nav class="task-buttons" aria-label={title(lang)}>{ for current.ladder.challenges().map(step) }</nav>
            <a class="button small" href={site.link("challenges", &Options::default())}>{ all(lang) }</a>
        </div>
    }
}

fn question_or_finding(site: &Site, Shown { challenge, current, score }: Shown) -> Html {
    let (lang, rung) = (site.lang, challenge.rung());
    let code = challenge.code(current.round);
    let label = if code.get("panel") == Some("code") { see_code(lang) } else { see_why(lang) };
    let link = html! { <a href={site.link(challenge.puzzle(), &code)}>{ label }</a> };
    let Some(score) = score.filter(|_| current.help != Help::Shown) else {
        let more = match current.help {
            Help::Hint if challenge.is_program() => program_hint(lang),
            Help::Shown => showing_costs(lang),
            _ => "",
        };
        let ask = lang.paragraph(&[(rung.ask)(lang), more]);
        return html! { <p><b>{ (rung.name)(lang) }</b>{ ask }{ " " }{ (current.help == Help::Shown).then_some(link) }</p> };
    };
    let cost = if current.help == Help::Hint { hint_costs(lang) } else { "" };
    html! {
        <>
            <p class="earned">{ stars(current.stars(score), lang) }<span class="note">{ cost }</span></p>
            <p>{ (rung.found)(lang) }{ " " }{ link }</p>
        </>
    }
}

crate::i18n::sentences! {
    title: "Challenges", "挑战", "挑戰";
    about:
        "Short tasks that each teach one idea. The best answer without help earns three stars, and you can always try again.",
        "每个小任务讲一个道理。不用提示做到最好，就得三颗星；随时都可以再试。",
        "每個小任務講一個道理。不用提示做到最好，就得三顆星；隨時都可以再試。";
    about_progress: "Your progress is kept on this device only.", "进度只保存在这台设备上。", "進度只儲存在這台裝置上。";
    clear: "Clear my progress", "清除进度", "清除進度";
    put_back: "Put it back", "恢复进度", "恢復進度";
    all: "All", "全部", "全部";
    stars_of(earned, most): "Stars: {earned} of {most}", "{most} 颗星中得了 {earned} 颗", "{most} 顆星中得了 {earned} 顆";
    hint_costs: "Help costs one star.", "用了提示，扣一颗星。", "用了提示，扣一顆星。";
    showing_costs: "Try again to earn stars.", "自己再试一次，就能得星。", "自己再試一次，就能得星。";
    program_hint:
        "Keep the last two numbers in two variables, and move them on in a loop.",
        "用两个变量记住最近的两个数，在循环里不断往前推。",
        "用兩個變數記住最近的兩個數，在迴圈裡不斷往前推。";
    see_code: "See the code", "查看代码", "查看程式碼";
    see_why: "See why", "查看原理", "查看原理";
}

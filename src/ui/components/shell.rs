//! The layout that all five elements share. Each part has a room of its own in styles/shell.css, whatever it holds.

use super::blocks::blocks;
use super::button::{button, buttons};
use super::playbar::Playbar;
use super::text::{division, paragraph, spans, tone_class};
use crate::model::play::words;
use crate::model::screen::{OpenPanel, Stat, Status};
use crate::model::{Block, Control, Screen, Tone};
use crate::ui::{Ui, svg, use_ui};
use std::rc::Rc;
use yew::prelude::*;

const PIECES_OF_CONFETTI: usize = 18;
const DIGITS_IN_LARGE_TYPE: usize = 7;
const DIGITS_BESIDE_THE_SIZE: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub screen: Rc<Screen>,
}

#[component]
pub fn Shell(Props { screen }: &Props) -> Html {
    let ui = use_ui();
    let confetti = (0..PIECES_OF_CONFETTI).map(|_| html! { <i /> });
    let open = screen.panel.as_ref().map(|open| format!("with-panel with-{}", open.panel.name()));
    let readout = screen.readout.iter().map(|readout| division("readout", blocks(&ui, readout)));
    let is_playing = screen.playbar.as_ref().is_some_and(|playbar| playbar.is_playing);
    let status = html! { <StatusLine status={screen.status.clone()} {is_playing} /> };
    let has_table = screen.readout.as_ref().is_some_and(|blocks| matches!(blocks[..], [Block::List(..), ..]));
    let rows = Rows {
        actions: screen.actions.clone(),
        record: screen.record.clone(),
        games: screen.games.clone(),
        tabs: screen.tabs.clone(),
    };
    let playbar = screen.playbar.as_ref().map(|playbar| match playbar.is_shown {
        true => html! { <Playbar playbar={playbar.clone()} /> },
        false => division("prelude", blocks(&ui, &screen.prelude)),
    });
    html! {
        <div class={classes!("shell", open, screen.readout.as_ref().map(|_| "with-readout"), has_table.then_some("with-table"))}>
            { heading(screen) }
            <Head stats={screen.stats.clone()} tools={screen.tools.clone()} size={screen.size.clone()} />
            <div class="stage" part="board">
                { screen.scene.as_ref().map(|scene| ui.draw(scene)).unwrap_or_default() }
                <p class="spoken" aria-live="polite">{ if is_playing { words::playing(ui.lang) } else { &screen.spoken } }</p>
                if screen.celebrating { { division("confetti", svg::all(confetti)) } }
            </div>
            { division("below", svg::all([svg::all(readout), status])) }
            <Buttons ..rows />
            if let Some(panel) = &screen.panel {
                <Panel key={panel.panel.name()} panel={panel.clone()} />
            } else {
                { division("about", blocks(&ui, &screen.about)) }
            }
            { playbar.unwrap_or_default() }
        </div>
    }
}

/// Nothing at all, without blocks.
fn row(ui: &Ui, class: &'static str, contents: &[Block]) -> Html {
    if contents.is_empty() { Html::default() } else { division(class, blocks(ui, contents)) }
}

fn heading(screen: &Screen) -> Html {
    let lines = [("title", &screen.title), ("activity", &screen.activity), ("task", &screen.task)];
    let lines: Vec<Html> =
        lines.into_iter().filter(|(_, text)| !text.is_empty()).map(|(class, text)| paragraph(class, text)).collect();
    if lines.is_empty() {
        Html::default()
    } else {
        html! { <div class="brief" tabindex="0">{ svg::all(lines) }</div> }
    }
}

#[derive(PartialEq, Properties)]
struct HeadProps {
    stats: Vec<Stat>,
    tools: Vec<Control>,
    size: Vec<Block>,
}

#[component]
fn Head(HeadProps { stats, tools, size }: &HeadProps) -> Html {
    let ui = use_ui();
    let stat = |stat: &Stat| {
        html! {
            <p class={classes!("stat", (stat.digits() > DIGITS_IN_LARGE_TYPE).then_some("long"))}>
                <span class="label">{ stat.label }</span>{ " " }<b>{ spans(&stat.value) }</b>
            </p>
        }
    };
    let parts = [
        division("stats", svg::all(stats.iter().map(stat))),
        division("tools", buttons(&ui, tools)),
        row(&ui, "size", size),
    ];
    let is_crowded = !size.is_empty() && stats.iter().any(|stat| stat.digits() > DIGITS_BESIDE_THE_SIZE);
    division(if is_crowded { "head crowded" } else { "head" }, svg::all(parts))
}

#[derive(PartialEq, Properties)]
struct StatusProps {
    status: Status,
    /// A screen reader could not keep up, and hears only the end.
    is_playing: bool,
}

#[component]
fn StatusLine(StatusProps { status, is_playing }: &StatusProps) -> Html {
    let ui = use_ui();
    html! {
        <div class={classes!("status", tone_class(status.tone))}>
            <div class="message">
                <p role="status" aria-live={if *is_playing { "off" } else { "polite" }}>{ &status.text }</p>
                { row(&ui, "offers", &status.offers) }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct Rows {
    actions: Vec<Block>,
    record: Option<Status>,
    games: Vec<Block>,
    tabs: Vec<Control>,
}

#[component]
fn Buttons(Rows { actions, record, games, tabs }: &Rows) -> Html {
    let ui = use_ui();
    if actions.is_empty() {
        return Html::default();
    }
    let class = match record {
        Some(record) if !record.offers.is_empty() => "actions graded warned",
        Some(_) => "actions graded",
        None => "actions",
    };
    let record = record.iter().map(|record| {
        // Trouble is announced, and the rest would only interrupt.
        let urgency = if record.tone == Tone::Bad { "polite" } else { "off" };
        let label =
            html! { <p class={classes!("record", tone_class(record.tone))} aria-live={urgency}>{ &record.text }</p> };
        if record.offers.is_empty() {
            label
        } else {
            division("unkept", svg::all([label, blocks(&ui, &record.offers)]))
        }
    });
    let actions = division(class, svg::all([blocks(&ui, actions)].into_iter().chain(record)));
    let tabs = if tabs.is_empty() { Html::default() } else { division("tabs", buttons(&ui, tabs)) };
    svg::all([actions, row(&ui, "games", games), tabs])
}

#[derive(PartialEq, Properties)]
struct PanelProps {
    panel: OpenPanel,
}

#[component]
fn Panel(PanelProps { panel }: &PanelProps) -> Html {
    let ui = use_ui();
    let title = panel.panel.title(ui.lang);
    // A verdict that comes to lead the panel must not be left above what was scrolled to.
    let body = use_node_ref();
    let has_verdict = matches!(panel.blocks.first(), Some(Block::Findings(_)));
    use_effect_with((body.clone(), has_verdict), |(body, has_verdict)| {
        if let Some(body) = body.cast::<web_sys::Element>().filter(|_| *has_verdict) {
            body.set_scroll_top(0);
        }
    });
    let head = panel
        .close
        .as_ref()
        .map(|close| division("panel-head", svg::all([paragraph("heading", title), button(&ui, close)])));
    html! {
        <div class={classes!("panel", format!("{}-panel", panel.panel.name()))} part="panel" role="group" aria-label={title}>
            { head.unwrap_or_default() }
            <div ref={body} class="panel-body" tabindex="0">{ blocks(&ui, &panel.blocks) }</div>
            { row(&ui, "games", &panel.footer) }
        </div>
    }
}

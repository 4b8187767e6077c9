//! The layout that all five elements share. Each part has a room of its own in styles/shell.css, whatever it holds.

use super::blocks::blocks;
use super::button::{button, buttons};
use super::playbar::Playbar;
use super::text::{division, paragraph, spans, tone_class};
use crate::model::screen::{OpenPanel, Stat, Status};
use crate::model::{Block, Control, Screen, Tone};
use crate::ui::{svg, use_ui};
use std::rc::Rc;
use yew::prelude::*;

const PIECES_OF_CONFETTI: usize = 18;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub screen: Rc<Screen>,
}

#[component]
pub fn Shell(Props { screen }: &Props) -> Html {
    let ui = use_ui();
    let confetti = (0..PIECES_OF_CONFETTI).map(|_| html! { <i /> });
    let open = screen.panel.as_ref().map(|open| format!("with-panel with-{}", open.panel.name()));
    html! {
        <div class={classes!("shell", open)}>
            { heading(screen) }
            <Stats stats={screen.stats.clone()} tools={screen.tools.clone()} />
            <div class="stage" part="board">
                { screen.scene.as_ref().map(|scene| ui.draw(scene)).unwrap_or_default() }
                <p class="spoken" aria-live="polite">{ &screen.spoken }</p>
                if screen.celebrating { { division("confetti", svg::all(confetti)) } }
            </div>
            if let Some(readout) = &screen.readout {
                <div class="readout" tabindex="0">{ blocks(&ui, readout) }</div>
            }
            <StatusLine status={screen.status.clone()} />
            <Actions actions={screen.actions.clone()} record={screen.record.clone()} tabs={screen.tabs.clone()} />
            if let Some(panel) = &screen.panel {
                <Panel key={panel.panel.name()} panel={panel.clone()} />
            } else {
                { division("about", blocks(&ui, &screen.about)) }
            }
            if let Some(playbar) = &screen.playbar { <Playbar playbar={playbar.clone()} /> }
        </div>
    }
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
struct StatsProps {
    stats: Vec<Stat>,
    tools: Vec<Control>,
}

#[component]
fn Stats(StatsProps { stats, tools }: &StatsProps) -> Html {
    let ui = use_ui();
    let stat = |stat: &Stat| {
        html! {
            <p class={classes!("stat", stat.is_long().then_some("long"))}>
                <span class="label">{ stat.label }</span>{ " " }<b>{ spans(&stat.value) }</b>
            </p>
        }
    };
    let parts = [division("stats", svg::all(stats.iter().map(stat))), division("tools", buttons(&ui, tools))];
    division("head", svg::all(parts))
}

#[derive(PartialEq, Properties)]
struct StatusProps {
    status: Status,
}

#[component]
fn StatusLine(StatusProps { status }: &StatusProps) -> Html {
    let ui = use_ui();
    html! {
        <div class={classes!("status", tone_class(status.tone))}>
            <div class="message">
                <p role="status">{ &status.text }</p>
                if !status.offers.is_empty() { { division("offers", blocks(&ui, &status.offers)) } }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ActionsProps {
    actions: Vec<Block>,
    record: Option<Status>,
    tabs: Vec<Control>,
}

#[component]
fn Actions(ActionsProps { actions, record, tabs }: &ActionsProps) -> Html {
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
    let row = svg::all([blocks(&ui, actions)].into_iter().chain(record));
    svg::all([division(class, row), division("tabs", buttons(&ui, tabs))])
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
        </div>
    }
}

//! Fibonacci numbers on the page.

mod narration;
mod rounds;
mod spiral;
mod tree;
mod words;
mod work;

use super::{Method, Run};
use crate::engine::work::Task;
use crate::engine::{Controls, Count, InputError, Options, Playback, Transport};
use crate::numbers::{Formula, LARGEST_FIBONACCI};
use crate::ui::exact::Exact;
use crate::ui::parts::{
    Button, Frame, Icon, Refusal, Status, board_room, choice, number, playbar, refusal_of, stat, stepper, tab,
    transport_key,
};
use crate::ui::svg::{self, Point};
use crate::ui::{self, Command, Env, Ui, Widget};
use yew::prelude::*;

pub struct Explorer {
    run: Run,
    step: Count,
    playback: Playback,
    exact: Exact,
    panel: Option<Panel>,
}

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Why,
    Work,
    Spiral,
}

impl Explorer {
    fn obey(&mut self, control: Transport) {
        self.step = self.playback.obey(control, self.step, self.run.steps());
    }

    fn start(&mut self, run: Run) {
        self.run = run;
        self.obey(Transport::Seek(0));
    }

    fn set_n(&mut self, text: String) -> Refusal {
        refusal_of("n", Run::from_options(&self.run.to_options().with("n", text)).map(|run| self.start(run)))
    }

    fn board(&self, ui: &Ui<Self>) -> Html {
        let room = board_room(ui, self.panel.is_some() && ui.controls == Controls::Full);
        // This element has more controls below its board than the others.
        let room = [room[0], (room[1] - 110.0).max(220.0)];
        let is_racing = self.playback.is_playing() && self.playback.steps_per_second() > 8.0;
        match self.run.root() {
            Some(root) => tree::view(root, self.run.stepped() == Method::Memo, self.step, is_racing, room, ui.lang),
            None => rounds::view(self.run, self.step, room, ui.lang),
        }
    }

    fn panel_view(&self, panel: Panel, ui: &Ui<Self>) -> Html {
        match panel {
            Panel::Why => narration::lesson(self.run, self.step, ui.lang).view(),
            Panel::Work => work::view(self.run, ui.lang),
            Panel::Spiral => spiral::view(self.run.n, ui),
        }
    }
}

/// The `<svg>` that a method is drawn in.
fn picture(size: Point, label: &'static str, contents: Html) -> Html {
    html! {
        <svg
            class="board"
            width={svg::px(size[0])}
            height={svg::px(size[1])}
            viewBox={svg::view_box(size)}
            role="img"
            aria-label={label}
        >
            { contents }
        </svg>
    }
}

impl Widget for Explorer {
    const NAME: &'static str = "fibonacci";
    const OPTIONS: &'static [&'static [&'static str]] = &[Run::OPTIONS];

    fn open(options: &Options) -> Result<Self, InputError> {
        let run = Run::from_options(options)?;
        Ok(Explorer {
            run,
            step: 0,
            playback: Playback::default(),
            exact: Exact::new(Formula::Fibonacci(run.n)),
            panel: None,
        })
    }

    fn to_options(&self) -> Options {
        self.run.to_options()
    }

    fn view(&self, ui: &Ui<Self>) -> Html {
        let (run, lang, host) = (self.run, ui.lang, ui.host.clone());
        let title = |panel: Panel| [ui::words::why_and_how, words::work, words::spiral][panel as usize](lang);
        let toggle =
            |panel| ui.act(move |explorer| explorer.panel = Some(panel).filter(|_| explorer.panel != Some(panel)));
        let (unit, done) =
            run.root().map_or((words::rounds(lang), self.step), |root| (words::calls(lang), root.begun(self.step)));
        let text = if self.playback.is_playing() {
            words::playing(lang).into()
        } else {
            narration::status(run, self.step, lang)
        };
        let set_method = ui.on(move |explorer, method| explorer.start(Run { method, ..explorer.run }));
        let tabs = [Panel::Why, Panel::Work, Panel::Spiral]
            .map(|panel| tab(title(panel), self.panel == Some(panel), toggle(panel)));
        Frame {
            stats: stat(unit, html! { <>{ number(done) }{ " / " }{ number(run.work()) }</> }),
            tools: html! {
                <>
                    { Button::bare(Icon::SAVE, ui::words::save_picture(lang), Callback::from(move |()| host.save_board())).view() }
                    { Button::bare(Icon::SHARE, ui::words::share(lang), ui.open_share.clone()).view() }
                </>
            },
            board: self.board(ui),
            status: Status { text, ..Status::default() },
            readout: html! {
                <div class="readout">{ self.exact.view(ui, ui.act(|explorer| explorer.exact.toggle())) }</div>
            },
            playback: playbar(lang, &self.playback, self.step, run.steps(), false, ui.on(Self::obey)),
            tabs: html! {
                <>
                    <div class="row settings">
                        { stepper(lang, "n", run.n, 0..=LARGEST_FIBONACCI, ui.on(Self::set_n)) }
                        { choice(ui::words::method(lang), |method| words::method_name(method, lang), run.method, set_method) }
                    </div>
                    { for tabs }
                </>
            },
            panel: self.panel.map(|panel| (title(panel), self.panel_view(panel, ui), ui.act(|explorer| explorer.panel = None))),
            ..Frame::default()
        }
        .view(ui)
    }

    fn settle(&mut self, env: &Env) {
        self.exact.follow(Formula::Fibonacci(self.run.n), env);
    }

    fn is_animating(&self) -> bool {
        self.playback.is_playing()
    }

    fn tick(&mut self, seconds: f64) {
        self.step = self.playback.advance(seconds, self.step, self.run.steps());
    }

    fn command(&mut self, command: Command) {
        match command {
            Command::Hint => {}
            Command::Solve => self.playback.start(self.run.steps() - self.step),
            Command::Reset => self.obey(Transport::Seek(0)),
        }
    }

    fn shortcut(&mut self, key: &str, env: &Env) -> bool {
        transport_key(key).filter(|_| env.controls != Controls::None).inspect(|&control| self.obey(control)).is_some()
    }

    fn work(request: &[u8]) -> Option<Task<Vec<u8>>> {
        Exact::work(request)
    }
}

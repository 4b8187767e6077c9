//! A model as a user reaches it: by links, labelled buttons, fields and taps. It plays the page's part too.

use crate::engine::work::Step;
use crate::engine::{Options, Progress};
use crate::model::blocks::Span;
use crate::model::jobs::{JobId, News};
use crate::model::play::{Gestures, Scene, Spot, Stage};
use crate::model::pointer::{Phase, Pointer};
use crate::model::share::ShareAction;
use crate::model::{Action, Block, Control, Effect, Kind, Model, Point, Screen, Surroundings};
use crate::puzzles::{fibonacci, flags, hanoi, knight, pascal, queens};
use crate::puzzles::{flags::Rope, hanoi::Hanoi, knight::Knight, queens::Queens};
use crate::teaching::checker::CheckAction;
use crate::teaching::code::CodeView;
use std::cell::RefCell;
use std::collections::HashMap;

pub const ROOM: Point = [800.0, 500.0];
pub const STORAGE: usize = 1_000_000;
const KINDS: [Kind; 6] = [
    hanoi::play::KIND,
    flags::play::KIND,
    knight::play::KIND,
    pascal::explore::KIND,
    fibonacci::explore::KIND,
    queens::play::KIND,
];

type Replies = HashMap<(&'static str, Vec<u8>), Option<Vec<u8>>>;

thread_local! {
    /// Links and reloads ask the same questions again and again.
    static REPLIES: RefCell<Replies> = RefCell::default();
}

pub struct User {
    pub model: Model,
    kind: Kind,
    jobs: Vec<(JobId, Vec<u8>)>,
    /// The last question for Python, which a test answers itself.
    pub python: Option<(JobId, Options)>,
    /// The name and text of each file that was saved.
    pub files: Vec<(String, String)>,
    /// Each date, with the moves that the device was asked to keep for it.
    pub best_results: Vec<String>,
    /// Whether every job is done before the user's next act.
    pub waits: bool,
}

/// `link` is the part of an address after the `#`, with nothing in it that needs escaping.
pub fn open(link: &str) -> User {
    let (name, query) = link.split_once('?').unwrap_or((link, ""));
    let pairs = query.split('&').filter(|pair| !pair.is_empty());
    let kind = KINDS.into_iter().find(|kind| kind.name == name).expect("a puzzle's name");
    User::open(kind, pairs.map(|pair| pair.split_once('=').unwrap_or((pair, ""))).collect())
}

/// Too narrow for a figure to stand under the board.
pub fn laptop() -> Surroundings {
    Surroundings { width: ROOM[0], ..Surroundings::default() }
}

impl User {
    fn open(kind: Kind, options: Options) -> User {
        let mut user = User {
            model: Model::new(kind, 1),
            kind,
            jobs: Vec::new(),
            python: None,
            files: Vec::new(),
            best_results: Vec::new(),
            waits: true,
        };
        user.act(Action::Surround(laptop())).act(Action::Resize(ROOM)).act(Action::Open(Ok(options)));
        user
    }

    /// Someone else, who is sent these options.
    pub fn send(&self, options: Options) -> User {
        User::open(self.kind, options)
    }

    /// The same tab after a reload.
    pub fn reloaded(&self) -> User {
        let mut user = self.send(self.model.options());
        user.act(Action::Resume(self.model.snapshot(STORAGE).expect("room for a snapshot")));
        user
    }

    /// The teacher, who opens the learner's link.
    pub fn hand_in(&mut self) -> User {
        self.act(Action::Share(ShareAction::Open));
        let dialog = self.model.page().share.expect("the Share dialog");
        self.act(Action::Share(ShareAction::Close));
        self.send(dialog.options.expect("an answer can always be shared"))
    }

    pub fn act(&mut self, action: Action) -> &mut User {
        for effect in self.model.update(action) {
            match effect {
                Effect::StartJob { id, request, .. } => self.jobs.push((id, request)),
                Effect::CancelJob(cancelled) => self.jobs.retain(|(id, _)| *id != cancelled),
                Effect::StartPython { id, request } => self.python = Some((id, request)),
                Effect::SaveText { file_name, text } => {
                    self.files.push((file_name, String::from_utf8(text.to_vec()).unwrap()))
                }
                Effect::KeepBest { date, moves } => self.best_results.push(format!("{date} {moves}")),
                _ => {}
            }
        }
        if self.waits {
            self.finish_jobs();
        }
        self
    }

    /// A search that is too long for a test fails, as it would in a worker that ran out of memory.
    pub fn finish_jobs(&mut self) {
        while let Some((id, request)) = self.jobs.pop() {
            let work = |(_, request): &(&str, Vec<u8>)| {
                let mut task = self.kind.start_work(request).expect("a request that the worker can read");
                (0..300).find_map(|_| if let Step::Done(reply) = task.step() { Some(reply) } else { None })
            };
            let reply =
                REPLIES.with_borrow_mut(|all| all.entry((self.kind.name, request)).or_insert_with_key(work).clone());
            self.act(Action::Job(id, reply.map_or(News::Failed, |reply| News::Done(reply.into()))));
        }
    }

    pub fn fail_jobs(&mut self) {
        while let Some((id, _)) = self.jobs.pop() {
            self.act(Action::Job(id, News::Failed));
        }
    }

    pub fn is_idle(&self) -> bool {
        self.jobs.is_empty()
    }

    pub fn screen(&self) -> Screen {
        self.model.page().screen.expect("a puzzle on the page")
    }

    pub fn refusal(&self) -> Option<String> {
        self.model.page().refusal.map(|refusal| refusal.message)
    }

    pub fn status(&self) -> String {
        self.screen().status.text
    }

    pub fn stats(&self) -> String {
        let stats = self.screen().stats;
        stats.iter().map(|stat| format!("{} {}", stat.label, plain(&stat.value))).collect::<Vec<_>>().join(", ")
    }

    pub fn counts_at_end_of_panel(&self) -> String {
        let footer = self.screen().panel.expect("an open panel").footer;
        let Block::Equation(parts) = &footer[0] else { panic!("no count") };
        format!("{} {}", plain(&parts[..1]), plain(&parts[1..]))
    }

    /// The open panel's blocks as Rust prints them, which is enough to find a sentence in.
    pub fn panel(&self) -> String {
        format!("{:?}", self.screen().panel.expect("an open panel").blocks)
    }

    /// The lesson's view of this type in the open panel.
    pub fn widget<T: 'static>(&self) -> Option<std::rc::Rc<T>> {
        fn find<T: 'static>(block: &Block) -> Option<std::rc::Rc<T>> {
            match block {
                Block::Widget(view, _) => view.get(),
                Block::Section(_, blocks) | Block::Row(blocks) => blocks.iter().find_map(find),
                _ => None,
            }
        }
        self.screen().panel?.blocks.iter().find_map(find)
    }

    pub fn code(&self) -> CodeView {
        CodeView::clone(&self.widget().expect("a panel with code"))
    }

    /// The current line of code, and the calls on the stack.
    pub fn line(&self) -> String {
        let view = self.code();
        let Some(Block::List(_, frames)) = view.state.last() else { return "not running".into() };
        let frames: Vec<String> = frames.iter().map(|frame| plain(frame).trim_end().to_owned()).collect();
        format!("{} | {}", view.current.map_or("", |line| view.source.0[line].0.trim()), frames.join(" "))
    }

    /// The step and the total in the playbar.
    pub fn steps(&self) -> String {
        self.screen().playbar.map(|playbar| format!("{} / {}", playbar.step.value, playbar.total)).unwrap_or_default()
    }

    pub fn progress(&self) -> Progress {
        self.model.progress().expect("a game")
    }

    pub fn option(&self, name: &str) -> String {
        self.model.options().get(name).unwrap_or_default().to_owned()
    }

    /// By its whole label or, failing that, by how its label begins.
    pub fn find(&self, label: &str) -> Option<Control> {
        let screen = self.screen();
        let controls = screen.controls();
        let exact = controls.iter().find(|control| control.label == label);
        exact.or_else(|| controls.iter().find(|control| control.label.starts_with(label))).copied().cloned()
    }

    #[track_caller]
    pub fn control(&self, label: &str) -> Control {
        self.find(label).unwrap_or_else(|| panic!("no control is called {label}"))
    }

    /// Labels with a semicolon between them.
    #[track_caller]
    pub fn press(&mut self, labels: &str) -> &mut User {
        for label in labels.split("; ") {
            let control = self.control(label);
            assert!(control.enabled, "{label} is disabled");
            self.act(control.action.clone());
        }
        self
    }

    pub fn enter(&mut self, field: &'static str, text: &str) -> &mut User {
        self.act(Action::Submit { field, text: text.into() })
    }

    pub fn set_attribute(&mut self, name: &str, value: &str) -> &mut User {
        self.act(Action::SetOption { name: name.into(), value: value.into() })
    }

    pub fn check(&mut self, printed: &str) -> &mut User {
        self.act(Action::lesson(CheckAction::Check(Ok(printed.into()))))
    }

    pub fn point(&mut self, phase: Phase, point: Point) -> &mut User {
        self.act(Action::Pointer(Pointer { id: 1, phase, point }))
    }

    pub fn drag(&mut self, from: Point, to: Point) -> &mut User {
        self.point(Phase::Down, from).point(Phase::Move, to).point(Phase::Up, to)
    }

    pub fn tap_at(&mut self, point: Point) -> &mut User {
        self.point(Phase::Down, point).point(Phase::Up, point)
    }

    pub fn scene<T: 'static>(&self) -> Option<std::rc::Rc<T>> {
        self.screen().scene?.get()
    }

    pub fn stage(&self) -> Stage {
        let hanoi = self.scene::<Scene<Hanoi>>().map(|scene| scene.stage.clone());
        let rope = self.scene::<Scene<Rope>>().map(|scene| scene.stage.clone());
        let knight = self.scene::<Scene<Knight>>().map(|scene| scene.stage.clone());
        hanoi.or(rope).or(knight).expect("a puzzle that is played")
    }

    /// A point on the board whose spot is `wanted`.
    pub fn aim(&self, wanted: impl Fn(Spot) -> bool) -> Point {
        let spot = self.spot::<Hanoi>(&wanted).or(self.spot::<Rope>(&wanted)).or(self.spot::<Knight>(&wanted));
        spot.or(self.spot::<Queens>(&wanted)).expect("such a spot")
    }

    fn spot<P: Gestures>(&self, wanted: impl Fn(Spot) -> bool) -> Option<Point> {
        let scene = self.scene::<Scene<P>>()?;
        let mut points = (0..25).flat_map(|y| (0..40).map(move |x| [20.0 * f64::from(x), 20.0 * f64::from(y)]));
        points.find(|&point| P::spot_at(&scene, point).map(Into::into).is_some_and(&wanted))
    }

    /// By taps: pegs as `AB AC`, flags as `1-3`, and squares as `b3 c5`.
    pub fn play(&mut self, moves: &str) -> &mut User {
        for name in moves.split([' ', '-']) {
            let number = |digits: &str| digits.parse::<u16>().expect("a number") - 1;
            match self.kind.name {
                "hanoi" => name.bytes().for_each(|peg| self.tap(|spot| spot.0 == u16::from(peg - b'A'))),
                "flags" => self.tap(|spot| spot.0 == number(name)),
                _ => self.tap(|spot| spot == Spot((name.as_bytes()[0] - b'a').into(), number(&name[1..]))),
            }
        }
        self
    }

    fn tap(&mut self, wanted: impl Fn(Spot) -> bool) {
        self.tap_at(self.aim(wanted));
    }
}

fn plain(spans: &[Span]) -> String {
    let text = |span: &Span| match span {
        Span::Text(text) | Span::Quiet(text) | Span::Strong(text) | Span::Marked(text) | Span::Number(text) => {
            text.clone()
        }
        Span::Language(_) | Span::Swatch { .. } => String::new(),
    };
    spans.iter().map(text).collect()
}

#[track_caller]
pub fn assert_says(text: &str, part: &str) {
    assert!(text.contains(part), "“{part}” is not in: {text}");
}

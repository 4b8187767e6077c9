//! What a program adds to a puzzle's screen: the editor, the verdict of the tests, and the run that is watched.

use super::watch::tone_of;
use super::{ProgramAction, ProgramRunner, State, words};
use crate::i18n::{Lang, Say};
use crate::model::blocks::{ListStyle, Span, buttons, note};
use crate::model::play::words as play_words;
use crate::model::playbar::Playbar;
use crate::model::screen::{OpenPanel, Stat, Status};
use crate::model::share::ShareAction;
use crate::model::{self, Action, Block, Board, Control, Env, Icon, Panel, Screen, Style, Tone};
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub struct Editor {
    pub text: Rc<str>,
    /// The line that went wrong and the column of a stray character, from 1, or else 0.
    pub marked: [usize; 2],
}

/// A program that can be read and copied, where there is no editor.
#[derive(PartialEq)]
pub struct ReadOnly(pub Rc<str>);

/// The button that opens a program's file.
#[derive(PartialEq)]
pub struct FileOpener;

/// Of a run's progress, as in js/python/trial.js.
const SHARE_OF_LOADING: f64 = 0.7;

fn control(label: &'static str, action: ProgramAction) -> Control {
    Control::new(label, action.into())
}

impl ProgramRunner {
    pub(super) fn add_to(&self, screen: &mut Screen, board: &dyn Board, env: &Env) {
        let lang = env.lang;
        if let Some(exercise) = &self.exercise {
            let hand_in = Control::new(play_words::hand_in(lang), Action::Share(ShareAction::Open)).icon(Icon::Share);
            let score = play_words::percent(exercise.score());
            let warning = env.record.unrecorded(lang, &score).filter(|_| exercise.best.is_some());
            // A hand-in holds no score.
            let is_unrun = exercise.best.is_none() && self.draft != self.starter;
            let (score, advice) = match is_unrun {
                true if env.lacks_python => ("–".into(), words::cannot_be_scored(lang)),
                true => ("–".into(), words::not_run_yet(lang)),
                false => (score, words::best_counts(lang)),
            };
            *screen = Screen {
                activity: exercise.activity.clone(),
                task: words::task(lang).into(),
                stats: vec![Stat { label: play_words::score(lang), value: vec![Span::Text(score)] }],
                scene: screen.scene.take(),
                status: warning.map_or(Status::new(advice, Tone::Plain), |text| Status::new(text, Tone::Bad)),
                actions: vec![Block::Button(hand_in)],
                record: Some(env.record.label(lang)),
                panel: Some(OpenPanel { panel: Panel::Program, blocks: Vec::new(), footer: Vec::new(), close: None }),
                ..Screen::default()
            };
        }
        if let Some(open) = screen.panel.as_mut().filter(|_| self.is_open(board)) {
            open.blocks = self.panel_blocks(std::mem::take(&mut open.blocks), env);
        }
        if let State::Watching(watch) = &self.state {
            screen.is_finished = false;
            screen.status = watch.status(env);
            screen.playbar = Some(Playbar { is_shown: true, ..watch.stepper.playbar(watch.length(), env) });
        }
    }

    /// `paste_box` is what the puzzle itself has in the panel, if anything.
    fn panel_blocks(&self, paste_box: Vec<Block>, env: &Env) -> Vec<Block> {
        let lang = env.lang;
        if let State::Watching(watch) = &self.state {
            let mut findings = self.findings(lang);
            if self.has_changed_setup {
                findings.push(note(words::shown_on_nearest(lang)));
            }
            return vec![Block::Findings(findings), watch.block(env)];
        }
        let mut blocks = Vec::new();
        if !paste_box.is_empty() {
            let choice = |label, is_python| {
                control(label, ProgramAction::ShowEditor(is_python)).on(is_python == self.shows_editor)
            };
            blocks.push(Block::Segments(
                words::way_to_check(lang),
                vec![choice(words::paste(lang), false), choice(words::write(lang), true)],
            ));
        }
        match (self.shows_editor || paste_box.is_empty(), env.lacks_python) {
            (false, _) => blocks.extend(paste_box),
            (true, false) => blocks.extend(self.editor_blocks(env)),
            (true, true) => {
                blocks.push(Block::Alert(model::words::out_of_reach(lang).into()));
                blocks.push(buttons(vec![control(words::try_again(lang), ProgramAction::Retry).style(Style::Small)]));
                blocks.extend(paste_box);
                let drafts = [&self.draft].into_iter().chain(&self.other_draft);
                blocks.extend(drafts.filter(|draft| **draft != self.starter).cloned().map(ReadOnly).map(Block::widget));
            }
        }
        blocks
    }

    fn editor_blocks(&self, env: &Env) -> Vec<Block> {
        let lang = env.lang;
        let (run, findings) = match &self.state {
            State::Running(_, job) => {
                let doing = if job.progress() < SHARE_OF_LOADING { words::loading(lang) } else { words::testing(lang) };
                let progress = Block::Row(vec![Block::Progress(Some(job.progress())), note(doing)]);
                (
                    control(words::stop(lang), ProgramAction::Stop).icon(Icon::Close),
                    vec![Block::Verdict(String::new(), Tone::Plain), progress],
                )
            }
            _ => (control(words::run(lang), ProgramAction::RunDraft).icon(Icon::Play), self.findings(lang)),
        };
        let is_tested = self.tested.as_ref().filter(|(source, _)| *source == self.draft);
        let editor = Editor { text: self.draft.clone(), marked: is_tested.map_or([0, 0], |(_, report)| report.place) };
        let mut tools = vec![Block::Button(run.style(Style::Primary).keys(&["ctrl+enter"])), Block::widget(FileOpener)];
        let is_starter = self.draft == self.starter;
        if !is_starter || self.other_draft.is_none() {
            tools.push(Block::Button(control(words::starter_code(lang), ProgramAction::Reset).enabled(!is_starter)));
        }
        if self.other_draft.is_some() {
            let label = if is_starter { words::undo_starter(lang) } else { words::other_draft(lang) };
            tools.push(Block::Button(control(label, ProgramAction::SwapDrafts)));
        }
        let task = lang.paragraph(&[words::paste_yours(lang), (self.program.task)(lang)]);
        let mut blocks = vec![Block::Row(tools), Block::Findings(findings), Block::widget(editor), note(task)];
        // An exercise says this beside its buttons.
        if self.exercise.is_none() && env.record.is_unsafe() {
            let Status { text, offers, .. } = env.record.label(lang);
            blocks.push(Block::Row([vec![note(text)], offers].concat()));
        }
        blocks
    }

    fn findings(&self, lang: Lang) -> Vec<Block> {
        if let Some(complaint) = &self.complaint {
            return vec![Block::Alert(complaint.say(lang))];
        }
        let Some((source, report)) = &self.tested else { return vec![Block::Verdict(String::new(), Tone::Plain)] };
        // The status line gives the reason for the run that is watched.
        let is_shown = matches!((&self.state, &self.failure), (State::Watching(watch), Some(failure)) if Rc::ptr_eq(watch.run(), failure));
        let mut assumed: Vec<String> = report.assumptions.iter().map(|each| each.say(lang).replace('`', "")).collect();
        assumed.extend(
            (self.exercise.is_some() && report.total > 0 && !report.is_general)
                .then(|| words::one_size_earns_nothing(lang).into()),
        );
        let details = [
            if is_shown { String::new() } else { report.detail.say(lang) },
            lang.paragraph(&assumed.iter().map(String::as_str).collect::<Vec<_>>()),
        ];
        let mut blocks = vec![Block::Verdict(report.headline.say(lang), tone_of(report.status))];
        blocks.extend(details.into_iter().filter(|detail| !detail.is_empty()).map(note));
        if !report.printed.is_empty() {
            blocks.push(Block::List(
                ListStyle::Output,
                report.printed.lines().map(|line| vec![Span::text(line)]).collect(),
            ));
        }
        if *source != self.draft {
            blocks.push(note(words::has_changed(lang)));
            return blocks;
        }
        let offer = |label: String, action: ProgramAction| Control::new(label, action.into()).style(Style::Small);
        let edits = report
            .edits
            .iter()
            .enumerate()
            .map(|(index, (label, _))| offer(label.say(lang), ProgramAction::TakeEdit(index)));
        let show = self
            .failure
            .as_ref()
            .filter(|_| report.input.is_some())
            .map(|_| offer(words::show_failure(lang).into(), ProgramAction::ShowFailure));
        let offers: Vec<Control> = show.into_iter().chain(edits).collect();
        blocks.extend((!offers.is_empty()).then(|| buttons(offers)));
        blocks
    }
}

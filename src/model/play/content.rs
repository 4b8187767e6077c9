//! A game as an element's content: which part of [`Play`] takes each action.

use super::{Hint, Mode, Outcome, Pending, Play, Travel};
use crate::engine::{InputError, Options, Progress};
use crate::model::share::Sharing;
use crate::model::{Action, Content, Context, Effect, Env, Grade, Panel, Screen, playbar};

impl Content for Play {
    fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            _ if action.is_gesture() && self.awaits_output() => {}
            Action::Pointer(pointer) => self.point(pointer, context),
            Action::Cursor(by) => self.move_cursor(by, &context.env),
            Action::Choose => self.choose(context),
            Action::PutBack => self.put_back(),
            Action::View(action) => self.move_camera(action),
            Action::Tick(seconds) => self.animate(seconds),
            Action::Undo => self.retrace(Travel::Undo),
            Action::Redo => self.retrace(Travel::Redo),
            Action::Restart => self.travel(Travel::Restart),
            Action::Transport(control) => self.transport(control),
            Action::Hint => self.ask_for(Pending::Hint(Hint::after(self.hint_given()))),
            Action::ShowMove => self.ask_for(Pending::Hint(Hint::Move)),
            Action::Solve => self.ask_for(Pending::Solve),
            Action::GoBack => self.ask_for(Pending::GoBack),
            Action::Rescue => self.ask_for(Pending::Rescue),
            Action::ShowBest => self.ask_for(Pending::ShowBest),
            Action::Deal(_) | Action::Daily => self.deal(&action, context),
            Action::PlaySetup => self.play_setup(),
            Action::SaveValue => context.effects.extend(
                self.daily_result(&context.env)
                    .map(|text| Effect::SaveText { file_name: "daily.txt".into(), text: text.as_bytes().into() }),
            ),
            Action::Cancel => self.cancel(),
            Action::SearchLonger => self.search_longer(),
            Action::ShowPanel(panel) => self.show_panel(panel),
            Action::Restore { saved, trusted } if self.game.restore(&saved, trusted) => {
                self.interrupt();
                self.follow_attributes();
            }
            Action::Merge { saved, trusted } if self.game.merge(&saved, trusted) => self.follow_attributes(),
            Action::Finish(panel) => self.finish_exercise(panel),
            Action::KeepTrying => self.interrupt(),
            Action::GiveUp if self.mode == Mode::Attempting => {
                self.interrupt();
                self.mode = Mode::GivingUp;
            }
            Action::Edit(edit) => {
                let outcome = self.game.edit(&edit, &mut context.rng);
                self.report(outcome);
            }
            Action::Example(index) if self.mode == Mode::Arranging => {
                self.game.open_example(index);
                self.report(Outcome::Arranged(None));
            }
            Action::StartHere if self.mode == Mode::Arranging => {
                let outcome = self.game.start_here();
                self.report(outcome);
            }
            Action::ChooseMethod(index) if !self.is_exercise() => {
                self.interrupt();
                self.game.switch_method(index);
                if index == 0 {
                    self.close_code();
                }
            }
            Action::ByStep(by_step) => self.debugger.by_step = by_step,
            Action::WholeListing(is_whole) => self.debugger.shows_whole = is_whole,
            Action::StepOver => self.step_over(),
            Action::Coach(coaching) => self.coaching = coaching,
            Action::TurnListPage(by) => self.turn_list_page(by, &context.env),
            Action::SaveMoves(format) if self.shows_answers() => self.save_moves(format, context),
            _ => {}
        }
    }

    fn submit(&mut self, field: &'static str, text: &str, context: &mut Context) -> Result<(), InputError> {
        match field {
            "step" => self.transport(playbar::typed_step(text, self.playbar_range().1)?),
            "method" => {
                self.game.set_method(text)?;
                self.interrupt();
            }
            _ => {
                let outcome = self.game.submit(field, text, &mut context.rng)?;
                self.report(outcome);
            }
        }
        Ok(())
    }

    fn settle(&mut self, context: &mut Context) {
        self.is_practice = context.env.is_practice;
        self.deliver_files(context);
        self.game.show_code(self.shows_code());
        self.follow_up(context);
        self.follow_code();
        self.keep_best(context);
        self.fit_camera(&context.env);
        self.heed_reduced_motion(&context.env);
    }

    fn screen(&self, env: &Env) -> Screen {
        self.describe(env)
    }

    fn is_animating(&self) -> bool {
        self.playback.is_playing() || self.glide.is_some() || self.hand.is_rising()
    }

    fn options(&self) -> Options {
        self.with_line(self.game.options())
    }

    fn work(&self) -> Options {
        self.game.work()
    }

    fn panel(&self) -> Option<Panel> {
        match self.mode {
            Mode::Playing { panel } | Mode::Reviewing { panel } => panel,
            Mode::Arranging => Some(Panel::Arrange),
            Mode::Attempting | Mode::GivingUp | Mode::Following => self.awaits_output().then_some(Panel::Program),
        }
    }

    fn task(&self) -> Options {
        self.game.task()
    }

    fn snapshot(&self, room: usize) -> Vec<u8> {
        self.pack(room)
    }

    fn resume(&mut self, snapshot: &[u8]) -> Option<()> {
        self.unpack(snapshot)
    }

    fn sharing(&self) -> Sharing {
        let sharing = self.game.sharing();
        Sharing { options: self.with_line(sharing.options), ..sharing }
    }

    fn progress(&self) -> Option<Progress> {
        Some(self.game.progress())
    }

    fn grade(&self) -> Option<Grade> {
        let standing = self.game.facts().exercise?;
        Some(Grade { score: self.game.score(), is_finished: standing.has_solved || standing.is_final, is_unrun: false })
    }

    fn save(&self, room: usize) -> Option<Options> {
        Some(self.game.save(room))
    }
}

//! A board of up to a million squares, on a canvas. The cost of drawing follows the pixels, not the squares.

use super::{KNIGHT, culprits};
use crate::engine::{Camera, Place, Puzzle};
use crate::model::geometry::{Point, shifted};
use crate::model::play::Scene;
use crate::puzzles::knight::play::describe_board;
use crate::puzzles::knight::{Goal, Knight, Square};
use crate::ui::canvas::Pen;
use crate::ui::colour::{Inks, Rgb, legible_on, mix, ramp};
use crate::ui::components::Viewport;
use crate::ui::use_ui;
use std::rc::Rc;
use yew::prelude::*;

/// From the first square of a tour to the last.
const TOUR_COLOURS: [u32; 5] = [0x5b7fe8, 0x3fb6c4, 0x8fd07a, 0xf6d365, 0xf0897a];
const SHADES: usize = 256;
/// Pixels to a square, from which the grid is drawn, the path, and its numbers.
const GRID_SCALE: f64 = 7.0;
const PATH_SCALE: f64 = 12.0;
const NUMBER_SCALE: f64 = 44.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Rc<Scene<Knight>>,
}

#[component]
pub fn LargeBoard(Props { scene }: &Props) -> Html {
    let ui = use_ui();
    let canvas = use_node_ref();
    let stage = &scene.stage;
    let picture = Picture {
        knight: scene.position.clone(),
        camera: stage.camera,
        culprits: culprits(scene).to_vec(),
        hint: scene.hint,
        dark: ui.dark,
        ratio: ui.pixel_ratio,
    };
    use_effect_with((canvas.clone(), picture), |(canvas, picture)| {
        if let Some(pen) = Pen::on(canvas, picture.camera.size, picture.ratio) {
            picture.squares(&pen);
            picture.grid(&pen);
            picture.path(&pen);
            picture.marks(&pen);
        }
    });
    html! {
        <Viewport
            {canvas}
            size={stage.camera.size}
            label={describe_board(&scene.position, ui.lang)}
            buttons={stage.camera_buttons.clone()}
            is_pressed={stage.is_pressed}
            has_cursor=false
        />
    }
}

/// Everything that decides the pixels.
#[derive(PartialEq)]
struct Picture {
    knight: Knight,
    camera: Camera,
    culprits: Vec<Square>,
    hint: Option<Square>,
    dark: bool,
    ratio: f64,
}

impl Picture {
    fn centre(&self, square: Square) -> Point {
        let down = i128::from(self.knight.board().height) - 1 - i128::from(square.y);
        self.camera.pixel_of(Place::from_halves(2 * i128::from(square.x) + 1, 2 * down + 1))
    }

    fn shade(&self, place: usize) -> usize {
        let squares = if let Goal::Reach(_) = self.knight.board().goal {
            self.knight.path().len()
        } else {
            self.knight.board().area()
        };
        place * (SHADES - 1) / squares.max(1)
    }

    /// Each pixel takes the colour of the square under it: its place in the tour, if it has been visited.
    fn squares(&self, pen: &Pen) {
        let (inks, fine, board) = (Inks::of(self.dark), self.camera.magnified(self.ratio), self.knight.board());
        let opaque = |[red, green, blue]: Rgb| [red, green, blue, u8::MAX];
        let shades: Vec<_> = (0..SHADES).map(|shade| opaque(tour_colour(shade))).collect();
        let contrast = if fine.scale < 3.0 { [0.1; 2] } else { [0.03, 0.17] };
        let free = contrast.map(|share| opaque(mix(inks.quiet, inks.text, share)));
        let along = |axis: usize, count: u16| -> Vec<Option<u16>> {
            let corner = fine.pixel_of(Place::default())[axis];
            let index = |pixel: usize| {
                Some((pixel as f64 + 0.5 - corner) / fine.scale).filter(|index| (0.0..f64::from(count)).contains(index))
            };
            (0..fine.size[axis] as usize).map(|pixel| index(pixel).map(|index| index as u16)).collect()
        };
        let (files, rows) = (along(0, board.width), along(1, board.height));
        let mut pixels = vec![opaque(inks.paper); files.len() * rows.len()];
        // Plain loops, since this is compiled for size and may run a million times a frame.
        for y in 0..rows.len() {
            let (Some(down), line) = (rows[y], y * files.len()) else { continue };
            if y > 0 && rows[y - 1] == rows[y] {
                pixels.copy_within(line - files.len()..line, line);
                continue;
            }
            for x in 0..files.len() {
                let Some(file) = files[x] else { continue };
                let square = Square { x: file, y: board.height - 1 - down };
                pixels[line + x] = match self.knight.place_of(square) {
                    Some(place) => shades[self.shade(place)],
                    None if self.knight.is_blocked(square) => opaque(inks.text),
                    None => free[usize::from(square.is_dark())],
                };
            }
        }
        pen.pixels(0, files.len(), &pixels);
    }

    fn grid(&self, pen: &Pen) {
        let Camera { scale, size: [width, height], .. } = self.camera;
        if scale < GRID_SCALE {
            return;
        }
        let [left, top] = self.camera.pixel_of(Place::default());
        let joints = |first: f64, count: u16, extent: f64| {
            (1..count)
                .map(move |index| first + f64::from(index) * scale - 0.5)
                .filter(move |at| (0.0..extent).contains(at))
        };
        let upright = joints(left, self.knight.board().width, width).map(|x| ([x, 0.0], [1.0, height]));
        let level = joints(top, self.knight.board().height, height).map(|y| ([0.0, y], [width, 1.0]));
        pen.fill_all(Inks::of(self.dark).paper, &mut upright.chain(level));
    }

    fn path(&self, pen: &Pen) {
        let (knight, scale, inks) = (&self.knight, self.camera.scale, Inks::of(self.dark));
        let (path, board) = (knight.path(), knight.board());
        let jump = |place: usize| Some([self.centre(path[place]), self.centre(*path.get(place + 1)?)]);
        if let Goal::Reach(_) = board.goal {
            return pen.lines(inks.accent, 2.0, &mut (0..path.len()).filter_map(jump));
        } else if scale < PATH_SCALE {
            return;
        }
        // Two squares beyond the view, for the jumps that cross its edge.
        let [first, last] = [[-2.0 * scale; 2], self.camera.size.map(|side| side + 2.0 * scale)]
            .map(|pixel| self.camera.place_at(pixel).halves());
        let range = |axis: usize, count: u16| {
            (first[axis] / 2).max(0) as u16..(last[axis] / 2 + 1).clamp(0, count.into()) as u16
        };
        let in_view = range(1, board.height)
            .flat_map(|down| range(0, board.width).map(move |x| Square::new(x, board.height - 1 - down)));
        let places: Vec<usize> = in_view.filter_map(|square| knight.place_of(square)).collect();
        let closing = (board.goal == Goal::ClosedTour && knight.is_solved())
            .then(|| [path[0], path[path.len() - 1]].map(|square| self.centre(square)));
        pen.lines([0x30, 0x38, 0x4c], 1.0, &mut places.iter().copied().filter_map(jump).chain(closing));
        if scale >= NUMBER_SCALE {
            let ground = |place: usize| tour_colour(self.shade(place));
            let label = [0.9 * scale, 0.3 * scale];
            for &place in &places {
                pen.fill(ground(place), shifted(self.centre(path[place]), label.map(|side| -side / 2.0)), label);
            }
            pen.texts(
                0.24 * scale,
                &mut places
                    .iter()
                    .map(|&place| (self.centre(path[place]), legible_on(ground(place)), (place + 1).to_string())),
            );
        }
    }

    /// These keep a size that can be seen, however small the squares are.
    fn marks(&self, pen: &Pen) {
        let (inks, scale) = (Inks::of(self.dark), self.camera.scale);
        let corner = |square: Square, side: f64| shifted(self.centre(square), [-side / 2.0; 2]);
        let ring =
            |colour: Rgb, square: Square| pen.outline(colour, 2.5, corner(square, scale.max(9.0)), [scale.max(9.0); 2]);
        for &square in &self.culprits {
            ring(inks.bad, square);
        }
        if let Some(square) = self.hint {
            ring(inks.accent, square);
        }
        if let Goal::Reach(target) = self.knight.board().goal {
            ring(inks.warm, target);
        }
        if let Some(here) = self.knight.here() {
            let side = scale.max(20.0);
            pen.fill(inks.paper, corner(here, side), [side; 2]);
            pen.shape(inks.text, KNIGHT, corner(here, side), side);
        }
    }
}

fn tour_colour(shade: usize) -> Rgb {
    ramp(&TOUR_COLOURS, shade as f64 / SHADES as f64)
}

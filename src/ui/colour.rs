//! Colours that are worked out, where the style sheet cannot give them.

use crate::model::geometry::Within;

pub type Rgb = [u8; 3];

/// A canvas cannot use the style sheet's colours, so these repeat those of styles/tokens.css.
pub struct Inks {
    pub paper: Rgb,
    pub quiet: Rgb,
    pub text: Rgb,
    pub muted: Rgb,
    pub accent: Rgb,
    pub warm: Rgb,
    pub bad: Rgb,
}

impl Inks {
    pub fn of(dark: bool) -> Inks {
        let light = [0xffffff, 0xeef0f5, 0x1c2230, 0x555e71, 0x2f55d4, 0xa85a00, 0xb92c2c];
        let [paper, quiet, text, muted, accent, warm, bad] =
            if dark { [0x181c25, 0x262c39, 0xe8ebf2, 0xaab2c4, 0x93acff, 0xf5b95f, 0xff9a92] } else { light }.map(rgb);
        Inks { paper, quiet, text, muted, accent, warm, bad }
    }
}

pub fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

pub fn mix(from: Rgb, to: Rgb, share: f64) -> Rgb {
    [0, 1, 2].map(|part| (f64::from(from[part]) + (f64::from(to[part]) - f64::from(from[part])) * share).round() as u8)
}

pub fn css([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Colours at even steps, blended; `share` runs from 0 to 1.
pub fn ramp(stops: &[u32], share: f64) -> Rgb {
    let place = share.within(0.0, 1.0) * (stops.len() - 1) as f64;
    let below = (place as usize).min(stops.len() - 2);
    mix(rgb(stops[below]), rgb(stops[below + 1]), place - below as f64)
}

/// Black or white, whichever reads better on `ground`. One of them always reaches 4.5 to 1.
pub fn legible_on(ground: Rgb) -> Rgb {
    let [red, green, blue] = ground.map(|part| js_sys::Math::pow((f64::from(part) / 255.0 + 0.055) / 1.055, 2.4));
    if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 { [0; 3] } else { [255; 3] }
}

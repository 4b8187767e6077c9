//! Pascal's triangle, for every cell and every pixel of a row.

/// Red, green, blue and opacity.
type Pixel = [u8; 4];

/// Fixed-point parts to a pixel or a cell, along a row.
const FINE: f64 = (1u64 << 32) as f64;

/// Turns a row of residues into the next, in place.
pub fn add_neighbours(cells: &mut [u16], modulus: u16) {
    let mut left = 0;
    for cell in cells {
        let sum = left + *cell;
        left = std::mem::replace(cell, sum.min(sum.wrapping_sub(modulus)));
    }
}

pub fn add_line(pixels: &mut Vec<Pixel>, width: usize, colour: Pixel) {
    pixels.resize(pixels.len() + width, colour);
}

/// Each pixel takes the colour of the cell under its centre. The cells begin at the pixel `left`, `scale` pixels apart.
pub fn sample(residues: &[u16], left: f64, scale: f64, colours: &[Pixel], line: &mut [Pixel]) {
    let first = (left - 0.5).ceil().max(0.0);
    let step = (FINE / scale) as u64;
    let mut along = ((first + 0.5 - left) / scale * FINE) as u64;
    for pixel in line.get_mut(first as usize..).unwrap_or_default() {
        let Some(&residue) = residues.get((along >> 32) as usize) else { break };
        *pixel = colours[usize::from(residue)];
        along += step;
    }
}

/// Each cell offers its residue, plus one, to the pixel under its centre. A 0 is taken only where there is no other.
pub fn gather(residues: &[u16], left: f64, scale: f64, found: &mut [u16]) {
    let step = (scale * FINE) as i64;
    let mut along = (left * FINE) as i64 + step / 2;
    for &residue in residues {
        if let Some(pixel) = found.get_mut((along >> 32) as usize) {
            *pixel = if residue == 0 { (*pixel).max(1) } else { residue + 1 };
        }
        along += step;
    }
}

/// Colours the pixels for which [`gather`] found a cell.
pub fn colour(found: &[u16], colours: &[Pixel], line: &mut [Pixel]) {
    for (pixel, &found) in line.iter_mut().zip(found).filter(|(_, found)| **found > 0) {
        *pixel = colours[usize::from(found - 1)];
    }
}

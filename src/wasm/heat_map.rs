//! Paints the heat map. The lead sets each pixel's opacity, so it suits any background.

use super::{Thrown, run::RunHandle};
use crate::Grid;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, ImageData};

#[wasm_bindgen]
impl RunHandle {
    /// The largest lead in a coarse sample of the table: the end of the colour scale.
    #[wasm_bindgen(js_name = heatScale)]
    pub fn heat_scale(&self, n: usize) -> f64 {
        let mut largest = 1.0;
        self.0.heat(Grid::covering(0..n, 0..n, n / 256), |_, lead| {
            if lead.abs() > largest {
                largest = lead.abs();
            }
        });
        largest
    }

    /// Paints one pixel a sample into the corner of `context`. `window` is top, bottom, left, right
    /// and spacing; `colours` is each player's red, green and blue. Returns the grid that it used:
    /// top, left, rows, columns and stride.
    #[wasm_bindgen(js_name = paintHeat)]
    pub fn paint_heat(
        &self,
        context: &CanvasRenderingContext2d,
        window: &[f64],
        colours: &[f64],
        scale: f64,
    ) -> Thrown<Vec<f64>> {
        let (&[top, bottom, left, right, spacing], [first, second]) =
            (window, colours.as_chunks::<3>().0)
        else {
            return Ok(Vec::new());
        };
        let grid = Grid::covering(
            top as usize..bottom as usize,
            left as usize..right as usize,
            spacing as usize,
        );
        let [first, second] = [first, second].map(|&[r, g, b]| [r as u8, g as u8, b as u8, 0]);
        let mut pixels = vec![[0; 4]; grid.rows * grid.columns];
        self.0.heat(grid, |place, lead| {
            let mut pixel = if lead < 0.0 { second } else { first };
            // A cast saturates, so a lead past the scale is fully opaque.
            pixel[3] = (lead.abs() / scale * 255.0) as u8;
            pixels[place] = pixel;
        });
        let image = ImageData::new_with_u8_clamped_array(
            Clamped(pixels.as_flattened()),
            grid.columns as u32,
        )?;
        context.put_image_data(&image, 0.0, 0.0)?;
        Ok([grid.top, grid.left, grid.rows, grid.columns, grid.stride]
            .map(|length| length as f64)
            .into())
    }

    /// The first unfilled column of each of these rows.
    pub fn front(&self, step: f64, rows: &[u32]) -> Vec<usize> {
        rows.iter().map(|&i| self.0.front(step as u64, i as usize)).collect()
    }

    /// Row and column of every `stride`th position of the game so far that lies in the window.
    pub fn path(
        &self,
        step: f64,
        top: usize,
        left: usize,
        right: usize,
        bottom: usize,
        stride: usize,
    ) -> Vec<f64> {
        let moves = self.0.moves(step as u64);
        let start = moves.partition_point(|made| made.range.i < top || made.range.j > right);
        let end = moves.partition_point(|made| made.range.i <= bottom && made.range.j >= left);
        let mut points = Vec::new();
        for turn in
            (start..end).step_by(stride.max(1)).chain(end.checked_sub(1).filter(|_| start < end))
        {
            points.extend([moves[turn].range.i as f64, moves[turn].range.j as f64]);
        }
        points
    }
}

//! `js/layer.js`, without a browser. A layer keeps its marks, so a test sees a stale one just as a player would.

use super::frame::Mark;
use super::pen::{Pen, State, bounds, box_corners};
use crate::math::Vec2;
use alloc::vec::Vec;

/// A layer's version, and the corner and size of its box.
pub type Stamp = (i32, Vec2, Vec2);

#[derive(Default)]
pub struct Layer {
    stamp: Stamp,
    /// Those of the canvas when it was painted.
    axes: [Vec2; 3],
    marks: Vec<Mark>,
    /// The frame's marks, set aside while it is painted.
    outer_marks: Option<Vec<Mark>>,
}

impl Pen {
    pub fn begin_layer(&mut self, slot: u8, stamp: Stamp) -> bool {
        let (axes, (_, corner, size)) = (self.state.axes, stamp);
        let clip = bounds(box_corners(corner, size).map(|point| self.to_window(point)));
        let layer = self.layers.entry(slot).or_default();
        if layer.stamp == stamp && layer.axes[1..] == axes[1..] {
            return false;
        }
        let outer_marks = Some(core::mem::take(&mut self.frame.marks));
        *layer = Layer { stamp, axes, marks: Vec::new(), outer_marks };
        self.saved.push(core::mem::replace(&mut self.state, State { axes, clip, ..State::default() }));
        true
    }

    pub fn place_layer(&mut self, slot: u8) {
        let layer = self.layers.get_mut(&slot).expect("it has been begun");
        if let Some(outer_marks) = layer.outer_marks.take() {
            layer.marks = core::mem::replace(&mut self.frame.marks, outer_marks);
            self.state = self.saved.pop().expect("it was saved as the layer began");
        }
        let moved = self.state.axes[0] - layer.axes[0];
        for mark in layer.marks.clone() {
            self.show(Mark { centre: mark.centre + moved, ..mark });
        }
    }
}

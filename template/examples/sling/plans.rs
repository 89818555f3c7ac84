//! The kinds of thing, and where each level has them.

// A body's tag is its kind. The first five are also the cells of the sheet.
pub const BIRD: u8 = 0;
pub const SLIME: u8 = 1;
pub const TNT: u8 = 2;
pub const STAR: u8 = 3;
pub const ROCK: u8 = 4;
pub const WOOD: u8 = 5;
pub const ICE: u8 = 6;
pub const STEEL: u8 = 7;
pub const GROUND: u8 = 8;
// These are only in plans.
/// A peg that the thing before it hangs from.
pub const ROPE: u8 = 9;
pub const HUT: u8 = 10;
pub const ICE_HUT: u8 = 11;
pub const CUP: u8 = 12;
pub const ELL: u8 = 13;
pub const MILL: u8 = 14;

pub const LEVEL_COUNT: usize = 8;

pub struct Plan {
    pub hint: &'static str,
    /// Of the ground at every 4 units across, as digits.
    pub heights: &'static [u8; 11],
    /// Each one's kind, and its x and height in half units.
    pub things: &'static [[u8; 3]],
}

/// The levels, and then the backdrop of the menus.
#[rustfmt::skip]
pub const PLANS: [Plan; LEVEL_COUNT + 1] = [
    Plan { hint: "Pull back and let go", heights: b"44323444456", things: &[
        [HUT, 52, 8], [SLIME, 52, 9], [HUT, 52, 14],
    ] },
    Plan { hint: "Swipe a rope to cut it", heights: b"44359962257", things: &[
        [SLIME, 60, 5], [ICE_HUT, 60, 4], [ROCK, 60, 24], [ROPE, 60, 36],
    ] },
    Plan { hint: "Handle with care", heights: b"55324333346", things: &[
        [HUT, 45, 6], [SLIME, 45, 7], [ICE_HUT, 52, 6], [TNT, 52, 7], [HUT, 59, 6], [SLIME, 59, 7],
        [ICE_HUT, 52, 12], [SLIME, 52, 13],
    ] },
    Plan { hint: "Mind the mill", heights: b"44356633335", things: &[
        [MILL, 36, 23], [ICE_HUT, 60, 6], [SLIME, 60, 7], [SLIME, 60, 13],
    ] },
    Plan { hint: "Pour it out", heights: b"44358986227", things: &[
        [CUP, 52, 27], [ROPE, 45, 38], [ROPE, 59, 38], [ROCK, 51, 29], [ROCK, 53, 32], [SLIME, 67, 5], [SLIME, 70, 5],
    ] },
    Plan { hint: "Top heavy", heights: b"66423555337", things: &[
        [HUT, 48, 10], [SLIME, 48, 11], [HUT, 48, 16], [ELL, 48, 22], [SLIME, 49, 24], [SLIME, 67, 7],
    ] },
    Plan { hint: "Swing, then snip", heights: b"44238833336", things: &[
        [TNT, 42, 30], [ROPE, 36, 38], [ROPE, 52, 38], [HUT, 58, 6], [SLIME, 58, 7], [HUT, 65, 6], [SLIME, 65, 7],
    ] },
    Plan { hint: "All together now", heights: b"55324433556", things: &[
        [MILL, 34, 19], [HUT, 52, 6], [SLIME, 52, 7], [ELL, 52, 12], [ICE_HUT, 68, 10], [TNT, 68, 11], [SLIME, 68, 17],
        [CUP, 60, 27], [ROPE, 54, 38], [ROPE, 66, 38], [ROCK, 60, 29],
    ] },
    Plan { hint: "", heights: b"54322235544", things: &[[MILL, 68, 20], [SLIME, 58, 11]] },
];

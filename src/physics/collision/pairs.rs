//! The broad phase: finds the pieces that are near enough to matter by sweep and prune, and keeps a list of them.

use crate::math::{Vec2, vec2};
use crate::physics::body::Body;
use crate::physics::features::Feature;
use crate::physics::geometry::lanes::Lanes;
use crate::physics::geometry::motion::Motion;
use crate::physics::geometry::outline::{Outline, support};
use crate::physics::geometry::separation::Separation;
use crate::physics::list::List;

/// Room for pairs. A dense pile needs about four for each body.
pub const PAIRS_PER_BODY: usize = 16;
/// Boxes are sorted along x + y × this, so that neither a row nor a column of them shares a place.
const SORT_SLANT: f32 = 0.23;
/// The end of a chain of pairs.
const NONE: u32 = u32::MAX;

/// The box around the body in a slot.
#[derive(Clone, Copy, Default)]
pub struct Bounds {
    /// How far it extends in the directions +x, +y, -x and -y.
    extents: [f32; 4],
    /// Where it starts along the slant.
    start: f32,
    slot: u16,
    /// Whether the present search must find its pairs: it is newly fitted, and not around a fixed body.
    pub is_seeking: bool,
}

impl Bounds {
    pub fn new(slot: usize) -> Self {
        Self { slot: slot as u16, ..Self::default() }
    }

    #[inline(always)]
    pub fn slot(&self) -> usize {
        self.slot.into()
    }

    /// Fits it around points in a pose.
    pub fn fit(&mut self, points: &[Vec2], pose: Motion, padding: f32) {
        let mut direction = vec2(1.0, 0.0);
        let mut own_direction = Vec2::from_angle(-pose.angular());
        for extent in &mut self.extents {
            *extent = pose.linear().dot(direction) + support(points, own_direction) + padding;
            direction = direction.perp();
            own_direction = own_direction.perp();
        }
        self.start = -self.extents[2] - self.extents[3] * SORT_SLANT;
    }

    #[inline(always)]
    fn overlaps(&self, other: &Self) -> bool {
        // Each side must reach the opposite side of the other box.
        let lanes = |[right, bottom, left, top]: [f32; 4]| Lanes::new(right, bottom, left, top);
        !(lanes(self.extents).shuffled::<2, 3, 0, 1>() + lanes(other.extents)).has_negative()
    }
}

/// Sorts boxes by where they start. The order barely changes between calls, which is insertion sort's best case.
#[inline(always)]
pub fn sort(boxes: &mut [Bounds]) {
    for end in 0..boxes.len() {
        let mut unsorted = &mut boxes[..=end];
        while let [.., earlier, later] = unsorted
            && later.start < earlier.start
        {
            core::mem::swap(earlier, later);
            unsorted.split_off_last_mut();
        }
    }
}

/// Visits the slots of each two sorted boxes that overlap, if one of them at least is among the `seekers`.
#[inline(always)]
pub fn sweep_and_prune(mut boxes: &[Bounds], mut seekers: &[Bounds], mut visit: impl FnMut(usize, usize)) {
    while let Some(first) = boxes.split_off_first() {
        let mut later = seekers;
        if let [seeker, other_seekers @ ..] = seekers
            && seeker.slot == first.slot
        {
            (later, seekers) = (boxes, other_seekers);
        }
        let end = first.extents[0] + first.extents[1] * SORT_SLANT;
        for other in later {
            if other.start > end {
                break;
            }
            if first.overlaps(other) {
                visit(first.slot(), other.slot());
            }
        }
    }
}

/// Visits the numbers of each two pieces, one of each body, that are within `distance` of each other.
#[inline(always)]
pub fn each_near_piece([a, b]: [&Body; 2], poses: [Motion; 2], distance: f32, mut visit: impl FnMut(usize, usize)) {
    if !(a.has_pieces() || b.has_pieces()) {
        return visit(0, 0);
    }
    // Terrain has many pieces, so most are dismissed in its own frame, by a square around the other body.
    let centre = (poses[1].linear() - poses[0].linear()).unrotate(Vec2::from_angle(poses[0].angular()));
    let is_beyond = |points: &[Vec2], direction: Vec2| {
        centre.dot(direction) - support(points, direction) > b.size() + a.shape.radius() + distance
    };
    for (index_a, piece_a) in a.shape.pieces().enumerate() {
        let directions = [vec2(1.0, 0.0), vec2(-1.0, 0.0), vec2(0.0, 1.0), vec2(0.0, -1.0)];
        if directions.iter().any(|&direction| is_beyond(piece_a.points(), direction)) {
            continue;
        }
        let mut outline_a = Outline::empty();
        outline_a.place(piece_a, poses[0]);
        for (index_b, piece_b) in b.shape.pieces().enumerate() {
            let mut outline_b = Outline::empty();
            outline_b.place(piece_b, poses[1]);
            if Separation::between(&outline_a, &outline_b, 0.0).gap < distance {
                visit(index_a, index_b);
            }
        }
    }
}

/// One piece of one body.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Collider {
    slot: u16,
    piece: u16,
}

impl Collider {
    #[inline(always)]
    pub fn new(slot: usize, piece: usize) -> Self {
        Self { slot: slot as u16, piece: piece as u16 }
    }

    #[inline(always)]
    pub fn slot(self) -> usize {
        self.slot.into()
    }

    #[inline(always)]
    pub fn piece(self) -> usize {
        self.piece.into()
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Status {
    /// This step's search has not come across the pair.
    #[default]
    Unseen,
    Found,
    /// One of its bodies has left the world.
    Removed,
}

/// Two pieces that are near each other, and the `contact` that the solver keeps for them.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Pair<Contact> {
    /// If only one of the bodies is dynamic, it is `b`.
    pub a: Collider,
    pub b: Collider,
    /// The next pair with the same body as `b`.
    next: u32,
    /// Whether they were within the margin when last measured, and may push on each other.
    pub is_solid: bool,
    /// Whether they were as good as touching then.
    pub is_close: bool,
    /// Whether `a` is a wall and `b` is dynamic.
    pub has_wall: bool,
    status: Status,
    pub contact: Contact,
}

impl<Contact> Pair<Contact> {
    #[inline(always)]
    pub fn is_removed(&self) -> bool {
        Feature::Removal.is_on() && self.status == Status::Removed
    }
}

/// All pairs, chained by their second body.
#[derive(Clone)]
#[repr(C)]
pub struct Pairs<Contact: Copy, const N: usize> {
    /// For each slot, where its chain begins.
    first: [u32; N],
    pub list: List<Pair<Contact>, N, PAIRS_PER_BODY>,
}

impl<Contact: Copy + Default, const N: usize> Pairs<Contact, N> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { first: [NONE; N], list: List::new() }
    }

    /// The places in the list of the pairs whose `b` is in this slot.
    #[inline(always)]
    pub fn chain(&self, slot: usize) -> impl Iterator<Item = (usize, &Pair<Contact>)> {
        let mut next = self.first[slot] as usize;
        core::iter::from_fn(move || {
            let (index, pair) = (next, self.list.get(next)?);
            next = pair.next as usize;
            Some((index, pair))
        })
    }

    /// Marks a pair as found, adding it if it is new. False if there is no room.
    pub fn find_or_add(&mut self, a: Collider, b: Collider, has_wall: bool) -> bool {
        let mut next = self.first[b.slot()];
        while let Some(pair) = self.list.get_mut(next as usize) {
            if pair.a == a && pair.b == b && !pair.is_removed() {
                pair.status = Status::Found;
                pair.has_wall = has_wall;
                return true;
            }
            next = pair.next;
        }
        let count = self.list.len();
        // The last of the room is kept for pairs with a wall.
        let loose_room = N * PAIRS_PER_BODY - N / 2;
        // A small world of plain shapes has room for every pair that there could be.
        let may_run_out = N * (N - 1) / 2 > loose_room || Feature::Compounds.is_on() || Feature::Terrain.is_on();
        if may_run_out && count >= if has_wall { N * PAIRS_PER_BODY } else { loose_room } {
            return false;
        }
        if let Some(pair) = self.list.get_or_add(count) {
            pair.a = a;
            pair.b = b;
            pair.has_wall = has_wall;
            pair.next = core::mem::replace(&mut self.first[b.slot()], count as u32);
            pair.status = Status::Found;
        }
        true
    }

    /// Drops the pairs that have not been found since the last call, and visits the rest.
    #[inline(always)]
    pub fn prune(&mut self, mut visit: impl FnMut(&mut Contact)) {
        self.first = [NONE; N];
        let mut index = 0;
        while let Some(pair) = self.list.get_mut(index) {
            if core::mem::take(&mut pair.status) == Status::Found {
                pair.next = core::mem::replace(&mut self.first[pair.b.slot()], index as u32);
                visit(&mut pair.contact);
                index += 1;
            } else {
                self.list.swap_remove(index);
            }
        }
    }

    /// Retires a slot's pairs, so that the next body to take it starts afresh.
    pub fn remove_body(&mut self, slot: usize) {
        for pair in self.list.iter_mut() {
            if pair.a.slot() == slot || pair.b.slot() == slot {
                pair.status = Status::Removed;
            }
        }
    }
}

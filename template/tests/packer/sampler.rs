//! A game that uses the kinds of Rust that the others do not, and shows what each works out.
//! `same.test.mjs` adds a seeded `generated` to it.

use crate::prelude::*;
use alloc::collections::{BTreeMap, VecDeque};
use alloc::{format, rc::Rc, string::String};

trait Mixer {
    fn mix(&self, value: u64) -> u64;
}

struct Wide(u128);
struct Floating(f64);

impl Mixer for Wide {
    fn mix(&self, value: u64) -> u64 {
        (self.0.wrapping_mul(value.into()) / (u128::from(value >> 40) + 3) >> 17) as u64
    }
}

impl Mixer for Floating {
    fn mix(&self, value: u64) -> u64 {
        (value as i64 as f64 * self.0).to_bits() ^ (value as f32 as i16 as u64)
    }
}

fn ackermann(m: u32, n: u32) -> u32 {
    match (m, n) {
        (0, _) => n + 1,
        (_, 0) => ackermann(m - 1, 1),
        _ => ackermann(m - 1, ackermann(m, n - 1)),
    }
}

pub struct Sampler {
    state: u64,
    mixers: Vec<Rc<dyn Mixer>>,
    later: VecDeque<Box<dyn FnOnce(u64) -> u64>>,
    names: BTreeMap<String, u32>,
    bytes: [u8; 300],
}

impl Game for Sampler {
    const TITLE: &str = "Sampler";
    const STORAGE_PREFIX: &str = "sampler.";
    const BACKGROUND: Color = Color::BLACK;
    const SIZE: Vec2 = vec2(16.0, 9.0);

    fn new() -> Self {
        let mixers: Vec<Rc<dyn Mixer>> = vec![Rc::new(Wide(u128::MAX / 77)), Rc::new(Floating(-1.37e-3))];
        Self { state: random_seed().into(), mixers, later: VecDeque::new(), names: BTreeMap::new(), bytes: [7; 300] }
    }

    fn update(&mut self, input: &Input) {
        const PLAIN: [fn(u64) -> u64; 3] = [u64::swap_bytes, u64::reverse_bits, |value| value.count_ones().into()];
        let (state, place) = (self.state, self.state as usize >> 8 & 127);
        match (state >> 33) % 7 {
            0 => self.state ^= self.mixers[place % 2].mix(state),
            1 => self.state ^= PLAIN[place % 3](state),
            2 => self.later.push_back(Box::new(move |value| value.rotate_left(state as u32))),
            3 => self.state = self.later.pop_front().map_or(state, |work| work(state)),
            4 => *self.names.entry(format!("é{}", place % 20)).or_default() += ackermann(2, place as u32 % 9),
            5 => self.bytes[place..2 * place].fill(state as u8),
            _ => self.bytes.copy_within(place..2 * place, 40),
        }
        let pressed = u64::from(input.key(Key::SPACE).held());
        self.state = generated(self.state).wrapping_add(self.state).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ pressed;
    }

    fn draw(&self, canvas: &Canvas) {
        let sum: u32 = self.bytes.iter().map(|&byte| u32::from(byte)).chain(self.names.values().copied()).sum();
        let last = self.names.keys().next_back().map_or("", String::as_str);
        canvas.text((self.state as u32, last, sum, (self.state >> 32) as u32), Vec2::ZERO, 1.0, Color::WHITE);
    }
}
